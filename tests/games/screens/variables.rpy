# A screen's variables: which names they are, and which statement keeps them.
screen named_like_functions():
    default position = 20
    $ absolute = 40
    for im in ["#f00"]:
        add im xysize (20, 20)
    add block(GREEN) xpos position
    add block(BLUE) xpos absolute
    for _ in range(1):
        text _("Still a function") ypos 50

screen given_a_variable:
    add im xysize (20, 20)

testcase a_variable_may_have_the_name_of_a_function:
    run Show("named_like_functions")
    assert eval [emaki.pixel(x, 5) for x in (5, 25, 45)] == [RED, GREEN, BLUE]
    assert "Still a function"
    run Show("given_a_variable", im="#00f")
    assert eval emaki.pixel(5, 5) == BLUE

default bag = None

screen empties_the_bag():
    textbutton "Empty" action SetVariable("bag", [])

testcase an_action_gives_a_new_list_each_time:
    run Show("empties_the_bag")
    click "Empty"
    run Function(bag.append, 5)
    click "Empty"
    assert eval bag == []

default first_names = {}
default table_rows = ["12", "12"]
default signed = [-1, -2]

screen remembers(name):
    default first = name
    $ first_names[name] = first

screen table_of_uses():
    for row, cells in enumerate(table_rows):
        for cell index cell in cells:
            use remembers((row, cell))
    for number index number in signed:
        use remembers(number)

testcase each_turn_of_nested_loops_has_its_own_used_screen:
    run Show("table_of_uses")
    assert eval len(first_names) == 6 and all(name == first for name, first in first_names.items())
    run [SetVariable("table_rows", ["2", "21"]), SetVariable("signed", [-2, -1])]
    assert eval all(name == first for name, first in first_names.items())

default row_keys = [[1], 2, 2, 3]

screen keyed_rows():
    for place, row_key index row_key in enumerate(row_keys):
        textbutton "Row" ypos place * 20 id "row{}".format(place) action NullAction()

init python:
    def row_widgets():
        return [widget("keyed_rows", "row{}".format(place)) for place in range(len(row_keys))]

testcase turns_follow_their_keys_though_these_repeat_or_have_no_hash:
    run Show("keyed_rows")
    $ renpy.session["rows"] = row_widgets()
    run SetVariable("row_keys", [3, 4, 2, [1], 2])
    assert eval [row_widgets()[place] for place in (3, 2, 4, 0)] == renpy.session["rows"]
    assert eval row_widgets()[1] not in renpy.session["rows"]

image swatch red = Solid("#f00")
default shade = "red"

screen swatch(name):
    add "swatch [name]" xysize (20, 20)

testcase the_value_in_a_pictures_name_is_not_filled_in_again:
    run Show("swatch", None, "red")
    assert eval emaki.pixel(5, 5) == RED
    $ from emaki.graphics.dynamic import screen_image
    assert eval screen_image("[prefix_]a [name]", {"name": "[shade]"})._choose(0, 0, "idle")[0] == "a [shade]"
