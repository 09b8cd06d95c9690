"""What games written for Ren'Py count on, beyond the manual's usual ways."""
from game_folder import GameTest

INNER = """
    init python:
        from renpy.display.unheard_of import Gadget

        class Own(Gadget):
            def __init__(self):
                Gadget.__init__(self, 1, 2)
                self.made = True

    label start:
        $ renpy.game.log.log[-1].forget(now=True)
        $ found = [node for node in [renpy.game.script.namemap.values()] if isinstance(node, renpy.ast.Say)]
        show expression renpy.display.layout.Sparkle(3) as sparkle
        $ pygame.display.set_caption(renpy.audio.audio.get_channel("music").name)
        "Still playing."
    init python:
        import pygame
    testcase goes_on:
        assert "Still playing."
        assert eval found == [] and Own().made
        assert eval not hasattr(renpy.game, "log") and getattr(renpy.display, "log", 5) == 5
    """


class InnerObjects(GameTest):
    def test_each_warns_with_its_line_and_play_goes_on(self):
        said = self.assert_passes(INNER)
        self.assertIn("script.rpy:2: Emaki has no renpy.display.unheard_of", said)
        self.assertEqual(said.count("script.rpy:10: Emaki has no renpy.game.log,"), 1)
        self.assertIn("script.rpy:12: Emaki has no renpy.display.layout.Sparkle", said)
        self.assertIn("script.rpy:13: Emaki has no pygame.display", said)

    def test_none_passes_for_a_value(self):
        uses = ["not x", "x == 0", "x + 1", "1 < x", "len(x)", "list(x)", "1 in x", "int(x)", "f'{x}'", "[1][x]",
                "renpy.substitute('[x]')"]
        self.assert_passes(f"""
            init python:
                def problem(source):
                    try:
                        eval(source)
                    except Exception as error:
                        return str(error)
            label start:
                $ x = renpy.game.log.current
                "One."
            testcase refused:
                parameter use = {uses}
                assert eval "Emaki has no renpy.game.log, so it has no value" in problem(use)
            """)

    def test_check_tells_of_arguments_without_effect(self):
        self.write("script.rpy", """
            label start:
                $ renpy.loadable("a", None, False), renpy.loadable("a", tl=True), SpriteManager(ignore_time=False)
                $ made = SpriteManager(ignore_time=True)
                "One."
            """)
        said = self.emaki("check", "--all").stdout
        self.assertRegex(said, r"script.rpy:2:\d+: note: the argument tl of renpy.loadable has no effect")
        self.assertRegex(said, r"script.rpy:3:\d+: note: the argument ignore_time of SpriteManager has no effect")
        self.assertIn("0 errors, 0 warnings, 2 notes", said)

    def test_each_argument_without_effect_is_listed_at_its_true_place(self):
        self.assert_passes("""
            init python:
                import inspect
                from emaki.tools.checking.idle_arguments import BY_FUNCTION
                def place(function, name):
                    parameters = inspect.signature(eval(function)).parameters
                    is_keyword = parameters[name].kind == inspect.Parameter.KEYWORD_ONLY
                    return None if is_keyword else [*parameters].index(name)
                wrong = [(function, each.name) for function, idle in BY_FUNCTION.items() for each in idle
                         if function != "AlphaBlend" and place(function, each.name) != each.position]
            label start:
                "One."
            testcase listed:
                assert eval wrong == []
            """)

    def test_check_names_them(self):
        self.write("script.rpy", INNER)
        result = self.emaki("check")
        self.assertIn("0 errors, 6 warnings", result.stdout)
        self.assertRegex(result.stdout, r"script.rpy:11:\d+: warning: Emaki has no renpy.ast.Say")

    def test_a_misspelt_function_is_still_an_error(self):
        self.assert_fails("""
            label start:
                $ renpy.puase(1)
            testcase fails:
                pause 1
            """, "script.rpy:2", "renpy.puase")


class Settings(GameTest):
    def test_older_defaults_set_preferences(self):
        self.assertEqual(self.assert_passes("""
            define config.default_afm_time = 7
            define config.default_wait_for_voice = False
            define config.extend_interjection = "{fast} and "
            define config.window_overlay_functions = [lambda: ui.text("Over the window")]
            label start:
                "Tea"
                extend "cake"
                $ renpy.interact()
            testcase applied:
                assert eval (preferences.afm_time, preferences.wait_voice) == (7, False)
                assert "Over the window"
                advance
                assert "Tea and cake"
                advance
                assert not "Over the window"
            """), "")

    def test_what_games_build_on_has_a_value(self):
        self.assertEqual(self.assert_passes("""
            init python:
                gui.init(320, 180, fov=90)
                config.layers.insert(1, "top")
                config.underlay[0].keymap["K_F2"] = Return("pressed")
            label start:
                $ config.empty_window()
                $ answer = renpy.interact()
                pause
            testcase read:
                assert eval round(config.perspective[1]) == 160 and "top" not in config.top_layers
                assert screen "say"
                keysym "K_F2"
                assert eval answer == "pressed"
            """), "")

    def test_an_exception_handler_goes_on_or_jumps(self):
        self.assert_passes("""
            init python:
                def handle(short, full, path):
                    reports.append(open(path).read() == full and short)
                    return True if "ZeroDivisionError" in short else renpy.jump("sorry")
                config.exception_handler = handle
            default reports = []
            label start:
                $ 1 / 0
                "Past it."
                $ {}["key"]
                "Never."
            label sorry:
                "Sorry."
            testcase handled:
                assert "Past it."
                assert eval "script.rpy:8" in reports[0]
                advance
                assert "Sorry."
            """)

    def test_savedir_moves_the_saves(self):
        self.write("script.rpy", f"""
            python early:
                config.savedir = {str(self.home / "elsewhere")!r}
            label main_menu:
                return
            label start:
                $ renpy.save("kept")
                $ renpy.quit()
            """)
        result = self.emaki("run")
        self.assertEqual(result.returncode, 0, result.stderr)
        self.assertTrue((self.home / "elsewhere/kept.save").is_file())


class Menus(GameTest):
    def test_a_result_of_the_main_menu_starts_the_game(self):
        self.write("script.rpy", """
            screen main_menu():
                textbutton "Begin" action Return(True)
            label start:
                "Begun."
                jump _invoke_main_menu
            testcase begins:
                click "Begin"
                assert "Begun."
                advance until screen "main_menu"
            """)
        result = self.emaki("test")
        self.assertEqual(result.returncode, 0, result.stderr)

    def test_links_stand_out_in_a_games_own_type(self):
        self.assert_passes("""
            style default size 12
            label start:
                pause
            testcase links:
                assert eval style.hyperlink_text.underline and style.hyperlink_text.color == Color("#08f")
            """)


class Saves(GameTest):
    def test_deep_copies_are_saved(self):
        self.assertEqual(self.assert_passes("""
            init python:
                import copy
                class Fighter:
                    def __init__(self):
                        self.voice, self.look, self.place = ann, Solid("#f00"), wobble
                        self.act, self.dice, self.said = Jump("start"), renpy.random, Text("Hi")
            define ann = Character("Ann")
            transform wobble:
                linear 1 xoffset 5
            label start:
                $ twin = copy.deepcopy(Fighter())
                $ twin.health = 5
                twin.voice "One."
                $ twin = None
                "Two."
            testcase saved:
                assert "One."
                run FileSave(1, confirm=False)
                advance
                run FileLoad(1, confirm=False)
                assert "One."
                assert eval twin.health == 5 and twin.voice.name == "Ann" and twin.place == wobble
            """), "")


class Scripts(GameTest):
    def test_a_file_may_have_two_byte_order_marks(self):
        self.write("marked.rpy", "\ufeff\ufeff# Saved twice.\ndefine marked = 1\n")
        self.assert_passes("""
            label start:
                pause
            testcase read:
                assert eval marked == 1
            """)

    def test_a_text_shader_that_emaki_lacks_warns(self):
        said = self.assert_passes("""
            define config.default_textshader = "chosen"
            define config.textshader_callbacks["chosen"] = lambda: "wave:tall"
            label start:
                "{shader=glitter:gold.png}Gold{/shader}"
            testcase shown:
                assert "Gold"
            """)
        self.assertIn("script.rpy:4: the text shader 'glitter' has no effect", said)
        self.assertIn("'wave:tall' has no effect", said)
