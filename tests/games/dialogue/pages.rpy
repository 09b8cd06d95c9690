define nell = Character("Nell", kind=nvl, color="#8f8")
define puff = Character(None, kind=bubble, image="puff")

label page:
    $ config.nvl_list_length = 3
    $ config.nvl_page_ctc = Solid("#f00", xysize=(8, 8), pos=(0, 0))
    $ config.nvl_page_ctc_position = "fixed"
    window auto
    nell "One."
    nvl_narrator "Two."
    nell "Three"
    extend " and a half."
    nell "Four."
    nvl clear
    nell "Five."
    menu (nvl=True):
        "Turn":
            pause
    "Six."

testcase lines_gather_on_a_page:
    run Start("page")
    advance until "half"
    assert "One." and eval len(nvl_list) == 3 and emaki.pixel(2, 2) == (0, 0, 0)
    advance
    pause 0.1
    assert "Two." and not "One." and eval emaki.pixel(2, 2) == (255, 0, 0)
    screenshot "nvl"
    advance until "Turn"
    assert "Five." and not "Four." and not screen "say"
    screenshot "nvl_menu"
    click "Turn"
    assert "Five." and not "Turn"
    advance
    assert "Six." and not screen "nvl"
    assert eval [line.kind for line in _history_list] == ["nvl"] * 5 + ["current"]

label crossing:
    $ config.adv_nvl_transition = config.nvl_adv_transition = Dissolve(1)
    "Low."
    nell "High."
    "Low again."

testcase transitions_between_the_modes:
    run Start("crossing")
    advance
    pause 0.5
    assert not "High."
    $ said.append(emaki.pixel(240, 100)[2])
    pause 0.6
    assert "High." and eval 0 < said[0] < emaki.pixel(240, 100)[2]
    advance
    pause 0.5
    assert not "Low again." and eval emaki.pixel(240, 100)[2] > 0
    pause 0.6
    assert "Low again." and eval emaki.pixel(240, 100)[2] == 0

label bubbles:
    puff "Usual."
    puff "Placed." (retain=True) id placed
    puff "Beside." (retain=True) id beside
    "Cleared."
    puff "Still there."

testcase bubbles_are_placed_and_retained:
    run Start("bubbles")
    assert eval emaki.pixel(310, 40)[0] > 200
    advance until "Beside."
    screenshot "bubbles"
    assert "Placed." and eval emaki.pixel(20, 40)[0] > 200 and emaki.pixel(20, 140)[0] > 200
    advance
    assert "Cleared." and not "Placed." and not "Beside."
    advance
    assert eval emaki.pixel(20, 140)[0] > 200 and emaki.pixel(310, 40)[0] == 0

label opening:
    $ narrator = nvl_narrator
    window show
    pause

testcase the_first_empty_window_is_the_narrators:
    run Start("opening")
    assert screen "nvl" and not screen "say"

testcase a_page_survives_rollback_and_a_save:
    run Start("page")
    advance until "half"
    $ renpy.save("page")
    keysym "rollback"
    assert "Three" and not "half" and eval history_text() == ["One.", "Two."]
    $ renpy.load("page")
    assert "One." and "Three and a half." and eval len(nvl_list) == 3

testcase rollback_may_go_by_pages:
    $ config.nvl_paged_rollback = True
    run Start("page")
    advance until "Turn"
    keysym "rollback"
    assert "Four." and eval not renpy.can_rollback()

testcase retained_bubbles_survive_a_save:
    run Start("bubbles")
    advance until "Beside."
    $ renpy.save("bubbles")
    advance
    $ renpy.load("bubbles")
    assert "Placed." and "Beside." and eval emaki.pixel(20, 40)[0] > 200
    advance
    assert "Cleared."
