default asked = set()

label questions:
    $ config.menu_include_disabled = True
    $ config.mode_callbacks.append(lambda mode, old: said.append(mode))
    "Before."
    menu again:
        set asked
        "Well?"
        "Tea":
            jump again
        "Cake":
            $ config.choice_empty_window = extend
    "Repeated."
    menu:
        "Only":
            $ config.auto_choice_delay = 2
    $ picked = renpy.display_menu([("Left", renpy.Choice(False, icon="arrow"))])
    $ config.disable_input = True
    "[picked] [renpy.input('Name?', 'Kim')]"

testcase sets_captions_and_modes:
    run Start("questions")
    advance until "Well?"
    click "Tea"
    click "Tea"
    pause 0.1
    assert eval asked == {"Tea"} and not renpy.get_screen("choice").scope["items"][0].action.get_sensitive()
    click "Cake"
    advance until "Only"
    assert "Repeated."
    click "Only"
    pause 0.1
    assert eval renpy.get_screen("choice").scope["items"][0].kwargs == {"icon": "arrow"}
    pause 2.1
    assert "False Kim"
    assert eval said == ["say", "menu", "say", "menu", "say"]

label windows:
    $ config.window_hide_transition = Dissolve(1)
    window auto
    "Opens it."
    pause
    scene
    pause
    window show
    $ preferences.show_empty_window = False
    pause

testcase the_window_opens_and_closes_by_itself:
    run Start("windows")
    advance
    assert screen "say" and not "Opens it."
    $ said.append(emaki.pixel(240, 250)[2])
    advance
    pause 0.5
    assert eval 0 < emaki.pixel(240, 250)[2] < said[0]
    pause 0.6
    assert not screen "say"
    advance
    assert eval _window and not _window_auto and not renpy.get_screen("say")
