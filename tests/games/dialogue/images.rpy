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

label entrance:
    cat cross "From the next room."
    show cat
    "Enters."
    hide cat
    "Leaves."

testcase show_starts_from_attributes_given_off_stage:
    run Start("entrance")
    assert eval not renpy.showing("cat")
    advance
    assert eval renpy.showing("cat cross")
    advance
    assert eval renpy.get_attributes("cat") is None

layeredimage dog:
    always Solid("#444", xysize=(40, 200))
    group mood:
        attribute calm default Solid("#800", xysize=(40, 100))
        attribute cross Solid("#080", xysize=(40, 100))
    attribute hat Solid("#008", xysize=(40, 20))
image side dog = LayeredImageProxy("dog", Transform(crop=(0, 0, 30, 30)))
define dog = Character("Dog", image="dog", screen="portrait")

screen portrait(who, what):
    add SideImage()
    text what id "what" ypos 50

label layers:
    dog cross "Unseen."
    dog hat "Still unseen."
    show dog
    dog @ calm -hat "For a moment."
    dog "Back."

testcase layered_images_take_attributes_on_and_off_stage:
    run Start("layers")
    assert eval emaki.pixel(5, 5) == (0, 0x88, 0)
    advance
    assert eval emaki.pixel(5, 5) == (0, 0, 0x88) and emaki.pixel(5, 25) == (0, 0x88, 0)
    advance
    assert eval emaki.pixel(5, 5) == emaki.pixel(240, 75) == (0x88, 0, 0)
    advance
    assert eval set(renpy.get_attributes("dog")) == {"cross", "hat"} and emaki.pixel(5, 5) == (0, 0, 0x88)

init python:
    def noting(kind):
        def transform(old, new):
            said.append((kind, side()))
            return new
        return transform

testcase side_images_change_through_their_transforms:
    $ config.side_image_same_transform, config.side_image_change_transform = noting("same"), noting("change")
    run Start("sides")
    advance until "Three."
    assert eval list(dict.fromkeys(said)) == [("change", "side cat"), ("same", "side cat cross"), ("change", "side me glad")]
