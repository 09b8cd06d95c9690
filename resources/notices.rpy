# What the engine tells or asks the player. A game replaces any of these by defining a screen of its name.

screen skip_indicator():
    zorder 100
    frame style "emaki_toast" xalign 1.0:
        hbox spacing _look.u(10):
            text _("Skipping") style "emaki_toast_text"
            text "›››" style "emaki_toast_text" color _look.accent alt ""

screen emaki_voicing(spoken):
    zorder 1500
    frame style "emaki_toast" xalign 0.5 alt "":
        text spoken style "emaki_toast_text"

screen notify(message):
    zorder 1100
    frame style "emaki_toast":
        hbox spacing _look.u(12):
            add im.circle(_look.accent, _look.u(10)) yalign 0.5
            text __(message) style "emaki_toast_text" substitute False
    timer 3.0 + _builtins.len(_builtins.str(message)) / 50 action Hide("notify")

screen confirm(message, yes_action, no_action):
    modal True
    zorder 1020
    use emaki_dialog(message):
        textbutton _("Yes") style "emaki_answer" action yes_action selected False
        textbutton _("No") style "emaki_answer" action no_action selected False default_focus True
    key "game_menu" action no_action

# Tells of a save or a load that failed.
screen emaki_message(message):
    modal True
    zorder 1030
    use emaki_dialog(__(message).replace("{", "{{"), substitute=False):
        textbutton _("OK") style "emaki_answer" action Hide("emaki_message") default_focus True
    key "game_menu" action Hide("emaki_message")
