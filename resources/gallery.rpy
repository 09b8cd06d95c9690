# What a `Gallery` shows. A game may replace either screen. Games' translations are keyed by these words.
init offset = -1000

screen _gallery(locked, displayables, index, count, gallery, **properties):
    add "#000"
    if locked:
        text _("Image [index] of [count] locked.") align (0.5, 0.5)
    else:
        for picture in displayables:
            add picture
    key "game_menu" action gallery.Return()
    if gallery.navigation:
        use gallery_navigation(gallery=gallery)

screen gallery_navigation(gallery):
    hbox:
        style_prefix "gallery"
        align (0.98, 0.98)
        spacing 20
        textbutton _("prev") action gallery.Previous(unlocked=gallery.unlocked_advance)
        textbutton _("next") action gallery.Next(unlocked=gallery.unlocked_advance)
        textbutton _("slideshow") action gallery.ToggleSlideshow()
        textbutton _("return") action gallery.Return()

style gallery_button is empty

style gallery_button_text is default:
    color "#aaa"
    hover_color "#fff"
    selected_color "#fff"
    outlines [(1, "#000", 0, 0)]
