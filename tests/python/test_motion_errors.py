"""What an author is told about a transform, a transition or a shader that cannot work."""
from game_folder import GameTest

SHOWN = """
init python:
    renpy.register_shader("my.broken", fragment_300="gl_FragColor = nonsense;")

label start:
    {}
    pause
    pause

testcase look:
    $ emaki.frame()
    advance
"""


class MotionErrors(GameTest):
    def refuses(self, statement, *messages):
        self.assert_fails(SHOWN.format(statement), *messages)

    def test_a_shader_that_does_not_compile_is_named(self):
        self.refuses('show black at Transform(shader="my.broken")', "my.broken", "nonsense")

    def test_an_unknown_shader(self):
        self.refuses('show black at Transform(shader="my.missing")', "there is no shader 'my.missing'", "script.rpy")

    def test_an_unknown_blend_mode(self):
        self.refuses('show black at Transform(blend="burn")', "there is no blend mode 'burn'", "multiply")

    def test_a_mesh_past_the_limit(self):
        self.refuses("show black at Transform(mesh=(2, 9000))", "from 2 to 512 points")

    def test_an_unknown_layer(self):
        self.refuses("camera mastre at left", "there is no layer 'mastre'", "script.rpy:5")
        self.refuses('with {"mastre": dissolve}', "there is no layer 'mastre'", "script.rpy:5")

    def test_an_unknown_mode(self):
        self.refuses('with CropMove(1, "sideways")', "CropMove has no mode 'sideways'", "script.rpy:5")
