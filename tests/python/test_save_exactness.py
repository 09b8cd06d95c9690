"""Saving only reads, and a load or a rollback gives back what the player saw."""
from saved_game import SavedGameTest

FIGHT = """
init python:
    def fight():
        import datetime, random, uuid
        own = random.Random()
        for turn in range(4):
            rolls = [renpy.random.randint(1, 10 ** 9), random.random(), own.random(), time.time(), time.monotonic(),
                     datetime.datetime.now(), os.urandom(4).hex(), uuid.uuid4(), time.strftime("%c")]
            store.seen = seen + [rolls]
            renpy.say(None, f"Turn {turn}: {hash(rolls[3])}")

    def draw_on_screen():
        import random
        return renpy.random.random() + random.random()

default seen = []
screen flicker():
    $ draw_on_screen()
label start:
    $ renpy.random.seed(os.urandom(8))
    "Ready."
    $ fight()
    "Over."
label after_load:
    $ draw_on_screen()
    return
"""
NOTE = '$ open("seen.txt", "w").write(repr((seen, line()))) and None\n'
IS_AS_NOTED = 'assert eval (repr((seen, line())) == open("seen.txt").read())\n'
SIGN = """
default sign = {}
default ends = 0
init python:
    def move():
        smooth_changes.start("sign", {"y": 0.0}, [{"y": 10.0}, {"y": 30.0}], sign, 1,
                             on_end=lambda: setattr(store, "ends", ends + 1))
screen sign():
    $ smooth_changes.update("sign")
label start:
    $ move()
    show screen sign
    "One."
    "Two."
    "Three."
"""


class SaveExactnessTest(SavedGameTest):
    def test_a_place_in_a_block_comes_back_with_its_dice_and_clocks(self):
        for extra in ("", "define config.overlay_screens = ['flicker']"):
            self.write("script.rpy", FIGHT + extra)
            self.steps('advance until "Turn 2"\n' + NOTE + '$ renpy.save("1-1")\nadvance\nkeysym "rollback"\n'
                       + IS_AS_NOTED)
            self.steps('$ renpy.load("1-1")\n' + IS_AS_NOTED + 'advance\n' + NOTE + 'advance\nkeysym "rollback"\n'
                       + IS_AS_NOTED)

    def test_generators_of_init_code_and_dice_on_screens_come_back(self):
        self.write("script.rpy", """
            init python:
                import random
                loose = random.Random()

                class Deck:
                    shuffler = random.Random()
            screen card(block_rolls):
                default rolls = [*block_rolls, renpy.random.random(), random.random()]
                textbutton "Done" action Return()
            init python:
                def rolls():
                    return repr(renpy.get_screen_variable("rolls", "card"))
            label start:
                "Ready."
                $ renpy.call_screen("card", [loose.random(), Deck.shuffler.random(), time.process_time()])
                "Over."
            """)
        same = 'assert eval (rolls() == open("seen.txt").read())\n'
        self.steps('advance\n$ open("seen.txt", "w").write(rolls()) and None\n$ renpy.save("1-1")\nclick "Done"\n'
                   'keysym "rollback"\n' + same)
        self.steps('$ renpy.load("1-1")\n' + same)

    def test_a_screen_that_is_asked_again_is_followed_by_the_same_dice(self):
        self.write("script.rpy", """
            default seen = []
            screen door():
                textbutton "Open" action [SetVariable("is_open", True), Return()]
            label start:
                "Ready."
                python:
                    import random
                    renpy.call_screen("door")
                    seen = [renpy.random.random(), random.random(), time.time(), os.urandom(4).hex()]
                    renpy.say(None, "Inside.")
            """)
        self.steps('$ renpy.random.seed(5)\nadvance\nclick "Open"\n' + NOTE + '$ renpy.save("1-1")')
        self.steps('$ renpy.load("1-1")\nclick "Open"\n' + IS_AS_NOTED)

    def test_an_answer_is_the_block_s_own_object_as_it_was_when_it_was_given(self):
        self.write("script.rpy", """
            screen till(wares):
                textbutton "Buy" action Return(("buy", wares[1], {"coins": [1]}))
            label start:
                "Ready."
                python:
                    wares = [["map"], ["key"]]
                    first = renpy.display_menu([(each[0], each) for each in wares])
                    first.append("seen")
                    verb, second, purse = renpy.call_screen("till", wares)
                    second.append("bought")
                    purse["coins"].append(2)
                    renpy.say(None, "Paid.")
                    renpy.say(None, "Bye.")
            """)
        is_whole = ('$ assert wares == [["map", "seen"], ["key", "bought"]] and purse == {"coins": [1, 2]}, purse\n'
                    '$ assert first is wares[0] and second is wares[1] and line() == "Paid."\n')
        self.steps('advance\nclick "map"\nclick "Buy"\n$ renpy.save("1-1")\n'
                   + ('advance\nkeysym "rollback"\n' + is_whole) * 2
                   + 'keysym "rollback"\nkeysym "rollback"\nkeysym "rollforward"\nclick "Buy"\n' + is_whole)
        self.steps('$ renpy.load("1-1")\n' + is_whole)
        (self.saves / "signing_key").unlink()
        self.steps('$ renpy.load("1-1")\nclick "Yes"\n' + is_whole)

    def test_what_follows_a_load_is_left_to_chance_and_then_stays(self):
        self.write("script.rpy", """
            label start:
                $ renpy.random.random()
                "One."
                $ roll = renpy.random.random()
                "Two."
            """)
        self.steps("""
            $ renpy.save("1-1")
            advance
            $ renpy.session["first"] = roll
            $ renpy.load("1-1")
            advance
            $ assert roll != renpy.session["first"]
            $ renpy.session["second"] = roll
            keysym "rollback"
            advance
            assert eval (roll == renpy.session["second"])
            """)

    def test_a_block_is_replayed_after_its_label_was_renamed_and_after_load_has_spoken(self):
        story = ('label start:\n    jump {0}\nlabel {0}:\n    python:\n        for n in range(3):\n'
                 '            renpy.say(None, f"Line {{n}}")\nlabel after_load:\n    "Welcome back."\n    return\n')
        self.write("script.rpy", story.format("old"))
        self.steps('advance until "Line 2"\n$ renpy.save("1-1")')
        self.write("script.rpy", story.format("new"))
        self.steps('$ renpy.load("1-1")\nassert "Welcome back."\nadvance\nassert eval (line() == "Line 2")')

    def test_a_smooth_change_goes_on_and_ends_once(self):
        for maker in ("default sign = {}", "define sign = {}", "define signs = [{}]"):
            with self.subTest(maker):
                sign = "signs[0]" if "signs" in maker else "sign"
                self.write("script.rpy", SIGN.replace("default sign = {}", maker).replace(", sign,", f", {sign},"))
                self.check_smooth_change(sign)

    def check_smooth_change(self, sign):
        self.steps('pause 1.5\nadvance\n$ renpy.save("1-1")\npause 1\nadvance\n$ renpy.save("1-2")')
        self.steps("""
            $ renpy.load("1-1")
            assert eval (line() == "Two." and 19 < sign["y"] < 27 and ends == 0) timeout 0.1
            pause 1
            assert eval (sign == {"y": 30.0} and ends == 1)
            $ renpy.load("1-2")
            pause 3
            assert eval (ends == 1 and smooth_changes.ended("sign") and sign == {"y": 30.0})
            keysym "rollback"
            keysym "rollback"
            pause 3
            assert eval (line() == "One." and sign == {"y": 30.0} and ends == 1)
            """.replace(" sign", " " + sign).replace("(sign", "(" + sign))
        self.steps(f'$ renpy.load("1-2")\nassert eval ({sign}["y"] == 30) timeout 0.1')

    def test_a_fixed_choice_stays_fixed_through_a_load(self):
        self.write("script.rpy", """
            label start:
                "Begin."
                menu:
                    "Tea":
                        $ drink = "tea"
                    "Milk":
                        $ drink = "milk"
                $ renpy.fix_rollback()
                "Poured."
            """)
        self.steps('advance\nclick "Tea"\n$ renpy.save("after")\n'
                   'keysym "rollback" until "Begin."\n$ renpy.save("back")')
        for slot, step in (("after", 'keysym "rollback"'), ("back", "advance")):
            self.steps(f"""
                $ renpy.load("{slot}")
                {step}
                assert eval (renpy.in_fixed_rollback())
                assert not eval (renpy.get_screen("choice").scope["items"][1].action.get_sensitive())
                click "Tea"
                assert eval (drink == "tea")
                """)

    def test_saving_touches_no_live_object(self):
        self.write("script.rpy", """
            init python:
                import collections

                class Careless:
                    def __getstate__(self):
                        self.bag.append("packed")
                        del self.torch
                        return vars(self)
            default turns = collections.deque("abc")
            default hero = Careless()
            default asked = []
            label start:
                $ hero.bag, hero.torch = [], 1
                "Ready."
                python:
                    turns.rotate(1)
                    hero.bag.append("sword")
                    for name in turns:
                        asked.append(name)
                        renpy.save("1-1")
                "Over."
            """)
        self.steps("""
            advance
            assert eval (asked == list("cab") and vars(hero) == {"bag": ["sword"], "torch": 1})
            assert eval (vars(renpy.get_save_data("1-1")["hero"]) == {"bag": ["packed"]})
            """)

    def test_a_save_that_is_written_while_the_game_plays_on_holds_its_own_moment(self):
        self.write("script.rpy", """
            default town = [[number] for number in range(3000)]
            init python:
                def age():
                    for house in town:
                        house.append(0)
                    town.reverse()
            label start:
                "One."
                $ age()
                "Two."
                $ age()
                "Three."
            """)
        self.steps("""
            advance
            $ renpy.session["writer"] = emaki.core.lazy.load("emaki.persistence.saves.save_writer:SaveWriter")()
            assert not eval (any(renpy.session["writer"].advance(0) for _ in range(20)))
            advance
            assert not eval (any(renpy.session["writer"].advance(0) for _ in range(20)))
            keysym "rollback" until "One."
            assert eval (renpy.session["writer"].advance(1000))
            $ saved = emaki.core.lazy.load("emaki.persistence.saves.saved_game:SavedGame")(renpy.session["writer"].data)
            assert eval (saved.variables["", "town"] == [[number, 0] for number in reversed(range(3000))])
            """)

    def test_history_that_is_too_large_is_cut_with_a_warning(self):
        self.write("script.rpy", """
            default cells = [0] * 150000
            label start:
                "Line [cells[0]]."
                $ cells[:] = [cells[0] + 1] * len(cells)
                jump start
            """)
        self.assertIn("fewer steps of rollback", self.steps('advance until "Line 5."\n$ renpy.save("1-1")'))
        self.steps('$ renpy.load("1-1")\nkeysym "rollback"\nassert eval (set(cells) == {4})')
