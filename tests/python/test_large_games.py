"""What keeps a large game light changes nothing that a player can see."""
import subprocess

from edited_game import EditedGame
from saved_game import SavedGameTest
from test_real_window import WindowTest

STORY = """
label start:
    "One" id one
    "Two" id two
    "Three" id three
label glossary:
    "Entry" id entry
    return
"""
FRENCH = """
translate french one:
    "Un"
    "Un et demi"
translate french two:
    "Deux"
translate french strings:
    old "Yes"
    new "Oui"
"""


class DeferredLanguages(SavedGameTest):
    def setUp(self):
        super().setUp()
        self.write("story.rpy", STORY)
        self.write("tl/french/story.rpy", FRENCH)

    def test_a_call_from_a_translated_line_returns_after_a_load_in_another_language(self):
        self.steps("""
            run Language("french")
            assert eval (line() == "Un")
            run Call("glossary")
            assert eval (line() == "Entry")
            $ renpy.save("inside")
            run Language(None)
            """)
        self.steps("""
            assert eval (line() == "One")
            $ renpy.load("inside")
            assert eval (line() == "Entry")
            advance until "Two"
            """)

    def test_of_two_translations_the_later_file_has_its_way(self):
        self.write("tl/french/a_patch.rpy", 'translate french two:\n    $ early = True\n    "Trop tôt"\n')
        self.write("tl/french/z_patch.rpy", 'translate french one:\n    $ late = True\n    "Corrigé"\n')
        self.steps("""
            run Language("french")
            assert eval (line() == "Corrigé")
            advance
            assert eval (line() == "Deux")
            """)

    def test_a_language_with_only_dialogue_is_known(self):
        self.write("tl/german/story.rpy", 'translate german one:\n    "Eins"\n')
        self.steps("""
            assert eval (renpy.known_languages() == {"french", "german"})
            run Language("german")
            assert eval (line() == "Eins")
            """)


class EditedLanguages(EditedGame):
    def test_a_translation_on_screen_follows_edits_until_its_file_is_emptied(self):
        self.write("tl/french.rpy", 'translate french one:\n    "Un"\n')
        self.follow('label start:\n    translate None one:\n        "One"\n    "Two"\n', """
            run Language("french")
            assert "Un"
            $ edit("Un", "Premier", "tl/french.rpy")
            assert "Premier"
            $ write("tl/french.rpy", "# Nothing.")
            assert "One"
            advance until "Two"
            """)

    def test_emptying_a_file_of_dialogue_is_an_edit(self):
        self.write("tl/french.rpy", 'translate french one:\n    "Un"\n')
        self.follow(STORY, """
            assert eval (renpy.known_languages() == {"french"})
            $ write("tl/french.rpy", "# Nothing.")
            assert eval (not renpy.known_languages())
            """)


class Counts(SavedGameTest):
    def test_twins_and_added_scripts_are_counted(self):
        self.write("story.rpy", 'label start:\n    "Again"\n    "Again"\n    "Again"\n    jump added\n')
        self.steps(r"""
            advance
            advance
            assert eval ((renpy.count_seen_dialogue_blocks(), renpy.count_dialogue_blocks()) == (2, 3))
            $ renpy.load_string('label added:\n    "New"\n    "Last"\n')
            advance until "Last"
            assert eval ((renpy.count_seen_dialogue_blocks(), renpy.count_dialogue_blocks()) == (4, 5))
            assert eval (renpy.count_newly_seen_dialogue_blocks() == 4)
            """)


class Skipping(WindowTest):
    def test_no_line_misses_the_history_or_its_callback(self):
        game = self.run_game("""
            default preferences.skip_unseen = True
            default heard = []
            define e = Character("E", callback=lambda event, what, **_: event == "end" and heard.append(what))
            label start:
                $ count, config.skipping = 0, "slow"
                while count < 40:
                    $ count += 1
                    "Line [count]"
                    e "Call [count]"
                $ print(len(heard), len(_history_list), flush=True)
                $ renpy.quit()
            """, stdout=subprocess.PIPE)
        self.assertEqual(game.communicate(timeout=120)[0].split(), ["40", "80"])
