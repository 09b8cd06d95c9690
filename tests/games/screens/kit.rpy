# What the other files share. Their cases show a screen over this empty story, and play with it.
init -10 python:
    gui.init(320, 180)

    RED, GREEN, BLUE, BLACK = (255, 0, 0), (0, 255, 0), (0, 0, 255), (0, 0, 0)

    def block(color, width=20, height=20, **properties):
        return Solid(color, xysize=(width, height), **properties)

    def size_of(d):
        return tuple(map(int, renpy.render(d, 400, 300, 0, 0).get_size()))

    def Note(what):
        return Function(notes.append, what)

    def widget(screen, id):
        return renpy.get_displayable(screen, id)

    def focused():
        return renpy.focus_coordinates()[:2]

default preferences.text_cps = 0
default notes = []

style default:
    size 14

style tile_button is default:
    xysize (40, 30)
    background "#00f"
    hover_background "#0f0"
    selected_idle_background "#f00"

label main_menu:
    return

label start:
    while True:
        $ notes.append(renpy.interact())

screen say(who, what):
    vbox yalign 1.0:
        if who is not None:
            text who id "who"
        text what id "what"
