# What the manual's examples take for granted. An example's own definition replaces one of these.
init offset = -900

define ann = Character("Ann", image="ann")
define e = Character("Eileen")

image ann = Solid("#888", xysize=(40, 80))
image ann happy = Solid("#ccc", xysize=(40, 80))
image bg street = Solid("#224")
image lamp steady = Solid("#ff0", xysize=(8, 8))
image lamp swinging = Solid("#fa0", xysize=(8, 8))

init python:
    for part in "base coat_raincoat coat_jumper face_calm face_smile hood drips".split():
        renpy.image("wren_" + part, Solid("#555", xysize=(40, 80)))
    name, bag, share, key_found, soaked, confessed, basket = "kim", ["map"], 0.25, True, True, False, []

screen map():
    text "Map"

label weather:
label key:
label ending_good:
label ending_bad:
    return

# For the examples of tests.
label confession:
    menu:
        "Tell her the truth.":
            $ confessed = True
label epilogue:
    "The end."
    return

label shop:
    menu:
        "Tea":
            $ basket.append("Tea")
        "Bun":
            $ basket.append("Bun")
    "Thank you."
    return
