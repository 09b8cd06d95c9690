# The files in saves/ were made from this script by its testcase. They are frozen: never make them again.
init python:
    import collections
    import datetime
    import enum

    class Mood(enum.Enum):
        CALM = 1

    class Room:
        def __init__(self):
            self.doors = [self]

    def is_whole():
        return (line() == "Two, Ann." and gold == 2 and speaker is ann and hall.doors == [hall] and mood is Mood.CALM
                and counts == {"a": 2} and day == datetime.date(2020, 1, 2) and quest.stage == 3 and place == "attic"
                and renpy.call_stack_depth() == 1 and renpy.get_screen_variable("shown", "status") == 7
                and emaki.pixel(25, 45) == (0, 255, 0) and emaki.pixel(300, 20) == (255, 0, 0)
                and [entry.what for entry in _history_list if entry.kind != "current"] == ["One."]
                and [entry[1] for entry in nvl_list] == ["One."]
                and persistent.endings == {"good"} and preferences.afm_time == 7 and renpy.seen_label("inner"))

    def is_one_line_back():
        return gold == 1 and counts == {"a": 1} and renpy.call_stack_depth() == 0

define ann = Character("Ann")
define page = Character(None, kind=nvl)
default gold = 1
default quest.stage = 3
default hall = Room()
default mood = Mood.CALM
default counts = collections.Counter("a")
image red = Solid("#f00")

transform aside(x):
    xpos x

screen status(number):
    default shown = number

label start:
    scene red
    show expression Solid("#0f0", xysize=(10, 10)) as dot at aside(20):
        yoffset 40
    show screen status(7)
    page "One."
    $ gold, speaker, day = 2, ann, datetime.date(2020, 1, 2)
    $ counts["a"] += 1
    call inner("attic")
    return

label inner(place):
    speaker "Two, [speaker]."
    return

testcase make:
    advance
    $ persistent.endings, preferences.afm_time = {"good"}, 7
    $ renpy.save("1-1")
    assert eval (is_whole())
