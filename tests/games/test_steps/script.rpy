# The steps and conditions of test cases.

define config.screen_width = 320
define config.screen_height = 180
default preferences.text_cps = 0
default log = []
default name = "Ann"
default ready = False

screen board():
    text "Add" pos (0, 0) size 12
    textbutton "Add one" id "add" pos (100, 0) xysize (80, 30) text_size 12 action Function(log.append, "add")
    button alt "Secret door" pos (200, 0) xysize (30, 30) action Function(log.append, "door")
    fixed id "tray" pos (0, 40) xysize (100, 40):
        button pos (60, 10) xysize (20, 20) action Function(log.append, "tray")
    draggroup:
        drag id "coin" drag_name "coin" pos (120, 50) dragged (lambda drags, drop: log.append(drop and drop.drag_name)):
            add Solid("#ff0") xysize (20, 20)
        drag id "purse" drag_name "purse" pos (220, 50) draggable False:
            add Solid("#f00") xysize (30, 30)
    timer 3 action SetVariable("ready", True)

label main_menu:
    return

label start:
    show screen board
    "Welcome, [name]!"
    "Second."
    "Third."
    jump start

label chapter:
    hide screen board
    "One."
    "Two."
    "Three."
    menu:
        "Ask":
            $ name = renpy.input("Name?", default="Bob")
    "Hello, [name]."

translate french strings:
    old "Add one"
    new "Ajouter"

testsuite steps:
    before testcase:
        run [Language(None), SetVariable("log", []), Jump("start")]

    testcase text_is_found_in_any_case_and_a_button_is_preferred:
        assert "wELCOME, ann" and not "[name]"
        assert "Welcome, [name]" raw
        click "Add" repeat 3
        click expression "secret " + "door"
        assert eval log == ["add", "add", "add", "door"]
        run Language("french")
        assert "Ajouter" and "Add one" raw and not "Add one"

    testcase positions_are_within_the_selector:
        click screen "board" id "add" pos (0.9, 0.9)
        click id "tray" pos (70, 20)
        assert eval log == ["add", "tray"]
        assert id "tray" layer "screens" and not id "tray" layer "overlay" and not screen "say" id "tray"

    testcase a_bare_click_avoids_buttons_unless_the_mouse_was_moved_there:
        click "Add one"
        click
        assert "Second."
        move "Add one"
        click
        assert eval log == ["add", "add"]

    testcase drag_goes_between_selectors:
        drag id "coin" to id "purse" steps 3
        assert eval log == ["purse"]

    testcase assert_may_wait_or_expect_to_fail:
        assert eval ready xfail True
        assert eval ready timeout 4

    testcase if_takes_one_branch:
        parameter number = [1, 2, 3]
        if eval number == 1:
            if False:
                $ log.append("never")
            $ log.append(1)
        elif "Welcome" and eval number == 2:
            $ log.append(2)
        else:
            python hide:
                private = 3
                log.append(private)
        assert eval log == [number] and "private" not in globals() and renpy.is_in_test()

    testcase label_holds_once:
        run Jump("chapter")
        assert label chapter
        assert not label "chapter"
        advance repeat 2
        assert "Three."

    testcase skip_passes_unread_lines:
        run Jump("chapter")
        skip until "Three."
        run Jump("chapter")
        skip fast
        pause until screen "choice"
        click "Ask"
        keysym "K_BACKSPACE" repeat 2
        type "ea\n"
        assert "Hello, Bea."
