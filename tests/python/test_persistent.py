"""Persistent fields, preferences and seen text outlast the program."""
from saved_game import SavedGameTest

STORY = """
init python:
    class Medal:
        def __init__(self, name):
            self.name = name

    def meet(name, other):
        open(os.path.join(config.savedir, name), "w").close()
        while not os.path.exists(os.path.join(config.savedir, other)):
            time.sleep(0.01)

default persistent.endings = set()
default persistent.scores = {}
default persistent.notes = []
default preferences.afm_time = 11

label start:
    "One."
    "Two."
label late:
    "Three."
    "Four."
"""


class PersistentTest(SavedGameTest):
    def setUp(self):
        super().setUp()
        self.write("script.rpy", STORY)

    def test_fields_and_changed_preferences_are_kept(self):
        self.steps("""
            $ persistent.medal, persistent.gone = Medal("gold"), 1
            $ renpy.save_persistent()
            $ del persistent.gone
            $ preferences.text_cps = 7
            $ preferences.set_volume("music", 0.25)
            """)
        self.write("script.rpy", STORY.replace("= 11", "= 12"))
        self.steps("""
            assert eval (persistent.medal.name == "gold" and not persistent._hasattr("gone"))
            assert eval ((preferences.text_cps, preferences.afm_time, preferences.get_volume("music")) == (7, 12, 0.25))
            $ persistent._clear()
            assert eval (persistent.medal is None and persistent.endings == set())
            """)

    def test_seen_text_is_skipped_after_an_edit(self):
        self.steps('advance until "Three."')
        self.write("script.rpy", "\n\n" + STORY.replace('"Four."', '"Four, reworded."'))
        self.steps("""
            assert eval (renpy.is_seen() and not renpy.is_seen(ever=False) and renpy.seen_label("late"))
            assert eval ((renpy.count_seen_dialogue_blocks(), renpy.count_dialogue_blocks()) == (2, 4))
            run Skip()
            pause 3
            assert eval (line() == "Three." and not renpy.is_skipping())
            """)

    def test_damage_falls_back_to_the_copy_before(self):
        self.steps("$ persistent.count = 1")
        self.steps("$ persistent.count = 2")
        path = self.saves / "persistent"
        path.write_bytes(path.read_bytes()[:-3])
        self.assertIn("the copy before", self.steps("assert eval (persistent.count == 1)\n$ persistent.other = 1"))
        self.steps("assert eval (persistent.count == 1 and persistent.other == 1)")

    def test_a_field_whose_class_is_gone_stays_in_the_file(self):
        self.steps('$ persistent.medal = Medal("gold")')
        self.write("script.rpy", STORY.replace("Medal", "Other"))
        self.assertIn("medal cannot be read", self.steps("$ persistent.other = 1"))
        self.write("script.rpy", STORY)
        self.steps('assert eval (persistent.medal.name == "gold")')

    def test_two_running_copies_keep_each_others_progress(self):
        self.steps("$ persistent.endings.add('old')")
        steps = """
            $ meet("{0}", "{1}")
            $ persistent.endings.add("{0}")
            $ persistent.scores["{0}"] = 1
            $ persistent.notes.append("{0}")
            $ persistent.{0} = True
            $ renpy.mark_label_seen("{0}")
            """
        first = self.start(steps.format("a", "b"), "first")
        second = self.start(steps.format("b", "a"), "second")
        self.finish(first)
        self.finish(second)
        self.steps("""
            assert eval (persistent.endings == {"old", "a", "b"} and persistent.scores == {"a": 1, "b": 1})
            assert eval (sorted(persistent.notes) == ["a", "b"] and persistent.a and persistent.b)
            assert eval (renpy.seen_label("a") and renpy.seen_label("b"))
            """)

    def test_games_share_a_multi_persistent(self):
        self.write("shared.rpy", 'define shared = MultiPersistent("series")')
        self.steps("assert eval (shared.won is None)\n$ shared.won = True\n$ shared.save()")
        self.steps("assert eval (shared.won)")
