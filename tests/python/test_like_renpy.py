"""Small things that the manual of Ren'Py states, and that no error would tell of."""
import io

from game_folder import GameTest
from PIL import Image


def png(size, colour, painted=None):
    picture = Image.new("RGBA", size)
    picture.paste(colour, painted or (0, 0, *size))
    picture.save(file := io.BytesIO(), "PNG")
    return file.getvalue()


PIXELS = """
    init python:
        def pixel(x, y):
            return tuple(renpy.load_surface(im.Data(renpy.screenshot_to_bytes(None), "frame.png")).get_at((x, y)))[:3]
    """


class Settings(GameTest):
    def test_a_default_volume_is_a_sliders_place_and_default_statements_win(self):
        self.assert_passes("""
            define config.default_music_volume = 0.6
            define config.default_sfx_volume = 0.6
            define config.default_afm_time = 8
            define config.default_text_cps = 30
            default preferences.volume.sfx = 0.25
            default preferences.afm_time = 20
            label start:
                "One."
            testcase levels:
                assert eval (preferences.get_mixer("music"), preferences.get_mixer("sfx")) == (0.6, 0.25)
                assert eval (preferences.afm_time, preferences.text_cps) == (20, 0)
            """)

    def test_a_released_game_keeps_the_defaults_of_its_version(self):
        self.write("images/hill.png", png((4, 4), "red"))
        for version, is_old in ("(7, 5, 3)\n", True), ("\ufeff(8, 0, 3)", True), ("(7, 6, 0)", False), (None, False):
            with self.subTest(version):
                self.write("script_version.txt", str(version))
                self.assert_passes(f"""
                    define config.default_music_volume = 0.5
                    define config.fadeout_audio = 2.0
                    label start:
                        "One."
                    testcase defaults:
                        assert eval round(preferences.get_volume("music"), 3) == {0.25 if is_old else 0.1}
                        assert eval len(_history_list) == {0 if is_old else 1}
                        assert eval renpy.loadable("hill.png") == {is_old} and renpy.loadable("hill.png", "images")
                        assert eval config.fadeout_audio == 2.0 and not config.call_screen_roll_forward
                    """)

    def test_a_script_may_state_the_version_and_its_own_settings_still_win(self):
        self.assert_passes("""
            define config.play_channel = "voice"
            define config.script_version = (6, 99, 8)
            label start:
                "One."
            testcase defaults:
                assert eval config.play_channel == "voice" and config.pause_with_transition
            """)

    def test_a_version_that_is_none_is_refused(self):
        self.write("script_version.txt", "eight")
        self.assert_fails('label start:\n    "One."\ntestcase runs:\n    pass', "script_version.txt:1")

    def test_new_persistent_data_knows_its_version_and_typing_needs_no_import(self):
        self.assert_passes("""
            define config.version = "1.5"
            default cast = ["Ann"]
            init python:
                def apply(f: Callable[[int], Any], way: Literal["a"] | None = None) -> Self:
                    return f(1)
            label start:
                pause
            testcase names:
                assert eval persistent._version == "1.5" and apply(str) == "1" and cast == ["Ann"]
            """)


class Dialogue(GameTest):
    def test_only_the_last_of_lines_shown_together_interacts(self):
        self.assert_passes("""
            default heard = []
            define e = Character("E", callback=lambda event, interact, **_: event == "begin" and heard.append(interact))
            label start:
                e "One." (multiple=2)
                e "Two." (multiple=2)
            testcase together:
                assert eval heard == [False, True]
            """)

    def test_the_line_on_screen_is_in_the_history_once(self):
        self.assert_passes("""
            label start:
                "One."
                "Two."
                "Three."
            testcase history:
                advance
                $ renpy.save("here")
                advance
                $ renpy.load("here")
                assert eval [(each.kind, each.what) for each in _history_list] == [("adv", "One."), ("current", "Two.")]
                keysym "rollback"
                assert eval [(each.kind, each.what) for each in _history_list] == [("current", "One.")]
                $ narrator.add_history("adv", None, "Aside.")
                advance
                assert eval [each.what for each in _history_list] == ["Aside.", "One.", "Two."]
            """)

    def test_a_caption_follows_its_variables_and_typed_text_stays_text(self):
        self.assert_passes("""
            default left = 5
            label start:
                $ name = renpy.input("Name?")
                menu:
                    "Run, [name] ([left] s)":
                        pass
            testcase counts_down:
                type "[left]"
                keysym "K_RETURN"
                assert "Run, [left] (5 s)"
                run SetVariable("left", 4)
                assert "Run, [left] (4 s)"
            """)

    def test_rolling_forward_by_pages_stops_at_the_first_unread_line(self):
        self.assert_passes("""
            define config.nvl_paged_rollback = True
            define narrator = nvl_narrator
            label start:
                "Alpha."
                nvl clear
                "Beta one."
                "Beta two."
                "Beta three."
                "Beta four."
                extend " More."
                "Beta five."
                nvl clear
                "Gamma."
            testcase forward:
                advance until "Beta three."
                keysym "rollback"
                keysym "rollforward"
                keysym "rollforward"
                assert "Beta two." and not "Beta three."
                keysym "rollback"
                assert "Alpha."
                keysym "rollforward"
                keysym "rollforward"
                keysym "rollforward"
                keysym "rollforward"
                assert "Beta three." and not "Beta four."
                advance until "Gamma."
                keysym "rollback"
                assert eval [what for _, what, _ in nvl_list][3:] == ["Beta four.{fast} More.", "Beta five."]
            """)

    def test_a_modal_screen_holds_a_pause(self):
        self.assert_passes("""
            default log = []
            screen question():
                modal True
                timer 1 action [Function(log.append, "hidden"), Hide("question")]
            label start:
                show screen question
                pause 0.1
                $ log.append("statement")
                show screen question
                $ renpy.pause(0.1, modal=False)
                $ log.append("function")
                "Done."
            testcase waits:
                assert "Done." timeout 3
                assert eval log[:3] == ["hidden", "statement", "function"]
            """)

    def test_a_pause_for_prediction_ends_by_itself(self):
        self.write("hill.png", png((64, 64), "red"))
        self.assert_passes("""
            label start:
                $ renpy.start_predict("hill.png")
                $ clicked = renpy.pause(predict=True)
                "Done."
            testcase goes_on:
                assert "Done." timeout 1000
                assert eval clicked is False
            """)

    def test_a_line_with_done_stays_out_of_the_history_and_lines_are_seen_by_identifier(self):
        self.assert_passes("""
            label start:
                "Zero." id zero
                "One{nw}{done} and two."
                "One{fast} and two."
                "Three."
                "Four." id four
            testcase history:
                advance until "Three."
                assert eval [each.what for each in _history_list] == ["Zero.", "One{fast} and two.", "Three."]
                assert eval [renpy.seen_translation(each) for each in ("zero", "four", "none")] == [True, False, False]
                $ renpy.mark_translation_unseen("zero"), renpy.mark_translation_seen("four")
                assert eval renpy.seen_translation("four") and not renpy.seen_translation("zero")
            """)

    def test_a_restart_may_go_to_a_label(self):
        self.assert_passes("""
            default coins = 1
            label start:
                $ coins = 9
                $ renpy.full_restart(label="afresh")
            label afresh:
                "[coins] coin."
            testcase restarts:
                assert "1 coin."
            """)


class Texts(GameTest):
    def assert_values(self, pairs, script=""):
        checks = "".join(f"    assert eval ({source}) == {value!r}\n" for source, value in pairs.items())
        self.assert_passes(f'{script}\nlabel start:\n    "One."\ntestcase values:\n{checks}')

    def test_flags_change_text_before_it_is_padded(self):
        self.assert_values({f"renpy.substitute({field!r})": text for field, text in {
            "[fruit!c:*>6]": "**Pear", "[fruit:*>6!c]": "**Pear", "[fruit!r:>8]": "  'pear'", "[n!u:.1e]": "3.1E+00",
            "[fruit=]": "fruit='pear'", "a [fruit = !u]": "a fruit = PEAR", "[n=:.1f]": "n=3.1", "[n >= 3]": "True",
        }.items()}, 'define fruit = "pear"\ndefine n = 3.14159')

    def test_the_store_interpolate_comes_between_a_screen_and_the_store(self):
        self.assert_passes("""
            define interpolate.word = "special"
            define interpolate.only = "alone"
            define interpolate.near = "far"
            define word = "plain"
            screen words(near="near"):
                text "[near] [only]"
            label start:
                show screen words
                "[word] [word.upper()]"
            testcase found:
                assert "special SPECIAL" and "near alone"
            """)

    def test_paragraphs_keep_their_blank_lines(self):
        self.assert_values({f"_p({given!r})": joined for given, joined in {
            "\n a\n b\n\n\n c\n\n": "a b\n\n\n\nc\n\n", "\n\n a{p}\n b {p}\n c\n": "\n\na{p}b {p}c",
            "a\n \n\n\nb  c\n  ": "a\n\n\n\n\n\nb  c", "": ""}.items()})

    def test_an_unclosed_tag_is_a_mistake_on_request(self):
        self.assert_values({'renpy.check_text_tags("{b}x")': None,
                            'renpy.check_text_tags("{b}x", check_unclosed=True)': "The text tag {b} is never closed."})

    def test_positions_keep_their_kinds_through_arithmetic(self):
        self.assert_values({
            "repr((divmod(absolute(7), 2), absolute(2) ** 2))": "((absolute(3.0), absolute(1.0)), absolute(4.0))",
            "repr(position(1, .5) * 2 - position(.25) + position(3))": "position(absolute=5, relative=0.75)"})


class Screens(GameTest):
    def test_pulling_a_button_drags_its_list_and_a_small_slip_still_clicks(self):
        self.assert_passes("""
            default clicked = []
            define where = ui.adjustment()
            screen shelf(drags):
                viewport xysize (200, 120) draggable drags yadjustment where:
                    vbox:
                        for i in range(20):
                            textbutton "Book" xysize (200, 40) action Function(clicked.append, i)
            label start:
                pause
            testcase drags:
                run Show("shelf", drags=True)
                drag pos (100, 100) to pos (100, 95) steps 2
                assert eval (where.value, clicked) == (0, [2])
                drag pos (100, 100) to pos (100, 20) steps 10
                assert eval (where.value, clicked) == (80, [2])
                click pos (100, 100)
                assert eval clicked == [2, 4]
                run Show("shelf", drags=False)
                drag pos (100, 110) to pos (100, 85) steps 5
                assert eval (where.value, clicked) == (80, [2, 4, 4])
            """)

    def test_a_screen_that_is_shown_again_is_replaced_but_stays_in_sight(self):
        self.assert_passes(PIXELS + """
    default log = []
    transform leaves:
        on replaced:
            alpha 0
    screen card(n):
        on "replaced" action Function(log.append, ("replaced", n))
        on "replace" action Function(log.append, ("replace", n))
        add "#f00" xysize (20, 20) at leaves
    label start:
        show screen card(1)
        "One."
        show screen card(2)
        "Two."
    testcase both_events:
        advance until "Two."
        assert eval log == [("replaced", 1), ("replace", 2)] and pixel(5, 5) == (255, 0, 0)
    """)

    def test_enter_does_not_end_an_input_that_reports_its_changes(self):
        self.assert_passes("""
            default typed = []
            screen name():
                input changed typed.append
            label start:
                call screen name
                "Done."
            testcase stays:
                type "Al"
                keysym "K_RETURN"
                assert eval typed[-1] == "Al" and renpy.get_screen("name")
            """)


class Actions(GameTest):
    def test_edges_of_toggles_cycles_and_mixers(self):
        self.assert_passes("""
            default value = None
            label start:
                pause
            testcase edges:
                run ToggleVariable("value", false_value=0)
                assert eval value is True
                run CycleVariable("value", [7, 8], loop=False)
                assert eval renpy.is_sensitive(CycleVariable("value", [7, 8], loop=False))
                run CycleVariable("value", [7, 8], loop=False)
                assert eval value == 8 and not renpy.is_sensitive(CycleVariable("value", [7, 8], loop=False))
                assert eval repr(VariableValue("value", 20).get_adjustment().step) == "2"
                run [SetMixer("music", 0.1), SetMute("music", True)]
                assert eval (GetMixer("music"), GetMixer("music", db=True)) == (0.5, -20)
                assert eval not renpy.is_selected(Preference("video sprites", "toggle"))
            """)


class Pictures(GameTest):
    def test_a_transform_with_reset_inherits_nothing(self):
        self.assert_passes(PIXELS + """
    image block = Solid("#f00", xysize=(20, 20))
    label start:
        show block at Transform(pos=(50, 50), anchor=(0, 0), alpha=0.5)
        show block at Transform(ypos=10, reset=True)
        pause
    testcase afresh:
        assert eval pixel(5, 15) == (255, 0, 0)
    """)

    def test_only_a_developer_sees_a_box_for_a_missing_picture(self):
        for developer in True, False:
            with self.subTest(developer):
                self.assertIn("gone.png", self.assert_passes(PIXELS + f"""
    define config.developer = {developer}
    label start:
        scene black
        show expression "gone.png" at truecenter
        pause
    testcase box:
        assert eval (pixel(160, 170) != (0, 0, 0)) == {developer}
    """))

    def test_layers_that_touch_show_no_seam_at_any_scale(self):
        self.write("half.png", png((40, 40), "white", (0, 0, 40, 20)))
        self.assert_passes(PIXELS + """
    screen halves(scale):
        add "#000"
        add Composite((40, 60), (0, 0), "half.png", (0, 20), "half.png") zoom scale
    label start:
        pause
    testcase seam:
        parameter scale = [0.775, 1.25, 1.425, 1.725]
        run Show("halves", scale=scale)
        assert eval {pixel(10, y) for y in range(2, int(39 * scale))} == {(255, 255, 255)}
    """)

    def test_cleared_attributes_leave_the_picture_as_it_is(self):
        self.assert_passes(PIXELS + """
    image kid = Solid("#f00")
    image kid happy = Solid("#0f0")
    label start:
        show kid happy onlayer screens
        $ renpy.clear_attributes("kid", "screens")
        pause
    testcase cleared:
        assert eval renpy.get_attributes("kid", "screens") == () and pixel(5, 5) == (0, 255, 0)
    """)
