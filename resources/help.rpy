# The controls, as `config.keymap` and `config.pad_bindings` have them.

screen help():
    tag menu
    default by_controller = False
    use emaki_menu:
        vbox spacing _look.u(14) xfill True:
            use emaki_pages([(_("Keyboard and mouse"), SetScreenVariable("by_controller", False)),
                             (_("Controller"), SetScreenVariable("by_controller", True))])
            use emaki_list(xmaximum=_look.u(860), arrowkeys=True):
                use emaki_controls(by_controller)

screen emaki_controls(by_controller):
    $ from emaki.interface.menu_helpers import buttons_of, keys_of
    $ effects = _builtins.dict(
        dismiss=_("Go on, or choose"), game_menu=_("Open or close the menu"), rollback=_("Go back a line"),
        rollforward=_("Go forward again"), history=_("Show the history"), skip=_("Skip while held"),
        toggle_skip=_("Start or stop skipping"), toggle_afm=_("Auto-forward"), quick_auto=_("Auto-forward"),
        quick_skip=_("Start or stop skipping"), quick_save=_("Quick save"), quick_load=_("Quick load"),
        hide_windows=_("Hide the interface"), toggle_fullscreen=_("Full screen"), screenshot=_("Take a screenshot"),
        save_delete=_("Delete a save"), self_voicing=_("Self-voicing"), accessibility=_("Accessibility options"))
    vbox:
        use emaki_control(_("Move between buttons"), [_("D-pad"), _("Sticks")] if by_controller else [_("Arrow keys")])
        for name, effect in effects.items():
            if not (config.brings_own_look and name.startswith(("quick_", "history"))):
                use emaki_control(effect, (buttons_of if by_controller else keys_of)(name))

screen emaki_control(effect, keys):
    if keys:
        frame style "default" padding (_look.u(22), _look.u(3)):
            background Solid(_look.veil(_look.ink, 0.08), ysize=1, yalign=1.0)
            hbox style "emaki_ends" spacing _look.u(16):
                text effect style "emaki_row_text" size _look.u(19) xmaximum 0.45
                hbox spacing _look.u(6) yalign 0.5 box_wrap True:
                    for name in keys:
                        frame style "default" background _look.plate(_look.veil(_look.ink, 0.12), 6):
                            padding (_look.u(10), _look.u(3))
                            text __(name) style "emaki_note" size _look.u(16) color _look.accent substitute False
