# The engine's screens for telling the story. A game replaces any of them by defining a screen of its name.

init python in _look:
    def of_line(id, own_style):
        """Properties for a part of a line: the engine's style, unless the character has asked for one of the game's."""
        given = (renpy.current_screen().widget_properties or {}).get(id, {}).get("style", "")
        block, multiple, stem = str(given).partition("_multiple")
        if not (stem.partition("_")[2] if multiple else block).startswith(("say_", "nvl_", "bubble_")):
            return {"style": given or own_style}
        if multiple and own_style == "emaki_window":
            below = int(stem.partition("_")[0]) - int(block.removeprefix("block"))
            return {"style": own_style, "yoffset": -u(18 + 172 * below)}
        return {"style": own_style}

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

    if not config.brings_own_look:
        hbox xanchor 1.0 xpos (config.screen_width + _look.u(1090)) // 2 yalign 1.0 yoffset -_look.u(24):
            textbutton _("History") style "emaki_quick" action _history_screen.show
            textbutton _("Menu") style "emaki_quick" action QueueEvent("game_menu")

screen nvl(dialogue, items=None):
    frame style "emaki_page":
        vbox spacing _look.u(16):
            for line in dialogue:
                window id line.window_id properties _look.of_line(line.window_id, "default") prefer_screen_to_id True:
                    hbox spacing _look.u(24):
                        if line.who is not None:
                            text line.who id line.who_id min_width _look.u(160) textalign 1.0:
                                properties _look.of_line(line.who_id, "emaki_name")
                                prefer_screen_to_id True
                        text line.what id line.what_id:
                            properties _look.of_line(line.what_id, "emaki_line")
                            prefer_screen_to_id True
            for item in items or ():
                textbutton item.caption style "emaki_choice" xalign 0.5 action item.action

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
    $ from emaki.dialogue import bubble_editor as editor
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

screen skip_indicator():
    zorder 100
    frame style "emaki_frame" pos (_look.u(20), _look.u(20)) padding (_look.u(22), _look.u(12)):
        text _("Skipping") style "emaki_text" size _look.u(20)

screen emaki_voicing(spoken):
    zorder 1500
    frame style "emaki_frame" align (0.5, 0.0) padding (_look.u(22), _look.u(12)) alt "":
        text spoken style "emaki_text" size _look.u(20)

screen choice(items):
    vbox xalign 0.5 ypos 0.42 yanchor 0.5 spacing _look.u(14):
        for item in items:
            textbutton item.caption style "emaki_choice" action item.action

screen input(prompt):
    window style "emaki_window":
        vbox spacing _look.u(10):
            text prompt style "emaki_text"
            input id "input" style "emaki_name"

screen notify(message):
    zorder 1100
    frame style "emaki_frame" pos (_look.u(20), _look.u(20)) padding (_look.u(22), _look.u(12)):
        text __(message) style "emaki_text" size _look.u(20) substitute False
    timer 3.0 action Hide("notify")
