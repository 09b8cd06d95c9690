# The pieces that the engine's menus are built from.

# What lies behind the main menu, and behind the menus that it opens.
screen emaki_backdrop():
    add emaki.look.rectangle(emaki.look.panel_color)
    add emaki.look.background("main_menu")

# A list that scrolls. It follows the focus of buttons that have `hovered emaki.look.reveal_focus`.
screen emaki_list(fills=True, **properties):
    side "l c r" spacing emaki.look.px(8) xalign 0.5:
        null width emaki.look.px(8)
        viewport id "list" mousewheel "change" draggable "touch" xfill fills yfill fills properties properties:
            transclude
        vbar value YScrollValue("list") style "emaki_vscrollbar" keyboard_focus False

# The frame of the save, load, preferences, about and help screens, with a tab for each.
screen emaki_menu():
    $ look = emaki.look
    if main_menu:
        use emaki_backdrop
    add look.background("game_menu")
    frame style "emaki_game_menu":
        frame style "default" xsize look.fit(1160) xalign 0.5 ypadding look.px(18):
            vbox spacing look.px(16) xfill True:
                vbox spacing look.px(8):
                    hbox style "emaki_ends":
                        hbox box_wrap True xmaximum 0.78:
                            if not main_menu:
                                textbutton _("Save") style "emaki_tab" action ShowMenu("save")
                            textbutton _("Load") style "emaki_tab" action ShowMenu("load")
                            textbutton _("Preferences") style "emaki_tab" action ShowMenu("preferences")
                            if main_menu:
                                textbutton _("About") style "emaki_tab" action ShowMenu("about")
                            textbutton _("Help") style "emaki_tab" action ShowMenu("help")
                        textbutton _("Return") style "emaki_pill" yalign 0.5 action Return()
                    add look.rectangle(look.tint(0.14)) ysize look.px(1)
                transclude

# Pairs of a caption and an action, of which one is selected. The page keys and shoulder buttons go through them.
screen emaki_pages(pages):
    hbox xalign 0.5 spacing emaki.look.px(4) box_wrap True box_align 0.5:
        for caption, action in pages:
            textbutton caption style "emaki_pill" action action
        key "viewport_pageup" action Function(emaki.look.choose_next, pages, -1)
        key "viewport_pagedown" action Function(emaki.look.choose_next, pages, 1)

# One preference. Up and down go from row to row, and left and right change the one that has the focus.
screen emaki_row(caption, action, less=None, more=None, spoken="", caption_share=0.8):
    button style "emaki_row" action action selected False hovered emaki.look.reveal_focus default_focus True:
        alt (__(caption) + " " + __(spoken))
        hbox style "emaki_ends" spacing emaki.look.px(16):
            text caption style "emaki_row_text" xmaximum caption_share
            hbox yalign 0.5 spacing emaki.look.px(14):
                if less is not None:
                    key "bar_left" action less
                    key "bar_right" action more
                transclude

# A row for an action that turns something on and off.
screen emaki_switch(caption, toggle):
    $ is_on = renpy.is_selected(toggle)
    use emaki_row(caption, toggle, toggle if is_on else NullAction(), NullAction() if is_on else toggle,
                  _("On") if is_on else _("Off")):
        add emaki.look.switch(is_on)

# A row for a bar value, with its reading as text.
screen emaki_slider(caption, value, reading):
    use emaki_row(caption, NullAction(), Function(emaki.look.nudge, value, -1), Function(emaki.look.nudge, value, 1),
                  reading, 0.48):
        text reading style "emaki_note" yalign 0.5
        bar value value style "emaki_slider"

# A row that goes through pairs of a caption and an action.
screen emaki_picker(caption, options):
    $ look = emaki.look
    $ back, forth = Function(look.choose_next, options, -1), Function(look.choose_next, options, 1)
    $ present = options[look.chosen(options)][0]
    use emaki_row(caption, forth, back, forth, present, 0.4):
        textbutton "‹" style "emaki_small" text_size look.px(24) text_font "Lato-Bold.ttf" ypadding 0 action back
        text present style "emaki_row_text" color look.accent_color min_width look.px(150) textalign 0.5
        textbutton "›" style "emaki_small" text_size look.px(24) text_font "Lato-Bold.ttf" ypadding 0 action forth

# A message over the game, with a row of buttons.
screen emaki_dialog(message, substitute=True):
    frame style "emaki_dimmer"
    frame style "emaki_dialog":
        vbox spacing emaki.look.px(28) xminimum emaki.look.px(380):
            text message style "emaki_dialog_text" substitute substitute
            hbox xalign 0.5 spacing emaki.look.px(20):
                transclude
