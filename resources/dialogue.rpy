# The engine's screens for telling the story. A game replaces any of them by defining a screen of its name.

# A line of dialogue. The speaker styles the parts that have ids, by default with say_window, say_label and
# say_dialogue, and the text with the id "what" is the one that is typed out.
screen say(who, what):
    window id "window":
        hbox spacing emaki.look.px(20):
            if HasSideImage():
                add SideImage() yalign 0.5
            vbox style "emaki_speech":
                if who is not None:
                    window id "namebox" style "emaki_namebox":
                        text who id "who"
                else:
                    null height emaki.look.px(14)
                text what id "what"

    if emaki.look.wants_quick_menu():
        use quick_menu

# The buttons under the dialogue. They stay out of the arrow keys' way, since each has a key of its own or a place in
# the pause screen.
screen quick_menu():
    hbox style "emaki_quick_menu":
        for caption, action in emaki.look.quick_buttons:
            textbutton caption style "emaki_quick" action action

# A page of lines, and the choices under them.
screen nvl(dialogue, items=None):
    frame style "emaki_page":
        viewport id "list" yinitial 1.0 mousewheel "change" draggable "touch":
            # A new adjustment for each run keeps the newest line in sight.
            yadjustment ui.adjustment(value=1 << 30, range=1 << 30)
            vbox spacing emaki.look.nvl_spacing xfill True:
                for line in dialogue:
                    window id line.window_id:
                        vbox spacing emaki.look.px(2):
                            if line.who is not None:
                                text line.who id line.who_id
                            text line.what id line.what_id
                for item in items or ():
                    textbutton item.caption style "emaki_nvl_choice" action item.action hovered emaki.look.reveal_focus
    if emaki.look.wants_quick_menu():
        use quick_menu

# A speech bubble. The speaker places the window.
screen bubble(who, what):
    default ctc = None
    window id "window":
        vbox align (0.5, 0.5):
            if who is not None:
                text who id "who"
            text what id "what"
        add ctc

# The choices of a menu. A long list scrolls.
screen choice(items):
    frame style "default" xalign 0.5 ypos 0.39 yanchor 0.5 ymaximum 0.68:
        if emaki.look.room_below():
            ypos 0.9 yanchor 1.0 ymaximum 0.42
        use emaki_list(fills=False):
            vbox style "emaki_choices":
                for item in items:
                    textbutton item.caption style "emaki_choice" action item.action hovered emaki.look.reveal_focus
    # With no keys, there would be no way back.
    if renpy.variant("touch") and emaki.look.wants_quick_menu() and not renpy.get_screen("say"):
        add emaki.look.rectangle(emaki.look.panel(0.8), ysize=emaki.look.px(76), yalign=1.0)
        use quick_menu

# The question of renpy.input. What is typed goes to the input with the id "input".
screen input(prompt):
    default typing = emaki.look.PadTyping()
    window style "emaki_input_window":
        vbox spacing emaki.look.px(14):
            text prompt style "emaki_prompt"
            frame style "emaki_row":
                if typing.is_open:
                    text typing.shown() style "emaki_input"
                else:
                    input id "input" style "emaki_input"
            if typing.is_open:
                use emaki_letters(typing)
            elif GamepadExists(developer=False):
                text _("Press X to pick letters.") style "emaki_note"
    if not typing.is_open:
        key "pad_x_press" action Function(typing.open)

# A keyboard for a controller.
screen emaki_letters(typing):
    $ look = emaki.look
    vbox xalign 0.5 spacing look.px(4):
        for row in typing.ROWS:
            hbox spacing look.px(4) xalign 0.5:
                for letter in row.upper() if typing.capitals else row:
                    textbutton letter style "emaki_answer" xsize look.px(56) padding (0, look.px(6)):
                        action Function(typing.add, letter)
                        default_focus (letter in "qQ")
        hbox spacing look.px(4) xalign 0.5:
            for caption, action in ((_("Capitals"), ToggleField(typing, "capitals")), (_("Space"), Function(typing.add, " ")),
                                    (_("Erase"), Function(typing.erase)), (_("Done"), typing.result)):
                textbutton caption style "emaki_answer" xminimum look.px(146) padding (0, look.px(6)) action action
    key "pad_b_press" action Function(typing.erase)
    key "pad_start_press" action typing.result
