init python:
    import renpy.display.layout
    from renpy.display.core import IgnoreEvent
    from renpy.text.text import Text as InnerText
    from renpy.python import RevertableList

    class Halved(renpy.display.layout.Container):
        def render(self, width, height, st, at):
            drawn = renpy.Render(width, height)
            drawn.blit(renpy.render(self.child, width / 4, height, st, at), (0, 0))
            return drawn

testcase inner_modules_have_the_public_names:
    assert eval (IgnoreEvent, InnerText, RevertableList) == (renpy.IgnoreEvent, Text, list)
    assert eval renpy.game.preferences is preferences and renpy.game.script.has_label("start")
    assert eval renpy.python.py_eval("RED") == RED and renpy.python.store_dicts["store"]["RED"] == RED
    assert eval ("red",) in renpy.display.image.images and renpy.substitutions.substitute("[RED[0]]") == ("255", True)
    assert eval renpy.display.im.Scale is im.Scale and not hasattr(renpy.display, "nothing")
    run Show("holding", content=Halved("red"))
    assert eval emaki.pixel(10, 10) == RED and middle() == BLACK

testcase every_inner_name_exists:
    python:
        from emaki.api import inner_modules
        for path, entries in inner_modules._CONTENTS.items():
            for entry in entries.split():
                eval("renpy.{}.{}".format(path, entry.partition("=")[0]))
    assert eval renpy.color.Color is Color

testcase older_animations_run:
    run Show("holding", content=anim.TransitionAnimation("red", 1.0, None, "green", 1.0, Dissolve(0.5), "blue"))
    assert eval middle() == RED
    pause 1.5
    assert eval middle() == GREEN
    pause 0.75
    assert eval 0 < middle()[1] < 255
    pause 5
    assert eval middle() == BLUE
    run [Hide("holding"), Show("holding", content=anim.Blink("red", on=1, off=1, rise=0, set=0))]
    assert eval middle() == RED
    pause 1.5
    assert eval middle() == BLACK
    pause 1
    assert eval middle() == RED

testcase older_zooms_run:
    run Show("holding", content=At(Solid("#f00", xysize=(20, 20)), FactorZoom(1.0, 4.5, 1.0)))
    assert eval middle() == BLACK
    pause 1.1
    assert eval middle() == RED
    run [Hide("holding"), Show("holding", content=At(Composite((40, 20), (0, 0), Solid("#f00"), (20, 0), Solid("#0f0")), Zoom((160, 90), (0, 0, 20, 20), (20, 0, 20, 20), 1.0)))]
    assert eval middle() == RED
    pause 1.1
    assert eval middle() == GREEN

init python:
    def to_far_corner(done, sizes):
        room_width, room_height, width, height = sizes
        return room_width - width, room_height - height, 0, 0

    def jolt(seconds, child=None, **given):
        return renpy.display.layout.Motion(lambda done, sizes: (sizes[2] // 4 * 3, 0, 0, 0), seconds, child, add_sizes=True, **given)

testcase a_motion_is_told_the_sizes:
    run Show("holding", content=Fixed(At(Solid("#f00", xysize=(20, 20)), Motion(to_far_corner, 1.0, add_sizes=True))))
    assert eval emaki.pixel(config.screen_width - 10, config.screen_height - 10) == RED
    assert eval emaki.pixel(config.screen_width - 30, config.screen_height - 10) == BLACK

testcase a_motion_is_a_transition:
    run Show("holding", renpy.partial(jolt, 2.0), content="red")
    pause 1
    assert eval middle() == BLACK and emaki.pixel(config.screen_width - 10, 10) == RED
    pause 1.5
    assert eval middle() == RED

define gui.QUIT = "Leave?"

screen confirm(message, yes_action, no_action):
    textbutton message action no_action

testcase questions_can_be_reworded:
    run Quit(confirm=True)
    click "Leave?"
    run Function(layout.yesno_screen, layout.ARE_YOU_SURE, None, Note("no"))
    click "Are you sure?"
    assert eval notes == ["no"]

testcase small_functions:
    assert eval renpy.split_properties({"text_size": 1, "xpos": 2}, "text_", "") == [{"size": 1}, {"xpos": 2}]
    assert eval renpy.exists("kit.rpy") and not renpy.exists("none.rpy") and renpy.notl_file("kit.rpy").read(1) == b"#"
    run Show("holding", content="green")
    $ shot = im.Data(renpy.screenshot_to_bytes((16, 9)), "shot.png")
    assert eval renpy.image_size(shot) == (16, 9)
    run Show("holding", content=shot)
    assert eval emaki.pixel(8, 4) == GREEN and middle() == BLACK and not renpy.is_start_interact()
    run Function(renpy.invoke_in_main_thread, notes.append, "handed over")
    assert eval notes == ["handed over"]

label asks_by_picture:
    $ notes.append(renpy.imagemap("red", "green", [(0, 0, 40, 40, "left"), (40, 0, 80, 40, "right")]))
    return

testcase an_imagemap_gives_its_hotspot:
    run Call("asks_by_picture")
    move pos (50, 10)
    assert eval emaki.pixel(50, 10) == GREEN and emaki.pixel(10, 10) == RED
    click pos (50, 10)
    assert eval notes == ["right"]

testcase the_store_has_pythons_own_names:
    assert eval (store.object, renpy.store.list, store.unicode) == (object, list, str)
    assert eval _ease_time_warp(0.5) == _warper.ease(0.5) and color("#f00") == Color("#f00")

label older_move:
    show red with OldMoveTransition(2.0, enter_factory=MoveIn((0.0, None, 1.0, None)))
    jump start

testcase older_moves_bring_a_picture_in:
    run Jump("older_move")
    pause 0.5
    assert eval emaki.pixel(10, 45) == RED and middle() == BLACK
    pause 2
    assert eval middle() == RED
    assert eval MoveTransition(1, leave_factory=ZoomInOut(1.0, 0.0)) == MoveTransition(1, leave=0.0)

testcase a_picture_revolves:
    run Show("holding", content=At(Solid("#f00", xysize=(10, 10), pos=(105, 40)), Revolve(0, 90, 1.0)))
    assert eval emaki.pixel(110, 45) == RED
    pause 1.1
    assert eval emaki.pixel(80, 75) == RED and emaki.pixel(110, 45) == BLACK

testcase mixers_can_be_used_as_dicts:
    $ _preferences.volumes["music"] = 0.5
    $ _preferences.volumes["music"] *= 0.5
    assert eval preferences.get_volume("music") == 0.25
    $ _preferences.mute["sfx"] = True
    assert eval preferences.get_mute("sfx") and dict(_preferences.mute)["music"] is False

init python:
    def count_frames(trans, st, at):
        trans.frames = getattr(trans, "frames", 0) + 1
        notes.append((trans.frames, trans.child_size))
        return 0 if trans.frames < 3 else None

    class Doubled(renpy.Displayable):
        def render(self, width, height, st, at):
            drawn = renpy.Render(100, 90)
            drawn.canvas().ellipse("#f00", (0, 0, 80, 40))
            drawn.reverse = renpy.display.render.Matrix2D(2, 0, 0, 2)
            drawn.xclipping = drawn.yclipping = True
            return drawn

testcase a_transform_keeps_what_its_function_gives_it:
    run Show("holding", content=Transform(Solid("#f00", xysize=(10, 20)), count_frames))
    pause 1
    assert eval notes[:3] == [(1, (10, 20)), (2, (10, 20)), (3, (10, 20))]

testcase a_render_is_turned_by_its_matrix_and_clipped:
    run Show("holding", content=Doubled())
    assert eval emaki.pixel(80, 70) == RED and emaki.pixel(3, 3) == BLACK and emaki.pixel(110, 40) == BLACK

label older_widgets:
    $ lit = False
    python:
        ui.detached()
        ui.add("blue")
        ui.imagemap(ground=Solid("#f00"), hover=Solid("#0f0"))
        ui.hotspot((60, 30, 40, 30), clicked=ui.returns("middle"))
        ui.close()
        ui.conditional("lit")
        ui.add(Solid("#00f", xysize=(10, 10)))
        notes.append(ui.interact())
    jump start

testcase ui_makes_an_imagemap:
    run Jump("older_widgets")
    assert eval emaki.pixel(5, 5) == RED
    run SetVariable("lit", True)
    assert eval emaki.pixel(5, 5) == BLUE
    move pos (80, 45)
    assert eval middle() == GREEN
    click
    assert eval notes == ["middle"]

label own_line:
    $ renpy.display_say("Ann", "Shown by hand", renpy.partial(renpy.show_display_say, what_args={"size": 9}))
    $ notes.append("read")
    jump start

testcase a_game_shows_a_line_itself:
    run Jump("own_line")
    assert "Shown by hand"
    assert eval renpy.get_displayable("say", "what").size == 9 and not notes
    advance
    assert eval notes == ["read"]

testcase the_game_menu_has_a_label:
    run Call("_game_menu", _game_menu_screen="load")
    assert screen "load"

testcase the_accessibility_screen_opens_and_closes:
    run Show("_accessibility")
    assert "Accessibility"
    keysym "game_menu"
    assert not screen "_accessibility"

image plate = im.rect("#0f0", 4, 4)
image dish = "plate"

testcase im_takes_a_reference_to_an_image:
    assert eval im.Scale(ImageReference("dish"), 8, 8) == im.Scale(im.rect("#0f0", 4, 4), 8, 8)

testcase atl_can_be_worked_out_by_hand:
    assert eval renpy.atl.interpolate(0.5, (0, 1.0), (10, 2.0)) == (5, 1.5)
    assert eval renpy.atl.interpolate_spline(0.5, (0, 4, 0)) == 2
    assert eval [renpy.atl.interpolate_spline(t, (1, 0, 7, 0, 3)) for t in (0, 0.5, 1)] == [1, 7, 3]

init python:
    class Labelled(renpy.display.behavior.Button):
        def __init__(self, word):
            super().__init__(Solid("#0f0"), action=Note(word), xysize=(40, 40), style="empty")

testcase widgets_can_be_inherited_from:
    run Show("holding", content=VBox(Labelled("mine")))
    click pos (20, 20)
    assert eval notes == ["mine"] and isinstance(HBox(), renpy.display.layout.MultiBox)

testcase a_function_may_be_given_by_name:
    run Function(callable=lambda word: notes.append(word), word="named")
    assert eval notes == ["named"]

testcase a_loaded_picture_can_be_read:
    $ surface = renpy.load_surface(im.composite((4, 2), (2, 0), im.rect("#ff000080", 2, 2)))
    assert eval (surface.get_width(), surface.get_at((0, 0))[3], surface.get_at((3, 1))) == (4, 0, (255, 0, 0, 128))
    assert eval Image("a.png").filename == "a.png" and renpy.displayable("dish").name == ("dish",)

testcase python_2s_modules_have_their_old_names:
    python hide:
        import cPickle, pickle, pygame
        from StringIO import StringIO
        notes.extend([cPickle is pickle, StringIO("a").read(), reload(sys).maxint > 0, pygame.key.name(pygame.K_a)])
        notes.extend([renpy.random.choice({"only": 1}.keys()), renpy.random.sample({7}, 1), pygame.Color(0, 0, 255)])
    assert eval notes == [True, "a", True, "a", "only", [7], Color("#00f")]
