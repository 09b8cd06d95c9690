init python:
    class Album(Gallery):
        def __init__(self):
            Gallery.__init__(self)

    album = Album()
    album.button("always")
    album.image("red")
    album.unlock_image("green")
    album.image("blue")
    album.button("ending")
    album.condition("persistent.finished")
    album.image("blue")
    album.transform(Transform(xoffset=100))
    album.button("late")
    album.unlock_image("green")
    album.image("red")
    album.allprior()

screen album():
    hbox:
        add album.make_button("always", Solid("#ff0", xysize=(20, 20)))
        add album.make_button("ending", Solid("#0f0", xysize=(20, 20)), Solid("#00f", xysize=(20, 20)))

testcase a_gallery_shows_what_is_unlocked:
    run Show("album")
    assert eval isinstance(album, Gallery) and emaki.pixel(30, 10) == BLUE and album.Action("ending") is None
    assert eval (album.get_fraction("always"), album.get_fraction("late", "{locked}")) == ("2/3", "2")
    click pos (10, 10)
    assert eval middle() == RED
    click
    assert "Image 2 of 3 locked."
    click
    assert eval middle() == BLUE
    click
    assert screen "album"
    $ persistent.finished = True
    $ renpy.mark_image_seen("green")
    run Show("album")
    assert eval emaki.pixel(30, 10) == GREEN and album.get_fraction(None) == "6/6"
    click pos (30, 10)
    assert eval middle() == BLACK and emaki.pixel(150, 45) == BLUE
    keysym "game_menu"
    assert screen "album"

testcase a_gallery_has_navigation_and_a_slideshow:
    $ renpy.mark_image_unseen("green")
    $ album.navigation = album.unlocked_advance = True
    run Show("album")
    click pos (10, 10)
    run album.Next(unlocked=True)
    assert "slideshow" and eval middle() == BLUE
    run album.Previous(unlocked=True)
    run album.ToggleSlideshow()
    assert eval middle() == RED
    pause 5.1
    assert eval middle() == BLUE
    click "return"
    assert screen "album"

testcase achievements_are_granted_once_their_goal_is_met:
    $ achievement.register("walker", stat_max=10, stat_modulo=2)
    $ achievement.progress("walker", 6)
    $ achievement.progress("walker", 3)
    assert eval achievement.get_progress("walker") == 6 and not achievement.has("walker")
    $ achievement.progress("walker", 10)
    run Function(achievement.grant, "reader")
    assert eval achievement.has("walker") and achievement.has("reader") and achievement.steam is None
    $ achievement.clear("walker")
    assert eval not achievement.has("walker") and achievement.get_progress("walker") == 0 and achievement.has("reader")
    $ achievement.clear_all()
    assert eval not achievement.has("reader") and not renpy.is_sensitive(achievement.Sync())
