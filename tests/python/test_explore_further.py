"""`emaki explore` beyond the moves on offer: menus, languages, saves and rollback, and force."""
import json

import test_explore_output
from test_explore import ExploreTest, choices

SKILL = """
    init python:
        class Darts(renpy.Displayable):
            def render(self, width, height, st, at):
                return renpy.Render(width, height)
            def event(self, event, x, y, st):
                return None
    screen darts():
        add Darts()
    default prize = 0
    label start:
        $ prize = 5
        call screen darts
        if _return == "bull":
            $ share = 1 / (prize - 5)
        jump expression "after_" + "darts"
    label after_darts:
        "Done."
        return
    """


def told(report, key="errors"):
    return [(entry["line"], entry["kind"]) for entry in report[key] if entry["severity"] != "note"]


class Menus(ExploreTest):
    def test_a_screen_that_the_pause_menu_opens_is_tried_early_and_late(self):
        report = self.explore("""
            default coins = 1
            init python:
                pause_screen.items.append(("Codex", ShowMenu("codex")))
            screen codex():
                default open = False
                textbutton "Prices" action SetScreenVariable("open", True)
                if open:
                    text "[1 / coins]"
            label start:
                "One."
                $ coins = 0
                "Two."
            """, status=1)
        self.assertEqual(told(report), [(8, "exception")])
        self.assertEqual(choices(report["errors"][0]), ["codex", "Prices"])

    def test_the_menus_of_a_game_with_its_own_look(self):
        report = self.explore("""
            init python:
                gui.init(320, 180)
            screen save():
                tag menu
                textbutton "Notes" action ShowMenu("notes")
            screen notes():
                tag menu
                text str(unset)
            screen history():
                text _history_list[7].what
            label start:
                "One."
            """, status=1)
        self.assertEqual(told(report), [(8, "exception"), (10, "exception")])


class Languages(ExploreTest):
    def test_every_language_is_played(self):
        report = self.explore("""
            default name = "Al"
            label start:
                menu:
                    "Go":
                        "Hello, [name]." id hello
            translate french hello:
                "Bonjour, [nom]."
            translate french strings:
                old "Go"
                new "Aller"
            translate german hello:
                "Hallo, [name]."
            """, status=1)
        self.assertEqual(report["languages"], ["french", "german"])
        self.assertEqual(told(report), [(7, "exception")])
        self.assertEqual(choices(report["errors"][0]), ["french", "Aller"])

    def test_what_a_later_process_finds_in_an_edited_script_is_left_out(self):
        report = self.explore("""
            init python:
                with open(config.gamedir + "/added.rpy", "w") as file:
                    file.write("label added:\\n" + "    pass\\n" * 50)
                del file
            label start:
                "Hello." id hello
            translate french hello:
                "Bonjour."
            """, status=1)
        self.assertEqual(report["languages"], [])
        self.assertEqual([entry["message"] for entry in report["warnings"]],
                         ["the game did not play in the language french"])


class Saves(ExploreTest):
    def test_state_that_does_not_survive(self):
        report = self.explore("""
            define bag = []
            default hero = Hero()
            default kept = {"a": [1]}
            init python:
                class Hero:
                    met = 0
                    def __getstate__(self):
                        return {}
            label start:
                $ hero.name = "Al"
                "One."
                $ bag.append(1)
                $ kept["a"].append(2)
                "Two."
                $ Hero.met += 1
                "Three."
            """, status=1)
        self.assertEqual(report["errors"], [])
        self.assertEqual(sorted(entry["message"].split("'")[1] for entry in report["warnings"]),
                         ["Hero.met", "bag", "hero"])
        self.assertEqual(told(report, "warnings")[:2], [(1, "lost_state"), (2, "lost_state")])

    def test_code_that_runs_on_loading(self):
        report = self.explore("""
            label after_load:
                $ version = 1 / 0
                return
            label start:
                "One."
            """, status=1)
        self.assertEqual(told(report), [(2, "exception")])
        self.assertEqual(report["errors"][0]["route"][-1]["move"], "reload")


class Force(ExploreTest):
    def test_what_a_screen_could_return_is_tried_and_marked(self):
        report = self.explore(SKILL, status=1)
        self.assertEqual(report["unreached"], [])
        self.assertEqual((report["reached_by_force"], report["forced"][0]["line"]), (6, 13))
        self.assertEqual([(entry["line"], entry["forced"]) for entry in report["errors"]], [(14, True)])
        self.assertEqual(choices(report["errors"][0]), ["'bull'"])

    def test_a_label_is_entered_from_the_nearest_state(self):
        report = self.explore("""
            default tries = 0
            default key = None
            screen lock():
                timer 1 repeat True action If(False, Jump("vault"))
            label start:
                menu:
                    "Take the key":
                        $ key = "brass"
                "Ready."
                call screen lock
            label vault:
                "[key.upper()]"
                if key == "gold":
                    call count
                return
            label count:
                $ tries += 1
                return
            label cut:
                "Nothing leads here."
            """)
        self.assertEqual([gap["label"] for gap in report["unreached"]], ["cut"])
        self.assertEqual((report["reached_by_force"], report["errors"]), (8, []))

    def test_a_game_that_was_played_out_is_not_forced(self):
        report = self.explore("""
            label start:
                if False:
                    jump dead
                return
            label dead:
                "Never."
            """)
        self.assertEqual((report["reached_by_force"], report["unreached"][-1]["label"]), (0, "dead"))


class Replays(ExploreTest):
    replay = test_explore_output.Routes.replay

    def test_a_forced_route_replays(self):
        report = self.explore(SKILL, status=1)
        route = self.home / "route.json"
        route.write_text(json.dumps(report["errors"][0]))
        self.assertIn("script.rpy:14", self.replay(route, "ZeroDivisionError"))
