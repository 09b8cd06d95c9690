# The player's settings. A game replaces the screen, or one page, by defining a screen of its name.

screen preferences(page="reading"):
    tag menu
    default shown = page
    use emaki_menu:
        vbox spacing _look.u(14) xfill True:
            use emaki_pages([(caption, SetScreenVariable("shown", name)) for caption, name in (
                (_("Reading"), "reading"), (_("Sound"), "sound"), (_("Display"), "display"),
                (_("Accessibility"), "accessibility"))])
            use emaki_page_of_options(shown)

# One page over any game, whatever its look: Shift+A, and the preferences that open a menu.
screen emaki_options(page):
    modal True
    zorder 1015
    add Solid("#000000a0")
    frame style "emaki_dialog" xsize _look.across(920) ymaximum 0.96:
        padding (_look.u(16), _look.u(16))
        vbox spacing _look.u(10) xfill True:
            hbox style "emaki_ends":
                text _builtins.dict(display=_("Display"), controller=_("Controller")).get(page, _("Accessibility")):
                    style "emaki_heading"
                    xoffset _look.u(20)
                textbutton _("Close") style "emaki_pill" yalign 0.5 action Hide("emaki_options")
            use emaki_page_of_options(page)
    key "game_menu" action Hide("emaki_options")

screen emaki_page_of_options(page):
    use emaki_list(False, xmaximum=_look.u(860), arrowkeys=page == "controller"):
        vbox spacing _look.u(6):
            if page == "reading":
                use emaki_reading_options
            elif page == "sound":
                use emaki_sound_options
            elif page == "display":
                use emaki_display_options
            elif page == "controller":
                use emaki_controls(True)
            else:
                use emaki_accessibility_options

screen emaki_reading_options():
    if renpy.known_languages():
        use emaki_picker(_("Language"), [(_("Original"), Language(None))] + [
            (name.replace("_", " ").title(), Language(name)) for name in _builtins.sorted(renpy.known_languages())])
    use emaki_slider(_("Text speed"), Preference("text speed"),
                     "%d" % _preferences.text_cps if _preferences.text_cps else _("Instant"))
    use emaki_switch(_("Auto-forward"), Preference("auto-forward", "toggle"))
    use emaki_slider(_("Auto-forward time"), Preference("auto-forward time"),
                     "%.1f" % _preferences.afm_time if _preferences.afm_time else _("Never"))
    use emaki_switch(_("Auto-forward after a click"), Preference("auto-forward after click", "toggle"))
    use emaki_switch(_("Skip unseen text"), Preference("skip", "toggle"))
    use emaki_switch(_("Skip after choices"), Preference("after choices", "toggle"))
    use emaki_picker(_("Click to go back"), [(caption, Preference("rollback side", side)) for caption, side in (
        (_("Off"), "disable"), (_("Left side"), "left"), (_("Right side"), "right"))])

screen emaki_sound_options():
    for caption, mixer in ((_("Overall volume"), "main"), (_("Music"), "music"), (_("Sounds"), "sfx"), (_("Voice"), "voice")):
        use emaki_slider(caption, MixerValue(mixer), "{:.0%}".format(_builtins.getattr(_preferences.volume, mixer)))
    use emaki_switch(_("Mute everything"), Preference("all mute", "toggle"))
    use emaki_switch(_("Lower music under voices"), Preference("emphasize audio", "toggle"))
    use emaki_switch(_("Play in the background"), Preference("audio when unfocused", "toggle"))
    use emaki_switch(_("Mono"), Preference("mono audio", "toggle"))

screen emaki_display_options():
    use emaki_switch(_("Full screen"), Preference("display", "toggle"))
    use emaki_switch(_("Transitions"), Preference("transitions", "toggle"))
    use emaki_picker(_("Frame rate"), [(caption, Preference("gl framerate", rate)) for caption, rate in (
        (_("Full"), None), ("30", 30))])
    use emaki_switch(_("Allow tearing, from the next start"), ToggleField(_preferences, "gl_tearing"))
    use emaki_switch(_("Remember the window's place"), Preference("restore window position", "toggle"))
    if config.mouse or config.mouse_displayable:
        use emaki_switch(_("System pointer"), Preference("system cursor", "toggle"))
    use emaki_row(_("Reset all preferences"), Preference("reset"))

screen emaki_accessibility_options():
    use emaki_slider(_("Text size"), Preference("font size"), "{:.0%}".format(_preferences.font_size))
    use emaki_slider(_("Line spacing"), Preference("font line spacing"), "{:.0%}".format(_preferences.font_line_spacing))
    use emaki_slider(_("Letter spacing"), Preference("font kerning"), "{:+.1f}".format(_preferences.font_kerning))
    use emaki_picker(_("Font"), [(_("The game's own"), Preference("font transform", None))] + [
        (_builtins.dict(dejavusans="DejaVu Sans", opendyslexic="OpenDyslexic").get(name, name),
         Preference("font transform", name))
        for name in config.font_transforms])
    use emaki_switch(_("High contrast text"), Preference("high contrast text", "toggle"))
    use emaki_switch(_("Reduce motion"), Preference("reduce motion", "toggle"))
    use emaki_picker(_("Self-voicing"), [(_("Off"), Preference("self voicing", "disable")),
                                         (_("Speech"), Preference("self voicing", "enable")),
                                         (_("Clipboard"), Preference("clipboard voicing", "enable"))])
    use emaki_slider(_("Volume under self-voicing"), Preference("self voicing volume drop"),
                     "{:.0%}".format(_preferences.self_voicing_volume_drop))
