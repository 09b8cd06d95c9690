# The engine's screens for telling the story. A game replaces any of them by defining a screen of its name.

screen say(who, what):
    window id "window" style "emaki_window" prefer_screen_to_id True:
        vbox spacing _look.u(6):
            if who is not None:
                text who id "who" style "emaki_name" prefer_screen_to_id True
            else:
                null height _look.u(14)
            text what id "what" style "emaki_text" prefer_screen_to_id True line_spacing _look.u(4)

    if not config.brings_own_look:
        hbox xanchor 1.0 xpos (config.screen_width + _look.u(1090)) // 2 yalign 1.0 yoffset -_look.u(24):
            textbutton _("History") style "emaki_quick" action _history_screen.show
            textbutton _("Menu") style "emaki_quick" action QueueEvent("game_menu")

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
        text message style "emaki_text" size _look.u(20) substitute False
    timer 3.0 action Hide("notify")
