# Smooth changes as a script uses them, and the pause and history screens that move by them.

define config.screen_width = 320
define config.screen_height = 180
default place = {}
default log = []

init python:
    def covered(x, y):
        return emaki.pixel(x, y) != (255, 255, 255)

    def expect(props, **wanted):
        assert all(abs(props[key] - value) < 1e-6 for key, value in wanted.items()), props

    def quarter(t):
        return 0.25

    def refusal(*arguments):
        try:
            smooth_changes.start("sheet", *arguments)
        except ValueError as error:
            return str(error)

screen sheet():
    $ smooth_changes.update("sheet")
    pos (place["xpos"], 1.0)
    anchor (0.0, 1.0)
    rotate place["rotate"]
    add Solid("#f00") pos (0, 160) xysize (40, 20)

label main_menu:
    return

label start:
    scene expression "#fff"
    pause
    $ log.append("went on")
    pause

testcase the_pause_screen_drops_then_tilts_and_falls_away:
    keysym "K_ESCAPE"
    $ expect(pause_screen.cur_props, ypos=0)
    pause 0.1
    $ expect(pause_screen.cur_props, xpos=0, ypos=0.25, rotate=0)
    assert eval covered(0, 44) and covered(319, 44) and not covered(0, 45)
    pause 0.3
    assert eval covered(0, 0) and covered(319, 179)
    click pos (5, 5)
    click pos (5, 5) button 3
    pause 0.1
    $ expect(pause_screen.cur_props, xpos=0, ypos=1, rotate=7.5)
    assert eval not covered(5, 5) and covered(5, 175)
    pause 0.2
    $ expect(pause_screen.cur_props, xpos=0.5, ypos=1.5 + _sin(15) / 2, rotate=15)
    assert eval not covered(100, 170) and covered(220, 170)
    pause 0.1
    assert not screen "pause"
    assert eval log == [] and not covered(319, 179)

testcase the_history_slides_in_and_fades_out:
    run history.show
    pause 0.3
    $ expect(history.cur_props, xanchor=0.25, ypos=0.5, alpha=1)
    assert eval covered(20, 179) and not covered(241, 179)
    pause 0.1
    $ solid = emaki.pixel(1, 179)[0]
    keysym "K_ESCAPE"
    pause 0.2
    $ expect(history.cur_props, xanchor=0, alpha=0.5)
    assert eval abs(emaki.pixel(1, 179)[0] - (solid + 255) / 2) < 2
    pause 0.2
    assert not (screen "history" or screen "pause")

testcase closing_while_it_opens_starts_from_where_it_is:
    run pause_screen.show
    pause 0.2
    run pause_screen.close
    $ expect(pause_screen.cur_props, ypos=0.5)
    pause 0.1
    $ expect(pause_screen.cur_props, ypos=0.75, rotate=7.5)

testcase assigning_to_the_props_restyles_them:
    python:
        pause_screen.pre_start_props = {"xpos": 1.0}
        pause_screen.start_props = {"xpos": 0.0, "xpos_time_func": "easein"}
        pause_screen.end_props = {"xpos": -1.0}
        pause_screen.appearance_time = pause_screen.disappearance_time = 3
        pause_screen.items = [("Note it", Function(log.append, "noted")), ("Back", pause_screen.close)]
    keysym "K_ESCAPE"
    pause 1
    assert eval covered(161, 0) and not covered(158, 0)
    pause 2
    click "Note it"
    click "Back"
    pause 1.5
    assert eval covered(158, 0) and not covered(161, 0) and log == ["noted"]

testcase a_screen_moves_as_a_sheet_and_draws_only_while_it_does:
    python:
        legs = [{"xpos": 100, "rotate": 0, "xpos_time_func": "quarter"}, {"xpos": 100, "rotate": -90}]
        smooth_changes.start("sheet", {"xpos": 0, "rotate": 0}, legs, place, [1, 0.5], Function(log.append, "ended"))
        renpy.show_screen("sheet")
    pause 0.5
    assert eval type(place["xpos"]) is absolute and sorted(place) == ["rotate", "xpos"]
    assert eval covered(25, 160) and covered(64, 179) and not (covered(24, 170) or covered(65, 170) or covered(30, 159))
    pause 1
    assert eval smooth_changes.ended("sheet") and log == ["ended"]
    assert eval covered(80, 140) and covered(99, 179) and not (covered(79, 150) or covered(100, 150) or covered(90, 139))
    pause 0.1
    $ frames = emaki.stats()["frames"]
    pause 5
    assert eval emaki.stats()["frames"] == frames

testcase a_bad_start_is_a_value_error:
    assert eval "'y'" in refusal({"x": 0}, {"x": 1, "y": 1}, place, 1)
    assert eval "1 times" in refusal({"x": 0}, [{"x": 1}, {"x": 2}], place, [1])
    assert eval "3 callbacks" in refusal({"x": 0}, [{"x": 1}, {"x": 2}], place, 1, [None] * 3)
    assert eval "'wobble'" in refusal({"x": 0}, {"x": 1, "x_time_func": "wobble"}, place, 1)
    assert eval place == {} and smooth_changes.ended("sheet")
