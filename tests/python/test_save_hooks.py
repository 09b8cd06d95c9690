"""A game's own `__new__`, `__reduce__`, `__getstate__` and `__setstate__`, in loads, rollback and updates."""
from saved_game import SavedGameTest
from test_save_guard import graph, name, recipe

REGISTRY = """
init python:
    class Item:
        known = {}

        def __init__(self, key):
            self.key, self.price = key, 1
            Item.known[key] = self

        def __reduce__(self):
            return find_item, (self.key,)

    def find_item(key):
        return Item.known[key]

    class Clock:
        only = None

        def __new__(cls):
            cls.only = cls.only or super().__new__(cls)
            return cls.only

    class Guest:
        count = 0

        def __setstate__(self, state):
            vars(self).update(state)
            guests.append(self)
            Guest.count += 1

    Item("sword")
    guests = []
label start:
    $ held, clock, guest = find_item("sword"), Clock(), Guest()
    $ clock.hour = guest.age = 1
    "One."
    $ clock.hour = 2
    "Two."
"""
LOAD_AS_FOREIGN = '$ renpy.load("1-1")\nclick "Yes"\n'


class SaveHooksTest(SavedGameTest):
    def become_another_computer(self):
        (self.saves / "signing_key").unlink()

    def test_a_foreign_save_runs_its_hooks_for_good_only_once(self):
        self.write("script.rpy", REGISTRY)
        self.steps('$ renpy.save("1-1")')
        self.become_another_computer()
        self.steps(LOAD_AS_FOREIGN + 'assert eval (guests == [guest] and Guest.count == 1 and clock is Clock.only)\n'
                   'assert eval (held is find_item("sword"))')

    def test_a_dishonest_save_cannot_fill_what_a_registry_hands_out(self):
        self.write("script.rpy", REGISTRY)
        self.steps('$ renpy.save("good")')
        item = recipe("call", name("store", "Item"), name("store", "find_item"), "sword", state=({"price": 9},))
        guest = recipe("new", name("store", "Guest"), parts=[(2, [{"age": 3}])])
        self.rewrite("good", "1-1", state=graph(("variable", "", "guest", guest), ("variable", "", "held", item)))
        self.steps(LOAD_AS_FOREIGN + 'assert eval ("may not change" in message() and held.price == 1 and not guests)')

    def test_a_singleton_is_changed_only_by_a_load_that_succeeds(self):
        self.write("script.rpy", REGISTRY)
        self.steps("""
            $ renpy.save("1-1")
            advance
            assert eval (renpy.get_save_data("1-1")["clock"].hour == 1 and clock.hour == 2)
            $ renpy.load("1-1")
            assert eval (clock is Clock.only and clock.hour == 1)
            advance
            keysym "rollback"
            assert eval (clock.hour == 1)
            """)
        self.write("script.rpy", REGISTRY.replace("Guest", "Visitor"))
        self.steps('advance\n$ renpy.load("1-1")\nassert eval ("Guest" in message() and clock.hour == 2)')

    def test_hooks_of_a_foreign_save_may_use_characters_and_plain_functions(self):
        self.write("script.rpy", """
            define ann = Character("Ann", color="#f00")
            init python:
                import functools, math, operator

                class Spell:
                    def __call__(self):
                        return 7

                class Card:
                    def __setstate__(self, state):
                        vars(self).update(state)
                        assert isinstance(self.who, ADVCharacter) and self.who == ann and {ann: 1}[self.who]
                        self.spell.card = self
                        self.shown = [self.who.name.upper(), self.who.who_args.get("color"), self.spell(),
                                      *(each(4) for each in self.rules), self.key(self.who)]
            label start:
                $ card = Card()
                $ card.who, card.spell, card.key = ann, Spell(), operator.attrgetter("name")
                $ card.rules = [abs, math.sqrt, functools.partial(max, 9), "{}!".format]
                $ from random import *
                "One."
            """)
        self.assertNotIn("warning", self.steps('$ renpy.save("1-1")'))
        self.become_another_computer()
        self.steps(LOAD_AS_FOREIGN + '$ assert card.shown == ["ANN", "#f00", 7, 4, 2, 9, "4!", "Ann"]\n'
                   'assert eval (card.spell.card is card and getrandbits(1) < 2)')

    def test_rollback_after_a_load_reaches_what_hooks_have_copied(self):
        self.write("script.rpy", """
            init python:
                class Bag:
                    def __getstate__(self):
                        return {"things": list(self.items)}

                    def __setstate__(self, state):
                        self.items = state["things"]

                class Box:
                    def __setstate__(self, state):
                        self.items = list(state["items"])
            label start:
                $ bag, box = Bag(), Box()
                $ bag.items, box.items = ["map"], ["pin"]
                "One."
                $ bag.items.append("key"), box.items.append("nail")
                "Two."
            """)
        self.steps('advance\n$ renpy.save("1-1")')
        self.steps("""
            $ renpy.load("1-1")
            assert eval (bag.items + box.items == ["map", "key", "pin", "nail"])
            keysym "rollback"
            assert eval (bag.items + box.items == ["map", "pin"])
            advance
            assert eval (bag.items + box.items == ["map", "key", "pin", "nail"])
            """)

    def test_rollback_after_a_load_follows_a_class_that_an_update_has_changed(self):
        story = """
            init python:
                class Base:
                    pass

                class Hero:
                    {}

                class Pet(Base):
                    {}
            label start:
                $ hero, pet = Hero(), Pet()
                $ hero.hp, hero.bag, pet.legs = 5, ["map"], 4
                "One."
                $ hero.hp = 3
                "Two."
                $ hero.bag.append("key")
                "Three."
            """
        self.write("script.rpy", story.format("pass", "pass"))
        self.steps('advance until "Three."\n$ renpy.save("1-1")')
        self.write("script.rpy", story.format(
            'def __setstate__(self, old): vars(self).update(health=old["hp"] * 10, things=set(old["bag"]))',
            '__slots__ = ["legs"]'))
        self.steps("""
            $ renpy.load("1-1")
            assert eval (vars(hero) == dict(health=30, things={"map", "key"}) and pet.legs == 4)
            keysym "rollback"
            assert eval (vars(hero) == dict(health=30, things={"map"}))
            keysym "rollback"
            assert eval (vars(hero) == dict(health=50, things={"map"}))
            """)
