# What the engine tells or asks the player. A game replaces any of these by defining a screen of its name.

# Shown while lines are skipped.
screen skip_indicator():
    zorder 100
    frame style "emaki_skip":
        hbox spacing emaki.look.px(10):
            text _("Skipping") style "emaki_skip_text"
            text "›››" style "emaki_skip_text" color emaki.look.accent_color alt ""

# The message of renpy.notify. It hides itself, and a longer one stays longer.
screen notify(message):
    zorder 1100
    frame style "emaki_notify":
        hbox spacing emaki.look.px(12):
            add emaki.look.circle(emaki.look.accent_color, 10) yalign 0.5
            text __(message) style "emaki_notify_text" substitute False
    timer emaki.look.reading_time(message) action Hide("notify")

# A question with two answers.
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
