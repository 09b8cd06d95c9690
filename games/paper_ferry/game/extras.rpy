# A gallery and a music room, which the main menu opens.

init python:
    pictures = ["cg crossing", "cg lanterns"]
    gallery = Gallery()
    gallery.transition = dissolve
    for picture in pictures:
        gallery.button(picture)
        gallery.unlock_image(picture)

    tunes = [(_("Riverbank"), audio.riverbank), (_("Lanterns"), audio.lanterns)]
    music_room = MusicRoom(fadeout=0.5)
    for title, file in tunes:
        music_room.add(file)

    main_menu_screen.items[2:2] = [(_("Gallery"), ShowMenu("gallery")), (_("Music"), ShowMenu("music"))]

screen extra(title):
    add "bg dusk"
    frame align (0.5, 0.5) xsize 900:
        vbox spacing 24:
            hbox style "emaki_ends":
                text title style "emaki_heading"
                textbutton _("Return") action Return() yalign 0.5
            transclude

screen gallery():
    tag menu
    use extra(_("Gallery")):
        hbox spacing 20 xalign 0.5:
            for picture in pictures:
                button style "emaki_slot" action gallery.Action(picture):
                    fixed xysize (368, 207):
                        if gallery.Action(picture):
                            add picture xysize (368, 207)
                        else:
                            text _("Not yet seen") align (0.5, 0.5) color gui.idle_color

screen music():
    tag menu
    use extra(_("Music")):
        vbox:
            for title, file in tunes:
                textbutton (title if music_room.is_unlocked(file) else _("Not yet heard")) action music_room.Play(file)
        hbox spacing 20:
            text _("Volume") yalign 0.5
            bar value Preference("music volume") style "emaki_slider"
