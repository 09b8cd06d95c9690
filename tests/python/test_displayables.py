"""Displayables that games write in Python."""
from game_folder import GameTest

MANY = """
python early:
    renpy.register_sl_displayable("dot", lambda **properties: Null(), "default")

init python:
    import _emaki

    class Dot(renpy.Displayable):
        def render(self, width, height, st, at):
            return renpy.Render(1, 1)

    def marking(transform, st, at):
        transform.mark = 1

    # Each look at whether a node is still there asks for its address.
    looks = NoRollback()
    looks.count = 0

    def counting(capsule, address=_emaki.node_address):
        looks.count += 1
        return address(capsule)

    _emaki.node_address = counting

screen dots():
    for each in range(400):
        dot

label start:
    "One."

testcase shows:
    $ {show}
    pause 0.1
    assert eval 400 < looks.count < 400 * 60
"""


class ManyAtOnce(GameTest):
    def test_the_work_for_each_does_not_grow_with_their_number(self):
        for show in ('renpy.show("dots", what=Fixed(*[Dot() for each in range(400)]))',
                     'renpy.show("dots", what=Fixed(*[Dot()] * 400))',
                     'renpy.show("dots", what=Fixed(*[Transform(Null(), marking) for each in range(400)]))',
                     'renpy.show_screen("dots")'):
            with self.subTest(show):
                self.assert_passes(MANY.format(show=show))


class Descriptions(GameTest):
    def test_a_property_that_is_set_before_init_reaches_no_other_displayable(self):
        self.assert_passes("""
            init python:
                class Early(Transform):
                    def __init__(self):
                        self.xpos = 50
                        super().__init__()

                class Plain(renpy.Displayable):
                    def __init__(self):
                        pass

                    def render(self, width, height, st, at):
                        return renpy.Render(1, 1)

                Early()
            label start:
                "One."
            testcase stays:
                assert eval Plain().style.xpos is None
            """)

    def test_the_result_of_an_op_is_a_picture_among_pieces_of_text(self):
        self.assert_passes("""
            label start:
                "One."
            testcase pieces:
                assert eval Text(["a", im.rect("#f00", 40, 4), "b"]).get_all_text() == "ab"
                assert eval Text([im.rect("#f00", 40, 4)]).size()[0] == 40
            """)

    def test_typed_text_stays_text_through_functions_of_strings(self):
        self.assert_passes("""
            default name = ""
            label start:
                $ name = renpy.input("Name?")
                "One."
            testcase typed:
                type "[1/0]\\n"
                $ changed = [name.zfill(2), name.expandtabs(), name.translate({}), 1 * name,
                             renpy.transform_text(name, str.upper)]
                assert eval [Text(each).get_all_text() for each in changed] == ["[1/0]"] * 5
            """)


class Nothing(GameTest):
    def test_none_has_no_style_and_cannot_be_drawn(self):
        self.assert_fails("""
            label start:
                $ import _emaki
                $ assert _emaki.tools.drawing_problem(None) == "None is not a displayable"
                $ _emaki.displayable_style(None, "xpos")
            testcase refused:
                pause 0.1
            """, "script.rpy:4", "None is not a displayable")
