"""The engine's own screens, by keyboard and by controller, and the options for reading."""
import textwrap

from game_folder import GameTest

STORY = """
define config.screen_width = {width}
define config.screen_height = {height}
default preferences.text_cps = 0
default picked = None
default name = None
define page = Character("Ann", kind=nvl)

init python:
    def focus():
        "What self-voicing would read."
        return __import__("_emaki").spoken_text()

    def focus_is_in_sight():
        left, top, width, height = renpy.focus_coordinates()
        return 0 <= left <= config.screen_width - width and 0 <= top <= config.screen_height - height

label start:
    scene expression "#808080"
    "One."
    "Two."
    $ picked = renpy.display_menu([("Way %d" % way, way) for way in range(1, 21)])
    $ name = renpy.input("Name?", length=3, exclude="w")
    page "Well?"
    menu (nvl=True):
        "Tea":
            $ picked = "tea"
        "Cake":
            $ picked = "cake"
    "End."
"""

# A line in capitals is a control, with the number of presses.
WALK = """
DOWN
assert eval "Start" in focus()
DOWN 2
OK
assert screen "preferences"
assert eval "Text speed" in focus()
LEFT 2
assert eval preferences.text_cps == 181
RIGHT 2
assert eval preferences.text_cps == 0
DOWN 4
OK
assert eval preferences.skip_unseen
LEFT
assert eval not preferences.skip_unseen
DOWN 2
RIGHT 2
assert eval preferences.desktop_rollback_side == "right" and focus_is_in_sight()
NEXT
UP 9
DOWN 3
assert eval "Music" in focus()
LEFT 10
assert eval preferences.volume.music == 0.5
NEXT
assert "Full screen"
NEXT
assert "Text size"
BACK
assert screen "main_menu"
DOWN 4
OK
assert screen "help" and "Page Up"
NEXT
assert "LB"
BACK
OK
assert "One."
OK
assert "Two."
PREVIOUS
assert "One."
HISTORY
pause 0.5
assert screen "history"
BACK
pause 0.5
assert not screen "history"
MENU
pause 0.5
DOWN 2
OK
assert screen "save"
RIGHT
OK
assert eval renpy.list_slots("1-") == ["1-2"]
DOWN
OK
assert eval renpy.can_load("1-5")
DELETE
assert screen "confirm"
LEFT
OK
assert eval renpy.list_slots("1-") == ["1-2"]
BACK
BACK
pause 0.5
OK
assert "Two."
MENU
pause 0.5
DOWN 3
OK
assert screen "load"
OK
BACK
assert screen "load" and not screen "confirm"
OK
LEFT
OK
assert "One." and not screen "pause"
OK 2
DOWN 20
assert "Way 20" and eval focus_is_in_sight()
OK
assert eval picked == 20
"""

KEYBOARD = dict(UP="K_UP", DOWN="K_DOWN", LEFT="K_LEFT", RIGHT="K_RIGHT", OK="K_RETURN", BACK="K_ESCAPE",
                MENU="K_ESCAPE", NEXT="K_PAGEDOWN", PREVIOUS="K_PAGEUP", HISTORY="K_l", DELETE="K_DELETE")
CONTROLLER = {control: f"pad_{button}_press" for control, button in dict(
    UP="dpup", DOWN="dpdown", LEFT="dpleft", RIGHT="dpright", OK="a", BACK="b", MENU="start", NEXT="rightshoulder",
    PREVIOUS="leftshoulder", HISTORY="leftstick", DELETE="x").items()}

ENDING = """
OK
DOWN 2
assert eval focus_is_in_sight()
OK
assert eval picked == "cake"
MENU
pause 0.5
DOWN 6
OK
LEFT
OK
assert screen "main_menu"
DOWN
UP 9
OK
assert not screen "main_menu"
"""


def steps(walk, controls):
    lines = []
    for line in textwrap.dedent(walk).strip().splitlines():
        control, _, presses = line.partition(" ")
        lines += [f'keysym "{controls[control]}"'] * int(presses or 1) if control in controls else [line]
    return "\ntestcase walk:\n" + textwrap.indent("\n".join(lines), "    ") + "\n"


class Walks(GameTest):
    def walk(self, walk, controls, width=320, height=180, more=""):
        self.write("script.rpy", STORY.format(width=width, height=height) + more + steps(walk, controls))
        result = self.emaki("test")
        self.assertEqual(result.returncode, 0, result.stdout + result.stderr)
        self.assertEqual(result.stderr, "")

    def test_every_screen_works_by_keyboard(self):
        self.walk(WALK + 'type "Bo"\nOK\nassert eval name == "Bo"' + ENDING, KEYBOARD)

    def test_every_screen_works_by_controller(self):
        typing = 'keysym "pad_x_press"\nOK\nRIGHT\nOK\nRIGHT\nOK 3\nBACK\nDOWN\nOK\nMENU\nassert eval name == "Qed"'
        self.walk(WALK + typing + ENDING, CONTROLLER)

    def test_every_screen_works_upright_with_the_largest_text(self):
        self.walk(WALK + "OK" + ENDING, KEYBOARD, 180, 320,
                  "default preferences.font_size = 1.5\ndefault preferences.font_line_spacing = 1.5\n")

    def test_every_screen_works_beside_characters_named_as_python_s_functions(self):
        names = "min max len str int bool dict sorted getattr enumerate round".split()
        self.walk(WALK + "OK" + ENDING, KEYBOARD, more="".join(f'define {name} = Character("Al")\n' for name in names))

    def test_the_quick_keys(self):
        self.walk("""
            click "Start"
            keysym "K_F5"
            OK
            keysym "K_F9"
            click "Yes"
            assert "One."
            keysym "K_a"
            assert eval preferences.afm_enable
            pause until "Two."
            """, KEYBOARD)

    def test_a_controller_turns_on_auto_forward_and_skipping(self):
        self.walk("""
            click "Start"
            keysym "pad_x_press"
            assert eval preferences.afm_enable
            $ preferences.afm_enable, preferences.skip_unseen = False, True
            keysym "pad_rightstick_press"
            pause until not "One."
            """, CONTROLLER)

    def test_a_title_is_shown_as_it_is_written(self):
        self.walk('assert "[Untitled]" raw\nassert "[1]{" raw', KEYBOARD,
                  more='init 1 python:\n    config.name, config.version = "[Untitled]", "[1]{"\n')

    def test_a_full_page_shows_its_last_line(self):
        self.walk("""
            click "Start"
            run Jump("long")
            advance until "Line 30."
            assert not "Line 2."
            """, KEYBOARD, more="""
label long:
    $ [page("Line %d." % line) for line in range(1, 32)]
""")

    def test_typing_a_name_sets_off_no_key(self):
        self.walk("""
            click "Start"
            advance until screen "choice"
            click "Way 1"
            keysym "shift_K_a"
            keysym "K_a"
            assert not (screen "emaki_options" or eval preferences.afm_enable)
            """, KEYBOARD)

    def test_the_story_stays_paused_after_a_menu(self):
        self.walk("""
            click "Start"
            run Jump("timed")
            MENU
            pause 0.5
            click "Help"
            BACK
            pause 3
            assert eval picked is None
            """, KEYBOARD, more="""
label timed:
    pause 2
    $ picked = "late"
    pause
""")

    def test_the_main_menu_makes_no_picture_of_another_screen(self):
        self.walk("""
            pause 1
            $ made = emaki.stats()["uploads"]
            assert eval made == 3 and emaki.stats()["decodes"] == 0
            """, KEYBOARD)


TEXT = """
init python:
    def size():
        text = Text("Wide {size=30}words{/size}\\nand more", size=22, font="DejaVuSans.ttf")
        return renpy.render(text, 900, 900, 0, 0).get_size()

    def colors():
        return {emaki.pixel(x, y) for x in range(0, 40, 2) for y in range(0, 40, 4)}

screen sample():
    text "HHH" size 40 color "#f00"

label start:
    scene expression "#808080"
    show screen sample
    pause
    scene expression "#fff"
    with pushleft
    pause
"""


class Options(GameTest):
    def test_text_takes_the_size_spacing_and_font_that_the_player_wants(self):
        self.assert_passes(TEXT + textwrap.dedent("""
            init python:
                config.font_transforms["narrow"] = lambda font: "Lato-Regular.ttf"

            testcase sizes:
                $ width, height = size()
                run Preference("font size", 1.5)
                assert eval abs(size()[0] / width - 1.5) < 0.1 and abs(size()[1] / height - 1.5) < 0.1
                run [Preference("font size", 1.0), Preference("font line spacing", 1.5)]
                assert eval size() == (width, height + 2 * 13)
                run [Preference("font line spacing", 1.0), Preference("font kerning", 2.0)]
                assert eval abs(size()[0] - width - 2 * 10) <= 2
                run [Preference("font kerning", 0.0), Preference("font transform", "narrow")]
                assert eval size()[0] < width
                run Preference("font transform", "opendyslexic")
                assert eval size()[0] > width
                run Preference("font transform", None)
                assert eval size() == (width, height)
            """))

    def test_high_contrast_is_white_on_black_whatever_the_style(self):
        self.assert_passes(TEXT + textwrap.dedent("""
            testcase contrast:
                assert eval {(255, 0, 0), (128, 128, 128)} <= colors()
                run Preference("high contrast text", "enable")
                assert eval {(255, 255, 255), (0, 0, 0)} <= colors() and all(r == g == b for r, g, b in colors())
            """))

    def test_reduced_motion_stills_transitions_and_the_pause_screen(self):
        self.assert_passes(TEXT + textwrap.dedent("""
            testcase still:
                run Preference("reduce motion", "enable")
                keysym "K_ESCAPE"
                assert eval pause_screen.cur_props["ypos"] == 1.0
                keysym "K_ESCAPE"
                assert not screen "pause"
                advance
                pause 0.15
                assert eval 150 < emaki.pixel(2, 170)[0] == emaki.pixel(317, 170)[0] < 230
            """))

    def test_a_game_with_its_own_look_has_the_options_on_shift_a(self):
        self.assert_passes(TEXT + textwrap.dedent("""
            init python:
                gui.init(320, 180)

            testcase options:
                keysym "shift_K_a"
                keysym "K_RIGHT"
                assert eval abs(preferences.font_size - 1.05) < 1e-6
                keysym "K_ESCAPE"
                assert not (screen "emaki_options" or screen "save")
                run Preference("renderer menu")
                assert "Frame rate"
                click "Close"
                run Preference("joystick")
                assert "LB"
            """))

    def test_reset_goes_back_to_what_the_game_chose(self):
        self.assert_passes(TEXT + textwrap.dedent("""
            default preferences.afm_time = 7
            default preferences.volume.music = 0.5

            testcase reset:
                run [Preference("auto-forward time", 20), Preference("music volume", 1.0), Preference("font size", 1.2)]
                run Preference("reset")
                click "Yes"
                assert eval (preferences.afm_time, preferences.volume.music, preferences.font_size) == (7, 0.5, 1.0)
            """))

    def test_the_frame_rate_can_be_lowered(self):
        self.write("script.rpy", """
            define config.screen_width = 320
            define config.screen_height = 180
            default preferences.gl_framerate = 5

            transform drift:
                linear 10 xoffset 6000

            label main_menu:
                show expression "#fff" at drift
                $ renpy.pause(1)
                $ print(emaki.stats()["frames"])
                $ renpy.quit()
            """)
        self.assertIn(int(self.emaki("run").stdout), range(1, 9))

    def test_the_look_follows_the_gui_variables(self):
        self.assert_passes("""
            define gui.panel_color = "#f00"
            define gui.text_size = 11

            label start:
                "Hello."

            testcase colours:
                assert eval emaki.pixel(160, 150)[0] > 200 and emaki.pixel(160, 150)[1:] == (0, 0)
                assert eval style.emaki_line.size == 11
            """)

    def test_the_window_opens_at_the_size_that_it_was_left_at(self):
        self.write("script.rpy", """
            define config.screen_width = 320
            define config.screen_height = 180

            label main_menu:
                $ renpy.pause(0.01)
                $ print(renpy.get_physical_size())
                $ renpy.set_physical_size((400, 300))
                $ renpy.pause(0.1)
                $ renpy.quit()
            """)
        self.assertEqual([self.emaki("run").stdout.strip() for _ in range(2)], ["(320, 180)", "(400, 300)"])
