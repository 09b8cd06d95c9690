# The save and load screens. A game replaces either by defining a screen of its name.

screen save():
    tag menu
    use emaki_slots

screen load():
    tag menu
    use emaki_slots

screen emaki_slots():
    use emaki_menu:
        vbox spacing _look.u(14) xfill True:
            use emaki_pages([(_("Auto"), FilePage("auto"))] * _builtins.bool(config.has_autosave)
                            + [(_("Quick"), FilePage("quick"))] * _builtins.bool(config.has_quicksave)
                            + [(_builtins.str(page), FilePage(page)) for page in _builtins.range(1, 10)])
            use emaki_list:
                vbox xfill True:
                    grid 3 2 spacing _look.u(12) xalign 0.5:
                        for slot in _builtins.range(1, 7):
                            use emaki_slot(slot)

screen emaki_slot(slot):
    $ size = _look.thumbnail_size()
    $ when = FileTime(slot, format=_("%d %b %Y, %H:%M"), empty="")
    button style "emaki_slot" action FileAction(slot) selected False hovered _look.reveal_focus:
        default_focus (2 if FileNewest(slot) else 1)
        vbox xsize size[0] spacing _look.u(4):
            fixed xysize size:
                add Solid(_look.veil(_look.night, 0.6))
                text _builtins.str(slot) style "emaki_title" color _look.veil(_look.faint, 0.4) align (0.5, 0.5)
                if when:
                    add FileScreenshot(slot) xysize size
                    textbutton "×" style "emaki_quick" xalign 1.0 action FileDelete(slot) alt _("Delete"):
                        background Solid(_look.veil(_look.night, 0.8))
                    key "save_delete" action FileDelete(slot)
            null height _look.u(2)
            text (when or _("Empty")) style "emaki_note" size _look.u(17):
                color (_look.accent if FileNewest(slot) else _look.ink if when else _look.faint)
            if FileSaveName(slot):
                text FileSaveName(slot) style "emaki_note" size _look.u(16) substitute False
