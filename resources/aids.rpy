# Screens of the engine's that are no part of a game's look.

# What self-voicing would say, for an author who is checking it.
screen emaki_voicing(spoken):
    zorder 1500
    frame style "emaki_toast" xalign 0.5 alt "":
        text spoken style "emaki_toast_text"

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
    frame style "emaki_frame" align (0.5, 1.0) padding (_look.px(22), _look.px(12)):
        hbox spacing _look.px(16):
            if line:
                text _("Drag to place the bubble. Right-click to reset it.") style "emaki_text" size _look.px(20) yalign 0.5
                if line.place()["properties"]:
                    textbutton line.place()["properties"] style "emaki_button" action editor.next_properties
                textbutton _("Clear retained") style "emaki_button" action editor.toggle_clear_retain:
                    selected editor.own().get("clear_retain", False)
            else:
                text _("This line has no bubble.") style "emaki_text" size _look.px(20)
