init python:
    renpy.add_layer("props", above="master")
    config.detached_layers.append("broadcast")
    renpy.add_layer("shifted", below="screens")
    config.layer_transforms["shifted"] = [Transform(xoffset=100)]

label on_a_sticky_layer:
    show red onlayer props
    show green
    pause
    hide red
    pause
    return

testcase a_tag_stays_on_the_layer_that_it_was_put_on:
    assert eval config.layers[:2] == ["master", "props"] and "props" in config.menu_clear_layers
    run Call("on_a_sticky_layer")
    assert eval middle() == RED and renpy.showing("red")
    advance
    assert eval middle() == GREEN

testcase a_layer_keeps_its_own_transforms:
    run Function(renpy.show, "red", layer="shifted")
    assert eval middle() == BLACK and emaki.pixel(150, 45) == RED

testcase a_detached_layer_shows_only_through_a_displayable:
    run Function(renpy.show, "red", layer="broadcast")
    assert eval middle() == BLACK
    run Show("holding", content=Transform(Layer("broadcast"), zoom=0.25))
    assert eval emaki.pixel(10, 10) == RED and middle() == BLACK
    run [Function(renpy.hide, "red"), Function(renpy.show, "green", layer="broadcast")]
    assert eval emaki.pixel(10, 10) == GREEN

testcase alpha_blend_follows_its_control:
    run Show("holding", content=AlphaBlend(Solid("#fff", xsize=40), "red", "green"))
    assert eval emaki.pixel(10, 10) == GREEN and middle() == RED

testcase there_are_layers_above_and_below_all_others:
    $ renpy.show("blue", layer="bottom")
    $ renpy.show("corner", what=Solid("#f00", xysize=(10, 10), align=(0, 0)), layer="top")
    run Show("holding", content=Solid("#0f0", xysize=(20, 20)))
    assert eval (emaki.pixel(5, 5), emaki.pixel(15, 15), middle()) == (RED, GREEN, BLUE)
