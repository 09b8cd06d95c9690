# What prove.py plays. It prints a word when each stage has been on screen for a moment.
define config.name = "Bare Proof"
define config.developer = True
default preferences.text_cps = 0
default coins = 0

image video = Movie(play="green.webm", xpos=0, ypos=0, xanchor=0, yanchor=0)

init python:
    import hashlib, sqlite3, ssl
    build.classify("game/**.jpg", "archive")
    config.overlay_screens.append("keys")

    def tell():
        print("state", coins, config.developer, (renpy.music.get_pos() or 0) > 0, renpy.can_load("proof"))

screen keys():
    timer 0.5 repeat True action Function(tell)
    key "K_1" action Function(renpy.save, "proof")
    key "K_2" action Function(renpy.load, "proof")
    key "K_3" action Quit(confirm=False)

label main_menu:
    return

label start:
    scene bg stop
    show wren happy at center
    show video
    play music "waltz.opus"
    "The first line."
    $ coins = 7
    "Wren" "Seven coins: {b}bold{/b}, {i}slanted{/i}, déjà vu, привет, שלום ☂."
