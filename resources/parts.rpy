# The pieces that the engine's menus are built from.

screen emaki_backdrop():
    add Solid(_look.night)
    if renpy.has_image("main_menu"):
        add "main_menu" xysize (_look.width, _look.height) fit "cover" align (0.5, 0.5)

# It follows the focus of buttons that have `hovered _look.reveal_focus`.
screen emaki_list(fills=True, **properties):
    side "l c r" spacing _look.u(8) xalign 0.5:
        null width _look.u(8)
        viewport id "list" mousewheel "change" xfill fills yfill fills properties properties:
            transclude
        vbar value YScrollValue("list") style "emaki_vscrollbar" keyboard_focus False

# The frame of the save, load, preferences and help screens.
screen emaki_menu():
    if main_menu:
        use emaki_backdrop
    add Solid(_look.veil(_look.night, 0.96))
    frame style "default" xsize _look.across(1160) xalign 0.5 ypadding _look.u(18):
        vbox spacing _look.u(16) xfill True:
            vbox spacing _look.u(8):
                hbox style "emaki_ends":
                    hbox box_wrap True xmaximum 0.78:
                        if not main_menu:
                            textbutton _("Save") style "emaki_tab" action ShowMenu("save")
                        textbutton _("Load") style "emaki_tab" action ShowMenu("load")
                        textbutton _("Preferences") style "emaki_tab" action ShowMenu("preferences")
                        textbutton _("Help") style "emaki_tab" action ShowMenu("help")
                    textbutton _("Return") style "emaki_pill" yalign 0.5 action Return()
                add Solid(_look.veil(_look.ink, 0.14)) ysize _look.u(1)
            transclude

# Pairs of a caption and an action, of which one is selected. The page keys and shoulder buttons go through them.
screen emaki_pages(pages):
    $ from emaki.interface.menu_helpers import choose_next
    hbox xalign 0.5 spacing _look.u(4) box_wrap True box_align 0.5:
        for caption, action in pages:
            textbutton caption style "emaki_pill" action action
        key "viewport_pageup" action Function(choose_next, pages, -1)
        key "viewport_pagedown" action Function(choose_next, pages, 1)

# Up and down go from row to row, and left and right change the one that has the focus.
screen emaki_row(caption, action, less=None, more=None, spoken="", caption_share=0.8):
    button style "emaki_row" action action selected False hovered _look.reveal_focus default_focus True:
        alt (__(caption) + " " + __(spoken))
        hbox style "emaki_ends" spacing _look.u(16):
            text caption style "emaki_row_text" xmaximum caption_share
            hbox yalign 0.5 spacing _look.u(14):
                if less is not None:
                    key "bar_left" action less
                    key "bar_right" action more
                transclude

screen emaki_switch(caption, toggle):
    $ is_on = renpy.is_selected(toggle)
    use emaki_row(caption, toggle, toggle if is_on else NullAction(), NullAction() if is_on else toggle,
                  _("On") if is_on else _("Off")):
        add _look.switch(is_on)

screen emaki_slider(caption, value, reading):
    $ from emaki.interface.menu_helpers import nudge
    use emaki_row(caption, NullAction(), Function(nudge, value, -1), Function(nudge, value, 1), reading, 0.48):
        text reading style "emaki_note" yalign 0.5
        bar value value style "emaki_slider" xsize _look.u(190 if _look.is_narrow else 300)

screen emaki_picker(caption, options):
    $ from emaki.interface.menu_helpers import choose_next, chosen
    $ back, forth, present = Function(choose_next, options, -1), Function(choose_next, options, 1), options[chosen(options)][0]
    use emaki_row(caption, forth, back, forth, present, 0.4):
        textbutton "‹" style "emaki_quick" text_size _look.u(24) text_font _look.bold_font ypadding 0 action back
        text present style "emaki_row_text" color _look.accent min_width _look.u(150) textalign 0.5
        textbutton "›" style "emaki_quick" text_size _look.u(24) text_font _look.bold_font ypadding 0 action forth

screen emaki_dialog(message, substitute=True):
    add Solid("#000000a0")
    frame style "emaki_dialog" xmaximum _look.across(820):
        vbox spacing _look.u(28) xminimum _look.u(380):
            text message style "emaki_text" xalign 0.5 textalign 0.5 line_spacing _look.u(4) substitute substitute
            hbox xalign 0.5 spacing _look.u(20):
                transclude
