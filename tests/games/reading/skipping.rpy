label road:
    "First."
    "Second{w} part."
    with Dissolve(30)
    pause 30
    voice "<silence 9>"
    "Third."
    menu:
        "Go on":
            pass
    "Fourth."
    "End." (advance=False)

testcase skipping_stops_at_a_choice:
    run Start("road")
    run Preference("skip", "all")
    keysym "K_TAB"
    pause 1
    assert "Go on" and not screen "skip_indicator" and eval len(_history_list) == 3 and not renpy.is_skipping()
    assert eval voiced() is None

testcase skipping_may_go_on_after_a_choice:
    run Start("road")
    run [Preference("skip", "all"), Preference("after choices", "skip"), Skip()]
    pause 1
    assert "Go on" and screen "skip_indicator" and eval Skip().get_selected()
    click "Go on"
    pause 1
    assert "End."

testcase control_skips_while_it_is_held:
    run Start("road")
    run Preference("skip", "all")
    keysym "K_LCTRL"
    pause 1
    assert "First." and eval not renpy.is_skipping()
    keysym "skip"
    pause 1
    assert "Go on"

testcase unseen_lines_are_not_skipped:
    run Start("road")
    assert eval not Skip().get_sensitive()
    keysym "K_TAB"
    pause 1
    assert "First." and eval not renpy.is_skipping()

testcase a_game_may_forbid_skipping:
    run Start("road")
    $ preferences.skip_unseen, _skipping = True, False
    keysym "K_TAB"
    pause 1
    assert "First."

label long_road:
    $ count = 0
    while count < 1000:
        $ count += 1
        "Line [count]."
    menu:
        "Arrived":
            pass

testcase fast_skipping_shows_few_lines:
    run Start("long_road")
    $ preferences.skip_unseen = True
    $ said.append(emaki.stats()["frames"])
    run Skip(fast=True)
    pause until "Arrived"
    assert eval emaki.stats()["frames"] - said[0] < 30 and history_text()[-1] == "Line 1000." and not config.skipping
    keysym "rollback"
    keysym "rollback"
    assert "Line 999."

testcase the_interface_hides_until_a_click:
    run Start("road")
    keysym "K_h"
    assert not "First." and eval emaki.pixel(240, 250) == (0, 0, 0)
    advance
    assert "First."
    run HideInterface()
    keysym "K_h"
    assert "First."

label circle:
    "Again."
    pause
    menu:
        "Round":
            jump circle
        "Out":
            "Again."
    "Fresh."

testcase what_has_been_read_is_skipped_and_choices_are_remembered:
    run Start("circle")
    assert eval not renpy.is_seen()
    advance until "Round"
    click "Round"
    assert "Again." and eval renpy.is_seen() and Skip().get_sensitive()
    run [Preference("after choices", "skip"), Skip()]
    pause until "Out"
    assert eval [item.chosen for item in renpy.get_screen("choice").scope["items"]] == [True, False]
    click "Out"
    pause 1
    assert "Again." and eval not renpy.is_skipping()
