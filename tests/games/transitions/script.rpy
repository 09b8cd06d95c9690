# Transitions, by their pixels part of the way through. The old scene is red and the new one green.

define config.screen_width = 320
define config.screen_height = 180
default preferences.text_cps = 0

label main_menu:
    return

label start:
    pause

define config.top_layers = ["above"]
image box = im.rect("#fff", 20, 20)

init python:
    WHITE, RED, GREEN, BLUE, BLACK = (255, 255, 255), (255, 0, 0), (0, 255, 0), (0, 0, 255), (0, 0, 0)
    LETTERS = {WHITE: "w", RED: "r", GREEN: "g", BLUE: "b", BLACK: "k"}

    def ground(color, mark_at=None):
        renpy.scene()
        renpy.show("ground", what=Solid(color))
        if mark_at:
            renpy.show("box", at_list=[mark_at])

    def change(transition, mark_at=None):
        ground("#f00", mark_at)
        renpy.with_statement(None)
        ground("#0f0", mark_at)
        renpy.transition(transition)

    def expect(across, down):
        """Four points along the middle row, and four down the middle column. A ? is a mixed colour."""
        lines = [(40 + 80 * n, 88) for n in range(4)], [(158, 22 + 45 * n) for n in range(4)]
        found = tuple("".join(LETTERS.get(emaki.pixel(*point), "?") for point in line) for line in lines)
        assert found == (across, down), found

    def near(x, y, color):
        assert all(abs(a - b) <= 3 for a, b in zip(emaki.pixel(x, y), color)), emaki.pixel(x, y)

    def box_at(x, y):
        inside = emaki.pixel(x + 1, y + 1), emaki.pixel(x + 18, y + 18)
        assert inside == (WHITE, WHITE), inside

screen note():
    add Solid("#00f") xysize (20, 20)

testcase wipes_and_irises:
    $ change(wiperight)
    pause 0.25
    $ expect("grrr", "rrrr")
    $ change(wipeup)
    pause 0.25
    $ expect("rrrr", "rrrg")
    $ change(irisout)
    pause 0.5
    $ expect("rggr", "rggr")
    $ change(irisin)
    pause 0.5
    $ expect("grrg", "grrg")
    pause 0.5
    $ expect("gggg", "gggg")

testcase slides_move_one_scene_and_pushes_both:
    $ change(slideleft, topleft)
    pause 0.25
    $ expect("rrrg", "rrrr")
    $ box_at(0, 0), box_at(240, 0)
    $ change(slideawaydown, topleft)
    pause 0.5
    $ expect("gggg", "ggrr")
    $ box_at(0, 0), box_at(0, 90)
    $ change(pushright, top)
    pause 0.25
    $ expect("grrr", "rrrr")
    $ box_at(230, 0)

testcase a_fade_holds_its_colour:
    $ change(Fade(0.2, 0.2, 0.2, color="#00f"))
    pause 0.1
    $ near(5, 5, (128, 0, 128))
    pause 0.2
    $ expect("bbbb", "bbbb")
    pause 0.2
    $ near(5, 5, (0, 128, 128))

testcase dissolves_through_a_control:
    $ change(AlphaDissolve(Solid("#fff", xysize=(80, 180), xalign=1.0), 1.0))
    $ expect("rrrg", "rrrr")
    $ change(blinds)
    pause 0.5
    assert eval [emaki.pixel(x, 100) for x in (2, 29, 34, 61)] == [GREEN, RED, GREEN, RED]
    $ change(squares)
    pause 0.5
    assert eval emaki.pixel(48, 48) == GREEN and emaki.pixel(32, 48) == RED

label moving:
    scene expression "#00f"
    show box at topleft
    with None
    show box at topright with move
    hide box with moveoutbottom
    show box at topleft with MoveTransition(1.0, enter=Transform(xpos=100), enter_time_warp=_warper.easeout_quad)
    hide box with zoomout
    pause

testcase pictures_move_leave_and_enter:
    run Jump("moving")
    pause 0.25
    $ box_at(150, 0)
    pause 0.25
    pause 0.25
    $ box_at(300, 90)
    pause 0.25
    pause 0.5
    $ box_at(75, 0)
    pause 0.5
    pause 0.25
    assert eval emaki.pixel(8, 8) == WHITE and emaki.pixel(12, 12) == BLUE

testcase a_punch_shakes_the_new_scene:
    $ change(vpunch)
    assert eval emaki.pixel(5, 5) == BLACK and emaki.pixel(5, 175) == GREEN
    pause 0.05
    assert eval emaki.pixel(5, 5) == GREEN and emaki.pixel(5, 175) == BLACK
    pause 0.25
    assert eval emaki.pixel(5, 5) == emaki.pixel(5, 175) == GREEN

transform shrink(duration=1.0, *, new_widget=None, old_widget=None):
    delay duration
    align (0.5, 0.5)
    old_widget
    linear (duration / 2) zoom 0.0
    new_widget
    linear (duration / 2) zoom 1.0

testcase a_transition_in_atl:
    $ change(shrink(2.0))
    pause 0.5
    $ expect("krrk", "krrk")
    pause 1.0
    $ expect("kggk", "kggk")
    pause 0.6
    assert eval renpy.get_ongoing_transition() is None

testcase a_swing_turns_the_scene_edge_on:
    $ change(Swing(background="#00f"))
    pause 0.4
    assert eval emaki.pixel(160, 90) == RED and emaki.pixel(20, 90) == emaki.pixel(300, 90) == BLUE
    pause 0.2
    assert eval emaki.pixel(160, 90) == GREEN and emaki.pixel(20, 90) == emaki.pixel(300, 90) == BLUE

testcase transitions_combine:
    $ change(MultipleTransition([False, wiperight, "#00f", wipedown, True]))
    pause 1.5
    $ expect("gggg", "ggbb")
    $ change(ComposeTransition(wipedown, after=wiperight))
    pause 0.25
    assert eval [emaki.pixel(*point) for point in ((40, 20), (120, 20), (40, 60))] == [GREEN, RED, RED]

label by_layer:
    scene expression "#f00"
    with None
    scene expression "#0f0"
    show screen note
    with {"master": Dissolve(1.0)}
    "Meanwhile."

testcase a_layer_changes_while_the_dialogue_is_shown:
    run Jump("by_layer")
    assert "Meanwhile."
    pause 0.5
    $ near(100, 5, (128, 128, 0))
    assert eval emaki.pixel(5, 5) == BLUE and renpy.get_ongoing_transition("master") == Dissolve(1.0)

testcase a_transition_goes_on_when_a_screen_appears:
    $ change(Dissolve(1.0))
    pause 0.25
    $ renpy.show_screen("note")
    pause 0.25
    $ near(100, 5, (128, 128, 0))
    $ near(5, 5, (128, 0, 128))

testcase top_layers_take_no_part:
    python:
        change(Dissolve(1.0))
        renpy.show("box", layer="above", at_list=[topleft])
    pause 0.5
    $ box_at(0, 0)
