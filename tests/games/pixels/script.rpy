# Pixels that must be exactly right, as a script draws them.

define config.screen_width = 320
define config.screen_height = 180

init python:
    WHITE, RED, GREEN, BLUE, BLACK = (255, 255, 255), (255, 0, 0), (0, 255, 0), (0, 0, 255), (0, 0, 0)

    def put(*things, at=(0, 0), ground="#00f"):
        renpy.scene()
        renpy.show("ground", what=Solid(ground))
        renpy.show("things", what=Fixed(*things), at_list=[Transform(pos=at, anchor=(0, 0))])

    def colors(x, y, width, height):
        stride, _, data = emaki.frame()
        starts = (4 * (row * stride + column) for row in range(y, y + height) for column in range(x, x + width))
        return {tuple(data[start:start + 3]) for start in starts}

    def expect(box, *wanted):
        assert colors(*box) == set(wanted), sorted(colors(*box))[:6]

    def checkerboard(width, height):
        cell = im.composite((2, 2), (0, 0), im.rect("#000", 2, 2), (0, 0), im.rect("#fff"), (1, 1), im.rect("#fff"))
        return im.tile(cell, (width, height))

define rimmed = im.composite((8, 8), (0, 0), im.rect("#f00", 8, 8), (1, 1), im.rect("#fff", 6, 6))
define disc = im.circle("#fff", 40)
default mood = "calm"
image face calm = im.rect("#0f0", 10, 10)
image face cross = im.rect("#f00", 10, 10)

label main_menu:
    return

label start:
    pause

testcase an_enlarged_crop_shows_nothing_that_was_cut_away:
    $ put(im.scale(im.crop(rimmed, (1, 1, 6, 6)), 120, 120), Transform(im.crop(rimmed, (1, 1, 6, 6)), zoom=20, xpos=120))
    $ expect((0, 0, 240, 120), WHITE)
    $ put(Transform(Crop((1, 1, 6, 6), rimmed), zoom=20), Transform(rimmed, crop=(1, 1, 6, 6), zoom=20, xpos=120))
    $ expect((0, 0, 240, 120), WHITE)
    $ put(Transform(Crop((1, 1, 6, 6), rimmed), zoom=15, rotate=30, pos=(0.3, 0.1)), ground="#fff")
    $ expect((0, 0, 320, 180), WHITE)

testcase a_shrunken_crop_shows_nothing_that_was_cut_away:
    $ renpy.set_physical_size((336, 189))
    $ put(HBox(*[Transform(Crop((1, 1, 6, 6), rimmed), zoom=zoom) for zoom in (0.2, 0.3, 0.4, 0.6)]), ground="#fff")
    $ expect((0, 0, 20, 10), WHITE)

testcase a_crop_is_transparent_outside_its_picture:
    $ put(im.crop(rimmed, (4, 4, 20, 20)), Crop((4, 4, 20, 20), rimmed, ypos=20))
    $ expect((4, 0, 20, 40), BLUE)
    assert eval emaki.pixel(3, 0) == emaki.pixel(3, 20) == RED

testcase white_stays_white:
    python:
        white = im.rect("#fff", 20, 20)
        put(HBox(im.scale(white, 20, 20), im.blur(white, 3), im.rotozoom(white, 0, 1), im.alpha(white, 1),
                 im.recolor(white), im.matrix_color(white, im.matrix.identity()), im.recolor(white, 999, 999, 999),
                 im.matrix_color(white, im.matrix.brightness(5)), Flatten(white), AlphaMask(white, white)))
    $ expect((0, 0, 200, 20), WHITE)
    python:
        put(HBox(im.scale(disc, 71, 71), im.blur(disc, 2), im.rotozoom(disc, 20, 1), Transform(disc, zoom=0.3),
                 Transform(disc, zoom=1.7, rotate=20)), ground="#fff")
    $ expect((0, 0, 320, 100), WHITE)

testcase touching_pictures_leave_no_seam:
    $ put(HBox(im.rect("#fff", 107, 180), im.rect("#fff", 106, 180), im.rect("#fff", 107, 180)))
    $ renpy.set_physical_size((224, 126))
    $ expect((0, 0, 224, 126), WHITE)
    $ renpy.set_physical_size((416, 234))
    $ expect((0, 0, 416, 234), WHITE)
    $ renpy.set_physical_size((480, 270))
    $ expect((0, 0, 480, 270), WHITE)

testcase a_centred_checkerboard_is_exact_in_an_odd_window:
    $ renpy.set_physical_size((320, 183))
    $ put(Transform(checkerboard(51, 33), align=(0.5, 0.5)))
    $ expect((0, 0, 320, 183), WHITE, BLACK, BLUE)
    assert eval emaki.frame()[:2] == (320, 183) and emaki.frame()[2].count(b"\xff" * 4) >= 51 * 33 // 2

testcase a_half_size_picture_covers_a_quarter_in_any_window:
    $ put(im.rect("#fff", 160, 90))
    $ renpy.set_physical_size((200, 90))
    $ expect((20, 0, 80, 45), WHITE)
    $ expect((100, 0, 80, 90), BLUE)
    $ expect((20, 45, 80, 45), BLUE)
    $ expect((0, 0, 20, 90), BLACK)

testcase displayables_that_arrange_pictures:
    $ put(HBox(Frame(rimmed, 1, 1, xysize=(40, 40)), Null(10), Tile(rimmed, xysize=(16, 16))))
    $ expect((1, 1, 38, 38), WHITE)
    $ expect((0, 39, 40, 1), RED)
    $ expect((40, 0, 10, 40), BLUE)
    $ expect((57, 0, 2, 16), RED)
    $ put(Composite((20, 20), (0, 0), "face calm", (5, 5), "face cross"), AlphaMask(Solid("#fff"), disc, xpos=100))
    assert eval [emaki.pixel(n, n) for n in (2, 7, 17)] == [GREEN, RED, BLUE]
    assert eval (emaki.pixel(101, 1), emaki.pixel(120, 20)) == (BLUE, WHITE)
    $ put(Transform(Flatten(Composite((10, 10), (0, 0), "face calm", (0, 0), "face cross")), alpha=0.5), ground="#000")
    assert eval emaki.pixel(5, 5) in ((127, 0, 0), (128, 0, 0))

testcase displayables_that_follow_the_game:
    python:
        put(HBox(ConditionSwitch("mood == 'calm'", "face calm", "True", "face cross"), DynamicImage("face [mood]"),
                 ShowingSwitch("face cross", "face cross", None, "face calm")))
    $ expect((0, 0, 30, 10), GREEN)
    $ mood = "cross"
    $ renpy.show("face cross")
    $ expect((0, 0, 30, 10), RED)
