# The player's settings. A game replaces the screen, or one page, by defining a screen of its name.

# Four pages of rows.
screen preferences(page="reading"):
    tag menu
    default shown = page
    use emaki_menu:
        vbox spacing emaki.look.px(14) xfill True:
            use emaki_pages([(caption, SetScreenVariable("shown", name)) for caption, name in (
                (_("Reading"), "reading"), (_("Sound"), "sound"), (_("Display"), "display"),
                (_("Accessibility"), "accessibility"))])
            use emaki_page_of_options(shown)

# One page over any game, whatever its look: Shift+A, and the preferences that open a menu.
screen emaki_options(page):
    modal True
    zorder 1015
    frame style "emaki_dimmer"
    frame style "emaki_dialog" xsize emaki.look.fit(920) ymaximum 0.96:
        padding (emaki.look.px(16), emaki.look.px(16))
        vbox spacing emaki.look.px(10) xfill True:
            hbox style "emaki_ends":
                text {"display": _("Display"), "controller": _("Controller")}.get(page, _("Accessibility")):
                    style "emaki_heading"
                    xoffset emaki.look.px(20)
                textbutton _("Close") style "emaki_pill" yalign 0.5 action Hide("emaki_options")
            use emaki_page_of_options(page)
    key "game_menu" action Hide("emaki_options")

# The rows of one page.
screen emaki_page_of_options(page):
    use emaki_list(False, xmaximum=emaki.look.px(860), arrowkeys=page == "controller"):
        vbox spacing emaki.look.px(6):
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

# The page for the language, and for the pace of the text.
screen emaki_reading_options():
    if renpy.known_languages():
        use emaki_picker(_("Language"), emaki.look.languages())
    use emaki_slider(_("Text speed"), Preference("text speed"),
                     "%d" % preferences.text_cps if preferences.text_cps else _("Instant"))
    use emaki_switch(_("Auto-forward"), Preference("auto-forward", "toggle"))
    use emaki_slider(_("Auto-forward time"), Preference("auto-forward time"),
                     "%.1f" % preferences.afm_time if preferences.afm_time else _("Never"))
    use emaki_switch(_("Auto-forward after a click"), Preference("auto-forward after click", "toggle"))
    use emaki_switch(_("Skip unseen text"), Preference("skip", "toggle"))
    use emaki_switch(_("Skip after choices"), Preference("after choices", "toggle"))
    use emaki_picker(_("Click to go back"), [(caption, Preference("rollback side", side)) for caption, side in (
        (_("Off"), "disable"), (_("Left side"), "left"), (_("Right side"), "right"))])

# The page for the mixers.
screen emaki_sound_options():
    use emaki_slider(_("Overall volume"), MixerValue("main"), "{:.0%}".format(preferences.volume.main))
    use emaki_slider(_("Music"), MixerValue("music"), "{:.0%}".format(preferences.volume.music))
    use emaki_slider(_("Sounds"), MixerValue("sfx"), "{:.0%}".format(preferences.volume.sfx))
    use emaki_slider(_("Voice"), MixerValue("voice"), "{:.0%}".format(preferences.volume.voice))
    use emaki_switch(_("Mute everything"), Preference("all mute", "toggle"))
    use emaki_switch(_("Lower music under voices"), Preference("emphasize audio", "toggle"))
    use emaki_switch(_("Play in the background"), Preference("audio when unfocused", "toggle"))
    use emaki_switch(_("Mono"), Preference("mono audio", "toggle"))

# The page for the window.
screen emaki_display_options():
    use emaki_switch(_("Full screen"), Preference("display", "toggle"))
    use emaki_switch(_("Transitions"), Preference("transitions", "toggle"))
    use emaki_picker(_("Frame rate"), [(caption, Preference("gl framerate", rate)) for caption, rate in (
        (_("Full"), None), ("30", 30))])
    if not renpy.emscripten:
        use emaki_switch(_("Allow tearing, from the next start"), ToggleField(preferences, "gl_tearing"))
        use emaki_switch(_("Remember the window's place"), Preference("restore window position", "toggle"))
    if config.mouse or config.mouse_displayable:
        use emaki_switch(_("System pointer"), Preference("system cursor", "toggle"))
    use emaki_row(_("Reset all preferences"), Preference("reset"))

# The page for the size and the form of all text, and for self-voicing.
screen emaki_accessibility_options():
    use emaki_slider(_("Text size"), Preference("font size"), "{:.0%}".format(preferences.font_size))
    use emaki_slider(_("Line spacing"), Preference("font line spacing"), "{:.0%}".format(preferences.font_line_spacing))
    use emaki_slider(_("Letter spacing"), Preference("font kerning"), "{:+.1f}".format(preferences.font_kerning))
    use emaki_picker(_("Font"), emaki.look.fonts())
    use emaki_switch(_("High contrast text"), Preference("high contrast text", "toggle"))
    use emaki_switch(_("Reduce motion"), Preference("reduce motion", "toggle"))
    use emaki_picker(_("Self-voicing"), [(_("Off"), Preference("self voicing", "disable")),
                                         (_("Speech"), Preference("self voicing", "enable")),
                                         (_("Clipboard"), Preference("clipboard voicing", "enable"))])
    use emaki_slider(_("Volume under self-voicing"), Preference("self voicing volume drop"),
                     "{:.0%}".format(preferences.self_voicing_volume_drop))
