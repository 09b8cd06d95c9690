"""Scripts as people save them, modules, and stories that run away."""
import unittest

from game_folder import BARE, GameTest

STORY = """default 点数 = 1
label start:
    if 点数:
        python:
            for n in (1, 2):
                点数 += n
    "Total [点数]."
testcase counts:
    advance until "Total 4."
    assert eval 点数 == 4
"""
WAIT = "testcase waits:\n    pause 1\n"


class WaysOfSaving(GameTest):
    def test_every_way_gives_the_same_story(self):
        self.write("bare.rpy", BARE)
        ways = {
            "script.rpy": STORY,
            "bom.rpy": "\ufeff" + STORY,
            "crlf.rpy": STORY.replace("\n", "\r\n"),
            "tabs.rpy": STORY.replace("    ", "\t"),
            "CAPITALS.RPY": STORY,
            "pasted.rpy": STORY.replace("    if", "\u00a0\u00a0\u00a0\u00a0if").replace('    "T', '\u3000\u3000"T'),
            "глава 1/deep/all.rpy": "\ufeff" + STORY.replace("    ", "\t").replace("\n", "\r\n").rstrip(),
        }
        for name, text in ways.items():
            with self.subTest(name):
                path = self.write(name, text.encode())
                result = self.emaki("test")
                path.unlink()
                self.assertEqual((result.returncode, result.stderr), (0, ""))

    def test_the_name_of_params_conf_may_have_capitals(self):
        self.write("Params.CONF", "scale_quality = 3")
        self.assert_fails(STORY, "params.conf:1:17: scale_quality must be")

    def assert_refused(self, contents, message):
        self.write("odd.rpy", contents)
        result = self.play('label start:\n    "Hello."\n' + WAIT)
        self.assertNotEqual(result.returncode, 0)
        self.assertRegex(result.stderr, message)

    def test_another_encoding_is_named_with_its_line(self):
        self.assert_refused('label odd:\n    "Café"\n'.encode("latin-1"), r"odd\.rpy:2:.*not UTF-8")

    def test_a_script_and_a_python_file_of_one_name_are_refused(self):
        self.write("odd_ren.py", "")
        self.assert_refused("", "cannot have both")

    def test_libraries_load_first_and_mods_last(self):
        order = ["libs/plants/aloe", "libs/fern", "libs/animals/zebra", "a", "z", "mods/b/one", "mods/a/two"]
        for name in order:
            self.write(f"{name}.rpy", f"init python:\n    order.append({name!r})\n")
        self.write("libs/libs.txt", "")
        self.write("mods/mods.txt", "")
        self.assert_passes(f"define -1 order = []\nlabel start:\n    pause\n"
                           f"testcase loads:\n    assert eval order == {order!r}\n")


class Modules(GameTest):
    def test_a_module_reaches_the_engine_and_the_store(self):
        self.write("tools/__init__.py", "")
        self.write("tools/purse.py", """
            import renpy.exports as renpy
            import renpy.store as store
            import renpy.config
            from store import shop
            from renpy.python import RevertableList
            import bundled

            def describe():
                return RevertableList([renpy.has_label("start"), store.coins, shop.tax, bundled.NAME])
            """)
        self.write("python-packages/bundled.py", "NAME = unicode(7)")
        self.assert_passes("""
            define shop.tax = 2
            default coins = 5
            init python:
                from tools import purse
            label start:
                pause
            testcase describes:
                assert eval purse.describe() == [True, 5, 2, "7"]
            """)
        self.assertEqual(list(self.folder.rglob("__pycache__")), [])

    def test_a_module_s_failure_names_both_lines(self):
        self.write("broken.py", "zero = 0\n1 / zero\n")
        self.assert_fails("init python:\n    import broken\n" + WAIT, "script.rpy:2", "broken.py:2")

    def test_a_thread_s_end_runs_the_screens_again(self):
        self.write("bare.rpy", BARE)
        self.write("script.rpy", """
            default answer = None
            screen waiting():
                if answer:
                    timer 0.01 action Return()
            label start:
                $ renpy.invoke_in_thread(lambda: time.sleep(1) or setattr(store, "answer", 42))
                call screen waiting
                $ print(answer)
                $ renpy.quit()
            """)
        self.assertEqual(self.emaki("run").stdout, "42\n")

    def test_a_timer_of_the_game_s_own_shows_a_screen(self):
        self.write("bare.rpy", BARE)
        self.write("script.rpy", """
            init python:
                import threading
                def ring():
                    renpy.show_screen("bell", 3)
                    renpy.restart_interaction()
            screen bell(times):
                timer 0.01 action [Function(print, times), Quit(confirm=False)]
            label start:
                $ threading.Timer(1, ring).start()
                "Waiting."
            """)
        self.assertEqual(self.emaki("run").stdout, "3\n")


class Quitting(GameTest):
    def test_the_status_is_the_program_s(self):
        self.write("bare.rpy", BARE)
        self.write("script.rpy", "label start:\n    $ renpy.quit(status=7)\n")
        self.assertEqual(self.emaki("run").returncode, 7)


class Runaways(GameTest):
    def test_a_loop_of_jumps_is_stopped_at_its_line(self):
        self.assert_fails("label start:\n    $ renpy.not_infinite_loop(1)\nlabel again:\n    jump again\n" + WAIT,
                          "script.rpy:4", "infinite loop")

    def test_a_loop_that_catches_everything_is_stopped(self):
        self.assert_fails("""
            label start:
                python:
                    renpy.not_infinite_loop(1)
                    while True:
                        try:
                            while True: pass
                        except:
                            pass
            testcase waits:
                pause 1
            """, "script.rpy:6", "infinite loop")

    def test_the_window_closes_during_a_python_loop(self):
        self.write("bare.rpy", BARE)
        self.write("script.rpy", """
            init python:
                import ctypes
                def spin():
                    # SDL_QUIT, as the close button sends it.
                    ctypes.CDLL(None).SDL_PushEvent((ctypes.c_uint32 * 14)(0x100))
                    while True: pass
            label start:
                pause 0
                $ spin()
            label quit:
                $ print("goodbye")
                return
            """)
        result = self.emaki("run")
        self.assertRegex(result.stderr, r"script\.rpy:6:.*infinite loop")
        self.assertEqual((result.stdout, result.returncode), ("goodbye\n", 0))


class MistakesInStatements(GameTest):
    EARLY = """
        python early:
            def parse_list(lexer):
                block = lexer.subblock_lexer()
                while block.advance():
                    with block.catch_error():
                        block.require(block.integer, "a number")

            renpy.register_statement("numbers", parse=parse_list, block=True)
            renpy.register_statement("refuse", parse=lambda lexer: renpy.error("not today"))
            renpy.register_statement("divide", execute=lambda _: 1 / 0)
        """

    def setUp(self):
        super().setUp()
        self.write("01early.rpy", self.EARLY)

    def test_every_mistake_of_a_parse_has_its_line(self):
        self.assert_fails("numbers:\n    one\n    2\n    three\nrefuse\nnumbers\ndivide:\n    pass\nnumber 4\n" + WAIT,
                          "script.rpy:2:5: expected a number", "script.rpy:4:5: expected a number",
                          "script.rpy:5:1: not today", "script.rpy:6:8: the statement 'numbers' expects",
                          "script.rpy:8:5: this line is indented", "script.rpy:9:1: 'number' starts no known")

    def test_a_failure_names_the_function_and_the_statement(self):
        self.assert_fails("label start:\n    divide\n" + WAIT, "01early.rpy:10", "called from script.rpy:2: divide")

    def test_a_layered_image_s_mistake_has_its_line(self):
        self.assert_fails("layeredimage ann:\n    group face:\n        attribute sad pos nowhere\n" + WAIT,
                          "script.rpy:3:27: NameError")

    def test_a_mistake_that_the_engines_screen_meets_has_the_games_line(self):
        self.assert_fails('label start:\n    menu:\n        "[nobody]":\n            pass\n' + WAIT,
                          "script.rpy:2:5: NameError", "raised in emaki/resources/dialogue.rpy")

    def test_two_attributes_of_one_group_are_refused(self):
        self.assert_fails("layeredimage ann:\n  group face:\n    attribute sad null\n    attribute glad null\n"
                          "label start:\n    show ann sad glad\n    pause\n" + WAIT, "'sad' and 'glad' are both")


if __name__ == "__main__":
    unittest.main()
