# `emaki test DIR` plays each testcase off screen, and fails if a step cannot be done.

testcase the_lamp_is_lit:
    click "Start"
    advance until screen "choice"
    click "Climb the steps."
    advance until "a boat turns for home"
    assert eval lamp_is_lit
