"""The motion tuner: its states, dragging, transforms, and what writing does to the tools."""
from PIL import Image, ImageChops

from game_folder import GameTest

STORY = """
label start:
    "One."
"""


class States(GameTest):
    def test_the_tools_look_the_same_after_init_has_run_again(self):
        self.write("script.rpy", STORY + """
testcase look:
    keysym "shift_K_m"
    screenshot "before" crop (860, 0, 420, 560)
    click "Write"
    $ from emaki import reloading
    assert eval reloading.catch_up() and reloading.edit_count() == 1
    screenshot "after" crop (860, 0, 420, 560)
""")
        result = self.emaki("test", "--screenshots", self.home)
        self.assertEqual(result.returncode, 0, result.stderr)
        before, after = (Image.open(self.home / f"{name}.png").convert("RGB") for name in ("before", "after"))
        self.assertIsNone(ImageChops.difference(before, after).getbbox())

    def test_the_pause_screen_closes_after_its_states_have_gained_or_lost_a_key(self):
        self.assert_passes(STORY + """
testcase keys:
    $ states = [pause_screen.pre_start_props, pause_screen.start_props, *pause_screen.end_props]
    keysym "K_ESCAPE"
    pause 1
    $ for state in states: state["zoom"] = 1.0; del state["rotate"]
    keysym "K_ESCAPE"
    pause 1
    assert not screen "pause"
    assert eval "zoom" in pause_screen.cur_props and "rotate" not in pause_screen.cur_props
""")

    def test_states_are_added_and_removed(self):
        self.assert_passes(STORY + """
testcase states:
    keysym "shift_K_m"
    assert not "− state"
    click "+ state"
    assert eval len(pause_screen.end_props) == len(pause_screen.disappearance_time) == 3
    click "− state"
    click "− state"
    assert not "− state" and not "end 2"
    assert eval pause_screen.end_props["xpos"] == 1.0 and pause_screen.disappearance_time == 0.2
""")

    def test_a_state_added_to_a_change_of_the_games_own_holds_and_keeps_its_callback_last(self):
        story = """
default sign = {}
default ended = False
screen sign():
    $ smooth_changes.update("sign")
label start:
    $ smooth_changes.start("sign", {"xpos": 0}, {"xpos": 40}, sign, 1.0, SetVariable("ended", True))
    show screen sign
    "One."
"""
        self.assert_passes(story + """
testcase tune:
    keysym "shift_K_m"
    click "+ state"
    click id "xpos"
    click "Write"
""")
        self.assert_passes(story + """
testcase tuned:
    pause 1
    assert eval sign["xpos"] > 38 and not ended
    pause 0.3
    assert eval abs(sign["xpos"]) < 5 and ended
""")

    def test_dragging_poses_the_screen(self):
        self.assert_passes(STORY + """
testcase dragged:
    keysym "shift_K_m"
    drag pos (20, 20) to pos (52, 65)
    assert eval (pause_screen.start_props["xpos"], pause_screen.start_props["ypos"]) == (0.1, 1.25)
    assert eval pause_screen.cur_props["xpos"] == 0.1
    click "history"
    drag pos (20, 20) to pos (50, 20)
    assert eval (history.start_props["xpos"], history.start_props["ypos"]) == (30, 0.5)
""")


class Transforms(GameTest):
    SOURCE = ("\ufefftransform slide(far=3):  # é 1.0\r\n"
              "    pos (0, 0) anchor (0, 0) alpha 1.00 xoffset 2 * far\r\n"
              "\r\n"
              "    linear  .5   xpos 100  # xpos 7\r\n"
              "image dot = Solid('#f00', xysize=(8, 8))").encode()

    def tune(self, steps):
        path = self.write("motion.rpy", self.SOURCE)
        self.assert_passes("""
label start:
    show dot at slide
    "One."
testcase tune:
    pause 1
    keysym "shift_K_m"
    click "Transforms"
    click "slide"
    click "xpos 100"
""" + steps)
        return path.read_bytes()

    def test_a_copy_plays_and_only_write_changes_the_file(self):
        self.assertEqual(self.SOURCE, self.tune("""
    click id "xpos"
    pause 1
    assert eval emaki.pixel(10, 2) == emaki.pixel(108, 2) == (255, 0, 0)
    keysym "K_ESCAPE"
    assert eval emaki.pixel(10, 2) == (0, 0, 0) and "_tuned_transform" not in globals()
"""))

    def test_the_copy_that_plays_is_not_saved(self):
        self.tune("""
    run Jump("start")
    pause 1
    assert eval "_tuned_transform" in renpy.get_showing_tags("top")
    $ renpy.save("tuning")
    keysym "K_ESCAPE"
    $ renpy.load("tuning")
    assert "One."
    assert eval "_tuned_transform" not in renpy.get_showing_tags("top")
""")

    def test_the_copy_that_plays_is_not_listed(self):
        self.tune("""
    click "Transforms"
    assert "slide" and not "_tuned_transform"
""")

    def test_only_what_was_tuned_is_written(self):
        written = self.tune("""
    click id "seconds"
    click "easeout"
    click "Write motion.rpy"
    assert "Wrote motion.rpy."
""")
        self.assertEqual(written, self.SOURCE.replace(b"linear  .5", b"easeout  1.0"))

    def test_a_line_that_was_edited_meanwhile_is_left_alone(self):
        written = self.tune("""
    click id "seconds"
    python hide:
        text = open("motion.rpy", "rb").read()
        open("motion.rpy", "wb").write(text.replace(b"100", b"101"))
    click "Write motion.rpy"
    assert "Not written: the file has changed."
""")
        self.assertEqual(written, self.SOURCE.replace(b"100", b"101"))
