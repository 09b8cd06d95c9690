"""A save finds its place in a game that has been edited since."""
import random
import re

from saved_game import SavedGameTest

WORDS = "rain bus lamp night ticket coat window river letter sister road station bread clock door".split()


def sentence(dice):
    return " ".join(dice.choices(WORDS, k=dice.randint(5, 10))) + f" {dice.randrange(10 ** 6)}."


def passage(label, lines, ending="return"):
    statements = [line if line == "pass" else f'"{line}"' for line in lines] + [ending]
    return f"label {label}:\n" + "".join(f"    {each}\n" for each in statements)


def chapter(number, lines):
    return passage(f"chapter_{number}", lines)


def edit(dice, lines, at):
    """Changes `lines`, and returns the one at which a save made on `lines[at]` must resume."""
    saved = lines[at]
    kind = dice.choice(["insert", "remove", "reword", "typo", "gone", "mixed"])
    if kind == "gone":
        del lines[at]
        return lines[at]
    if kind == "typo":
        place = dice.randrange(len(saved) - 1)
        lines[at] = saved = saved[:place] + "q" + saved[place + 1:]
    for _ in range(dice.randint(kind != "typo", 3)):
        other = dice.choice([number for number, line in enumerate(lines) if line != saved])
        change = dice.choice(["insert", "remove", "reword"]) if kind in ("mixed", "typo") else kind
        lines[other:other + (change != "insert")] = [] if change == "remove" else [sentence(dice)]
    return saved


def rearrange(dice, number, lines, at):
    """The chapter's text for its own file, and for another. `at` is the line that must be found."""
    name, cut = f"chapter_{number}", dice.randint(0, at)
    kind = dice.choice(["same", "moved", "renamed", "split", "merged", "scene above", "passage moved"])
    if kind in ("same", "moved"):
        return (chapter(number, lines), "")[::1 if kind == "same" else -1]
    if kind == "renamed":
        return passage(f"renamed_{number}", lines), ""
    if kind == "merged":
        return passage(f"merged_{number}", [sentence(dice) for _ in range(5)] + ["pass"] + lines), ""
    if kind == "split":
        return passage(name, lines[:cut], "") + passage(f"split_{number}", lines[cut:]), ""
    if kind == "scene above":
        scene = passage(f"scene_{number}", [sentence(dice) for _ in range(30)], f"jump rest_{number}")
        return passage(name, lines[:cut], f"jump scene_{number}") + passage(f"rest_{number}", lines[cut:]), scene
    cut, end = max(0, at - dice.randint(1, 3)), at + dice.randint(2, 4)
    return chapter(number, lines[:cut] + lines[end:]), passage(f"other_{number}", ["pass"] + lines[cut:end])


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
        texts = [rearrange(dice, number, lines, lines.index(line))
                 for number, (lines, line) in enumerate(zip(chapters, expected))]
        for name, parts in zip(("chapters.rpy", "moved/later.rpy"), zip(*texts)):
            self.write(name, "".join(parts))
        self.write("report.rpy", "define 1 resumed = []")
        # In a file, since on a slow machine the output also warns of a game that does not wait.
        self.steps('$ renpy.load("0")\n$ __import__("pathlib").Path("resumed.txt").write_text("\\n".join(resumed))')
        resumed = (self.folder / "resumed.txt").read_text().splitlines()
        self.assertEqual([(line, texts[at]) for at, line in enumerate(resumed) if line != expected[at]], [])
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

    def test_label_overrides_lead_a_save_whose_passage_was_rewritten(self):
        self.write("script.rpy", 'label start:\n    jump old\nlabel old:\n    "Before."\n')
        self.steps('$ renpy.save("1-1")')
        self.write("script.rpy", 'define config.label_overrides = {"old": "new"}\nlabel start:\n    pause\n'
                                 'label new:\n    $ rewritten = True\n    pause\n')
        self.steps('$ renpy.load("1-1")\nassert eval (rewritten)')

    def test_a_line_that_is_gone_from_the_end_of_a_file_runs_nothing_twice(self):
        story = 'default gold = 0\nlabel start:\n    call pay\n    "Gold [gold]."\nlabel pay:\n    $ gold += 10\n'
        self.write("script.rpy", story + '    "Paid."\n')
        self.steps('$ renpy.save("1-1")')
        self.write("script.rpy", story)
        self.steps('$ renpy.load("1-1")\nassert "Gold 10."')

    def test_check_tells_of_a_shown_image_whose_attribute_is_gone(self):
        story = """
            image ann = Solid("#000")
            image ann {0} = Solid("#fff")
            layeredimage bo:
                attribute {1} Solid("#fff")
                attribute coat Solid("#fff")
            label start:
                show ann {0}
                show bo {1} coat
                show expression Solid("#123") as dot
                show text "Hello"
                "One."
            """
        self.write("script.rpy", story.format("happy", "hat"))
        self.steps('$ renpy.save("1-1")')
        self.assertNotIn("no longer an image", self.emaki("check", "--saves", self.saves).stdout)
        self.write("script.rpy", story.format("glad", "cap"))
        report = self.emaki("check", "--saves", self.saves).stdout
        self.assertEqual(re.findall("'([a-z ]+)', which is no longer an image", report), ["ann happy", "bo hat coat"],
                         report)
