# Text shaders, areapicker, and lines that stay for the next transition.
init python:
    def top_of_ink(x):
        return next((y for y in range(100) if emaki.pixel(x, y) != BLACK), None)

screen blocks(shown, **properties):
    text shown size 40 pos (0, 20) properties properties

testcase a_shader_tag_moves_only_its_letters:
    run Show("blocks", shown="█{shader=offset:0, 15}█{/shader}█")
    assert eval top_of_ink(45) == top_of_ink(15) + 15 and top_of_ink(75) == top_of_ink(15)

testcase a_wave_goes_on_moving:
    run Show("blocks", shown="█", textshader="wave:u__amplitude=10:frequency=0.5")
    $ tops = set()
    $ tops.add(top_of_ink(15))
    pause 0.5
    $ tops.add(top_of_ink(15))
    pause 0.5
    assert eval 10 <= max(tops | {top_of_ink(15)}) - min(tops | {top_of_ink(15)}) <= 20

testcase letters_dissolve_in_as_they_are_typed:
    run Show("blocks", shown="███", textshader="dissolve:4|slowalpha:0.2", slow_cps=1)
    pause 2.1
    assert eval 255 > emaki.pixel(15, 45)[0] > emaki.pixel(45, 45)[0] > emaki.pixel(75, 45)[0] == 51
    pause 6
    assert eval emaki.pixel(75, 45) == (255, 255, 255)

screen picking():
    areapicker cols 16 rows 9 persist True position notes.append finished notes.append:
        add "#f00"

testcase an_area_is_picked_on_the_grid:
    run Show("picking")
    drag pos (103, 97) to pos (38, 22)
    assert eval notes == [(100, 100), (40, 20, 60, 80)]
    assert eval emaki.pixel(50, 30) == RED and emaki.pixel(110, 30) == BLACK

define lingering = Character(None, with_none=False, what_size=60)

label lingers:
    lingering "█"
    with Dissolve(2.0)
    jump start

testcase a_line_without_with_none_is_dissolved_away:
    run Jump("lingers")
    advance
    pause 1
    assert eval 60 < emaki.pixel(20, 150)[0] < 200

image heading = ParameterizedText(size=30)

label titled:
    $ title, other = "From a variable", "And another"
    show text title
    show heading other
    jump start

testcase shown_text_may_be_a_variable:
    run Jump("titled")
    assert "From a variable" and "And another"

screen defaults_first(size=10, shade):
    add block(shade, size, size)

testcase a_parameter_without_a_default_may_come_last:
    run Show("defaults_first", shade="#f00")
    assert eval emaki.pixel(5, 5) == RED

screen older_properties():
    drag idle_child block("#00f") hover_child block("#0f0") pos (100, 100)
    button style "tile_button" default True action Note("pressed") xpos 200
    key "K_F2" action Note("key") xalign 0.5
    text "Fudged" text_y_fudge 1 arguments ()

testcase older_properties_are_taken:
    run Show("older_properties")
    assert eval emaki.pixel(110, 110) == BLUE
    keysym "K_F2"
    keysym "button_select"
    assert eval notes == ["key", "pressed"]
    move pos (110, 110)
    assert eval emaki.pixel(110, 110) == GREEN
