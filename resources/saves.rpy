# The save and load screens. A game replaces either by defining a screen of its name.

# FileAction saves in a screen of this name.
screen save():
    tag menu
    use emaki_slots

# FileAction loads in a screen of this name.
screen load():
    tag menu
    use emaki_slots

# The pages of slots.
screen emaki_slots():
    $ look = emaki.look
    use emaki_menu:
        vbox spacing look.px(14) xfill True:
            use emaki_pages(look.save_pages())
            use emaki_list:
                vbox xfill True:
                    grid look.file_slot_cols look.file_slot_rows spacing look.px(12) xalign 0.5:
                        for slot in look.slots():
                            use emaki_slot(slot)
                    if renpy.emscripten:
                        null height look.px(12)
                        hbox xalign 0.5 spacing look.px(12):
                            for caption, action in ((_("Export saves"), ExportSaves()), (_("Import saves"), ImportSaves())):
                                textbutton caption style "emaki_pill" action action hovered look.reveal_focus

# One slot: its picture, its date and the save_name that the game had.
screen emaki_slot(slot):
    $ look = emaki.look
    $ size = look.thumbnail_size()
    $ when = FileTime(slot, format=_("%d %b %Y, %H:%M"), empty="")
    $ is_newest = FileNewest(slot)
    button style "emaki_slot" action FileAction(slot) selected False hovered look.reveal_focus:
        default_focus (2 if is_newest else 1)
        vbox xsize size[0] spacing look.px(4) xalign 0.5:
            fixed xysize size:
                add look.rectangle(look.panel(0.6))
                text "[slot]" style "emaki_title" color look.translucent(look.idle_color, 0.4) align (0.5, 0.5)
                if when:
                    add FileScreenshot(slot) xysize size
                    textbutton "×" style "emaki_small" xalign 1.0 action FileDelete(slot) alt _("Delete"):
                        background look.panel(0.8)
                    key "save_delete" action FileDelete(slot)
            null height look.px(2)
            text (when or _("Empty")) style "emaki_slot_time":
                if when:
                    color (look.accent_color if is_newest else look.interface_text_color)
            if FileSaveName(slot):
                text FileSaveName(slot) style "emaki_slot_name" substitute False
