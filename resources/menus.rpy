# The engine's menus. A game replaces any of them by defining a screen of its name.

screen main_menu():
    tag menu
    use emaki_backdrop
    if renpy.has_image("main_menu"):
        add _look.shade(_look.veil(_look.night, 0.94), _look.is_narrow) xsize (1.0 if _look.is_narrow else 0.7)
    else:
        for size, opacity in ((900, 0.03), (640, 0.04), (380, 0.9)):
            add im.circle(_look.veil(_look.accent, opacity), _look.u(size)) anchor (0.5, 0.5):
                pos ((0.7, 0.2) if _look.is_narrow else (0.76, 0.42))

    vbox xpos _look.u(70) yalign (0.82 if _look.is_narrow else 0.5) xmaximum (0.8 if _look.is_narrow else 0.5):
        text __(config.name or _("A visual novel")) substitute False style "emaki_title" xoffset _look.u(20)
        add Solid(_look.accent) xysize (_look.u(64), _look.u(3)) offset (_look.u(22), _look.u(16))
        null height _look.u(48)
        if renpy.is_sensitive(Continue()):
            textbutton _("Continue") style "emaki_button" xminimum _look.u(240) action Continue() default_focus 2
        for caption, action in ((_("Start"), Start()), (_("Load"), ShowMenu("load")),
                                (_("Preferences"), ShowMenu("preferences")), (_("Help"), Help()),
                                (_("Quit"), Quit(confirm=False))):
            textbutton caption style "emaki_button" xminimum _look.u(240) action action default_focus True

    text "[config.version!q]" style "emaki_note" align (1.0, 1.0) offset (-_look.u(24), -_look.u(18))

screen pause():
    modal True
    zorder 1000
    $ _pause_screen.update()
    $ props = _pause_screen.cur_props
    pos (props.get("xpos", 0), props.get("ypos", 0))
    anchor (props.get("xanchor", 0), props.get("yanchor", 0))
    alpha props.get("alpha", 1)
    rotate props.get("rotate")
    zoom props.get("zoom", 1)

    add Solid(_look.veil(_look.night, 0.9))
    vbox align (0.5, 0.5):
        text _("Paused") style "emaki_title" size _look.u(52) xalign 0.5
        null height _look.u(12)
        add Solid(_look.accent) xysize (_look.u(64), _look.u(3)) xalign 0.5
        null height _look.u(24)
        use emaki_list(fills=False):
            vbox:
                for caption, action in _pause_screen.items:
                    textbutton caption style "emaki_button" action action xminimum _look.u(300) xalign 0.5 text_xalign 0.5:
                        default_focus True
                        hovered _look.reveal_focus
    key "game_menu" action _pause_screen.close

screen history():
    modal True
    zorder 1010
    $ _history_screen.update()
    $ props = _history_screen.cur_props
    pos (props.get("xpos", 0), props.get("ypos", 0))
    anchor (props.get("xanchor", 0), props.get("yanchor", 0))
    alpha props.get("alpha", 1)
    rotate props.get("rotate")
    zoom props.get("zoom", 1)

    dismiss action _history_screen.close modal False
    frame style "emaki_frame" background Solid(_look.veil(_look.night, 0.97)) xsize (0.9 if _look.is_narrow else 0.62) yfill True modal True:
        vbox spacing _look.u(18):
            hbox style "emaki_ends":
                text _("History") style "emaki_heading"
                textbutton _("Close") style "emaki_pill" yalign 0.5 action _history_screen.close default_focus True
            add Solid(_look.veil(_look.ink, 0.14)) ysize _look.u(1)
            viewport yinitial 1.0 mousewheel True draggable True arrowkeys True pagekeys True:
                scrollbars "vertical"
                vscrollbar_style "emaki_vscrollbar"
                vscrollbar_keyboard_focus False
                side_spacing _look.u(20)
                vbox spacing _look.u(16):
                    for line in _history_list + ([_current_line] if _current_line else []):
                        vbox spacing _look.u(2):
                            if line.who:
                                text line.who style "emaki_name" size _look.u(19) color line.who_args.get("color", _look.accent)
                            text line.what style "emaki_text" size _look.u(22)
    key ["game_menu", "history"] action _history_screen.close
