"""What the supported versions of Python do in different ways comes to the same for a game."""
import pathlib
import shutil
import sys
import unittest

from saved_game import SavedGameTest


class PythonVersionsTest(SavedGameTest):
    def test_rollback_sees_attributes_that_warm_code_writes(self):
        self.write("script.rpy", """
            init python:
                class Hero:
                    def __init__(self):
                        self.gold = 0

                def earn(hero):
                    hero.gold += 1

            default hero = Hero()

            label start:
                $ [earn(hero) for _ in range(1000)]
                "One."
                $ earn(hero)
                "Two."
            """)
        self.steps('advance\nassert eval (hero.gold == 1001)\nkeysym "rollback"\nassert eval (hero.gold == 1000)')

    def test_a_callback_that_the_story_sets_is_called(self):
        self.write("script.rpy", """
            default seen = []

            label start:
                "One."
                $ config.label_callback = lambda name, abnormal: seen.append(name)
            label second:
                "Two."
            """)
        self.steps('advance\nassert eval (seen == ["second"])')

    def test_this_version_writes_all_that_the_frozen_sample_holds(self):
        shutil.copy(pathlib.Path(__file__).parent / "saves/format_2/script.rpy", self.folder)
        output = self.steps('advance\n$ renpy.save("1-1")')
        output += self.steps('$ renpy.load("1-1")\nassert eval (is_whole())\n'
                             'keysym "rollback"\nassert eval (is_one_line_back())')
        self.assertNotIn("warning", output.lower())

    def test_python_2_beside_a_formatted_string(self):
        self.write("script.rpy", """
            label start:
                $ found = [0777, 00, 1 <> 2, 10L, 010L, ur"a", f"0777{1}<>"]
                "One."
            """)
        self.steps('assert eval (found == [511, 0, True, 10, 8, "a", "07771<>"])')

    def test_check_tells_the_stores_variables_from_local_ones(self):
        self.write("script.rpy", """
            init python:
                def outer(given, *more):
                    global made
                    made = own = [item for item in more if (last := item)]
                    try:
                        return lambda: (given, own, last, item)
                    except KeyError as error:
                        return error, nowhere

            label start:
                $ print(made, own)
            """)
        lines = [line for line in self.emaki("check").stdout.splitlines() if "script.rpy:" in line]
        self.assertEqual([line.split("'")[1] for line in lines], ["item", "nowhere", "own"])

    @unittest.skipIf(sys.version_info < (3, 12), "the syntax is newer")
    def test_syntax_of_python_3_12(self):
        self.write("script.rpy", """
            init python:
                type Pair[T] = tuple[T, T]

                def first[T](pair: Pair[T]) -> T:
                    return pair[0]

            label start:
                $ word = f"{first(("a", "b"))}!"
                "[word]"
            """)
        self.steps('assert eval (line() == "a!")')
        self.assertNotIn("script.rpy:", self.emaki("check").stdout)
