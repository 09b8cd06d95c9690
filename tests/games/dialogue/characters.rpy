init python:
    def watch(event, **given):
        said.append((event, given.get("start"), given.get("delay"), given.get("last_segment"), given["mood"]))

    class Shouter(ADVCharacter):
        def __init__(self, name, times):
            super().__init__(name, what_suffix="!" * times)

        def __call__(self, what, **arguments):
            super().__call__(what.upper(), **arguments)

        def do_done(self, who, what):
            said.append(who)
            super().do_done(who, what)

    def proxy(what, **arguments):
        ann("(" + what + ")", **arguments)

define ann = Character("Ann", what_prefix="<", what_suffix=">", color="#f00")
define watched = Character("W", callback=watch, cb_mood="calm")
define shouter = Shouter("Bob", 2)
define mute = Character("Mute", condition="False")

label halts:
    watched "One{w} two{w=1} three"
    watched "Gone.{nw=2}"
    "After."

testcase callbacks_follow_each_segment:
    run Start("halts")
    pause 5
    assert eval said == [("begin", None, None, None, "calm")] + [(e, 0, None, False, "calm") for e in ("show", "show_done", "slow_done")]
    $ said.clear()
    advance
    pause 0.9
    assert eval said == [(e, 6, 1, False, "calm") for e in ("show", "show_done", "slow_done")]
    $ said.clear()
    pause 0.2
    assert eval said == [(e, 15, None, True, "calm") for e in ("show", "show_done", "slow_done")]
    advance
    pause 1.9
    assert "Gone."
    pause 0.2
    assert "After."

testcase a_click_ends_typing_before_it_goes_on:
    $ preferences.text_cps = 1
    run Start("halts")
    pause 1
    assert eval said[-1][0] == "show_done"
    advance
    pause 0.1
    assert eval said[-1][:2] == ("slow_done", 0)
    advance
    pause 3.8
    assert eval said[-1][:2] == ("show_done", 6)
    pause 0.4
    assert eval said[-1][:2] == ("slow_done", 6)

label forms:
    shouter "hey" (who_prefix="Mr ")
    ann "a" (what_prefix="[[")
    mute "Never."
    extend "b"
    proxy "c"
    extend "d"
    "Stranger" "e"
    extend "f"
    ann "Stuck." (advance=False)
    "Never."

testcase subclasses_proxies_and_extend:
    run Start("forms")
    advance until "Stuck."
    assert eval history_text() == ["HEY!!", "[a{fast}b>", "<(c{fast}d)>", "e{fast}f"]
    assert eval said == ["Mr Bob"] and _history_list[-2].who == "Stranger"
    assert eval _history_list[1].who_args["color"] == "#f00" and renpy.last_say().what == "Stuck."
    advance
    pause 1
    assert "Stuck."

define mark = Solid("#0f0", xysize=(10, 10))
define nestling = Character(None, screen="plain", ctc=mark, ctc_pause=Solid("#00f", xysize=(10, 10)))

screen plain(who, what):
    default ctc = None
    text what id "what" size 10
    add ctc pos (50, 50)

label marks:
    nestling "{space=20}{w}{space=40}"
    nestling "Fixed." (ctc=Transform(mark, pos=(100, 100)), ctc_position="fixed")
    nestling "Variable." (ctc_position="screen-variable")

testcase click_to_continue:
    run Start("marks")
    pause 0.1
    assert eval emaki.pixel(25, 5) == (0, 0, 255) and emaki.pixel(65, 5) != (0, 255, 0)
    advance
    pause 0.1
    assert eval emaki.pixel(25, 5) != (0, 0, 255) and emaki.pixel(65, 5) == (0, 255, 0)
    advance until "Fixed."
    pause 0.1
    assert eval emaki.pixel(105, 105) == (0, 255, 0)
    advance until "Variable."
    pause 0.1
    assert eval emaki.pixel(105, 105) != (0, 255, 0) and emaki.pixel(55, 55) == (0, 255, 0)

label together:
    ann "First." (multiple=2)
    "Second." (multiple=2)
    centered "In the middle."
    "Alone."

testcase multiple_and_centered:
    run Start("together")
    assert "First." and "Second."
    screenshot "multiple"
    advance
    assert "In the middle." and not "First."
    screenshot "centered"
    assert eval emaki.pixel(240, 250) == (0, 0, 0)
    advance
    assert eval len(history_text()) == 3 and emaki.pixel(240, 250) != (0, 0, 0)

label records:
    $ config.history_length = 3
    $ config.history_callbacks.append(lambda entry: setattr(entry, "depth", len(_history_list)))
    "Dropped."
    "Kept."
    $ _history = False
    "Unrecorded."
    $ _history = True
    $ ann.add_history("adv", "Note", "Added.")
    """
    First.

    Second.
    """
    "Third."

testcase history_is_limited_and_may_hold_the_present_line:
    run Start("records")
    advance until "Second."
    assert eval [(line.kind, line.what) for line in _history_list[-3:]] == [("adv", "Added."), ("adv", "First."), ("current", "Second.")]
    advance
    assert eval history_text() == ["Added.", "First.", "Second."] and _history_list[0].depth == 2
