"""Corners of layout and of transforms. Each expected place is where Ren'Py 8.3.4 draws it."""
from game_folder import GameTest

KIT = """
image wide = Solid("#f00", xysize=(30, 20))
image tall = Solid("#0f0", xysize=(20, 30))
image plain_x = "#0f0"
image plain_idle_x = "#f00"
image plain_selected_x = "#00f"
style bare is default
init python:
    def frame():
        return renpy.load_surface(im.Data(renpy.screenshot_to_bytes(None), "frame.png"))

    def corners(channel):
        '''The top left corners of what is red, green or blue.'''
        surface = frame()
        lit = {(x, y) for x in range(160) for y in range(120) if surface.get_at((x, y))[channel] > 200}
        return sorted((x, y) for x, y in lit if (x - 1, y) not in lit and (x, y - 1) not in lit)
label start:
    scene black
    show screen shown
    pause
"""
RED, GREEN, BLUE = range(3)


class Layout(GameTest):
    def assert_corners(self, lines, wanted, script=""):
        self.write("kit.rpy", KIT + script)
        body = "".join(f"    {line}\n" for line in lines)
        checks = "".join(f"    assert eval corners({channel}) == {places}\n" for channel, places in wanted.items())
        self.assert_passes(f"screen shown():\n{body}testcase places:\n{checks}")

    PAIRS = ["    for i in range(3):", '        add "wide"', '        add "tall"']

    def test_a_wrapped_line_may_be_filled_to_its_end(self):
        self.assert_corners(["hbox box_wrap True spacing 10 xmaximum 100:", *self.PAIRS],
                            {RED: [(0, 0), (30, 30), (70, 0)], GREEN: [(0, 30), (40, 0), (70, 30)]})

    def test_the_last_wrapped_line_is_spread_too(self):
        self.assert_corners(["hbox box_wrap True xsize 120:", '    add "wide"', '    add "tall"'], {GREEN: [(65, 0)]})

    def test_a_reversed_box_is_the_mirror_image_of_each_line(self):
        self.assert_corners(["hbox box_wrap True box_reverse True xmaximum 128:", *self.PAIRS],
                            {RED: [(20, 0), (70, 0), (70, 30)], GREEN: [(0, 0), (50, 0)]})

    def test_a_fitted_box_places_its_children_in_all_the_room(self):
        self.assert_corners(['frame style "bare" xmaximum 128 ymaximum 90:', "    fixed xfit True yfit True:",
                             '        add "wide" align (0.5, 0.5)'], {RED: [(49, 35)]})

    def test_a_side_that_fills_gives_the_room_to_its_centre(self):
        self.assert_corners(['side "l r" xfill True xmaximum 128:', '    add "wide"', '    add "tall"'],
                            {GREEN: [(108, 0)]})

    def test_a_property_wins_over_a_shorthand_beside_it(self):
        self.assert_corners(['frame style "bare" left_padding 20 padding (2, 2):', '    add "wide"',
                             'frame style "placed":', '    add "tall"'], {RED: [(20, 2)], GREEN: [(60, 0)]},
                            "style placed is bare:\n    xpos 80\n    xalign 1.0\n")

    def test_only_what_is_directly_in_a_screen_is_told_that_it_is_shown(self):
        self.assert_corners(['add "wide" at comes', "vbox:", '    add "tall" at comes'],
                            {RED: [(30, 0)], GREEN: [(0, 40)]},
                            "transform comes:\n    on show:\n        xoffset 30\n    on start:\n        yoffset 40\n")

    def test_an_angle_and_a_radius_place_a_picture_without_atl(self):
        self.assert_corners(['add "wide" around (20, 20) radius 40 angle 90'], {RED: [(60, 20)]})

    def test_an_anchor_is_transformed_only_if_it_is_given(self):
        self.assert_corners(['add "wide" xzoom -1 transform_anchor True pos (90, 0)',
                             'add "tall" xzoom -1 transform_anchor True pos (90, 50) anchor (0, 0)'],
                            {RED: [(90, 0)], GREEN: [(70, 50)]})

    def test_a_panorama_is_one_picture_wide(self):
        self.assert_corners(["hbox:", '    add "wide" xtile 3 xpan 90', '    add "tall"'], {GREEN: [(30, 0)]})

    def test_selected_art_wins_over_idle_art_but_not_without_an_action(self):
        button = 'button style "bare" background "plain_[prefix_]x" xysize (9, 9) selected True'
        self.assert_corners([button + " action NullAction()", button + " xpos 20"], {BLUE: [(0, 0)], GREEN: [(20, 0)]})


class Lines(GameTest):
    def test_spaces_at_the_end_count_even_past_the_room(self):
        self.assert_passes("""
            label start:
                pause
            testcase spaces:
                assert eval Text("ab    ", xmaximum=30).size() == Text("ab    ").size() != Text("ab").size()
            """)

    def test_a_line_leaves_room_for_what_extends_it(self):
        self.assert_passes("""
            screen say(who, what):
                text what id "what"
            init python:
                def size():
                    return renpy.render(renpy.get_displayable("say", "what"), 320, 180, 0, 0).get_size()
            label start:
                "One."
                show black
                extend "\\nTwo."
                "Three."
                $ late = "Four."
                extend "\\n[late]"
            testcase room:
                $ before = size()
                assert "One." and not "Two."
                advance
                assert eval size() == before and len(_history_list) == 1
                advance
                assert eval size()[1] < before[1]
                advance
                assert "Four."
            """)

    def test_a_character_may_be_named_as_a_keyword_of_python(self):
        self.assert_passes("""
            define del = Character("Del")
            label start:
                del "Hi."
            testcase speaks:
                assert "Del" and "Hi."
            """)

    def test_a_theme_keeps_the_usual_font_and_what_was_set_before_it(self):
        self.assert_passes("""
            init -2 python:
                style.gm_nav_button.size_group = "nav"
            init -1 python:
                theme.crayon()
            label start:
                pause
            testcase themed:
                assert eval (style.text.font, style.button_text.size) == ("DejaVuSans.ttf", 22)
                assert eval style.gm_nav_button.size_group == "nav"
            """)

    def test_code_may_make_a_choice_that_is_disabled(self):
        self.assert_passes("""
            define config.menu_include_disabled = True
            screen choice(items):
                timer 1 action Function(renpy.run, items[0].action)
            label start:
                menu:
                    "Shut" if False:
                        "Inside."
                    "Open":
                        pass
            testcase timed:
                pause until "Inside."
            """)
