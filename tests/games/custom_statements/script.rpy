define config.screen_width = 160
define config.screen_height = 90
default which = 0
image dot = Solid("#fff", xysize=(10, 10))

init -1 python:
    order.append("minus one")
stock apples
early bird worm

init 1:
    $ first = renpy.load_string("define loaded = 1\ndefault later = 2\nlabel added:\n    note args (loaded)\n    return")

label main_menu:
    return

label start:
    pause
    flash "dot"
    return

label lexing:
    lex if x
    lex -12.5e3 + 4, 5
    lex "é  b" c
    lex .here
    note args (1, b=which)
    pause long
    return

label flowing:
    while which < 2:
        pick:
            $ log.append("first")
            if which == 0:
                $ log.append("never")
            else:
                $ log.append("second")
        $ which += 1
    errand shopping:
        $ log.append("one")
        $ log.append("two")
    unless which == 2:
        $ log.append("never")
    unless which == 3:
        $ log.append("unless")
    return

label sliding:
    slide:
        pos (0, 0) anchor (0, 0)
        halfway 10 xpos 100
    pause
    return

testcase the_lexer_reads_each_element:
    $ renpy.call_in_new_context("lexing")
    assert eval log[0] == dict(word="if", rest="if x")
    assert eval log[1] == dict(image_name_component="-12", integer="-12", float="-12.5e3",
                               simple_expression="-12.5e3 + 4", rest="-12.5e3 + 4, 5")
    assert eval log[2] == dict(string="é b", simple_expression='"é  b"', rest='"é  b" c')
    assert eval log[3] == dict(label_name="lexing.here", rest=".here")
    assert eval log[4:] == [((1,), {"b": 0}), "long"]
    $ lexer = renpy.lex_string("né 12 rest", "x", 7)
    assert eval (lexer.match(r"\w+"), lexer.integer(), lexer.keyword("no"), lexer.rest()) == ("né", "12", "", "rest")
    assert eval lexer.get_location() == ("x", 7) and lexer.eol() and not lexer.advance()

testcase blocks_and_labels_steer_the_story:
    $ renpy.call_in_new_context("flowing")
    assert eval log == ["first", "second", "errand", "one", "two", "post", "unless"]
    $ log.clear()
    $ renpy.call_in_new_context("shopping_done")
    assert eval log == ["post", "unless"] and renpy.has_label("shopping")

testcase init_defaults_and_prediction:
    assert eval order == ["worm", "minus one", "apples"] and apples == 3
    assert eval "dot" in predicted
    $ renpy.call_in_new_context("added")
    assert eval log == [((1,), {})] and later == 2 and renpy.has_label(first)

testcase an_atl_block_with_a_new_warper:
    run Jump("sliding")
    pause 1.0
    assert eval renpy.get_image_bounds("dot")[:2] == (50, 0)
