"""A save finds its place in a game that has been edited since."""
import random

from saved_game import SavedGameTest

WORDS = "rain bus lamp night ticket coat window river letter sister road station bread clock door".split()


def sentence(dice):
    return " ".join(dice.choices(WORDS, k=dice.randint(5, 10))) + f" {dice.randrange(10 ** 6)}."


def chapter(number, lines):
    return f"label chapter_{number}:\n" + "".join(f'    "{line}"\n' for line in lines) + "    return\n"


def edit(dice, lines, at):
    """Changes `lines`, and returns those at which a save made on `lines[at]` may resume."""
    saved = lines[at]
    kind = dice.choice(["insert", "remove", "reword", "typo", "gone", "mixed"])
    if kind == "gone":
        del lines[at]
        return lines[at:at + 1]
    if kind == "typo":
        place = dice.randrange(len(saved) - 1)
        lines[at] = saved = saved[:place] + "q" + saved[place + 1:]
    for _ in range(dice.randint(kind != "typo", 3)):
        other = dice.choice([number for number, line in enumerate(lines) if line != saved])
        change = dice.choice(["insert", "remove", "reword"]) if kind in ("mixed", "typo") else kind
        lines[other:other + (change != "insert")] = [] if change == "remove" else [sentence(dice)]
    return [saved]


class SaveEditsTest(SavedGameTest):
    def test_a_thousand_random_edits(self):
        dice = random.Random(6)
        chapters = [[sentence(dice) for _ in range(10)] for _ in range(1000)]
        places = [dice.randrange(9) for _ in chapters]
        # A character that saves or reports, and does not wait, gets through it all with no frame drawn.
        self.write("script.rpy", """
            define config.thumbnail_width = 1
            define config.thumbnail_height = 1
            init python:
                import json

                def narrator(what, **rest):
                    if resumed is not None:
                        resumed.append(what)
                        if len(resumed) < 1000:
                            renpy.load(str(len(resumed)))
                        renpy.jump("done")
                    if what in wanted:
                        renpy.save(str(number))

                wanted = set(json.load(open("wanted.json")))
            define resumed = None
            label start:
                pause
            label save_all:
                $ renpy.take_screenshot()
                $ number = 0
                while number < 1000:
                    call expression f"chapter_{number}"
                    $ number += 1
            label done:
                pause
            """)
        self.write("wanted.json", repr([lines[at] for lines, at in zip(chapters, places)]).replace("'", '"'))
        self.write("chapters.rpy", "".join(chapter(*each) for each in enumerate(chapters)))
        self.steps('run Jump("save_all")\nassert eval (len(renpy.list_slots()) == 1000)')

        expected = [edit(dice, lines, at) for lines, at in zip(chapters, places)]
        moved = [dice.random() < 0.3 for _ in chapters]
        for name, wanted in (("chapters.rpy", False), ("moved/later.rpy", True)):
            self.write(name, "".join(chapter(*each) for each in enumerate(chapters) if moved[each[0]] == wanted))
        self.write("report.rpy", "define 1 resumed = []")
        # In a file, since on a slow machine the output also warns of a game that does not wait.
        self.steps('$ renpy.load("0")\n$ __import__("pathlib").Path("resumed.txt").write_text("\\n".join(resumed))')
        resumed = (self.folder / "resumed.txt").read_text().splitlines()
        self.assertEqual([number for number, line in enumerate(resumed) if line not in expected[number]], [])
        self.assertEqual(len(resumed), 1000)

    def test_a_menu_that_gained_a_choice_runs_the_one_picked(self):
        story = """
            label start:
                menu:
                    {}
                    "Tea":
                        "You chose tea."
            """
        self.write("script.rpy", story.format('"Milk":\n                        pass'))
        self.steps('$ renpy.save("menu")\nclick "Tea"\n$ renpy.save("after")')
        added = '"Water":\n                        pass\n                    "Milk":\n                        pass'
        self.write("script.rpy", story.format(added))
        self.steps("""
            $ renpy.load("menu")
            click "Tea"
            assert "You chose tea."
            $ renpy.load("after")
            assert "You chose tea."
            """)

    def test_a_menu_whose_choices_were_all_reworded_is_asked_again(self):
        story = ('label start:\n    "Before."\n    menu:\n        "{}":\n            "One way."\n'
                 '        "{}":\n            "Another."\n    "After."\n')
        self.write("script.rpy", story.format("Go left", "Go right"))
        self.steps('advance\n$ renpy.save("1-1")')
        self.write("script.rpy", story.format("Climb over the wall", "Wait until it is dark"))
        self.steps('$ renpy.load("1-1")\nassert screen "choice"')

    def test_a_call_that_is_gone_returns_to_what_followed_it(self):
        story = 'label start:\n    pause\n{}    "After."\n    "Last."\nlabel inner:\n    "Inside."\n    return\n'
        self.write("script.rpy", story.format("    call inner\n"))
        self.steps('advance\n$ renpy.save("1-1")')
        self.write("script.rpy", story.format(""))
        self.steps('$ renpy.load("1-1")\nassert "Inside."\nadvance\nassert "After."')

    def test_a_label_or_class_that_is_gone_is_named_and_play_goes_on(self):
        self.write("script.rpy", """
            init python:
                class Sword:
                    pass
            default gold = 1
            label start:
                "One."
            label cellar:
                $ gold = 2
                "Two."
                $ held = Sword()
                "Three."
            """)
        self.steps('advance\n$ renpy.save("label")\nadvance\n$ renpy.save("class")')
        self.write("script.rpy", 'default gold = 1\nlabel start:\n    "One."\nlabel lost:\n    "Gold [gold]."\n')
        self.steps("""
            $ renpy.load("label")
            assert eval ("the label 'cellar' is no longer in the game" in message() and gold == 1)
            $ renpy.load("class")
            assert eval ("Sword" in message() and line() == "One.")
            $ config.load_failed_label = "lost"
            $ renpy.load("label")
            assert "Gold 2."
            """)
