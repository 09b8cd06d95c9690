# The engine's screens for telling the story. A game replaces any of them by defining a screen of its name.

screen say(who, what):
    window id "window" properties _look.of_line("window", "emaki_window") prefer_screen_to_id True:
        hbox spacing _look.u(20):
            if HasSideImage():
                add SideImage() yalign 0.5
            vbox spacing _look.u(6):
                if who is not None:
                    text who id "who" properties _look.of_line("who", "emaki_name") prefer_screen_to_id True
                else:
                    null height _look.u(14)
                text what id "what" properties _look.of_line("what", "emaki_line") prefer_screen_to_id True

    if _look.wants_quick_menu():
        use quick_menu

# Its buttons stay out of the arrow keys' way, since each has a key of its own or a place in the pause screen.
screen quick_menu():
    hbox style "emaki_quick_menu":
        for caption, action in _look.quick_buttons:
            textbutton caption style "emaki_quick" action action
    for name, action in _look.quick_keys:
        key name action action

screen nvl(dialogue, items=None):
    frame style "emaki_page":
        viewport id "list" yinitial 1.0 mousewheel "change":
            yadjustment ui.adjustment(value=1 << 30, range=1 << 30)
            vbox spacing _look.u(18) xfill True:
                for line in dialogue:
                    window id line.window_id properties _look.of_line(line.window_id, "default") prefer_screen_to_id True:
                        vbox spacing _look.u(2):
                            if line.who is not None:
                                text line.who id line.who_id properties _look.of_line(line.who_id, "emaki_name"):
                                    prefer_screen_to_id True
                            text line.what id line.what_id properties _look.of_line(line.what_id, "emaki_line"):
                                prefer_screen_to_id True
                for item in items or ():
                    textbutton item.caption style "emaki_row" text_size _look.text_size action item.action:
                        text_hover_color _look.accent
                        text_insensitive_color _look.faint
                        hovered _look.reveal_focus
    if _look.wants_quick_menu():
        use quick_menu

screen bubble(who, what):
    default ctc = None
    window id "window" properties _look.of_line("window", "emaki_bubble") prefer_screen_to_id True:
        vbox align (0.5, 0.5):
            if who is not None:
                text who id "who" properties _look.of_line("who", "emaki_bubble_name") prefer_screen_to_id True
            text what id "what" properties _look.of_line("what", "emaki_bubble_text") prefer_screen_to_id True
        add ctc

screen emaki_bubble_editor():
    zorder 1050
    $ from emaki.tools.panels import bubble_editor as editor
    $ line = editor.line()
    if line:
        key "mousedown_1" action Function(editor.begin_drag)
        key "mouseup_1" action editor.end_drag
        key "mouseup_3" action editor.forget
        if editor.is_dragging():
            timer 0.03 repeat True action Function(editor.follow_drag)
    frame style "emaki_frame" align (0.5, 1.0) padding (_look.u(22), _look.u(12)):
        hbox spacing _look.u(16):
            if line:
                text _("Drag to place the bubble. Right-click to reset it.") style "emaki_text" size _look.u(20) yalign 0.5
                if line.place()["properties"]:
                    textbutton line.place()["properties"] style "emaki_button" action editor.next_properties
                textbutton _("Clear retained") style "emaki_button" action editor.toggle_clear_retain:
                    selected editor.own().get("clear_retain", False)
            else:
                text _("This line has no bubble.") style "emaki_text" size _look.u(20)

# For ctc_position "fixed", in a game that has no `ctc` screen.
screen emaki_ctc(mark):
    zorder 100
    add mark

screen choice(items):
    frame style "default" xalign 0.5 ypos 0.39 yanchor 0.5 ymaximum 0.68:
        use emaki_list(fills=False):
            vbox spacing _look.u(14):
                for item in items:
                    textbutton item.caption style "emaki_choice" action item.action hovered _look.reveal_focus

screen input(prompt):
    $ from emaki.interface.menu_helpers import PadTyping
    default typing = PadTyping()
    window style "emaki_window" bottom_padding _look.u(24):
        vbox spacing _look.u(14):
            text prompt style "emaki_line"
            frame style "emaki_row":
                if typing.is_open:
                    text typing.shown() style "emaki_name"
                else:
                    input id "input" style "emaki_name"
            if typing.is_open:
                use emaki_letters(typing)
            elif GamepadExists(developer=False):
                text _("Press X to pick letters.") style "emaki_note"
    if not typing.is_open:
        key "pad_x_press" action Function(typing.open)

screen emaki_letters(typing):
    vbox xalign 0.5 spacing _look.u(4):
        for row in typing.ROWS:
            hbox spacing _look.u(4) xalign 0.5:
                for letter in row.upper() if typing.capitals else row:
                    textbutton letter style "emaki_answer" xsize _look.u(56) padding (0, _look.u(6)):
                        action Function(typing.add, letter)
                        default_focus (letter in "qQ")
        hbox spacing _look.u(4) xalign 0.5:
            for caption, action in ((_("Capitals"), ToggleField(typing, "capitals")), (_("Space"), Function(typing.add, " ")),
                                    (_("Erase"), Function(typing.erase)), (_("Done"), typing.result)):
                textbutton caption style "emaki_answer" xminimum _look.u(146) padding (0, _look.u(6)) action action
    key "pad_b_press" action Function(typing.erase)
    key "pad_start_press" action typing.result
