# ATL, what transforms inherit, cameras and particles.

define config.screen_width = 320
define config.screen_height = 180
default preferences.text_cps = 0

label main_menu:
    return

label start:
    pause

image box = im.rect("#f00", 20, 20)
image box green = im.rect("#0f0", 20, 20)
default log = []

init python:
    RED, GREEN, BLUE, BLACK = (255, 0, 0), (0, 255, 0), (0, 0, 255), (0, 0, 0)

    def put(*transforms, what=None):
        renpy.show("box", at_list=transforms, what=what)

    def expect(x, y, width=20, height=20):
        """Where the box is, to within a pixel."""
        found = renpy.get_image_bounds("box")
        assert all(abs(a - b) <= 1 for a, b in zip(found, (x, y, width, height))), found

    def drawn(*wanted):
        """The left, top, right and bottom of all that is red in the frame, to within a pixel."""
        width, _, data = emaki.frame()
        spots = [divmod(at, width) for at, level in enumerate(bytes(data)[::4]) if level > 127]
        ys, xs = zip(*spots)
        found = min(xs), min(ys), max(xs) + 1, max(ys) + 1
        assert all(abs(a - b) <= 1 for a, b in zip(found, wanted)), found

    def counted(trans, st, at):
        log.append("hiding")

    def linger(trans, st, at):
        trans.hide_response = not trans.hide_request or st >= 1
        return 0.1

    def shift_sprites(st):
        sprites[0].x = 100 * st
        return 0

transform half_way:
    xpos 100 ypos 0
    linear 1.0 xpos 0.5

testcase a_move_from_pixels_to_a_share_is_even:
    $ put(half_way)
    pause 0.25
    $ expect(115, 0)
    pause 0.25
    $ expect(130, 0)
    pause 0.25
    $ expect(145, 0)
    pause 0.5
    $ expect(160, 0)

transform leaves_slowly:
    on show:
        pos (0, 0)
    on hide:
        function counted
        linear 1.0 xpos 200

label talk:
    show box at leaves_slowly
    "One."
    hide box
    "Two."
    "Three."
    "Four."

testcase a_hide_animation_runs_once_while_the_dialogue_goes_on:
    run Jump("talk")
    advance
    pause 0.25
    assert eval emaki.pixel(60, 10) == RED and emaki.pixel(45, 10) == BLACK
    advance
    assert "Three."
    pause 0.25
    assert eval emaki.pixel(110, 10) == RED and emaki.pixel(95, 10) == BLACK
    pause 0.6
    advance
    assert eval emaki.pixel(210, 10) == emaki.pixel(10, 10) == BLACK and log == ["hiding"]

testcase showing_again_cancels_a_hide_unless_told_not_to:
    $ put(leaves_slowly)
    $ renpy.hide("box")
    pause 0.5
    $ put(leaves_slowly)
    $ drawn(0, 0, 20, 20)
    $ renpy.scene()
    $ put(leaves_slowly, Transform(show_cancels_hide=False))
    $ renpy.hide("box")
    pause 0.5
    $ put(leaves_slowly)
    $ drawn(0, 0, 120, 20)

testcase a_function_can_put_off_a_hide:
    $ put(Transform(function=linger))
    $ renpy.hide("box")
    pause 0.5
    assert eval emaki.pixel(5, 5) == RED
    pause 0.7
    assert eval emaki.pixel(5, 5) == BLACK

transform whole_numbers:
    xoffset 40.0 zoom 2
    linear 1.0 xoffset 80 zoom 4.0

testcase ints_and_floats_are_alike_outside_positions:
    $ put(whole_numbers)
    pause 0.5
    $ expect(60, 0, 60, 60)
    $ put(Transform(size=(30.0, 10.0), reset=True))
    $ expect(0, 0, 30, 10)

transform circling:
    anchor (0.5, 0.5) around (160, 90) pos (160, 40)
    linear 1.0 clockwise circles 1
    linear 1.0 angle 180 radius 30

testcase circles_and_polar_moves:
    $ put(circling)
    pause 0.25
    $ expect(200, 80)
    pause 0.5
    $ expect(100, 80)
    pause 0.75
    $ expect(190, 80)
    pause 0.6
    $ expect(150, 110)

transform curved:
    pos (0, 0)
    linear 1.0 pos (200, 0) knot (100, 200)
    linear 1.0 xpos 0 knot 200 knot 50 knot 0

testcase splines:
    $ put(curved)
    pause 0.5
    $ expect(100, 100)
    pause 1.0
    $ expect(50, 0)

transform tinted:
    matrixcolor TintMatrix("#fff")
    linear 1.0 matrixcolor TintMatrix("#000")

transform untinted:
    linear 1.0 matrixcolor TintMatrix("#fff")

testcase a_colour_move_that_is_cut_short_goes_on_from_there:
    $ put(tinted)
    pause 0.5
    assert eval abs(emaki.pixel(5, 5)[0] - 128) <= 2
    $ put(untinted)
    pause 0.5
    assert eval abs(emaki.pixel(5, 5)[0] - 191) <= 2

image blinking:
    "box" with Dissolve(0.5)
    pause 1.0
    "box green" with Dissolve(0.5)
    pause 1.0
    repeat

testcase frames_dissolve_into_each_other_for_ever:
    $ put(topleft, what="blinking")
    pause 1.0
    pause 0.25
    assert eval all(abs(level - 128) <= 6 for level in emaki.pixel(5, 5)[:2])
    pause 5.5
    assert eval emaki.pixel(5, 5) == RED

label inheriting:
    show box at topright
    show box:
        yoffset 30
    pause
    show box at Transform(zoom=2)
    pause
    show box at Transform(yoffset=0)
    pause

testcase a_transform_inherits_from_the_one_that_it_replaces:
    run Jump("inheriting")
    $ expect(300, 30)
    advance
    $ expect(280, 30, 40, 40)
    $ put(Transform(xzoom=0.5), Transform(ypos=10))
    $ put(Transform(), Transform())
    $ expect(300, 40, 20, 40)
    $ put(reset)
    $ expect(0, 0)

label framing:
    show box at topleft
    show layer master:
        xoffset 40
    camera:
        yoffset 30
    pause
    show layer master:
        yoffset 10
    camera:
        zoom 2
    pause
    scene
    show box at topleft
    pause
    camera
    pause

testcase a_camera_inherits_and_outlasts_the_scene:
    run Jump("framing")
    $ drawn(40, 30, 60, 50)
    advance
    $ drawn(0, 50, 40, 90)
    advance
    $ drawn(0, 30, 40, 70)
    advance
    $ drawn(0, 0, 20, 20)

testcase a_camera_keeps_its_clock_while_the_layer_changes:
    $ renpy.show_layer_at(half_way, camera=True)
    pause 0.25
    $ put(topleft)
    pause 0.25
    $ drawn(130, 0, 150, 20)

testcase what_is_further_from_the_camera_is_smaller:
    $ renpy.show_layer_at(Transform(perspective=200), camera=True)
    $ put(Transform(pos=(0, 0), zpos=-200))
    $ drawn(80, 45, 90, 55)
    $ put(Transform(zzoom=True))
    $ drawn(75, 40, 95, 60)
    $ put(Transform(zzoom=False, zpos=0))
    $ renpy.show_layer_at(Transform(xpos=-40, zpos=200), camera=True)
    $ drawn(100, 45, 110, 55)
    $ put(Transform(zpos=350))
    assert eval max(bytes(emaki.frame()[2])[::4]) == 0

testcase a_turned_picture_is_drawn_in_perspective:
    $ renpy.show_layer_at(Transform(perspective=200), camera=True)
    $ put(Transform(align=(0.5, 0.5), zoom=5, yrotate=60))
    $ drawn(128, 26, 181, 154)
    $ put(Transform(yrotate=None, matrixtransform=RotateMatrix(0, -60, 0)))
    $ drawn(139, 26, 192, 154)

testcase depth_can_decide_what_is_in_front:
    $ put(Transform(align=(0.5, 0.5), zpos=10))
    $ renpy.show("box green", tag="other", at_list=[truecenter])
    $ renpy.show_layer_at(Transform(perspective=True), camera=True)
    assert eval emaki.pixel(160, 90) == GREEN
    $ renpy.show_layer_at(Transform(gl_depth=True), camera=True)
    assert eval emaki.pixel(160, 90) == RED

testcase the_order_on_a_layer_can_be_changed:
    $ put(topleft)
    $ renpy.show("box green", tag="other", at_list=[topleft])
    $ renpy.change_zorder("master", "box", 3)
    assert eval emaki.pixel(5, 5) == RED and renpy.get_zorder_list("master") == [("other", 0), ("box", 3)]
    assert eval renpy.get_at_list("box") == [topleft] and renpy.get_at_list("nobody") is None

testcase move_pan_and_animation:
    $ put(Move((0, 0), (100, 50), 2.0, bounce=True))
    pause 0.5
    $ expect(50, 25)
    pause 1.25
    $ expect(25, 12)
    $ put(Pan((0, 0), (10, 0), 1.0))
    pause 0.5
    $ expect(-5, 0)
    $ renpy.scene()
    $ put(topleft, what=Animation("box", 1.0, "box green", 0.5))
    pause 1.25
    assert eval emaki.pixel(5, 5) == GREEN
    pause 0.5
    assert eval emaki.pixel(5, 5) == RED

testcase a_filmstrip_plays_its_cells_in_order:
    $ put(topleft, what=anim.Filmstrip(VBox(HBox("box", "box"), HBox("box green", "box")), (20, 20), (2, 2), 0.5, 3, False))
    pause 0.75
    assert eval emaki.pixel(5, 5) == RED and emaki.pixel(25, 5) == BLACK
    pause 1.0
    assert eval emaki.pixel(5, 5) == GREEN

testcase snow_falls_and_starts_again:
    $ put(what=SnowBlossom("box", count=1, border=20, xspeed=0, yspeed=110, distribution=lambda low, high: 50))
    pause 1.0
    $ drawn(50, 90, 70, 110)
    pause 1.5
    $ drawn(50, 35, 70, 55)

testcase sprites_move_and_keep_their_order:
    python:
        manager = SpriteManager(update=shift_sprites)
        sprites = [manager.create("box"), manager.create("box green")]
        sprites[0].zorder = 1
        sprites[1].x = 60
        put(what=manager)
    pause 0.5
    assert eval emaki.pixel(65, 5) == RED and emaki.pixel(75, 5) == GREEN and manager.width == 320
    $ sprites[0].destroy()
    pause 0.05
    assert eval emaki.pixel(65, 5) == GREEN

label going_back:
    show box at topright
    show box:
        linear 1.0 yoffset 40
    camera:
        xoffset -100
    camera:
        yoffset 10
    pause
    scene
    camera
    pause

testcase a_restored_scene_keeps_what_it_inherited_and_does_not_move_again:
    run Jump("going_back")
    pause 1.1
    advance
    assert eval emaki.pixel(210, 60) == BLACK
    run Rollback()
    $ drawn(200, 50, 220, 70)

label named_anchor:
    show box at Move((0.0, 0.0), (100, 100), 0.1, xanchor="center", yanchor="bottom")
    pause

testcase an_anchor_may_be_given_by_its_name:
    run Jump("named_anchor")
    pause 0.2
    $ drawn(90, 80, 110, 100)
