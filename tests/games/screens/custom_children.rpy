# What creator-defined displayables do with their children.
transform slide_right:
    xoffset 0
    linear 10 xoffset 100

init python:
    class Staggered(renpy.Displayable):
        def __init__(self, *leads):
            super().__init__()
            self.rows = [(At(block(RED), slide_right), lead) for lead in leads]

        def render(self, width, height, st, at):
            drawn = renpy.Render(width, height)
            self.offsets = []
            for number, (child, lead) in enumerate(self.rows):
                row = renpy.render(child, width, height, max(st + lead, 0), at)
                self.offsets.append(child.state.get_placement()[4])
                drawn.blit(row, (self.offsets[-1], 30 * number))
            renpy.redraw(self, 0.5)
            return drawn

    class Masked(renpy.Displayable):
        def render(self, width, height, st, at):
            white = renpy.render(block("#fff", 40, 40), width, height, st, at)
            strip = white.subsurface((0, 0, 40, 10))
            strip.add_property("gl_color_mask", (False, True, False, True))
            drawn = renpy.Render(40, 40)
            drawn.blit(strip, (0, 0))
            drawn.blit(white.subsurface((0, 20, 40, -5)), (0, 20))
            return drawn

    class Backed(Transform):
        def render(self, width, height, st, at):
            inner = super().render(width, height, st, at)
            drawn = renpy.Render(inner.width + 10, inner.height)
            drawn.fill(BLUE)
            drawn.blit(inner, (0, 0))
            return drawn

        def event(self, ev, x, y, st):
            if renpy.map_event(ev, "mousedown_1"):
                notes.append((x, y))

testcase a_child_runs_by_the_time_that_it_is_given:
    $ rows = Staggered(0, 4, -3)
    run Show("_holder", None, rows)
    pause 2.2
    assert eval [round(offset, -1) for offset in rows.offsets] == [20, 60, 0]
    assert eval emaki.pixel(30, 10) == RED and emaki.pixel(70, 40) == RED and emaki.pixel(10, 70) == RED

testcase a_render_takes_gl_properties:
    run Show("_holder", None, Masked())
    assert eval emaki.pixel(20, 5) == GREEN and emaki.pixel(20, 18) == BLACK

testcase a_stock_class_is_extended:
    run Show("_holder", None, Backed(block(RED), zoom=2, xpos=100))
    assert eval [emaki.pixel(x, 30) for x in (95, 135, 145, 155)] == [BLACK, RED, BLUE, BLACK]
    click pos (110, 5)
    assert eval notes == [(10, 5)]
