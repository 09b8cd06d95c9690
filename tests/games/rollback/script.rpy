define config.screen_width = 320
define config.screen_height = 180
define config.has_autosave = False
default preferences.text_cps = 0

init python:
    import collections

    class Hero:
        def __init__(self):
            self.health = 10
            self.spells = {"fire": [1]}

    class Point:
        __slots__ = ("x", "y")

    class Bag(list):
        def append(self, item):
            self.added = item
            super().append(item)

    class Tally(NoRollback):
        passes = 0

    def everything():
        return repr([gold, items, ages, sorted(flags), vars(hero), world.day, getattr(point, "x", None), bag, vars(bag),
                     queue, order, raw, nested, getattr(store, "extra", "unset"), alias is items, defined])

    def line():
        return renpy.get_screen("say").scope["what"]

define defined = []
default gold = 5
default items = ["b", "a"]
default alias = items
default ages = {"ann": 20, "bob": 30}
default flags = {"awake"}
default hero = Hero()
default point = Point()
default bag = Bag()
default queue = collections.deque([1], maxlen=2)
default order = collections.OrderedDict(a=1, b=2)
default raw = bytearray(b"ab")
default nested = ([], frozenset())
default tally = Tally()
default world.day = 1
image red = Solid("#f00")
image blue = Solid("#00f")

label main_menu:
    return

label start:
    "Start."
    return

label changes:
    scene red
    $ tally.before = everything()
    "One."
    python:
        gold += 1
        items.append("c")
        items.sort()
        alias = list(items)
        ages["ann"] = ages.pop("ann") + 1
        flags ^= {"awake", "fed"}
        del hero.health
        hero.spells["fire"].append(2)
        world.day = 2
        point.x = 3
        bag.append("rope")
        queue.extend([2, 3])
        order.move_to_end("a")
        raw[0] = 0
        nested[0].append(Hero)
        defined.append(1)
        extra = "set"
        tally.passes += 1
        persistent.passed = True
    scene blue
    call deeper(7)
    return

label deeper(depth):
    $ tally.after = everything()
    "Two."
    "Three."
    return

testcase restores_everything_and_spares_what_it_should:
    run Jump("changes")
    advance until "Three."
    keysym "rollback"
    assert eval (line() == "Two." and everything() == tally.after and depth == 7 and renpy.call_stack_depth() == 1)
    keysym "rollback"
    assert eval (line() == "One." and everything() == tally.before != tally.after)
    assert eval (renpy.call_stack_depth() == 0 and not hasattr(store, "depth") and emaki.pixel(5, 5) == (255, 0, 0))
    assert eval (tally.passes == 1 and persistent.passed and renpy.in_rollback())
    keysym "rollforward"
    keysym "rollforward"
    assert eval (line() == "Three." and not renpy.in_rollback() and tally.passes == 2)
    keysym "rollforward"
    assert eval (line() == "Three.")

label fork:
    "Before."
    menu:
        "Left":
            $ way = "left"
        "Right":
            $ way = "right"
    $ draw = renpy.random.random()
    $ tally.draws = getattr(tally, "draws", set()) | {draw}
    "Went [way]."
    $ renpy.fix_rollback()
    "Fixed."
    $ renpy.block_rollback()
    "Blocked."

testcase choices_roll_forward_and_dice_repeat:
    run Jump("fork")
    advance
    click "Right"
    keysym "rollback"
    keysym "rollforward"
    assert "Went right."
    keysym "rollback"
    click "Left"
    assert eval (line() == "Went left." and len(tally.draws) == 1 and not renpy.in_rollback())

testcase fixed_choices_stay_and_blocks_hold:
    run Jump("fork")
    advance
    click "Right"
    advance
    keysym "rollback"
    keysym "rollback"
    assert eval (renpy.in_fixed_rollback())
    click "Left"
    assert screen "choice"
    click "Right"
    advance until "Blocked."
    keysym "rollback"
    assert eval (line() == "Blocked." and not renpy.can_rollback())

label block:
    python:
        count = 0
        name = renpy.input("Name?")
        for count in range(3):
            renpy.say(None, "Count [count], [name].")
    "After."

testcase a_python_block_is_replayed:
    run Jump("block")
    type "Ann"
    keysym "K_RETURN"
    advance until "After."
    keysym "rollback"
    assert eval (line() == "Count 2, Ann." and not renpy.get_screen("input"))
    keysym "rollback"
    assert eval (line() == "Count 1, Ann." and [each.what for each in _history_list][-2] == "Count 0, Ann.")
    $ renpy.save("inside")
    advance until "After."
    $ renpy.load("inside")
    assert eval (line() == "Count 1, Ann.")
    keysym "rollback"
    assert eval (line() == "Count 0, Ann.")

screen counter():
    default clicks = 0
    textbutton "More" action [SetVariable("gold", gold + 1), SetScreenVariable("clicks", clicks + 1)]
    textbutton "Done" ypos 60 action Return()

label shop:
    call screen counter
    $ renpy.retain_after_load()
    "Now retained." (interact=False)
    call screen counter
    "Left the shop."

testcase a_load_restarts_a_screen_unless_it_is_retained:
    run Jump("shop")
    click "More"
    $ renpy.save("plain")
    click "Done"
    click "More"
    $ renpy.save("retained")
    $ renpy.load("plain")
    assert eval (gold == 5)
    $ renpy.load("retained")
    assert eval (gold == 7)
    click "More"
    $ renpy.save("retained")
    $ renpy.load("retained")
    assert eval (gold == 8)

testcase rollback_goes_on_past_a_load:
    run Jump("changes")
    advance until "Three."
    $ renpy.save("1-1")
    $ renpy.load("1-1")
    assert eval (line() == "Three." and everything() == tally.after)
    keysym "rollback"
    keysym "rollback"
    $ del defined[:]
    assert eval (line() == "One." and everything() == tally.before and emaki.pixel(5, 5) == (255, 0, 0))

testcase history_entries_lead_back:
    run Jump("changes")
    advance until "Three."
    run RollbackToIdentifier(_history_list[-3].rollback_identifier)
    assert eval (line() == "One.")

label memory:
    scene blue
    "Gold [gold], in [_in_replay]."
    $ gold = 0
    "Spent."
    $ renpy.end_replay()
    "Never."

testcase a_replay_leaves_the_game_as_it_was:
    $ gold = 9
    assert eval (not Replay("memory").get_sensitive())
    run Replay("memory", {"gold": 2}, locked=False)
    assert "Gold 2, in memory."
    advance
    keysym "rollback"
    assert "Gold 2, in memory."
    advance
    advance
    assert eval (line() == "Start." and gold == 9 and _in_replay is None and not renpy.showing("blue"))

label churn:
    $ turn = 0
    while turn < 40:
        $ items = [Hero() for _ in range(200)]
        $ items[0].health = turn
        $ turn += 1
        "Turn [turn]."

testcase objects_that_were_let_go_come_back:
    run Jump("churn")
    advance until "Turn 40."
    $ renpy.rollback(checkpoints=30)
    assert eval (line() == "Turn 10." and items[0].health == 9)
    $ items[1].spells["fire"].clear()
    run RestartStatement()
    assert eval (line() == "Turn 10." and items[1].spells == {"fire": [1]})

testcase a_seed_gives_the_numbers_that_it_gives_in_renpy:
    $ renpy.random.seed(3)
    assert eval (renpy.random.randint(1, 100) == 3 and renpy.random.Random(5).randint(1, 100) == 80)
