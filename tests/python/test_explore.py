"""`emaki explore`: what it reaches, and what it reports."""
import json
import subprocess
import sys

from game_folder import BARE, EMAKI, ROOT, GameTest

sys.path.insert(0, str(ROOT / "benchmarks/explore"))
import make_story  # noqa: E402


def choices(entry):
    return [step["text"] for step in entry["route"] if "text" in step]


class ExploreTest(GameTest):
    def explore(self, script, seconds=250, seed=0, status=0):
        self.write("bare.rpy", BARE)
        self.write("script.rpy", script)
        result = self.emaki("explore", "--json", "--seconds", str(seconds), "--seed", str(seed))
        self.assertEqual(result.returncode, status, result.stdout + result.stderr)
        return json.loads(result.stdout)

    def assert_covers(self, script, status=0):
        report = self.explore(script, status=status)
        self.assertEqual(report["unreached"], [])
        self.assertEqual(report["reached"], report["statements"])
        return report


class Coverage(ExploreTest):
    def test_the_sample_is_covered_and_has_two_endings(self):
        result = subprocess.run([EMAKI, "explore", ROOT / "games/last_bus", "--json", "--seconds", "250"],
                                env=self.environment, capture_output=True, text=True, timeout=300)
        self.assertEqual(result.returncode, 0, result.stdout + result.stderr)
        report = json.loads(result.stdout)
        self.assertEqual(report["reached"], report["statements"])
        self.assertEqual(sorted(ending["label"] for ending in report["endings"]), ["go_home", "stay_on"])
        self.assertEqual(report["stopped"], "exhausted")
        self.assertEqual(list(self.home.iterdir()), [])

    def test_equal_states_merge_so_that_a_loop_is_played_out(self):
        report = self.assert_covers("""
            default seen = set()
            label start:
                menu:
                    "Hall":
                        $ seen.add("hall")
                    "Yard":
                        $ seen.add("yard")
                    "Leave" if len(seen) == 2:
                        return
                jump start
            """)
        self.assertEqual((report["stopped"], report["states"]), ("exhausted", 5))
        self.assertEqual(len(choices(report["endings"][0])), 3)

    def test_states_that_differ_only_in_which_object_a_variable_holds_stay_apart(self):
        for first, second in (("ann", "bob"), ("pair[0]", "pair[1]"), ("eileen", "lucy"),
                              ("datetime.date(2020, 1, 1)", "datetime.date(2020, 1, 2)")):
            with self.subTest(first):
                report = self.explore(f"""
                    init python:
                        import datetime
                        class Person:
                            love = 0
                    define eileen = Character("Eileen")
                    define lucy = Character("Lucy")
                    default ann = Person()
                    default bob = Person()
                    default pair = [Person(), Person()]
                    default chosen = None
                    label start:
                        menu:
                            "First":
                                $ chosen = {first}
                            "Second":
                                $ chosen = {second}
                        menu:
                            "On":
                                $ 1 / (chosen == {first})
                    """, status=1)
                self.assertEqual([choices(error) for error in report["errors"]], [["Second", "On"]])
                self.assertEqual((report["stopped"], report["states"]), ("exhausted", 4))

    def test_measuring_a_condition_adds_no_key_to_a_defaultdict(self):
        self.assert_covers("""
            init python:
                import collections
            default love = collections.defaultdict(int)
            label start:
                menu:
                    "Leave":
                        $ assert not love
                        return
                    "Stay":
                        $ love["ann"] += 1
                if love["ann"] > 0 and "ann"[:1]:
                    "She smiles."
                return
            """)

    def test_what_is_not_reached_is_listed(self):
        report = self.explore("""
            default locked = True
            label start:
                if not locked:
                    "Inside."
                return
            label cut:
                "Nobody comes here."
                return
            """)
        self.assertEqual((report["statements"], report["reachable"], report["reached"]), (9, 6, 5))
        self.assertEqual([(gap["line"], gap["statements"], gap["reachable"]) for gap in report["unreached"]],
                         [(4, 1, True), (6, 3, False)])

    def test_it_steers_to_a_score_that_chance_would_not_bring(self):
        menus = "".join('    menu:\n' + "".join(f'        "{way}":\n            $ love += {int(way == n * n % 3)}\n'
                                                for way in range(3)) + f"    $ mood{n} = love\n" for n in range(20))
        report = self.explore(f"default love = 0\nlabel start:\n{menus}    if love == 20:\n        $ 1 / 0\n", status=1)
        self.assertEqual(choices(report["errors"][0]), [str(n * n % 3) for n in range(20)])

    def test_buttons_keys_timers_links_and_drags_are_all_tried(self):
        self.assert_covers("""
            init python:
                def dropped(drags, target):
                    return target and target.drag_name
            screen room():
                default open = False
                textbutton "Lid" action ToggleScreenVariable("open")
                if open:
                    textbutton "Take" action Return("take") ypos 40
                imagemap:
                    ground Solid("#333")
                    hover Solid("#555")
                    ypos 90
                    hotspot (0, 0, 20, 20) action Jump("door")
                key "K_F7" action Return("key")
                timer 30 action Return("late")
            screen countdown():
                default left = 200
                timer 0.01 repeat True action If(left > 0, SetScreenVariable("left", left - 1), Jump("slow"))
            screen table():
                draggroup:
                    drag drag_name "coin" droppable False dragged dropped child Solid("#ff0", xysize=(20, 20))
                    drag drag_name "cup" draggable False xpos 100 child Solid("#00f", xysize=(20, 20))
                    drag drag_name "hat" draggable False xpos 200 child Solid("#0f0", xysize=(20, 20))
            screen pocket():
                textbutton "Map" action Jump("map")
            label start:
                call screen room
                if _return == "take":
                    "See the {a=jump:note}note{/a}."
                elif _return == "key":
                    show screen pocket
                    "A pocket."
                elif _return == "late":
                    call screen table
                    if _return == "hat":
                        "In the hat."
                return
            label door:
                show screen countdown
                menu:
                    "Run":
                        return
            label slow:
                return
            label note:
                return
            label map:
                return
            """)

    def test_a_screen_shown_over_a_pause_and_a_late_button_are_used(self):
        self.assert_covers("""
            transform late:
                alpha 0
                pause 2
                alpha 1
            screen town():
                textbutton "Inn" action Jump("inn") at late
            label start:
                show screen town
            label wait:
                pause
                jump wait
            label inn:
                hide screen town
                pause 3
                $ renpy.pause(60, hard=True)
                return
            """)

    def test_inputs_get_a_name_nothing_and_the_password(self):
        report = self.assert_covers("""
            label start:
                $ word = renpy.input("Word?")
                if word.lower() == "swordfish":
                    $ age = int(renpy.input("Age?"))
                elif not word:
                    "Silence."
                return
            """, status=1)
        self.assertEqual([choices(error) for error in report["errors"]], [["swordfish", "Alex"]])

    def test_a_password_that_python_compares_with_a_variable_is_typed(self):
        script = """
            init python:
                import random
            label start:
                python:
                    combination = str(random.Random().randint(1000, 9999))
                    opened = renpy.input("Combination?") == combination
                if opened:
                    $ 1 / 0
                return
            """
        first, again = (self.assert_covers(script, status=1) for _ in range(2))
        self.assertEqual(first["errors"], again["errors"])

    def test_a_setting_of_the_game_s_own_is_found_in_its_preferences(self):
        self.write("script.rpy", """
            default persistent.grown_up = False
            screen preferences():
                tag menu
                textbutton "Quiet" action Preference("all mute", "toggle")
                textbutton "I am 18" action ToggleField(persistent, "grown_up") ypos 40
                textbutton "Back" action Return() ypos 80
            label start:
                if persistent.grown_up:
                    $ 1 / 0
                return
            """)
        error, = json.loads(self.emaki("explore", "--json").stdout)["errors"]
        self.assertIn("I am 18", choices(error))
        self.assertNotIn("Quiet", choices(error))

    def test_a_displayable_that_only_hands_events_on_gets_no_clicks(self):
        report = self.assert_covers("""
            init python:
                class Letter(renpy.Displayable):
                    child = Text("a")
                    def render(self, width, height, st, at):
                        return renpy.Render(20, 20)
                    def event(self, ev, x, y, st):
                        return self.child.event(ev, x, y, st)
            screen sign():
                add Letter()
                textbutton "On" action Return() ypos 100
            label start:
                call screen sign
                return
            """)
        self.assertLess(report["runs"], 9)

    def test_a_bar_is_moved_to_both_ends(self):
        self.assert_covers("""
            default heat = 2
            screen stove():
                bar value VariableValue("heat", 10) xysize (200, 20) pos (50, 50)
                textbutton "Cook" action Return() ypos 100
            label start:
                call screen stove
                if heat == 0:
                    "Raw."
                elif heat == 10:
                    "Burnt."
                return
            """)

    def test_the_clues_of_a_day_that_repeats_are_gathered_in_their_order(self):
        clues = "".join(f"default clue{n} = {n == 0}\n" for n in range(13))
        day = "".join(f'    menu:\n        "Wait":\n            pass\n        "Look":\n            if clue{n}:\n'
                      f"                $ clue{n + 1} = True\n            jump day\n" for n in reversed(range(12)))
        self.assert_covers(f"{clues}default days = 0\nlabel start:\nlabel day:\n    $ days += 1\n{day}"
                           "    if not clue12:\n        jump day\n    return\n")

    def test_each_question_of_a_python_block_branches(self):
        self.assert_covers("""
            init python:
                def ask():
                    return [renpy.display_menu([("Yes", 1), ("No", 0)]) for _ in range(3)]
            label start:
                $ answers = ask()
                if answers == [0, 1, 0]:
                    "That is the code."
                return
            """)

    def test_persistent_gates_open_in_later_games_and_are_shut_in_the_first(self):
        report = self.assert_covers("""
            label start:
                if persistent.red and persistent.blue:
                    jump true_end
                menu:
                    "Red":
                        $ persistent.red = True
                    "Blue":
                        $ persistent.blue = True
                return
            label true_end:
                return
            """)
        moves = [step.get("text", step["move"]) for step in report["endings"][-1]["route"]]
        self.assertEqual((moves[::2], sorted(moves[1::2])), (["launch"] * 3, ["Blue", "Red"]))

    def test_luck_varies_and_a_seed_repeats_it(self):
        script = """
            init python:
                import random
            label start:
                if renpy.random.randint(1, 20) == 1:
                    "Lucky."
                if random.random() < 0.05:
                    $ 1 / 0
                return
            """
        first, again = (self.assert_covers(script, status=1) for _ in range(2))
        self.assertEqual(first | {"seconds": 0}, again | {"seconds": 0})
        self.assertNotEqual(first["errors"], self.explore(script, seed=5, status=1)["errors"])

    def test_a_choice_in_the_splash_screen_leads_on_to_the_story(self):
        report = self.assert_covers("""
            label splashscreen:
                menu:
                    "Calm":
                        $ mode = 1
                    "Wild":
                        $ mode = 2
                return
            label start:
                if mode == 2:
                    "Wild it is."
                return
            """)
        self.assertEqual([ending["label"] for ending in report["endings"]], ["start"])

    def test_the_story_is_played_though_the_main_menu_fails(self):
        self.write("script.rpy", """
            screen main_menu():
                text missing_title
            label start:
                "Hello."
                return
            """)
        report = json.loads(self.emaki("explore", "--json").stdout)
        self.assertEqual((report["reached"], [error["line"] for error in report["errors"]]), (3, [2]))


class Findings(ExploreTest):
    def test_a_fault_behind_one_pair_of_fifty_choices(self):
        report = self.explore("\n".join(make_story.pair()), status=1)
        error, = report["errors"]
        self.assertIn("ZeroDivisionError", error["message"])
        self.assertLessEqual({"Right at 7", "Left at 31"}, set(choices(error)))

    def test_the_route_to_a_fault_is_the_shortest(self):
        report = self.explore("""
            default steps = 0
            label start:
                menu:
                    "Wander":
                        $ steps += 1
                        jump start
                    "Long way":
                        menu:
                            "On":
                                pass
                    "Short way":
                        pass
                $ 1 / 0
                return
            """, status=1)
        self.assertEqual([(error["line"], choices(error)) for error in report["errors"]], [(13, ["Short way"])])

    def test_it_goes_on_past_errors_and_missing_files(self):
        self.write("broken.png", b"not a picture")
        report = self.assert_covers("""
            image bg lost = "lost.png"
            screen faulty():
                text 1 / 0
            label start:
                scene bg lost
                show expression "broken.png"
                play music "lost.ogg"
                "One."
                $ name = undefined_function()
                "Hello, [name]."
                show screen faulty
                "Two."
                menu:
                    "Three":
                        "Four."
                return
            """, status=1)
        self.assertEqual([(error["line"], error["kind"], error.get("past_error", False)) for error in report["errors"]],
                         [(3, "exception", True), (5, "missing_file", False), (6, "bad_file", False),
                          (7, "missing_file", False), (9, "exception", False)])

    def test_a_speaker_whose_name_is_unset_on_one_route_fails_on_a_line_that_was_seen(self):
        report = self.explore("""
            define hero = Character("[name]")
            label start:
                menu:
                    "Named":
                        $ name = "Kim"
                    "Nameless":
                        pass
                "One."
                "Two."
                hero "Three."
                "Four."
                return
            """, status=1)
        self.assertEqual([(error["line"], choices(error)) for error in report["errors"]], [(10, ["Nameless"])])

    def test_dialogue_that_overflows_its_box(self):
        report = self.explore("""
            screen say(who, what):
                window id "window" ysize 60 yalign 1.0 padding (0, 0):
                    text what id "what" size 16 pos (0, 0) min_width 340
            label start:
                "Short."
                $ words = "word " * 60
                "[words]"
                "Short again."
                "And again."
                "This line is one of a run of plain ones, which are skimmed, and it is far too long for a box so small.
                    It goes on and on, over more rows than the box has room for, until it runs out at the bottom."
                "Short."
                return
            """, status=1)
        self.assertEqual((report["errors"], [(each["line"], each["kind"]) for each in report["warnings"]]),
                         ([], [(7, "overflow"), (10, "overflow")]))

    def test_a_window_that_only_wraps_its_text_has_no_side_to_overflow(self):
        report = self.explore("""
            screen say(who, what):
                window id "window" padding (0, 0):
                    text what id "what" size 16 pos (40, 0) xsize 200
            label start:
                "A line that is long enough to be broken."
                return
            """)
        self.assertEqual(report["warnings"], [])

    def test_a_syntax_error_is_told_with_or_without_early_python(self):
        for early in ("", "python early:\n    pass\n"):
            self.write("early.rpy", early)
            report = self.explore("label start:\n    return\nlabel other:\n    jump\n", status=1)
            self.assertEqual([(error["file"], error["line"]) for error in report["errors"]], [("script.rpy", 4)])

    def test_endless_loops_end(self):
        report = self.explore("""
            label start:
                menu:
                    "Spin":
                        python:
                            while True:
                                pass
                    "Talk":
                        pass
            label again:
                "And again."
                jump again
            """, seconds=2, status=1)
        self.assertIn("infinite loop", report["errors"][0]["message"])

    def test_text_gives_places_routes_and_a_summary(self):
        self.write("bare.rpy", BARE)
        self.write("script.rpy", """
            label start:
                $ print("noise")
                menu:
                    "Fall":
                        jump nowhere
                    "Stop":
                        $ renpy.quit()
            """)
        result = self.emaki("explore")
        self.assertEqual(result.returncode, 1)
        self.assertRegex(result.stdout,
                         r'(?s)^script\.rpy:5:\d+: .*nowhere.*\n  route: "Fall"\n.*quit.*"Stop".*1 ending, 1 error')
        self.assertNotIn("noise", result.stdout)

    def test_a_script_that_cannot_be_read_is_an_error(self):
        report = self.explore('label start:\n    "Unclosed\n', status=1)
        self.assertEqual((report["stopped"], report["errors"][0]["line"]), ("failed", 2))

    def test_wrong_calls(self):
        self.write("script.rpy", "label start:\n    return\n")
        for options in (["--seconds", "0"], ["--seconds", "nan"], ["--seed", "x"],
                        ["--report", self.home / "no/page.html"]):
            self.assertEqual(self.emaki("explore", *options).returncode, 2, options)

    def test_saves_and_links_stay_inside(self):
        self.environment["BROWSER"] = f"touch {self.home}/opened"
        self.assert_covers("""
            label start:
                python:
                    persistent.name = "x"
                    renpy.save_persistent()
                    renpy.save("1-1")
                    renpy.open_url((renpy.config.basedir + "/page.html"))
                    import webbrowser
                    webbrowser.open(renpy.config.basedir + "/page.html")
                "Done."
                return
            """)
        self.assertEqual(list(self.home.iterdir()), [])
