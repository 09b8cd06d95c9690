"""Dialogue in games that need screens of their own, or that hold mistakes."""
import unittest

from game_folder import GameTest


class ScreensTest(GameTest):
    def test_the_ctc_screen_gets_the_mark_and_the_arguments_that_it_names(self):
        self.assert_passes("""
            screen ctc(mark=None, ctc_kind=None):
                text "[ctc_kind] [mark]"
            label start:
                "A{w=1}B{w}C" (ctc="#00f", ctc_pause="#f00", ctc_position="fixed")
                "Unmarked"
            testcase kinds:
                pause 0.1
                assert "timedpause #f00"
                pause 1
                assert "pause #f00" and not "timedpause"
                advance
                pause 0.1
                assert "last #00f"
                advance
                pause 0.1
                assert "last None"
        """)

    def test_a_say_screen_gets_show_arguments_and_properties_by_id(self):
        self.assert_passes("""
            define config.character_id_prefixes = ["badge"]
            define ann = Character("Ann", show_mood="glad", badge_background="#0f0")
            screen say(who, what, mood="plain"):
                frame id "badge" area (0, 0, 10, 10)
                text mood ypos 20
                text what id "what" ypos 60
            label start:
                ann "One."
            testcase passes:
                assert "glad" and eval emaki.pixel(5, 5) == (0, 255, 0)
        """)

    def test_a_link_s_label_does_not_end_the_line_whatever_it_returns(self):
        self.assert_passes("""
            label start:
                "{a=aside}Link{/a}"
                "Next."
            label aside:
                $ visited = True
                return False
            testcase link:
                click "Link" pos (0.02, 0.5)
                assert eval visited
                assert "Link"
            """)

    def test_a_jump_from_a_line_leaves_its_voice_behind_and_undoes_no_action(self):
        self.assert_passes("""
            screen way_out():
                textbutton "Leave" action [Function(nvl_clear), Jump("away")]
            label start:
                show screen way_out
                nvl_narrator "One."
                voice "<silence 9>"
                nvl_narrator "Two."
            label away:
                "Three."
            testcase jumps:
                advance until "Two."
                click "Leave"
                assert "Three." and eval (not voice_can_replay() and nvl_list == [])
        """)

    def test_an_extension_that_is_said_again_takes_only_its_own_line_from_the_history(self):
        self.assert_passes("""
            define config.history_length = 9
            define config.clear_history_on_language_change = False
            label start:
                "Zero."
                "One."
                extend " Two." id two
                "Three."
            translate french two:
                extend " Deux."
            testcase keeps:
                advance until "Two."
                run Language("french")
                advance until "Three."
                assert eval ([entry.what for entry in _history_list[:2]] == ["Zero.", "One.{fast} Deux."])
        """)

    def test_the_history_is_edited_behind_the_line_on_screen(self):
        self.assert_passes("""
            define config.history_length = 9
            define config.history_current_dialogue = True
            label start:
                "One."
                "Two."
            testcase pops:
                advance until "Two."
                $ narrator.add_history("adv", None, "Added."), narrator.pop_history()
                assert eval ([entry.what for entry in _history_list] == ["One.", "Two."])
                $ narrator.pop_history(), narrator.pop_history()
                assert eval ([entry.what for entry in _history_list] == ["Two."])
        """)

    def test_a_change_of_language_clears_the_page(self):
        self.assert_passes("""
            label start:
                nvl_narrator "One."
                nvl_narrator "Two." id two
            translate french two:
                nvl_narrator "Deux."
            testcase clears:
                advance until "Two."
                run Language("french")
                assert eval ([line[1] for line in nvl_list] == ["Deux."])
        """)

    def test_a_game_may_open_with_a_choice(self):
        self.assert_passes("""
            label start:
                menu:
                    "Begin":
                        "Begun."
            testcase opens:
                click "Begin"
                assert "Begun."
        """)

    def test_a_monologue_clears_its_page(self):
        self.assert_passes('''
            label start:
                nvl_narrator """
                One.

                Two.

                {clear}

                Three.
                """
            testcase clears:
                advance
                assert "One." and "Two."
                advance
                assert "Three." and not "Two."
        ''')


class MistakesTest(GameTest):
    def test_each_has_its_line(self):
        for line, message in (('score "Hello."', "3 cannot speak"), ("$ narrator(7)", "a character says a string"),
                              ('"Hello." (ctc_position="low")', "ctc_position is one of"),
                              ('"Hello." (screen="missing")', "missing"), ("$ Character('A', kind=3)", "kind")):
            with self.subTest(line):
                self.assert_fails(f"""
                    default score = 3
                    label start:
                        {line}
                    testcase plays:
                        advance
                """, "script.rpy:3", message)


if __name__ == "__main__":
    unittest.main()
