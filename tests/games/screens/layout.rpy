# The sizes and places here are those that Ren'Py 8.3 gives.

testcase sizes:
    $ a, b = block(RED, 10, 10), block(RED)
    assert eval size_of(HBox(a, b, spacing=-5)) == (25, 20)
    assert eval size_of(HBox(a, b, xsize=100)) == (100, 20)
    assert eval size_of(HBox(a, b, xmaximum=15)) == (30, 20)
    assert eval size_of(HBox(a, Solid(RED), b, spacing=5)) == (425, 300)
    assert eval size_of(HBox(block(RED, 198), block(RED, 198), box_wrap=True, spacing=4)) == (400, 20)
    assert eval size_of(HBox(block(RED, 199), block(RED, 199), box_wrap=True, spacing=4)) == (199, 40)
    assert eval size_of(VBox(a, b, style="hbox")) == (30, 20)
    assert eval size_of(Fixed(a, xmaximum=0.5, yminimum=500)) == (200, 500)
    assert eval size_of(Fixed(block(RED, 10, 10, pos=(0.5, 0.5)), xfit=True, yfit=True)) == (210, 160)
    assert eval size_of(Fixed(a, b, fit_first="width")) == (10, 300)
    assert eval size_of(Window(a, padding=(5, 6), margin=(1, 2))) == (22, 26)
    assert eval size_of(Window(block(RED, 900, 900), xsize=100, ymaximum=50)) == (100, 50)
    assert eval size_of(Window(a, xminimum=200, xmaximum=100)) == (100, 10)
    assert eval size_of(Null(10, 20, xsize=50)) == (10, 20)
    assert eval size_of(Grid(2, 1, a, b, xfill=True, spacing=5)) == (399, 20)
    assert eval size_of(Grid(2, 1, a, b, margin=(3, 4))) == (46, 28)
    assert eval size_of(Side("l r", a, b, xsize=200)) == (30, 20)
    assert eval size_of(Side("c b", block(RED, 70, 40), HBox(b, b, b, b, box_wrap=True))) == (70, 80)
    assert eval size_of(Side("c b", Solid(RED), HBox(b, b, b, b, box_wrap=True))) == (400, 300)
    assert eval size_of(Side("c r", block(RED, 500, 500), b)) == (400, 300)
    assert eval size_of(Side("c b", b, block(RED, 500))) == (400, 40)
    assert eval size_of(Viewport(a)) == (400, 300) and size_of(Viewport(a, style="default")) == (10, 10)
    assert eval size_of(Text("Hello", xmaximum=20)) == size_of(Text("Hello"))

screen rows():
    hbox spacing 10:
        add block(RED)
        key "x" action NullAction()
        timer 100 action NullAction()
        showif False:
            add block(BLUE)
        add block(GREEN)
    frame pos (0, 30) xmaximum 60 ymaximum 20 background BLUE
    vpgrid cols 2 pos (100, 30) xsize 100 xfill True:
        add block(RED)
        add block(GREEN)
    side "l c b" pos (0, 60) spacing 5:
        add block(RED)
        add block(GREEN)
        add block(BLUE)
    vbar pos (100, 60) xysize (10, 100) value 3 range 10 left_bar RED bottom_bar GREEN
    nearrect rect (200, 160, 20, 15):
        add block(BLUE)
    frame pos (250, 0) xysize (36, 36) padding (4, 4):
        add block(RED, 29, 29, align=(0.5, 0.5))
    frame background RoundRect(GREEN) xysize (60, 40) pos (250, 50)

testcase places:
    run Show("rows")
    assert eval emaki.pixel(25, 5) == BLACK and emaki.pixel(30, 5) == GREEN
    assert eval emaki.pixel(59, 49) == BLUE and emaki.pixel(60, 49) == BLACK
    assert eval emaki.pixel(149, 35) == BLACK and emaki.pixel(150, 35) == GREEN
    assert eval emaki.pixel(25, 60) == GREEN and emaki.pixel(25, 85) == BLUE
    assert eval emaki.pixel(105, 129) == RED and emaki.pixel(105, 130) == GREEN
    assert eval emaki.pixel(205, 141) == BLUE
    assert eval emaki.pixel(253, 3) == RED and emaki.pixel(252, 2) == BLACK
    assert eval emaki.pixel(250, 50) == BLACK and emaki.pixel(252, 70) == emaki.pixel(280, 70) == GREEN

screen doubly_placed():
    frame xysize (40, 20) background "#f00" xpos 100 xalign 0.5

testcase a_position_wins_over_an_alignment_beside_it:
    run Show("doubly_placed")
    assert eval [emaki.pixel(x, 10) for x in (75, 85, 115, 160)] == [BLACK, RED, RED, BLACK]
