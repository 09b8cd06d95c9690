default number = 1
default flag = False
default bag = set()
default shelf = {"size": 1, "word": "a"}

init python:
    class Hero:
        strength = 1
        name = ""

    class Blinker(Action):
        def __call__(self):
            pass

        def periodic(self, st):
            notes.append(round(st))
            return 1.0 if st < 1.5 else None

        def get_tooltip(self):
            return "blinks"

    renpy.register_style_preference("type", "small", style.say_dialogue, "size", 10)
    renpy.register_style_preference("type", "large", "say_dialogue", "size", 30)

default hero = Hero()

testcase data_actions:
    run [SetVariable("number", 5), ToggleVariable("flag"), IncrementVariable("hero.strength", 2)]
    assert eval (number, flag, hero.strength) == (5, True, 3)
    run [CycleVariable("number", (4, 5, 6)), ToggleField(hero, "name", "x", "y"), IncrementDict(shelf, "size")]
    assert eval (number, hero.name, shelf["size"]) == (6, "x", 2)
    run [CycleDict(shelf, "word", "abc", reverse=True), SetField(hero, "strength", 0), ToggleDict(shelf, "size")]
    assert eval shelf == {"size": False, "word": "c"} and hero.strength == 0
    run [AddToSet(bag, 1), ToggleSetMembership(bag, 2), RemoveFromSet(bag, 1)]
    assert eval bag == {2} and not renpy.is_sensitive(AddToSet(bag, 2)) and renpy.is_selected(ToggleSetMembership(bag, 2))
    assert eval renpy.is_selected([NullAction(), SetVariable("number", 6)])
    assert eval not renpy.is_selected([SelectedIf(False), SetVariable("number", 6)])
    assert eval not renpy.is_selected(InvertSelected(SetVariable("number", 6)))
    assert eval renpy.is_sensitive([SensitiveIf(True), AddToSet(bag, 2)]) and If(False, 1) is None

label visited(word="plain"):
    $ notes.append(word)
    return

screen asking():
    textbutton "Ask" action Confirm("Sure?", Note("yes"), Note("no"))
    textbutton "Close" ypos 30 action Hide()

screen confirm(message, yes_action, no_action):
    textbutton message ypos 60 action yes_action

testcase control_actions:
    run Return(7)
    run Call("visited", word="called")
    run ShowTransient("under")
    assert screen "under"
    run Return()
    assert eval notes == [7, "called", True] and not screen "under"
    run Show("asking")
    click "Ask"
    click "Sure?"
    click "Close"
    assert eval notes[-1] == "yes" and not screen "asking" and not screen "confirm"
    run CopyToClipboard("copied")
    assert eval renpy.get_clipboard_text() == "copied"
    run Notify("Saved")
    assert "Saved"

screen blinking():
    button style "tile_button" action [NullAction(), Blinker()]

screen tip():
    text "tip [GetTooltip()]" ypos 100

testcase an_action_of_the_authors:
    run Show("blinking")
    pause 5.0
    assert eval notes == [0, 1, 2]
    run Show("tip")
    move pos (10, 10)
    assert "tip blinks"

testcase style_preferences:
    assert eval style.say_dialogue.size == 10 and renpy.is_selected(StylePreference("type", "small"))
    run StylePreference("type", "large")
    assert eval style.say_dialogue.size == 30 and renpy.get_style_preference("type") == "large"

style track is default:
    xysize (100, 10)
    left_bar "#f00"
    right_bar "#00f"

screen bars():
    default own = 0.0
    vbox spacing 10:
        bar style "track" value FieldValue(hero, "strength", min=10, max=20)
        bar style "track" value DictValue(shelf, "size", 100, step=25, force_step="release") released Note("let go")
        bar style "track" value ScreenVariableValue("own", 1.0)
        bar style "track" value StaticValue(1, 4)
        bar style "track" value AnimatedValue(number, 10, 2.0)
        bar style "track" value YScrollValue("list") id "scrollbar"
    viewport id "list" area (200, 0, 50, 50):
        add block(RED, 50, 250)
    key "p" action Scroll("list", "vertical increase", "page")
    key "d" action Scroll("list", "vertical increase", 100, delay=1.0)

testcase bar_values:
    run Show("bars")
    click pos (30, 5)
    drag pos (10, 25) to pos (60, 25)
    click pos (75, 45)
    click pos (90, 65)
    assert eval (hero.strength, shelf["size"], renpy.get_screen_variable("own", "bars")) == (13, 50, 0.75)
    assert eval notes == ["let go"] and emaki.pixel(24, 65) == RED and emaki.pixel(26, 65) == BLUE
    run SetVariable("number", 9)
    pause 1.0
    assert eval emaki.pixel(45, 85) == RED and emaki.pixel(55, 85) == BLUE
    $ position = widget("bars", "list").yadjustment
    keysym "K_p"
    assert eval position.value == 50
    keysym "K_d"
    pause 0.5
    assert eval 80 < position.value < 120
    pause 0.6
    assert eval position.value == 150 and emaki.pixel(70, 105) == RED

screen form():
    default second = FieldInputValue(hero, "name", default=False, returnable=True)
    input value DictInputValue(shelf, "word") length 4 exclude "x" copypaste True
    button ypos 50 xysize (100, 20) key_events True action second.Toggle():
        input value second allow "0123456789"

testcase input_values:
    run Show("form")
    type "bxcdef"
    assert eval shelf["word"] == "abcd"
    keysym "K_HOME"
    keysym "K_DELETE"
    keysym "ctrl_K_c"
    keysym "K_END"
    keysym "ctrl_K_v"
    assert eval shelf["word"] == "bcdb"
    click pos (10, 60)
    move pos (200, 100)
    type "4a2"
    keysym "K_RETURN"
    assert eval notes == ["42"] and shelf["word"] == "bcdb"

label stats_screen:
    $ notes.append("stats")
    return

screen help():
    text "Some help"

screen farewell():
    on "hide" action Note("hidden")

testcase menu_actions:
    run [ShowMenu("stats"), Help("visited"), Show("farewell")]
    run Hide("farewell", immediately=True)
    pause 0.1
    assert eval notes == ["stats", "plain"]
    keysym "K_F1"
    assert "Some help"
    keysym "K_ESCAPE"
    assert not "Some help"
    run Quit()
    assert eval renpy.get_screen("confirm").scope["message"] == gui.QUIT

screen letter():
    default words = "abc\nd\nef"
    input value ScreenVariableInputValue("words") multiline True prefix "> "

testcase the_caret_moves_between_lines:
    run Show("letter")
    keysym "K_UP"
    type "1"
    keysym "K_HOME"
    keysym "K_DOWN"
    keysym "K_DOWN"
    keysym "shift_K_RETURN"
    assert eval renpy.get_screen_variable("words", "letter") == "abc\nd1\nef\n"

screen curtain():
    add Solid(RED)
    key "a" action Return()

label lingering:
    call screen curtain(_with_none=False)
    with Dissolve(1.0)
    jump start

testcase a_called_screen_can_leave_by_a_transition:
    run Jump("lingering")
    keysym "K_a"
    pause 0.5
    assert eval 100 < emaki.pixel(5, 5)[0] < 155
    pause 0.6
    assert eval emaki.pixel(5, 5) == BLACK and not screen "curtain"

init python:
    renpy.music.register_channel("rain", mixer="weather")

testcase a_game_s_own_mixer_is_a_preference_by_its_bare_name:
    run Preference("weather mute", "enable")
    assert eval preferences.get_mute("weather") and Preference("weather volume") == Preference("mixer weather volume")
