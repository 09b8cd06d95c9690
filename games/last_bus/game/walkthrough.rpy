# `emaki test games/last_bus` plays these off screen: one for each ending.

# Its screenshots are to look at (--screenshots), so none is stored to compare with.
define _test.screenshot_directory = None

testcase thirty_five:
    pause 1.0
    screenshot "main_menu"
    click "Start"
    advance until "Blup."
    pause 0.2
    screenshot "gerald"
    advance until "he commutes"
    pause 4.0
    screenshot "bus_stop"
    advance until "it's the rush hour"
    pause 4.0
    screenshot "cabin"
    advance until "still warm"
    pause 4.0
    screenshot "ticket"
    advance until screen "choice"
    pause 1.0
    screenshot "choice"
    click "Tell her the truth."
    advance until "It's a template"
    assert eval confessed
    advance until screen "choice"
    click "Stay on to the end of the line."
    advance until "the one window"
    pause 4.0
    screenshot "causeway"
    advance until "there is a queue"
    pause 4.0
    screenshot "dawn"
    advance until "You too, Gerald"
    pause 4.0
    screenshot "fares"
    advance until screen "the_end"
    pause 1.5
    screenshot "thirty_five"
    assert eval ending == "Thirty-Five"
    advance until screen "main_menu"

testcase one_point_zero:
    click "Start"
    advance until "lit up like a kitchen"
    pause 4.0
    screenshot "arrival"
    keysym "K_ESCAPE"
    pause 1.0
    screenshot "pause"
    keysym "K_ESCAPE"
    pause 1.0
    keysym "K_l"
    pause 1.0
    screenshot "history"
    keysym "K_ESCAPE"
    pause 1.0
    advance until screen "choice"
    click "Say it's just office work."
    advance until screen "choice"
    click "Get off and go home."
    advance until "only ever one passenger"
    pause 4.0
    screenshot "winter"
    advance until "cardamom buns"
    assert eval not confessed
    advance until screen "the_end"
    pause 1.5
    screenshot "one_point_zero"
    assert eval ending == "One Point Zero"
    advance until screen "main_menu"
