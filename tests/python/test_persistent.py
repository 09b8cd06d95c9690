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

    def test_a_field_whose_class_comes_later_in_init_keeps_its_value(self):
        self.write("early.rpy", """
            init -1 python:
                if persistent.medals is None:
                    persistent.medals = []
                alias = persistent.medals
            default -1 persistent.best = "none"
            init 1 python:
                count_in_init = len(persistent.medals)
            """)
        self.steps('$ persistent.medals.append(Medal("gold"))\n$ persistent.best = Medal("best")')
        self.steps('assert eval (count_in_init == 1 and alias is persistent.medals and persistent.best.name == "best")')

    def test_a_field_whose_class_is_away_outlasts_defaults_and_tests(self):
        self.steps('$ persistent.notes.append(Medal("gold"))\n$ persistent.best = Medal("best")')
        self.write("script.rpy", STORY.replace("Medal", "Other"))
        self.steps("assert eval (persistent.notes == [] and persistent.best is None)\n$ persistent.other = 1")
        self.steps('$ persistent.notes.append("new")\n$ persistent.best = persistent.best or "none"')
        self.steps('assert eval (persistent.notes == ["new"] and persistent.best == "none")')
        self.write("script.rpy", STORY)
        for _ in range(2):
            self.steps("""
                assert eval (persistent.best.name == "best" and persistent.notes[0].name == "gold")
                assert eval (persistent.notes[1:] == ["new"])
                """)

    def test_clearing_takes_a_field_that_cannot_be_read_too(self):
        self.steps('$ persistent.best = Medal("best")')
        self.write("script.rpy", STORY.replace("Medal", "Other"))
        self.steps("$ persistent._clear()")
        self.write("script.rpy", STORY)
        self.steps("assert eval (persistent.best is None)")

    def test_two_running_copies_keep_an_append_and_a_removal(self):
        self.steps("""
            $ persistent.notes += ["a", "b", Medal("old"), Medal("kept")]
            $ persistent.flags, persistent.hand, persistent.medal = [False] * 3, ["x", "y"], Medal("m")
            """)
        first = self.start("""
            $ meet("a", "b")
            $ persistent.notes += ["c", Medal("new")]
            $ persistent.flags[0], persistent.hand[:], persistent.medal.rank = True, ["x", "p"], 1
            """, "first")
        second = self.start("""
            $ meet("b", "a")
            $ del persistent.notes[2], persistent.notes[0]
            $ persistent.flags[2], persistent.hand[:], persistent.medal.name = True, ["x", "q"], "n"
            """, "second")
        self.finish(first)
        self.finish(second)
        self.steps("""
            assert eval ([getattr(each, "name", each) for each in persistent.notes] == ["b", "kept", "c", "new"])
            assert eval (persistent.flags == [True, False, True] and sorted(persistent.hand) == ["p", "q", "x"])
            assert eval (vars(persistent.medal) == {"name": "n", "rank": 1})
            """)

    def test_two_running_copies_merge_objects_that_hold_one_another(self):
        self.steps("""
            $ persistent.rooms = {name: Medal(0) for name in "abcdef"}
            $ [setattr(room, "exits", dict(persistent.rooms)) for room in persistent.rooms.values()]
            """)
        steps = '$ meet("{0}", "{1}")\n$ persistent.rooms["{0}"].name = 1'
        for run in [self.start(steps.format("a", "b"), "first"), self.start(steps.format("b", "a"), "second")]:
            self.finish(run)
        self.steps("""
            assert eval ([room.name for room in persistent.rooms.values()] == [1, 1, 0, 0, 0, 0])
            assert eval (all(room.exits == persistent.rooms for room in persistent.rooms.values()))
            """)

    def test_a_change_is_written_while_one_screen_stays_open(self):
        self.steps("""
            $ persistent.unlocked = "just now"
            pause 3
            $ emaki.core.lazy.load("emaki.persistence.disk:settle")()
            $ assert b"just now" in open(config.savedir + "/persistent", "rb").read()
            """)

    def test_a_callback_may_save_or_fail_while_another_copy_s_preference_is_taken(self):
        for language, callback in (("french", "renpy.save_persistent"), ("german", "lambda: 1 / 0")):
            self.write("callback.rpy", f"""
                init python:
                    def keep():
                        config.change_language_callbacks.append({callback})
                        try:
                            renpy.save_persistent()
                        except ZeroDivisionError:
                            pass
                """)
            first = self.start(f"""
                $ meet("{language} a", "{language} b")
                $ preferences.language = "{language}"
                $ renpy.save_persistent()
                $ meet("{language} c", "{language} c")
                """, "first")
            second = self.start(f"""
                $ meet("{language} b", "{language} c")
                $ persistent.endings.add("{language}"), keep()
                """, "second")
            self.finish(first)
            self.finish(second)
        self.steps('assert eval (persistent.endings == {"french", "german"} and preferences.language == "german")')

    def test_the_player_is_told_when_the_file_cannot_be_read(self):
        (self.saves / "persistent").mkdir(parents=True)
        self.steps('assert eval ("will not be saved" in renpy.get_screen("notify").scope["message"])')
