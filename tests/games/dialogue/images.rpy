image cat calm = Solid("#800", xysize=(40, 200))
image cat cross = Solid("#080", xysize=(40, 200))
image side cat = Solid("#008", xysize=(30, 30))
image side cat cross = Solid("#088", xysize=(30, 30))
image side me glad = Solid("#880", xysize=(30, 30))
image side me sad = Solid("#808", xysize=(30, 30))
define cat = Character("Cat", image="cat")
define me = Character("Me", image="me")

init python:
    def side():
        return " ".join(renpy.get_side_image("side") or ())

    def choose_transition(tag, mode, old, new):
        said.append((mode, *old, *new))
        return Dissolve(1), None

label sides:
    show cat calm
    cat "One."
    cat @ cross "Two."
    me glad "Three."
    me @ sad "Four."
    me "Five."
    "Six."
    scene
    me "Seven."

testcase side_images_follow_the_speaker:
    run Start("sides")
    assert eval side() == "side cat"
    advance
    assert eval side() == "side cat cross"
    screenshot "side"
    advance
    assert eval side() == "side me glad" and renpy.get_attributes("cat") == ("calm",) and not renpy.showing("me")
    advance
    assert eval side() == "side me sad"
    advance
    assert eval side() == "side me glad"
    advance
    assert eval not HasSideImage()
    advance
    assert "Seven." and eval not HasSideImage()

testcase attributes_change_with_a_transition:
    $ config.say_attribute_transition_callback = choose_transition
    run Start("sides")
    advance
    pause 0.5
    assert not "Two." and eval 0 < emaki.pixel(240, 100)[1] < 0x88
    pause 0.6
    assert "Two."
    advance until "Three."
    assert eval said == [("temporary", "calm", "cross"), ("restore", "cross", "calm")]
