# The launcher's screens.

style launcher_command is emaki_pill:
    idle_background emaki.look.rounded(emaki.look.tint(0.1))

style launcher_command_text is emaki_pill_text:
    idle_color emaki.look.interface_text_color

style launcher_row is emaki_row:
    padding (16, 10)
    selected_idle_background emaki.look.rounded(emaki.look.tint(0.16))

screen launcher():
    $ desk = launcher.desk
    add emaki.look.panel_color
    vbox pos (24, 24) xsize 380 ymaximum 672 spacing 14:
        text "Emaki" style "emaki_heading" xoffset 16
        hbox spacing 8 xoffset 16:
            for caption, is_new in (("New game", True), ("Open a game", False)):
                textbutton caption style "launcher_command":
                    action [Function(launcher.go_to, desk.folder), Show("launcher_picker", is_new=is_new)]
        use emaki_list:
            vbox spacing 6:
                for folder in launcher.games():
                    $ above, name = launcher.os.path.split(folder)
                    button style "launcher_row" selected (folder == desk.game) hovered emaki.look.reveal_focus:
                        action Function(launcher.choose, folder)
                        vbox:
                            text "[name!q]" style "emaki_row_text"
                            text "[above!q]" style "emaki_note" size 15
    vbox pos (428, 24) xsize 828 ymaximum 672 spacing 14:
        if desk.game:
            $ name = launcher.os.path.basename(desk.game)
            text "[name!q]" style "emaki_heading" xoffset 16
            use launcher_commands(desk.job and desk.job.is_running and desk.job.command != "run")
        if desk.job:
            use launcher_report(desk.job, desk.job.is_running, desk.job.progress)

screen launcher_commands(is_busy):
    hbox spacing 8 xoffset 16 box_wrap True box_wrap_spacing 8:
        for caption, words in (("Play", "run"), ("Check", "check --json"), ("Explore", "explore --json"),
                               ("Pack for Windows", "pack --target windows"), ("Pack for Linux", "pack --target linux"),
                               ("Pack for the web", "pack --target web")):
            textbutton caption style "launcher_command" sensitive (not is_busy):
                action Function(launcher.run, *words.split())

screen launcher_report(job, is_running, progress):
    if is_running:
        hbox spacing 16 xoffset 16:
            textbutton "Stop" style "launcher_command" action Function(job.stop)
            $ doing = dict(run="Playing", check="Checking", explore="Exploring", pack="Packing")[job.command]
            text "[doing]... [progress!q]" style "emaki_note" yalign 0.5 xmaximum 680
        timer 0.2 repeat True action Function(renpy.restart_interaction)
    else:
        side "c r" spacing 8 xoffset 16:
            viewport id "findings" mousewheel "change":
                vbox spacing 6:
                    for finding in job.findings:
                        button style "launcher_row":
                            hovered Function(emaki.look.reveal_focus, "findings", _update_screens=False)
                            action (Function(launcher.edit, finding) if finding.file else NullAction())
                            text "[finding.text!q]" style "emaki_row_text" size 18
            vbar value YScrollValue("findings") style "emaki_vscrollbar" keyboard_focus False

screen launcher_picker(is_new):
    modal True
    $ desk = launcher.desk
    add emaki.look.panel_color
    vbox pos (200, 24) xsize 880 ymaximum 672 spacing 14:
        text ("Where shall the game be?" if is_new else "Go to the game's folder") style "emaki_heading" xoffset 16
        text "[desk.folder!q]" style "emaki_note" xoffset 16
        hbox spacing 8 xoffset 16:
            if is_new:
                text "Its name:" style "emaki_row_text"
                frame style "launcher_row" xsize 420 xfill False:
                    input value FieldInputValue(desk, "name") style "emaki_row_text" length 60 exclude '/\\:*?"<>|'
                textbutton "Make it" style "launcher_command" yalign 0.5 sensitive bool(desk.name.strip(". ")):
                    action [Function(launcher.make), Hide()]
            else:
                textbutton "Open this one" style "launcher_command" sensitive launcher.folders.is_game(desk.folder):
                    action [Function(launcher.remember, desk.folder), Hide()]
            textbutton "Cancel" style "launcher_command" yalign 0.5 action Hide() keysym "game_menu"
        use emaki_list:
            vbox spacing 4:
                for name, path in desk.inside:
                    button style "launcher_row" action Function(launcher.go_to, path) hovered emaki.look.reveal_focus:
                        text "[name!q]" style "emaki_row_text"
