"""Playing in other languages, and `emaki translate`."""
import glob
import pathlib
import shutil
import unittest

from game_folder import GameTest
from test_archives import bitmap

THE_QUESTION = pathlib.Path("/usr/share/games/renpy/the_question")
STRINGS = """
    translate french strings:
        old "Baker"
        new "Boulangère"
        old "bread"
        new "pain"
        old "Buy [count]"
        new "Acheter [count]"
        old "Close{#near}"
        new "Proche"
        old "Close"
        new "Fermer"
        old "long"
        new _p('''
            a
            b''')
    """


class PlayingTest(GameTest):
    def setUp(self):
        super().setUp()
        self.write("tl/french/strings.rpy", STRINGS)
        self.environment.pop("RENPY_LANGUAGE", None)

    def test_blocks_run_in_place_of_their_lines(self):
        self.assert_passes("""
            define config.language = "french"
            define b = Character("Baker")
            default log = []
            label start:
                b "Split" id split
                "Dropped" id dropped
                "Calls" id calls
                menu:
                    b "Prompt" id prompt
                    "bread":
                        "Jumps" id jumps
                "Never"
            label away:
                "End"
            label aside(word):
                $ log.append(word)
                return
            translate french split:
                b "Un"
                if True:
                    b "Deux"
            translate french dropped:
                pass
            translate french calls:
                call aside(1)
                "Entre"
                call aside(2)
            translate french prompt:
                b "Quoi" nointeract
            translate french jumps:
                jump away
            testcase blocks:
                assert "Un" and "Boulangère"
                click
                assert "Deux"
                assert eval renpy.get_translation_identifier() == "split"
                assert eval renpy.get_translation_info().source[0] == 'b "Un"'
                assert eval renpy.get_translation_info("split").linenumber == 5
                click
                assert "Entre"
                click
                assert "Quoi"
                assert eval log == [1, 2]
                click "pain"
                assert "End"
            """)

    def test_what_is_on_screen_follows_the_language(self):
        self.write("images/sign.bmp", bitmap(255, 0, 0))
        self.write("tl/french/images/sign.bmp", bitmap(0, 0, 255, side=8))
        self.write("face.ttf", self.font("DejaVuSans.ttf"))
        self.write("tl/french/face.ttf", self.font("DejaVuSansMono.ttf"))
        self.assert_passes("""
            default count = 2
            define even = lambda: Text("iiii", font="face.ttf").size() == Text("mmmm", font="face.ttf").size()
            image label = Text("bread", xpos=100, ypos=60)
            screen bar():
                textbutton "Close{#near}" action Language("french") xalign 1.0
            screen options():
                modal True
                textbutton "Original" action Language(None)
                textbutton "Back" action Return() ypos 50
            label start:
                show sign at topleft
                show label
                show screen bar
                "Hello" id hello
                menu:
                    "Buy [count]":
                        "End"
            translate french hello:
                "Bonjour"
            testcase switch:
                assert "Hello" and "bread"
                assert eval emaki.pixel(1, 1)[:3] == (255, 0, 0) and not even()
                click "Close"
                assert "Bonjour" and "Proche" and "pain"
                assert eval emaki.pixel(6, 6)[:3] == (0, 0, 255) and even()
                click pos (5, 100)
                assert "Acheter 2"
                run ShowMenu("options")
                click "Original"
                click "Back"
                assert "Buy 2" and "Close"
                assert eval emaki.pixel(1, 1)[:3] == (255, 0, 0) and not even()
                click "Buy 2"
                assert "End"
            """)

    @staticmethod
    def font(name):
        return pathlib.Path(glob.glob(f"/usr/share/fonts/**/{name}", recursive=True)[0]).read_bytes()

    def test_strings(self):
        self.assert_passes("""
            init python:
                def offer(count):
                    return ___("Buy [count]")
            label start:
                "Line"
            testcase strings:
                assert eval renpy.translate_string("bread", "french") == "pain" and __("bread") == "bread"
                $ preferences.language = "french"
                assert eval (_("bread"), __("bread"), __("long"), offer(3)) == ("bread", "pain", "a b", "Acheter 3")
                assert eval (__("Close{#near}"), __("Close{#door}"), __("X{#y}")) == ("Proche", "Fermer", "X{#y}")
                assert eval renpy.substitute("[w] [w!t] [w!tu]", {"w": "bread"}) == "bread pain PAIN"
                assert eval renpy.substitute("bread", translate=False) == "bread"
                assert eval Language("french").get_selected() and not Language("dutch").get_sensitive()
            """)

    def test_styles_and_gui_variables(self):
        self.assert_passes("""
            init -2 python:
                gui.init(320, 180)
            style note:
                size gui.note_size
                bold False
            define gui.note_size = gui.preference("size", 10)
            translate french style note:
                bold True
            translate french python:
                gui.note_size += 5
                style.note.italic = True
            define look = lambda: (style.note.size, style.note.bold, bool(style.note.italic))
            label start:
                "Line"
            testcase styles:
                assert eval look() == (10, False, False)
                run Language("french")
                assert eval look() == (15, True, True)
                run gui.SetPreference("size", 20)
                assert eval look() == (25, True, True)
                run Language(None)
                assert eval look() == (20, False, False)
            """)

    def test_the_engines_words_in_the_games_own_language(self):
        self.write("tl/None/common.rpym", 'translate None strings:\n    old "Paused"\n    new "Pauze"\n')
        self.assert_passes("""
            label start:
                "Line"
            testcase words:
                run pause_screen.show
                pause 0.5
                assert "Pauze"
            """)

    def test_a_statement_of_the_games_own_goes_with_its_line(self):
        self.assert_passes("""
            python early:
                renpy.register_statement("caption", parse=lambda lexer: lexer.rest(), translatable=True,
                                         execute=lambda words: log.append(words))
            define config.language = "french"
            default log = []
            label start:
                show screen _translation_info
                $ renpy.load_string("label more:\\n    pass")
                caption knock
                "Who is it?" id door
            translate french door:
                caption toc
                "Qui est-ce ?"
            testcase grouped:
                assert "Qui est-ce ?" and "door" and "script.rpy:9" and "script.rpy:11"
                assert eval log == ["toc"]
            """)

    def test_the_first_language(self):
        script = """
            define config.default_language = "dutch"
            define config.enable_language_autodetect = True
            label start:
                "Line"
            testcase first:
                assert eval preferences.language == %r
            """
        for variables, language in [({"LC_ALL": "fr_CA.UTF-8"}, "french"), ({"RENPY_LANGUAGE": "greek"}, "greek")]:
            self.environment |= variables
            self.assert_passes(script % language)

    def test_an_error_names_the_translations_own_line(self):
        self.write("tl/french/script.rpy", "translate french line:\n    $ 1 / 0\n")
        self.assert_fails("""
            define config.default_language = "french"
            label start:
                "Line" id line
            testcase fails:
                assert "Line"
            """, "tl/french/script.rpy:2", "ZeroDivisionError")


class CommandTest(GameTest):
    SCRIPT = """
        define config.translate_ignore_who = ["note"]
        label start:
            "The buss is late."
            note "Not for players."
            menu:
                "Wait":
                    pass
        """

    def test_writes_updates_and_carries_over(self):
        self.write("game/act/one.rpy", self.SCRIPT)
        self.assertEqual(self.emaki("translate", "french").returncode, 0)
        path = self.folder / "game/tl/french/act/one.rpy"
        self.assertIn('old "Wait"', path.read_text())
        self.assertNotIn("Not for players", path.read_text())
        self.assertIn('old "Are you sure you want to quit?"', (self.folder / "game/tl/french/common.rpy").read_text())

        path.write_text(path.read_text().replace('    "The buss is late."', '    "Le bus est en retard."'))
        self.write("game/act/one.rpy", self.SCRIPT.replace("buss", "bus"))
        self.assertIn("0 new lines, 0 new strings, 1 carried over", self.emaki("translate", "french").stdout)
        self.assertIn('    # "The bus is late."\n    "Le bus est en retard."\n', path.read_text())
        self.assertNotIn("wrote", self.emaki("translate", "french").stdout)

    def test_asks_the_games_python_for_strings(self):
        self.write("game/act/one.rpy", """
            python early:
                renpy.register_statement("title", parse=lambda lexer: lexer.rest(), translation_strings=lambda s: [s])
            define config.translate_additional_strings_callbacks = [lambda: [("../../items.json", 3, "Sword")]]
            label start:
                title Act One
            """)
        self.assertEqual(self.emaki("translate", "french").returncode, 0)
        self.assertIn('old "Act One"', (self.folder / "game/tl/french/act/one.rpy").read_text())
        self.assertIn('old "Sword"', (self.folder / "game/tl/french/items.rpy").read_text())

    @unittest.skipUnless(THE_QUESTION.is_dir(), "Debian's renpy-thequestion is not installed")
    def test_finds_every_line_of_a_game_that_renpy_translated(self):
        shutil.copytree(THE_QUESTION, self.folder, dirs_exist_ok=True)
        for language in ("french", "japanese", "russian"):
            self.assertIn(f"{language}: 0 new lines", self.emaki("translate", language).stdout)

    def test_refuses_a_bad_name_and_leaves_a_broken_file_alone(self):
        self.write("script.rpy", self.SCRIPT)
        self.assertEqual(self.emaki("translate", "../up").returncode, 2)
        path = self.write("tl/french/script.rpy", 'translate french a:\n    "unclosed\n')
        result = self.emaki("translate", "french")
        self.assertEqual(result.returncode, 1)
        self.assertIn("tl/french/script.rpy:2", result.stderr)
        self.assertEqual(path.read_text(), 'translate french a:\n    "unclosed\n')


if __name__ == "__main__":
    unittest.main()
