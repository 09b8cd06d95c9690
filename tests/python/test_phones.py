"""The default interface with a phone's variants."""
from game_folder import GameTest

STORY = """
init python:
    import _emaki
    def colour_at(x, y):
        width, height, pixels = _emaki.read_frame()
        return tuple(pixels[4 * (y * width + x):][:3])
screen corner():
    add Solid("#0f0") xysize (40, 40) align (1.0, 1.0)
label start:
    scene expression Solid("#f00")
    show screen corner
    "One."
testcase steps:
    pause 0.1
"""


class Upright(GameTest):
    def setUp(self):
        super().setUp()
        self.environment["RENPY_VARIANT"] = "mobile touch phone small"
        self.write("params.conf", "window_width = 320\nwindow_height = 640\n")

    def test_the_games_own_things_keep_to_its_picture_and_the_dialogue_is_below(self):
        self.assert_passes(STORY + """
    assert eval emaki.look.height() == 640
    assert eval [colour_at(*at) for at in ((5, 5), (315, 175), (2, 200))] == [(255, 0, 0), (0, 255, 0), (0, 0, 0)]
    assert eval min(y for text, x, y in _emaki.controls_on_screen()) > 580
""")

    def test_the_quick_menu_follows_variants_that_init_code_sets(self):
        self.environment["RENPY_VARIANT"] = "large pc"
        self.assert_passes(STORY + """
    assert "Hide"
init python:
    assert len(emaki.look.quick_buttons) == 6
    config.variants.insert(0, "touch")
""")

    def test_a_game_with_its_own_say_screen_is_shown_whole(self):
        self.write("say.rpy", 'screen say(who, what):\n    text what id "what"\n')
        self.assert_passes(STORY + """
    assert eval emaki.look.height() == 180 and colour_at(160, 320) == (255, 0, 0)
""")
