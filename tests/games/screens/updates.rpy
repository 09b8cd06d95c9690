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
