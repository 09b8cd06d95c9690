"""The pause and history screens: mistakes in their props, and the story's clocks under them."""
from game_folder import GameTest


class Props(GameTest):
    def refuses(self, code, *words):
        self.write("script.rpy", f"label start:\n    return\ninit python:\n    pass\n    {code}\n    pass\n")
        for command in ("check", "pack"):
            result = self.emaki(command)
            self.assertEqual(result.returncode, 1, code)
            for word in ("script.rpy:5:", *words):
                self.assertIn(word, result.stdout + result.stderr)

    def test_each_mistake_is_told_at_its_line(self):
        self.refuses('pause_screen.start_props["ypos_time_func"] = "easin"', "Did you mean 'easein'?")
        self.refuses("pause_screen.apperance_time = 2", "Did you mean 'appearance_time'?")
        self.refuses('history.end_props.update(alhpa=0)', "Did you mean 'alpha'?")
        self.refuses('history.start_props["zoom"] = 2', "has 'zoom' and pre_start_props has not")
        self.refuses('pause_screen.end_props[1]["xpos"] = "left"', "not a number")
        self.refuses('pause_screen.start_props = 1.0', "a state is a dict")
        self.refuses('history.appearance_time = -1', "not a number of seconds")
        self.refuses('pause_screen.disappearance_time = [1, 2, 3]', "2 states, but disappearance_time has 3")

    def test_a_screen_of_the_games_own_may_have_other_keys_and_a_later_time_function(self):
        self.assert_passes("""
            init python:
                pause_screen.pre_start_props = pause_screen.end_props = {"blur": 0}
                pause_screen.start_props = {"blur": 8, "blur_time_func": "late"}
                pause_screen.disappearance_time = 0
            init 5 python:
                def late(t):
                    return t
            screen pause():
                $ pause_screen.update()
            label start:
                pause
            testcase opens:
                keysym "K_ESCAPE"
                pause 1
                assert eval pause_screen.cur_props == {"blur": 8}
            """)


class Clocks(GameTest):
    def stands_still(self, statements, seconds=4):
        """They go on to "Next." after so many seconds."""
        away = {"pause": 'keysym "K_ESCAPE"\n    pause 20\n    keysym "K_ESCAPE"',
                "history": 'keysym "K_l"\n    pause 20\n    keysym "K_ESCAPE"',
                "menu": 'keysym "K_ESCAPE"\n    pause 1\n    click "Help"\n    pause 20\n    click "Return"\n'
                        '    pause 1\n    keysym "K_ESCAPE"'}
        self.assert_passes(f"""
screen countdown():
    timer 4 action Return(True)
label start:
    {statements}
    $ preferences.afm_enable = False
    "Next."
""" + "".join(f"""
testcase under_{name}:
    pause 2
    {steps}
    pause {seconds - 2}
    assert not "Next."
    pause 0.6
    assert "Next."
""" for name, steps in away.items()))

    def test_a_timer(self):
        self.stands_still("call screen countdown")

    def test_a_pause(self):
        self.stands_still("pause 4")
        self.stands_still("$ renpy.pause(4, modal=False)")

    def test_a_timed_line(self):
        self.stands_still('"Wait.{nw=4}"')

    def test_auto_forward(self):
        self.stands_still('$ preferences.afm_enable, preferences.afm_time = True, 1000 / 30\n    "12345"')
