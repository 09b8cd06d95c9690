"""A game dresses the default interface with styles, `gui` variables and art, or copies its screens."""
import re
import shutil
import subprocess

from PIL import Image, ImageChops

from edited_game import png
from game_folder import EMAKI, ROOT, GameTest

KIT = """
define config.screen_width = 640
define config.screen_height = 360
define e = Character("Eve")
default preferences.text_cps = 0
init python:
    RED, GREEN, BLUE = (255, 0, 0), (0, 255, 0), (0, 0, 255)

    def box_of(color):
        width, height, pixels = emaki.frame()
        words, mark = memoryview(pixels).cast("I").tolist(), int.from_bytes(bytes((*color, 255)), "little")
        lit = [divmod(at, width) for at, word in enumerate(words) if word == mark]
        return lit and (min(x for _, x in lit), lit[0][0], max(x for _, x in lit) + 1, lit[-1][0] + 1)

label start:
    e "Hello."
    menu:
        "Yes":
            pass
    "End."
"""
JAPANESE = "/usr/share/fonts/opentype/ipafont-gothic/ipag.ttf"


class OwnLook(GameTest):
    def plays(self, script, steps):
        self.write("kit.rpy", KIT)
        self.write("look.rpy", script)
        lines = "".join(f"    {line.strip()}\n" for line in steps.strip().splitlines())
        self.write("steps.rpy", f"testcase look:\n{lines}")
        result = self.emaki("test")
        self.assertEqual((result.returncode, result.stderr), (0, ""), result.stdout)


class Skins(OwnLook):
    def test_the_usual_styles(self):
        self.plays("""
            style say_window:
                background "#f00"
                xsize 400
                ysize 100
                yoffset 0
            style choice_button:
                background "#0f0"
                hover_background "#00f"
                xsize 200
            style navigation_button:
                background "#00f"
            """, """
            assert eval box_of(BLUE)
            click "Start"
            assert eval box_of(RED) == (120, 260, 520, 360)
            advance
            assert eval box_of(GREEN)[::2] == (220, 420)
            move "Yes"
            assert eval box_of(BLUE) and not box_of(GREEN)
            """)

    def test_art_and_variables(self):
        self.write("gui/textbox.png", png("red", (640, 50)))
        self.write("gui/namebox.png", png("blue"))
        self.write("gui/button/choice_idle_background.png", png("lime"))
        self.plays("""
            define gui.textbox_height = 120
            define gui.name_xpos = 100
            define gui.name_ypos = 10
            define gui.namebox_width = 90
            define gui.namebox_height = 30
            define gui.choice_button_width = 300
            """, """
            click "Start"
            assert eval box_of(RED) == (0, 240, 640, 360)
            assert eval box_of(BLUE) == (100, 250, 190, 280)
            advance
            assert eval box_of(GREEN)[::2] == (170, 470)
            """)

    def test_bars_of_the_games_own_screens(self):
        self.write("gui/bar/left.png", png("red"))
        self.write("gui/bar/right.png", png("blue"))
        self.plays("""
            define gui.bar_size = 20
            screen meter():
                bar value 1 range 4 xsize 200
            """, """
            run Show("meter")
            assert eval (box_of(RED), box_of(BLUE)) == ((0, 0, 50, 20), (50, 0, 200, 20))
            """)

    def test_the_engines_own_styles_can_be_changed_at_any_priority(self):
        for priority in (0, 1700):
            self.plays(f"""
                init {priority}:
                    style emaki_window:
                        background "#f00"
                        yalign 0.0
                        yoffset 18
                """, 'click "Start"\nassert eval box_of(RED)[1] == 18')

    def test_a_game_that_calls_gui_init_leaves_the_engines_screens_alone(self):
        self.write("gui/frame.png", png("red"))
        self.plays("""
            init python:
                gui.init(640, 360)
            style frame:
                background "#0f0"
            """, """
            run Confirm("Sure?", Return())
            assert "Sure?"
            assert eval not box_of(RED) and not box_of(GREEN)
            """)


class Languages(OwnLook):
    def test_gui_follows_the_language_and_goes_back(self):
        self.plays("""
            translate german python:
                gui.text_font = "DejaVuSerif.ttf"
                gui.panel_color = "#f00"
            """, """
            run Language("german")
            assert eval box_of(RED) and style.say_dialogue.font == style.emaki_game_title.font == "DejaVuSerif.ttf"
            run Language(None)
            assert eval not box_of(RED) and style.say_dialogue.font == "Lato-Regular.ttf"
            """)

    def test_each_language_has_its_own_name(self):
        self.plays("""
            define gui.language_names = {None: "English", "elvish": "Quenya"}
            translate elvish python:
                pass
            translate japanese python:
                pass
            """, """
            assert eval [name for name, _ in emaki.look.languages()] == ["English", "Quenya", "日本語"]
            """)

    def test_a_font_in_the_games_folder_serves_for_missing_letters(self):
        shutil.copy(JAPANESE, self.folder / "own.ttf")
        # With no other font of the system's to fall back on.
        fonts = self.home / "fonts.conf"
        fonts.write_text("<fontconfig><dir>/usr/share/fonts/truetype/dejavu</dir><dir>/usr/share/fonts/truetype/lato"
                         f"</dir><cachedir>{self.home}</cachedir></fontconfig>")
        self.environment["FONTCONFIG_FILE"] = str(fonts)
        self.plays("", """
            assert eval Text("日本語").size()[0] == Text("日本語", font="own.ttf").size()[0] == 39
            """)


class Menus(OwnLook):
    def test_the_main_menu_takes_entries_and_has_about(self):
        self.plays("""
            define gui.about = "Thanks to the cat."
            init python:
                main_menu_screen.items.insert(1, ("Notes", Notify("Noted")))
            """, """
            click "Notes"
            assert "Noted"
            click "About"
            assert "Thanks to the cat."
            """)

    def test_the_quick_keys_work_with_any_say_screen(self):
        self.plays("""
            screen say(who, what):
                text what id "what"
            """, """
            click "Start"
            keysym "K_F5"
            assert eval renpy.can_load("quick-1")
            keysym "K_a"
            assert eval preferences.afm_enable
            """)


class CopiedScreens(OwnLook):
    TOUR = """
        label extra:
            $ Character("Ann", kind=nvl)("A page.")
            $ Character("Ann", kind=bubble)("A bubble.")
            $ renpy.input("Name?")
        testcase tour:
            screenshot "main"
        """ + "".join(f"""
            run ShowMenu("{name}")
            screenshot "{name}"
        """ for name in ("load", "preferences", "about", "help")) + """
            run Start()
            screenshot "say"
            advance
            screenshot "choice"
            keysym "K_ESCAPE"
            pause 1
            screenshot "pause"
            click "History"
            pause 1
            screenshot "history"
            run [history.close, pause_screen.close]
            pause 1
            run Jump("extra")
            screenshot "nvl"
            advance
            screenshot "bubble"
            advance
            screenshot "input"
            run [Notify("Hi"), Quit()]
            screenshot "confirm"
        """

    def shots(self, name):
        result = self.emaki("test", "--screenshots", self.home / name)
        self.assertEqual(result.returncode, 0, result.stdout + result.stderr)
        return {path.name: Image.open(path).convert("RGB") for path in (self.home / name).glob("*.png")}

    def test_they_look_the_same_and_use_only_documented_names(self):
        self.write("kit.rpy", KIT + 'style say_window:\n    background "#402"\n')
        self.write("tour.rpy", self.TOUR)
        before = self.shots("before")
        self.assertEqual(self.emaki("screens").returncode, 0)
        after = self.shots("after")
        self.assertEqual(len(before), 13)
        for name, shot in before.items():
            self.assertIsNone(ImageChops.difference(shot, after[name]).getbbox(), name)

        (self.folder / "tour.rpy").unlink()
        check = self.emaki("check")
        self.assertEqual(check.returncode, 0, check.stdout)
        text = "".join(path.read_text() for path in (self.folder / "screens").iterdir())
        self.assertEqual(re.findall(r"(?<![\w.])_[a-z]\w*", text), [])
        manual = set(re.findall(r"\w+", (ROOT / "docs/interface.md").read_text()))
        self.assertEqual(set(re.findall(r"(?<=look\.)\w+|emaki_\w+", text)) - manual, set())

    def test_nothing_is_overwritten(self):
        self.write("kit.rpy", KIT + "screen quick_menu():\n    pass\n")
        mine = self.write("screens/emaki_list.rpy", "# Mine.\n")
        result = self.emaki("screens", "say", "choice")
        self.assertEqual(result.stdout.splitlines(), [
            "wrote screens/say.rpy", "wrote screens/choice.rpy", "kept the game's own quick_menu",
            "kept screens/emaki_list.rpy, which is there already"])
        self.assertEqual(mine.read_text(), "# Mine.\n")
        self.assertEqual(self.emaki("screens", "say").stdout, "kept the game's own say\n")

    def test_an_unknown_name_writes_nothing(self):
        self.write("kit.rpy", KIT)
        result = self.emaki("screens", "say", "choise")
        self.assertEqual(result.returncode, 2)
        self.assertIn("Did you mean 'choice'?", result.stderr)
        self.assertFalse((self.folder / "screens").exists())

    def test_the_second_sample_is_covered_in_both_languages(self):
        result = subprocess.run([EMAKI, "explore", ROOT / "games/paper_ferry", "--seconds", "250"],
                                env=self.environment, capture_output=True, text=True, timeout=300)
        self.assertEqual(result.returncode, 0, result.stdout + result.stderr)
        self.assertRegex(result.stdout, r"Also played in: japanese\nReached (\d+) of \1 ")
