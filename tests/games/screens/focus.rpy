screen keypad():
    grid 2 2 spacing 10:
        for name in "abcd":
            button style "tile_button" id name action Return(name) sensitive name != "b" tooltip name.upper()
    button style "tile_button" pos (200, 0) action Return("far") keyboard_focus False
    bar pos (0, 100) xysize (100, 10) value VariableValue("level", 10)
    text "tip [GetTooltip()] [GetTooltip('under')] [GetTooltip(last=True)]" ypos 150

testcase keyboard_focus:
    run Show("keypad")
    keysym "K_DOWN"
    assert eval focused() == (0, 0) and emaki.pixel(5, 5) == GREEN
    assert "tip A None A"
    keysym "K_RIGHT"
    assert eval focused() == (50, 40)
    keysym "K_RIGHT"
    keysym "K_RETURN"
    assert eval notes == ["d"]
    keysym "K_DOWN"
    keysym "K_RETURN"
    keysym "K_RIGHT"
    keysym "K_RETURN"
    assert eval level == 1
    assert "tip None None D"
    $ renpy.set_focus("keypad", "c")
    assert eval focused() == (0, 40) and GetFocusRect("tooltip") == (0, 40, 40, 30)

testcase any_arrow_goes_first_to_the_first_button:
    run Show("keypad")
    keysym "K_LEFT"
    assert eval focused() == (0, 0)

testcase controller_focus:
    run Show("keypad")
    keysym "pad_dpdown_press"
    keysym "pad_lefty_pos"
    keysym "pad_a_press"
    assert eval notes == ["c"]

label ask_twice:
    call screen keypad
    $ notes.append(_return)
    call screen keypad
    $ notes.append(_return)
    jump start

testcase focus_stays_when_a_screen_is_called_again:
    run Jump("ask_twice")
    keysym "K_DOWN"
    keysym "K_DOWN"
    keysym "K_RETURN"
    keysym "K_RETURN"
    assert eval notes == ["c", "c"]

screen preferred():
    hbox:
        button style "tile_button" action Note("first") default_focus 1
        button style "tile_button" action Note("second") default_focus 2

testcase default_focus:
    run Show("preferred")
    keysym "K_LSHIFT"
    $ renpy.restart_interaction()
    keysym "K_RETURN"
    assert eval notes == ["second"]

testcase the_game_moves_the_mouse:
    run Show("keypad")
    run MouseMove(60, 50)
    assert eval renpy.get_mouse_pos() == (60, 50) and focused() == (50, 40)
    run MouseMove(10, 10, 1.0)
    pause 0.5
    assert eval 20 < renpy.get_mouse_pos()[0] < 50
    pause 0.6
    assert eval renpy.get_mouse_pos() == (10, 10)

screen pointed():
    button xysize (100, 100) action NullAction() mouse "hand"

testcase a_drawn_pointer:
    $ config.mouse_displayable = MouseDisplayable(block(RED, 6, 6), 3, 3).add("hand", block(GREEN, 6, 6), 0, 0)
    run [Show("pointed"), Return()]
    move pos (200, 100)
    assert eval emaki.pixel(197, 97) == RED and emaki.pixel(203, 103) == BLACK
    move pos (50, 50)
    assert eval emaki.pixel(55, 55) == GREEN and emaki.pixel(197, 97) == BLACK

testcase the_system_pointer_follows_config_mouse:
    $ from emaki.interface.controls.pointer import system_pointer
    $ arrow, hand = im.rect(RED, 8, 8), im.rect(GREEN, 8, 8)
    $ config.mouse = {"default": [(arrow, 0, 0), (arrow, 1, 1)], "hand": [(hand, 4, 4)]}
    run [Show("pointed"), Return()]
    move pos (50, 50)
    assert eval system_pointer.shown == (hand, 4, 4)
    move pos (200, 100)
    pause until eval system_pointer.shown == (arrow, 1, 1)
    pause until eval system_pointer.shown == (arrow, 0, 0)

testcase keys_are_removed_by_older_spellings:
    $ config.keymap["rollback"].remove("K_PAGEUP")
    $ config.keymap["hide_windows"].remove("h")
    $ config.keymap["self_voicing"].remove("K_v")
    assert eval "anyrepeat_K_PAGEUP" not in config.keymap["rollback"] and "mousedown_4" in config.keymap["rollback"]
    assert eval config.keymap["hide_windows"] == ["mouseup_2"] and config.keymap["self_voicing"] == ["alt_K_v"]
