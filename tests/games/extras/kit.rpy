# What the other files share. Their cases play over this empty story.
init -10 python:
    gui.init(160, 90)

    RED, GREEN, BLUE, BLACK = (255, 0, 0), (0, 255, 0), (0, 0, 255), (0, 0, 0)

    def Note(what):
        return Function(notes.append, what)

    def middle():
        return emaki.pixel(80, 45)

default preferences.text_cps = 0
default notes = []

image red = "#f00"
image green = "#0f0"
image blue = "#00f"

label main_menu:
    return

label start:
    while True:
        $ renpy.interact()

screen holding(content):
    add content
