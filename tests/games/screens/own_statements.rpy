python early:
    class Swatch(renpy.Displayable):
        made = 0

        def __init__(self, color, side=10, replaces=None, **properties):
            super().__init__(**properties)
            self.color, self.side = color, side
            self.generation = replaces.generation + 1 if replaces else 0
            Swatch.made += 1
            Swatch.latest = self

        def render(self, width, height, st, at):
            drawn = renpy.Render(self.side, self.side)
            drawn.fill(self.color)
            return drawn

    renpy.register_sl_statement("titled", children=1).add_positional("title").add_property("colour")
    renpy.register_sl_displayable("swatch", Swatch, "default", replaces=True).add_positional("color").add_property("side")
    renpy.register_sl_displayable("column", VBox, "vbox", "many").add_property_group("box")

screen titled(title, colour=RED):
    frame background colour xysize (100, 60):
        has vbox
        text title
        transclude

screen own_statements():
    default side = 10
    titled "Map" colour BLUE:
        textbutton "Grow" action SetScreenVariable("side", 30)
    swatch GREEN side side pos (200, 0)
    column spacing 10 ypos 100:
        add block(RED)
        text "side [side]"

testcase statements_of_the_games_own:
    run Show("own_statements")
    assert "Map" and "side 10"
    $ renpy.restart_interaction()
    assert eval [emaki.pixel(*at) for at in ((95, 55), (205, 5), (225, 25), (5, 105))] == [BLUE, GREEN, BLACK, RED]
    assert eval Swatch.made == 1
    click "Grow"
    assert "side 30"
    assert eval emaki.pixel(225, 25) == GREEN and Swatch.latest.generation == 1
