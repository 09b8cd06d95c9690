screen panel(title, **properties):
    style_prefix "panel"
    frame id "panel" properties properties:
        has vbox
        text title
        transclude

screen counter():
    default count = 0
    textbutton "local [count]" action IncrementLocalVariable("count")

screen control():
    style_prefix "shop"
    default page = 1
    use panel("Title", pos=(100, 0)):
        frame id "inner" xysize (5, 5)
    vbox:
        for name in ("skipped", "kept", "cut", "never"):
            if name == "skipped":
                continue
            elif name == "cut":
                break
            text name
        use counter
        use expression "counter"
        textbutton "page [page]" action SetScreenVariable("page", 2)
        showif page == 1:
            text "first"
        else:
            text "second"
    on "show" action Note("shown")
    on "hide" action Note("hidden")

testcase control_statements:
    run Show("control")
    assert "kept" and "first" and "Title" and not "skipped" and not "never" and not "second"
    assert eval widget("control", "panel").style.parent == ("panel_frame",)
    assert eval widget("control", "inner").style.parent == ("shop_frame",)
    click "local 0"
    assert "local 0" and "local 1"
    click "page 1"
    assert "second" and not "first" and "local 1"
    run Hide("control")
    assert eval notes == ["shown", "hidden"]

screen triggers():
    key "a" action Note("a")
    key "K_b" action Note("under")
    key "K_b" action Note("over") capture False
    timer 1.0 action Note("once")
    timer 0.8 repeat True action Note("again")
    mousearea area (0, 0, 50, 50) hovered Note("in") unhovered Note("out")
    for row in range(2):
        button style "tile_button" pos (100, 40 * row) action NullAction():
            key "K_DELETE" action Note(row)

testcase keys_timers_and_areas:
    run Show("triggers")
    keysym "K_a"
    keysym "K_b"
    move pos (10, 10)
    move pos (200, 10)
    assert eval notes == ["a", "over", "under", "in", "out"]
    $ notes.clear()
    keysym "K_DELETE"
    move pos (110, 10)
    keysym "K_DELETE"
    assert eval notes == [0]
    pause 2.0
    assert eval notes == [0, "again", "once", "again"]

screen pictures():
    imagemap:
        ground block(BLUE, 100, 100)
        hover block(GREEN, 100, 100)
        selected_idle block(RED, 100, 100)
        hotspot (0, 0, 30, 30) action Note("spot")
        hotbar (0, 50, 100, 20) value VariableValue("level", 10)
    imagebutton pos (150, 0) idle block(BLUE) hover block(GREEN) action Note("left") alternate Note("right")

default level = 0

testcase imagemaps_and_image_buttons:
    run Show("pictures")
    click pos (10, 10)
    assert eval emaki.pixel(10, 10) == GREEN and emaki.pixel(40, 10) == BLUE
    click pos (50, 60)
    click pos (160, 10)
    click pos (160, 10) button 3
    assert eval notes == ["spot", "left", "right"] and level == 5
    assert eval emaki.pixel(160, 10) == GREEN and emaki.pixel(20, 60) == RED and emaki.pixel(80, 60) == BLUE

screen under():
    button style "tile_button" action Note("under")

screen popup():
    zorder 5
    tag box
    dismiss action Note("outside")
    frame pos (100, 100) xysize (50, 50) modal True

screen other_popup():
    tag box
    modal True

testcase stacking:
    run [Show("popup"), Show("under")]
    click pos (120, 120)
    click pos (10, 10)
    assert eval notes == ["outside"] and renpy.get_screen("box").zorder == 5
    run Show("other_popup")
    assert screen "other_popup" and not screen "popup"
    run ToggleScreen("other_popup")
    click pos (10, 10)
    assert eval notes == ["outside", "under"]

screen table():
    default shift = 0
    draggroup:
        drag drag_name "slot" pos (200, 0) draggable False dropped (lambda slot, drags: notes.append(drags[0].drag_name)):
            add block(BLUE, 60, 60)
        drag as card drag_name "card" pos (shift, 0):
            add block(RED)
    key "s" action Function(card.snap, 50, 100, 1.0)
    key "m" action SetScreenVariable("shift", 120)

testcase drags:
    run Show("table")
    drag pos (10, 10) to pos (220, 20)
    assert eval notes == ["card"] and emaki.pixel(220, 20) == RED
    keysym "K_s"
    pause 1.1
    assert eval emaki.pixel(55, 105) == RED
    keysym "K_m"
    assert eval emaki.pixel(125, 5) == RED

testcase drags_made_in_python:
    $ first, second = Drag(block(RED), pos=(0, 0)), Drag(block(GREEN), pos=(50, 0))
    $ group = DragGroup(first, second)
    run Show("_holder", None, group)
    drag pos (55, 5) to pos (105, 105)
    $ group.remove(first)
    assert eval (second.x, second.y) == (100, 100) and emaki.pixel(105, 105) == GREEN and emaki.pixel(5, 5) == BLACK
    run Hide("_holder")
    $ second.snap(200, 20)
    $ second.draggable = False
    run Show("_holder", None, group)
    drag pos (205, 25) to pos (10, 10)
    assert eval emaki.pixel(205, 25) == GREEN

init python:
    def old_style(caption):
        ui.vbox(xpos=100)
        ui.textbutton(caption, clicked=ui.returns("from the screen"))
        ui.close()

    renpy.define_screen("old_style", old_style)

    def old_question():
        ui.frame(background=BLUE, xysize=(80, 40))
        ui.textbutton("Yes", clicked=ui.returns("yes"))
        ui.timer(5, ui.returns("late"))
        notes.append(ui.interact())

label old_questions:
    $ old_question()
    $ old_question()
    return

screen mixed():
    hbox ypos 100:
        $ ui.add(block(RED))
        add block(GREEN)

screen fuse():
    textbutton "Light" action Function(lambda: ui.timer(2, Function(notes.append, "bang")) and None)

testcase a_widget_that_an_action_makes_joins_the_interaction:
    run Show("fuse")
    click "Light"
    pause 1
    assert eval notes == []
    pause 1.1
    assert eval notes == ["bang"]

testcase ui_functions:
    run [Show("old_style", None, "Old"), Show("mixed")]
    assert eval emaki.pixel(5, 105) == RED and emaki.pixel(25, 105) == GREEN
    click "Old"
    run Call("old_questions")
    assert eval emaki.pixel(75, 35) == BLUE
    click "Yes"
    pause 5.1
    assert eval notes == ["from the screen", "yes", "late"]
