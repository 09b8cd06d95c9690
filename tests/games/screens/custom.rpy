init python:
    import pygame

    class Dot(renpy.Displayable):
        def __init__(self, **properties):
            super().__init__(**properties)
            self.interactions = 0

        def per_interact(self):
            self.interactions += 1

        def render(self, width, height, st, at):
            drawn = renpy.Render(40, 40)
            drawn.canvas().polygon(GREEN if st >= 1 else RED, [(0, 0), (40, 0), (0, 40)])
            renpy.redraw(self, 1)
            return drawn

        def event(self, ev, x, y, st):
            if ev.type == pygame.MOUSEBUTTONDOWN:
                notes.append((x, y))

    class Holder(renpy.Displayable):
        def __init__(self, child):
            super().__init__()
            self.child = child

        def render(self, width, height, st, at):
            drawn = renpy.Render(width, height)
            self.corner = self.child.place(drawn, 0, 0, width, height, renpy.render(self.child, width, height, st, at))
            return drawn

        def event(self, ev, x, y, st):
            return self.child.event(ev, x - self.corner[0], y - self.corner[1], st)

testcase creator_defined_displayables:
    $ dot = Dot(xalign=1.0, ypos=20)
    run Show("_holder", None, Holder(dot))
    assert eval emaki.pixel(285, 25) == RED and emaki.pixel(315, 55) == BLACK and dot.style.ypos == 20
    click pos (290, 30)
    assert eval notes == [(10, 10)] and dot.interactions == 1
    pause 1.1
    assert eval emaki.pixel(285, 25) == GREEN
    run Return()
    assert eval dot.interactions == 2

init python:
    config.displayable_prefix["square"] = lambda color: block(color)

    class Pixels(renpy.Displayable):
        def render(self, width, height, st, at):
            return renpy.load_rgba(bytes([*RED, 255, *GREEN, 255, *BLUE, 255, *RED, 0]), (2, 2))

testcase prefixes_and_raw_pixels:
    run Show("_holder", None, HBox("square:#00f", Pixels()))
    assert eval [emaki.pixel(*at) for at in ((19, 19), (20, 0), (21, 0), (20, 1), (21, 1))] == [BLUE, RED, GREEN, BLUE, BLACK]

testcase placeholders:
    run Show("_holder", None, Fixed(Placeholder("bg"), Placeholder("boy", text="Sam")))
    assert "Sam"
    assert eval emaki.pixel(300, 5) == (153, 153, 153) and emaki.pixel(5, 140) == (119, 119, 119)
