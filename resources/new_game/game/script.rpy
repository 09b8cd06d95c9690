# The story. Each level of a block is indented by four spaces.

define k = Character("Keeper", color="#ffc86b")

# A variable that is made with `default` is kept in saves.
default lamp_is_lit = False

# A new game begins here.
label start:
    scene bg shore
    with fade

    "The sun is going down, and the lighthouse is dark."

    show keeper at center
    with dissolve

    k "Two hundred steps, and my knees have given notice. Will you go up?"

    menu:
        "Climb the steps.":
            $ lamp_is_lit = True
            k "The matches are behind the clock."
        "Stay and watch the sunset.":
            k "Well, it is a good one."

    jump night

label night:
    scene bg night
    with dissolve

    if lamp_is_lit:
        "Far out, a boat turns for home."
    else:
        "Luckily, there is a moon."

    # This ends the game.
    return
