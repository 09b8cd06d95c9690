define config.screen_width = 160
define config.screen_height = 90
default wounds = 0
default mood = "shut"

init -1 python:
    def patch(color):
        return Solid(color, xysize=(10, 10))

    def cells():
        """The colour of each 10-pixel cell along the top, as a letter."""
        letters = {(0, 0, 0): ".", (255, 0, 0): "r", (0, 255, 0): "g", (0, 0, 255): "b", (255, 255, 255): "w"}
        return "".join(letters.get(emaki.pixel(x, 5), "?") for x in range(5, 70, 10))

    def show(name):
        renpy.show(name, at_list=[topleft])

    def attributes(tag="robot"):
        return sorted(renpy.get_attributes(tag))

    renpy.image("robot_eyes_open", patch("#fff"))
    renpy.image("robot_eyes_shut", patch("#0f0"))
    renpy.image("robot_arm_left_up", patch("#f00"))
    renpy.image("part_tin_lid", patch("#00f"))

layeredimage robot:
    always patch("#fff")

    group coat xpos 10:
        attribute red default patch("#f00")
        attribute blue:
            patch("#00f")
        attribute bare null

    group eyes auto:
        xpos 20
        attribute open default

    group arm auto variant left prefix f"{'L'.lower()}" xpos 30

    group multiple:
        xpos 40
        attribute hat patch("#0f0")
        attribute pin image:
            patch("#00f")
            xoffset 10

    always when hat and not (blue or bare):
        patch("#f00")
        at transform:
            xpos 60

    if wounds > 1:
        patch("#f00")
    elif wounds:
        if_all "blue"
        patch("#00f")

layeredimage tin can:
    image_format "part_{image}"
    attribute_function shut_the_lid
    attribute lid "tin_lid"
    attribute closed null

init -1 python:
    asked = []

    def shut_the_lid(given):
        asked.append(given)
        return given | {"lid"} if "closed" in given else given

layeredimage stack:
    always Solid("#f00", xysize=(20, 20))
    always Solid("#00f", xysize=(20, 20))

image twin = LayeredImageProxy("robot", Transform(xoffset=10))
image moody = "robot [mood]"
image made = LayeredImage([patch("#0f0"), Attribute("a", "x", patch("#00f"), xpos=10),
                           Condition("wounds", patch("#f00"), xpos=20, when="not x")])
image cat sit calm = patch("#f00")
image cat stand calm wet = patch("#00f")

define config.adjust_attributes["twin"] = lambda name: ["blue" if word == "azure" else word for word in name]
define config.default_attribute_callbacks["twin"] = lambda name: ["red", "shut"]
define r = Character("Robot", image="robot")

label main_menu:
    return

label start:
    scene expression "#000"
    pause
    show robot at topleft
    r blue @ shut "Briefly."
    r "Again."

label computed:
    show robot blue at topleft
    show expression "robot " + "hat"
    show expression "cat wet calm stand" as pet
    pause

testcase a_computed_name_is_shown_like_a_written_one:
    run Jump("computed")
    assert eval attributes() == ["blue", "hat"] and renpy.get_attributes("pet") == ("stand", "calm", "wet")

testcase a_shown_image_is_not_put_together_again:
    $ show("tin can")
    $ before = len(asked)
    run NullAction()
    $ renpy.restart_interaction()
    pause 0.5
    assert eval len(asked) == before

testcase attributes_choose_the_layers:
    $ show("robot")
    assert eval cells() == "wrw...." and attributes() == []
    $ show("robot hat l_up shut")
    assert eval cells() == "wrgrg.r"
    $ show("robot blue pin")
    assert eval cells() == "wbgrgb." and attributes() == ["blue", "hat", "l_up", "pin", "shut"]
    $ show("robot bare -hat -shut")
    assert eval cells() == "w.wr.b." and renpy.showing("robot pin")
    assert eval renpy.can_show("robot red blue") is None and renpy.can_show("robot cape") is None

testcase conditions_follow_the_game:
    $ show("robot")
    run SetVariable("wounds", 1)
    assert eval cells()[0] == "w"
    $ show("robot blue")
    assert eval cells()[0] == "b"
    run SetVariable("wounds", 2)
    assert eval cells()[0] == "r"
    $ renpy.hide("robot")
    $ show("made")
    assert eval cells() == "g.r...."
    $ show("made x")
    assert eval cells() == "gb....."

testcase proxies_names_and_functions:
    $ show("twin azure")
    assert eval cells() == ".wbg..." and attributes("twin") == ["blue", "shut"]
    $ renpy.hide("twin")
    $ show("moody")
    assert eval cells() == "wrg...."
    $ renpy.hide("moody")
    $ show("tin can closed")
    assert eval cells() == "b......"

testcase dialogue_changes_attributes:
    advance until "Briefly"
    assert eval attributes() == ["blue", "shut"]
    advance until "Again"
    assert eval attributes() == ["blue"]

testcase it_fades_as_one_picture:
    $ renpy.show("stack", at_list=[topleft, Transform(alpha=0.5)])
    assert eval emaki.pixel(5, 5)[0] == 0 and 126 <= emaki.pixel(5, 5)[2] <= 129

testcase questions_about_attributes:
    assert eval renpy.get_ordered_image_attributes("robot", ["red", "open"]) == ["red", "open", "l_up", "hat", "pin"]
    assert eval renpy.get_ordered_image_attributes("cat") == ["sit", "stand", "calm", "wet"]
    assert eval renpy.check_image_attributes("robot", ["hat", "blue"]) == ("hat", "blue")
    assert eval renpy.check_image_attributes("cat", ["wet"]) == ("stand", "calm", "wet")
    assert eval renpy.check_image_attributes("cat", ["sit", "wet"]) is None

testcase image_format_is_only_for_names:
    $ made = [Image("a.png"), im.Flip("a.png", horizontal=True)]
    $ formatted = [layeredimage.format_function("", "n", None, None, None, each, "x/{image}") for each in ["a", *made]]
    assert eval formatted == ["x/a", *made]
