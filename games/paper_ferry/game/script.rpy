define h = Character(_("Heron"), image="heron")

default fare = None

transform on_the_bank:
    xalign 0.2
    yalign 0.8
    alpha 0.0
    easein 0.6 alpha 1.0 xalign 0.25

label start:
    scene bg dusk
    with fade
    play music riverbank if_changed

    "The bridge has been gone since spring. On the bank, someone is folding a very large sheet of paper."

    show heron at on_the_bank

    h "One crossing, before dark? The boat lasts exactly that long."
    h "I do not take money. It makes the paper soggy."

    menu:
        h "What will you pay with?"

        "A letter that I never sent.":
            $ fare = "letter"
            h glad "Good, thick paper. That will be the sail."
        "A song that I half remember.":
            $ fare = "song"
            h glad "Half is plenty. The river knows the rest."

    if fare == "letter":
        scene cg crossing
        with dissolve
        "The sail fills with everything that you did not say, and the boat fairly flies."
    else:
        scene cg lanterns
        with dissolve
        play music lanterns fadeout 1.0
        "You hum. One by one, lanterns come down the river to listen."

    scene bg night
    show heron glad at on_the_bank
    with dissolve

    h "The far bank. Mind the step, it is already melting."
    "When you look back, there is only the moon on the water."
    return
