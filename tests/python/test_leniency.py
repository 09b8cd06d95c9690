"""Slips that Ren'Py passes over, and so that published games have."""
import subprocess

from PIL import Image

from game_folder import BARE, EMAKI, GameTest


class Properties(GameTest):
    def test_an_unknown_one_in_python_warns_once_and_play_goes_on(self):
        said = self.assert_passes("""
            define eve = Character("Eve", side_picture="eve.png")
            style panel is frame:
                background Frame(Solid("#000"), outline=2)
            label start:
                eve "One."
                eve "Two."
            testcase goes_on:
                advance until "Two."
            """)
        self.assertIn("script.rpy:2: 'outline' is not a property of Frame. Did you mean 'outlines'?", said)
        self.assertEqual(said.count("'side_picture' is not a property"), 1)

    def test_an_unknown_one_of_a_transform_is_an_error(self):
        self.assert_fails("""
            label start:
                show expression Transform("#f00", zom=2)
                "Never."
            testcase fails:
                pause 1
            """, "script.rpy:2", "'zom' is not a property")

    def test_loose_values(self):
        self.assert_passes("""
            init python:
                def any_object(): pass
                style.dialogue.size = 30
            style twin is button:
                size_group any_object
            screen panel():
                vbox:
                    textbutton "A" style "twin" id "short" action NullAction() hovered
                    textbutton "Much longer" style "twin" id "long" action NullAction()
                    textbutton "B" id "placed" text_align (0.25, 0.75)
            label start:
                call screen panel
            testcase shows:
                assert "Much longer"
                $ short, long, placed = (renpy.get_widget("panel", id) for id in ("short", "long", "placed"))
                assert eval short.size_group and short.size_group == long.size_group
                assert eval (placed.children[0].xpos, placed.children[0].yanchor) == (0.25, 0.75)
            """)

    def test_loose_statements(self):
        self.assert_passes("""
            screen panel():
                side "c r":
                    frame at:
                        has textbutton "Go"
                        action Return()
            label start:
                call screen panel with Dissolve(0.1, old_widget=None, new_widget=None)
                "Gone."
            testcase shows:
                click "Go"
                assert "Gone."
            """)


class Story(GameTest):
    def test_an_image_may_have_a_word_twice(self):
        self.assert_passes("""
            image eve 2 2 = Solid("#f00")
            image eve 2 4 = Solid("#0f0")
            label start:
                show eve 2 4
                show eve at left
                "Shown."
            testcase kept:
                assert eval renpy.get_attributes("eve") == ("2", "4")
            """)

    def test_a_gif_does_not_take_the_name_of_another_picture(self):
        for name in ("ship.gif", "ship.png", "wave.gif"):
            Image.new("RGB", (4, 4)).save(self.write(f"images/{name}", b""))
        self.assert_passes("""
            label start:
                "Named."
            testcase named:
                assert eval renpy.get_registered_image("ship").filename == "images/ship.png"
                assert eval renpy.has_image("wave")
            """)

    def test_a_comma_may_end_the_transforms(self):
        self.assert_passes("""
            image a = Solid("#f00")
            image b = Solid("#0f0")
            label start:
                show a
                show b at left, behind a
                "Shown."
            testcase ordered:
                assert eval renpy.get_showing_tags(sort=True) == ["b", "a"]
            """)

    def test_a_menu_may_have_its_older_name(self):
        self.assert_passes("""
            label start:
                $ _game_menu_screen = "preferences_screen"
                "Playing."
            testcase opened:
                run ShowMenu()
                assert screen "preferences"
            """)

    def test_joined_history_keeps_its_letters(self):
        self.assert_passes("""
            label start:
                "[[07] done"
                "Next."
            testcase joined:
                advance
                $ line = " ".join(["Said:", _history_list[0].what]).replace("done", "over")
                assert eval line.encode() == b"Said: [07] over" and renpy.substitute(line) == line
            """)

    def test_a_zorder_may_have_a_fraction(self):
        self.assert_passes("""
            image a = Solid("#f00")
            image b = Solid("#0f0")
            image c = Solid("#00f")
            label start:
                $ renpy.show("a", zorder=0.8)
                show b zorder 0.5
                show c
                "Shown."
            testcase ordered:
                assert "Shown."
                assert eval repr(renpy.get_zorder_list("master")) == "[('c', 0), ('b', 0.5), ('a', 0.8)]"
            """)

    def test_a_key_in_a_field_may_be_a_variable_too(self):
        self.assert_passes("""
            define looks = {"color": "red", "size": "big"}
            define size = 3
            label start:
                "[looks[color]] and [looks[size]]"
            testcase filled:
                assert "red and big"
            """)

    def test_a_field_that_fails_both_ways_tells_the_newer_fault(self):
        self.assert_fails("""
            define looks = {}
            define part = "hat"
            label start:
                "[looks[part]]"
            testcase fails:
                pause 1
            """, "script.rpy:4", "KeyError: 'hat'")

    def test_a_sound_that_no_file_gives_its_name_is_missing(self):
        self.assertIn("script.rpy:2: the sound 'waltz' was not found", self.assert_passes("""
            label start:
                play music waltz
                "Silence."
            testcase goes_on:
                assert "Silence."
            """))


class Python(GameTest):
    def test_a_game_may_take_the_names_of_stock_classes(self):
        self.assert_passes("""
            init 999 python:
                for name in [name for name, value in globals().items() if name[0].isupper() and callable(value)]:
                    globals()[name] = None
            screen say(who, what):
                text what id "what"
            screen quick_menu():
                pass
            label start:
                "Playing."
            testcase plays:
                assert "Playing."
            """)

    def test_code_in_a_stock_store_sees_its_functions(self):
        self.assert_passes("""
            init python in achievement:
                register("first")
                told = []
                class Listener(Backend):
                    def grant(self, name):
                        told.append((name, has(name)))
                backends.insert(0, Listener())
                def earn():
                    grant("first")
            label start:
                $ achievement.earn()
                "Done."
            testcase granted:
                assert eval achievement.has("first") and achievement.told == [("first", False)]
            """)

    def test_a_plain_object_takes_attributes_and_is_saved(self):
        self.assert_passes("""
            init python:
                import random as _random
            label start:
                $ bag = object()
                $ bag.coins = _random.choice([3]) + renpy.random.randint(1, 1)
                "Before."
                $ bag.coins = 0
                "After."
            testcase kept:
                run FileSave(1, confirm=False)
                advance until "After."
                run FileLoad(1, confirm=False)
                assert "Before."
                assert eval bag.coins == 4
            """)

    def test_an_input_value_may_set_its_own_fields(self):
        self.assert_passes("""
            default name = ""
            init python:
                class Shouted(FieldInputValue):
                    def __init__(self, object, field):
                        self.object, self.field = object, field
                    def set_text(self, text):
                        super().set_text(text.upper())
            screen form():
                input value Shouted(store, "name")
            label start:
                call screen form
            testcase typed:
                type "ab"
                assert eval name == "AB"
            """)

    def test_a_date_is_a_seed(self):
        self.assert_passes("""
            init python:
                import datetime
                def roll():
                    renpy.random.seed(datetime.date(2020, 1, 1))
                    return renpy.random.random()
            label start:
                "Rolled."
            testcase same:
                assert eval roll() == roll()
            """)

    def test_global_may_come_late(self):
        self.assert_passes("""
            init python:
                def count(by):
                    if by:
                        total = by
                        global total
                    def inner():
                        total = -1
                    inner()
            label start:
                $ count(2)
                "Counted."
            testcase counted:
                assert eval total == 2
            """)

    def test_the_libraries_that_come_with_ren_py_are_the_real_ones(self):
        self.assert_passes("""
            init python:
                from future import standard_library
                standard_library.install_aliases()
                import requests, six.moves
            label start:
                "Playing."
            testcase plays:
                assert eval six.PY3 and list(six.iteritems({1: 2})) == [(1, 2)]
                assert eval requests.Request("GET", "http://localhost", params={"a": 1}).prepare().path_url == "/?a=1"
            """)

    def test_a_library_that_is_lacking_says_where_to_put_it(self):
        for name in "past.builtins", "future.utils":
            self.assert_fails(f"init python:\n    import {name}\ntestcase plays:\n    pass", "script.rpy:2",
                              "put the library in the game's folder python-packages")

    def test_the_systems_other_packages_stay_out(self):
        self.assert_fails("init python:\n    import PIL\ntestcase plays:\n    pass", "No module named 'PIL'")

    def test_bindings_may_be_nested(self):
        self.assert_passes("""
            init python:
                config.keymap["map"] = ["K_m", "K_n"],
                config.keymap["nothing"] = None
            screen keys():
                key "map" action Return()
            label start:
                call screen keys
                "Opened."
            testcase pressed:
                keysym "K_n"
                assert "Opened."
            """)

    def test_events_have_scancodes(self):
        self.assert_passes("""
            init python:
                import pygame_sdl2
                codes = []
                class Listener(renpy.Displayable):
                    def render(self, width, height, st, at):
                        return renpy.Render(1, 1)
                    def event(self, ev, x, y, st):
                        if ev._type == pygame_sdl2.KEYDOWN:
                            codes.append(ev.scancode)
            screen keys():
                add Listener()
            label start:
                call screen keys
            testcase pressed:
                keysym "K_b"
                keysym "K_UP"
                assert eval codes == [5, 82]
            """)

    def test_a_widget_can_be_rendered(self):
        self.assert_passes("""
            screen board():
                drag id "card":
                    add Solid("#f00", xysize=(30, 20))
            label start:
                call screen board
            testcase works:
                pause 0.1
                $ card = renpy.get_widget("board", "card")
                assert eval card.render(card.w, card.h, 0, card.at).get_size() == (30, 20)
            """)

    def test_a_game_can_start_itself_anew(self):
        self.write("bare.rpy", BARE)
        self.write("script.rpy", """
            default persistent.starts = 0
            label start:
                $ persistent.starts += 1
                if persistent.starts == 1:
                    $ renpy.quit(relaunch=True)
                if persistent.starts == 2:
                    $ renpy.utter_restart()
                $ renpy.quit(status=40 + persistent.starts)
            """)
        self.assertEqual(subprocess.run([EMAKI, "run", self.folder], env=self.environment, timeout=120).returncode, 43)
