"""What a save holds of the engine's own objects."""
from saved_game import SavedGameTest

# One of each kind of thing that a story may put in a variable, or hand to a screen.
STOCK = """
init python:
    def stock():
        return [
            style.default, Text("a", style=style.say_label), AudioData(b"RIFF", "a.wav"), Color("#123"), absolute(1.5),
            position(1, 0.5), im.matrix.hue(20), im.scale("a.png", 2, 2, xalign=0.5), SepiaMatrix(), Matrix.identity(),
            SetVariable("gold", 2), ToggleField(persistent, "flag"), IncrementScreenVariable("n"),
            Confirm("Sure?", Quit()), Function(renpy.notify, "a"), Preference("text speed"), Preference("skip", "all"),
            VariableValue("gold", 9), VariableInputValue("name"), FileSave(1), Skip(),
            Play("music", "a.ogg"), Language(None), ShowMenu("save"), Replay("start"),
            Composite((2, 2), (0, 0), "a.png"), ConditionSwitch("True", "a.png"), DynamicImage("[name]"), Movie(),
            Transform(Solid("#000"), rotate=3), Fade(1, 0, 1), CropMove(1), MoveTransition(1), SnowBlossom("a.png"),
            Dissolve(1, time_warp=_warper.ease), VBox(Null(), Bar(1, 0)), renpy.audio.filter.Reverb(),
            Alpha(0, 1, 2), Frame("a.png", Borders(1, 2, 3, 4)),
        ]

    def unstock():
        return [Character("A", who_style=style.say_label), ui.adjustment(3, 1), Drag(Null()), Tooltip("a"),
                FontGroup().add("a.ttf", None, None), Style("default"), SpriteManager(), renpy.random.Random(1)]

label start:
    $ equal, others = stock(), unstock()
    $ renpy.context().chapter = 2
    "One."
"""

CHECKS = """
    $ assert [was for was, now in zip(stock(), equal) if was != now] == []
    $ assert list(map(type, others)) == list(map(type, unstock()))
    assert eval (equal[2].data == b"RIFF" and others[0].who_args["style"] == style.say_label)
    assert eval (renpy.context().chapter == 2)
"""


class SaveContentsTest(SavedGameTest):
    def test_stock_objects_come_back_here_and_on_another_computer(self):
        self.write("script.rpy", STOCK)
        self.assertNotIn("leaves out", self.steps('$ renpy.save("1-1")'))
        self.write("script.rpy", STOCK.replace("stock(), unstock()", "0, 0").replace("chapter = 2", "page = 0"))
        self.steps('    $ renpy.load("1-1")' + CHECKS)
        (self.saves / "signing_key").unlink()
        self.steps('    $ renpy.load("1-1")\n    click "Yes"' + CHECKS)

    def test_what_a_screen_s_arguments_lose_is_reported(self):
        self.write("script.rpy", """
            screen sign(action):
                null
            label start:
                show screen sign(lambda: None)
                "One."
            """)
        self.assertIn("leaves out part of what is shown", self.steps('$ renpy.save("1-1")'))
