# A screen that runs again keeps its scroll position, focus, caret and clocks.
default name = "ad"
default runs = 0

transform slide:
    xpos 0
    linear 10.0 xpos 200

screen busy():
    text "run [runs]" ypos 130
    viewport id "list" area (100, 0, 50, 50) mousewheel True:
        add block(RED, 50, 500)
    button style "tile_button" action NullAction() hovered IncrementVariable("runs")
    input value VariableInputValue("name") pos (200, 0)
    add block(GREEN, 4, 4) ypos 100 at slide
    timer 6.0 action Note("rang")

label two_lines:
    show screen busy
    "One"
    $ runs += 1
    "Two"

testcase motion_survives_updates:
    run Jump("two_lines")
    scroll amount 3 pos (120, 20)
    keysym "K_LEFT"
    type "b"
    pause 2.5
    move pos (10, 10)
    assert "run 1"
    advance
    assert "Two" and "run 2"
    type "c"
    assert eval name == "abcd" and focused() == (0, 0) and widget("busy", "list").yadjustment.value == 15
    pause 2.5
    assert eval notes == [] and GREEN in [emaki.pixel(x, 101) for x in range(100, 110)]
    pause 1.1
    assert eval notes == ["rang"]

default order = ["a", "b"]

screen keyed():
    for item index item in order:
        timer 2.0 action Note(item)

testcase an_index_keeps_each_turn_its_clock:
    run Show("keyed")
    pause 1.0
    $ order.insert(0, "new")
    pause 1.2
    assert eval notes == ["a", "b"]
    pause 1.0
    assert eval notes == ["a", "b", "new"]

screen common():
    default presses = 0
    add block(GREEN, 4, 4) at slide
    textbutton "pressed [presses]" ypos 50 action IncrementLocalVariable("presses")

screen first_page():
    tag page
    use common id "common"

screen second_page():
    tag page
    text "second" ypos 100
    use common id "common"

testcase a_use_with_an_id_passes_to_the_next_screen:
    run Show("first_page")
    click "pressed 0"
    pause 5.0
    run Show("second_page")
    assert "second" and "pressed 1"
    assert eval GREEN in [emaki.pixel(x, 1) for x in range(100, 110)]

screen movable(x=0):
    drag drag_name "panel" xpos x:
        add block(RED)

testcase a_named_drag_stays_where_it_was_put:
    run Show("movable")
    drag pos (5, 5) to pos (105, 105)
    run Hide("movable")
    pause 0.1
    run Show("movable")
    assert eval emaki.pixel(105, 105) == RED
    run Show("movable", x=50)
    assert eval emaki.pixel(55, 5) == RED

default spot = 10
default shade = RED
default caption = "a"

screen numbers():
    add block(GREEN, 4, 4) xpos spot
    add block(GREEN, 4, 4) xalign spot / 100.0 xpos 50 ypos 10
    add block(GREEN, 4, 4) pos (spot, 20) zoom spot / 10.0
    fixed pos (spot, 40):
        add Solid(shade) xysize (4, 4)
    hbox ypos 60:
        null width spot
        add "#0f0" xysize (4, 4)
        text caption

testcase a_run_that_changes_only_numbers_moves_and_resizes:
    run Show("numbers")
    run SetVariable("spot", 11)
    run SetVariable("spot", 100)
    assert eval [emaki.pixel(101, y) for y in (1, 21, 41, 61)] == [GREEN, GREEN, RED, GREEN]
    assert eval [emaki.pixel(12, y) for y in (1, 21, 41, 61)] == [BLACK] * 4
    assert eval emaki.pixel(135, 25) == GREEN and emaki.pixel(47, 11) == GREEN
    run [SetVariable("shade", BLUE), SetVariable("caption", "b")]
    assert "b"
    assert eval emaki.pixel(101, 41) == BLUE

testcase a_float_is_not_the_int_that_it_equals:
    run [SetVariable("spot", 1), Show("numbers")]
    assert eval emaki.pixel(2, 1) == GREEN
    run SetVariable("spot", 1.0)
    assert eval emaki.pixel(2, 1) == BLACK

default places = [10, 0]

screen placed_by_list():
    add "#0f0" xysize (4, 4) pos places

testcase a_list_that_changed_inside_is_read_again:
    run Show("placed_by_list")
    assert eval emaki.pixel(11, 1) == GREEN
    run SetDict(places, 0, 30)
    assert eval emaki.pixel(11, 1) == BLACK and emaki.pixel(31, 1) == GREEN

screen fields(count):
    default huge = 10 ** 30
    text "[count] [count:03d] [huge] [caption!u] [True]"

testcase bare_names_in_text_are_filled_from_the_screen_and_the_store:
    run Show("fields", count=-7)
    assert "-7 -07 1000000000000000000000000000000 A True"
