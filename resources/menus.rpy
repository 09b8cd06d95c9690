# The engine's menus. A game replaces any of them by defining a screen of its name.

screen main_menu():
    tag menu
    add Solid(_look.night)
    if renpy.has_image("main_menu"):
        add "main_menu" xysize (config.screen_width, config.screen_height) fit "cover" align (0.5, 0.5)
        add _look.shade(_look.night + "e8") xsize 0.62

    vbox xpos _look.u(70) yalign 0.5 xmaximum 0.42:
        text (config.name or _("A visual novel")) style "emaki_title" xoffset _look.u(20)
        add Solid(_look.accent) xysize (_look.u(64), _look.u(3)) offset (_look.u(22), _look.u(16))
        null height _look.u(56)
        textbutton _("Start") style "emaki_button" action Start() default_focus True
        textbutton _("Full screen") style "emaki_button" action Preference("display", "toggle")
        textbutton _("Quit") style "emaki_button" action Quit(confirm=False)

    text str(config.version) style "emaki_note" xpos _look.u(92) yalign 0.95

screen pause():
    modal True
    zorder 1000
    $ _pause_screen.update()
    $ props = _pause_screen.cur_props
    pos (props.get("xpos", 0), props.get("ypos", 0))
    anchor (props.get("xanchor", 0), props.get("yanchor", 0))
    alpha props.get("alpha", 1)
    rotate props.get("rotate")
    zoom props.get("zoom", 1)

    add Solid(_look.night + "d0")
    vbox align (0.5, 0.5) spacing _look.u(4):
        text _("Paused") style "emaki_title" xalign 0.5
        null height _look.u(12)
        add Solid(_look.accent) xysize (_look.u(64), _look.u(3)) xalign 0.5
        null height _look.u(30)
        for caption, action in _pause_screen.items:
            textbutton caption style "emaki_button" action action xminimum _look.u(300) xalign 0.5 text_xalign 0.5
    key "game_menu" action _pause_screen.close

screen history():
    modal True
    zorder 1010
    $ _history_screen.update()
    $ props = _history_screen.cur_props
    pos (props.get("xpos", 0), props.get("ypos", 0))
    anchor (props.get("xanchor", 0), props.get("yanchor", 0))
    alpha props.get("alpha", 1)
    rotate props.get("rotate")
    zoom props.get("zoom", 1)

    dismiss action _history_screen.close modal False
    frame style "emaki_frame" background Solid(_look.night + "f4") xsize 0.62 yfill True modal True:
        vbox spacing _look.u(18):
            fixed ysize _look.u(56):
                text _("History") style "emaki_title" size _look.u(42) yalign 0.5
                textbutton _("Close") style "emaki_button" text_size _look.u(20) align (1.0, 0.5) action _history_screen.close
            viewport yinitial 1.0 mousewheel True draggable True arrowkeys True pagekeys True:
                scrollbars "vertical"
                vscrollbar_style "emaki_vscrollbar"
                side_spacing _look.u(20)
                vbox spacing _look.u(16):
                    for line in _history_list + ([_current_line] if _current_line else []):
                        vbox spacing _look.u(2):
                            if line.who:
                                text line.who style "emaki_name" size _look.u(19) color line.who_args.get("color", _look.accent)
                            text line.what style "emaki_text" size _look.u(22)
    key ["game_menu", "history"] action _history_screen.close

screen confirm(message, yes_action, no_action):
    modal True
    zorder 1020
    add Solid("#00000090")
    frame style "emaki_frame" align (0.5, 0.5) xmaximum 0.8:
        vbox spacing _look.u(24):
            text message style "emaki_text" xalign 0.5 textalign 0.5
            hbox xalign 0.5 spacing _look.u(40):
                textbutton _("Yes") style "emaki_button" action yes_action
                textbutton _("No") style "emaki_button" action no_action default_focus True
    key "game_menu" action no_action

# Tells of a save or a load that failed.
screen emaki_message(message):
    modal True
    zorder 1030
    add Solid("#00000090")
    frame style "emaki_frame" align (0.5, 0.5) xmaximum 0.8:
        vbox spacing _look.u(24):
            text "[message!q]" style "emaki_text" xalign 0.5 textalign 0.5
            textbutton _("OK") style "emaki_button" xalign 0.5 action Hide("emaki_message") default_focus True
    key "game_menu" action Hide("emaki_message")
