"""Mistakes in screens and styles name their line, and the nearest known name."""
from game_folder import GameTest

SHOWN = """
label start:
    call screen broken

testcase plays:
    pause 1.0
"""


class ScreenErrors(GameTest):
    def assert_refused(self, script, *messages):
        self.write("story.rpy", SHOWN)
        self.assert_fails(script, *messages)

    def test_an_unknown_property(self):
        self.assert_refused("""
            screen broken():
                vbox:
                    text "Hi" hover_colour "#f00"
            """, "script.rpy:3", "'hover_colour' is not a property of 'text'", "'hover_color'")

    def test_an_unknown_style(self):
        self.assert_refused("""
            style heading size 40
            screen broken():
                text "Hi" style "headign"
            """, "script.rpy:3", "no style 'headign'", "'heading'")

    def test_an_unknown_property_of_a_style(self):
        self.assert_refused("""
            style heading:
                size 40
                itallic True
            """, "script.rpy:3", "'italic'")

    def test_an_unknown_screen(self):
        self.assert_refused("""
            screen sidebar():
                null
            screen broken():
                use sidebr
            """, "script.rpy:4", "no screen 'sidebr'", "'sidebar'")

    def test_a_value_of_the_wrong_kind(self):
        self.assert_refused("""
            screen broken():
                $ width = "wide"
                frame xsize width
            """, "script.rpy:3", "'xsize' takes a number, not 'wide'")

    def test_a_grid_with_too_many_children(self):
        self.assert_refused("""
            screen broken():
                grid 1 1:
                    null
                    null
            """, "script.rpy:", "a grid of 1 by 1 has 2 children")

    def test_use_past_200_deep_is_refused_with_the_chain(self):
        self.assert_refused("""
            screen broken():
                use other
            screen other():
                use broken
            """, "more than 200 deep", "broken > other > broken")

    def test_use_200_deep_is_shown(self):
        self.assert_passes("""
            screen nest(depth):
                if depth == 200:
                    text "bottom"
                else:
                    frame padding (0, 0):
                        use nest(depth + 1)
            label start:
                call screen nest(1)
            testcase plays:
                assert "bottom"
            """)

    def test_statements_nested_past_200_deep_are_refused(self):
        boxes = "".join(f"{' ' * depth}vbox:\n" for depth in range(1, 202))
        self.assert_refused(f"screen broken():\n{boxes}{' ' * 202}null\n", "script.rpy:20", "200")

    def test_a_patch_of_a_stock_displayable_is_reported(self):
        warnings = self.assert_passes("""
            init python:
                def deaf(self, ev, x, y, st):
                    return None
                Text.event = deaf
            label start:
                "Hello."
            testcase plays:
                assert "Hello."
            """)
        self.assertIn("script.rpy:2: replacing Text.event has no effect", warnings)

    def test_a_replaced_function_of_renpy_serves_the_game_and_is_reported(self):
        warnings = self.assert_passes("""
            init python:
                def quiet(message):
                    store.told = message
                renpy.notify = quiet
            label start:
                $ renpy.notify("Hi.")
                "Hello."
            testcase plays:
                assert eval told == "Hi."
            """)
        self.assertIn("script.rpy:2: replacing renpy.notify has no effect on the engine's own", warnings)

    def test_a_stock_action_that_fails_names_its_button(self):
        for action, problem in (('ToggleVariable("unset")', "unset"), ('ShowMenu("credits")', "no screen 'credits'")):
            self.assert_fails(f"""
                screen panel():
                    textbutton "Go" action {action}
                label start:
                    call screen panel
                testcase fails:
                    click "Go"
                    pause 1
                """, "script.rpy:2:", problem)
