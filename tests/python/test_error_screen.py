"""What an author and a player get when a running game fails."""
import subprocess

from edited_game import HELPERS
from game_folder import BARE, EMAKI, GameTest

# `emaki test` fails on an error, so these tests say that someone is there to answer.
ATTENDED = '''
init python:
    emaki.tools.state.tooling.attended = True
'''


class ErrorScreen(GameTest):
    STORY = '''
        default coins = 0
        label start:
            "One."
            $ coins += 1
            call shop
            "Three."
        label shop:
            $ coins += price
            "Two."
            return
        '''

    def play(self, script):
        self.write("attended.rpy", ATTENDED)
        return super().play(script)

    def test_a_testcase_fails_without_it(self):
        result = GameTest.play(self, self.STORY + '''
        testcase fails:
            advance
            click "Ignore"
        ''')
        self.assertEqual(result.returncode, 1)
        self.assertIn("script.rpy:8:16: NameError", result.stderr)

    def test_its_choices(self):
        self.assert_passes(self.STORY + '''
        testcase ignore:
            advance
            assert "NameError: name 'price' is not defined"
            assert "script.rpy:8:16"
            click "Copy"
            assert eval "$ coins += price" in renpy.get_clipboard_text()
            click "Ignore"
            assert "Two."
            advance
            assert "Three."
        testcase roll_back:
            advance
            click "Roll back"
            assert "One."
            assert eval coins == 0
            advance
            assert "NameError"
        ''')

    def test_the_game_goes_on_by_itself_once_the_script_is_fixed(self):
        self.write("story.rpy", self.STORY)
        self.assert_passes(HELPERS + '''
testcase fixed:
    advance
    click "Try again"
    assert "NameError"
    $ edit("+= price", "+= cost")
    assert "cost"
    $ edit("+= cost", "+= 4")
    assert "Two."
    assert eval coins == 5
''')

    def test_quitting(self):
        self.assert_fails(self.STORY + '''
        testcase quit:
            advance
            click "Quit"
            advance
        ''', "the game ended before this step")

    def test_a_broken_screen_does_not_break_it(self):
        self.assert_passes('''
            screen broken():
                text "{b}[missing]"
            label start:
                "One."
                show screen broken with dissolve
                "Two."
            testcase screen:
                advance
                assert "script.rpy:2"
                click "Roll back"
                assert "One."
            ''')

    def test_an_error_before_the_first_frame(self):
        self.assert_passes('''
            default coins = 1 / 0
            label start:
                "One."
            testcase first:
                assert "ZeroDivisionError"
                assert "Start again"
            ''')

    def test_an_error_in_a_menu_over_the_story(self):
        self.assert_passes('''
            define config.game_menu_action = ShowMenu("map")
            screen map():
                textbutton "Divide" action Function(divmod, 1, 0)
            label start:
                "One."
                "Two."
                "Three."
            testcase menu:
                advance
                keysym "K_ESCAPE"
                click "Divide"
                click "Ignore"
                assert "Three."
                assert eval not _menu
            ''')

    def test_an_error_in_the_main_menu(self):
        self.write("attended.rpy", ATTENDED)
        self.write("script.rpy", '''
            define config.screen_width = 320
            define config.screen_height = 180
            screen main_menu():
                textbutton "Divide" action Function(divmod, 1, 0)
            label start:
                "One."
            testcase menu:
                click "Divide"
                assert "ZeroDivisionError"
                click "Start again"
                assert screen "main_menu"
            ''')
        result = self.emaki("test")
        self.assertEqual(result.returncode, 0, result.stderr)


class Player(GameTest):
    def test_a_log_and_a_save_from_before_the_error_are_left(self):
        self.write("bare.rpy", BARE)
        self.write("script.rpy", '''
            define config.developer = False
            default coins = 0
            screen hand():
                timer 0.01 action Return(True)
            label start:
                if renpy.newest_slot():
                    $ renpy.load(renpy.newest_slot())
                $ coins = 5
                call screen hand
                $ coins = 6
                $ coins += price
            label after_load:
                $ print("loaded with", coins)
                $ renpy.quit()
            ''')
        with subprocess.Popen([EMAKI, "run", self.folder], env=self.environment, text=True,
                              stderr=subprocess.PIPE) as game:
            try:
                self.assertIn("NameError", game.stderr.readline())
            finally:
                game.kill()
        log, = self.home.rglob("errors.log")
        self.assertIn("script.rpy:11:16: NameError", log.read_text())
        self.assertEqual(self.emaki("run").stdout, "loaded with 5\n")
