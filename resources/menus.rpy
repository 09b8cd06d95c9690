# The engine's menus. A game replaces any of them by defining a screen of its name.

# The first screen. Its buttons are those of main_menu_screen.items.
screen main_menu():
    tag menu
    $ look = emaki.look
    $ narrow = look.is_narrow()
    use emaki_backdrop
    if style.emaki_main_menu.background is not None:
        frame style "emaki_main_menu"
    elif look.room_below() and look.background("main_menu"):
        pass
    elif look.background("main_menu"):
        # A shade keeps the text legible over any picture.
        add look.gradient(look.panel(0.94), narrow) xsize (1.0 if narrow else 0.7)
    else:
        for size, opacity in ((900, 0.03), (640, 0.04), (380, 0.9)):
            add look.circle(look.translucent(look.accent_color, opacity), size) anchor (0.5, 0.5):
                pos ((0.7, 0.2) if narrow else (0.76, 0.42))

    vbox style "emaki_main_menu_box":
        if look.show_name:
            text __(config.name or _("A visual novel")) substitute False style "emaki_game_title"
            add look.rectangle(look.accent_color) xysize (look.px(64), look.px(3)) offset (look.px(22), look.px(16))
            null height look.px(48)
        vbox spacing look.navigation_spacing box_wrap True:
            if renpy.is_sensitive(Continue()):
                textbutton _("Continue") style "emaki_navigation" action Continue() default_focus 2
            for caption, action in main_menu_screen.items:
                textbutton caption style "emaki_navigation" action action default_focus True

    if look.show_name:
        text "[config.version!q]" style "emaki_version"

# What Escape opens. Its buttons are those of pause_screen.items, and it is placed by the props of its smooth change.
screen pause():
    modal True
    zorder 1000
    $ look = emaki.look
    $ look.pause_screen.update()
    $ props = look.pause_screen.cur_props
    pos (props.get("xpos", 0), props.get("ypos", 0))
    anchor (props.get("xanchor", 0), props.get("yanchor", 0))
    alpha props.get("alpha", 1)
    rotate props.get("rotate")
    zoom props.get("zoom", 1)

    frame style "emaki_pause":
        vbox align (0.5, 0.5):
            text _("Paused") style "emaki_title" size look.menu_size(52) xalign 0.5
            null height look.px(12)
            add look.rectangle(look.accent_color) xysize (look.px(64), look.px(3)) xalign 0.5
            null height look.px(24)
            use emaki_list(fills=False):
                vbox spacing look.navigation_spacing:
                    for caption, action in look.pause_screen.items:
                        textbutton caption style "emaki_navigation" action action xalign 0.5 text_xalign 0.5:
                            xminimum look.px(300)
                            default_focus True
                            hovered look.reveal_focus
    key "game_menu" action look.pause_screen.close

# The lines that have been read. It moves as the pause screen does.
screen history():
    modal True
    zorder 1010
    $ look = emaki.look
    $ look.history.update()
    $ props = look.history.cur_props
    pos (props.get("xpos", 0), props.get("ypos", 0))
    anchor (props.get("xanchor", 0), props.get("yanchor", 0))
    alpha props.get("alpha", 1)
    rotate props.get("rotate")
    zoom props.get("zoom", 1)

    dismiss action look.history.close modal False
    frame style "emaki_history" modal True:
        vbox spacing look.px(18):
            hbox style "emaki_ends":
                text _("History") style "emaki_heading"
                textbutton _("Close") style "emaki_pill" yalign 0.5 action look.history.close default_focus True
            add look.rectangle(look.tint(0.14)) ysize look.px(1)
            viewport yinitial 1.0 mousewheel True draggable True arrowkeys True pagekeys True:
                scrollbars "vertical"
                vscrollbar_style "emaki_vscrollbar"
                vscrollbar_keyboard_focus False
                side_spacing look.px(20)
                $ gap = look.px(2)
                vbox spacing look.history_spacing:
                    for line in look.history_lines():
                        window style "emaki_history_entry":
                            vbox spacing gap:
                                if line.who:
                                    text line.who style "emaki_history_name":
                                        if "color" in line.who_args:
                                            color line.who_args["color"]
                                text line.what style "emaki_history_text"
    key ["game_menu", "history"] action look.history.close

# The game's name, its version and the text of gui.about.
screen about():
    tag menu
    $ look = emaki.look
    use emaki_menu:
        use emaki_list(xmaximum=look.px(860), arrowkeys=True):
            vbox spacing look.px(18) xfill True:
                null height look.px(12)
                text __(config.name or _("A visual novel")) substitute False style "emaki_heading"
                if config.version:
                    text _("Version [config.version!q]") style "emaki_note"
                if look.about:
                    text look.about style "emaki_about"
                text _("Made with Emaki.") style "emaki_note"
