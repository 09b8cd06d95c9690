"""What real games write, and `emaki check` must let pass."""
from game_folder import BARE, GameTest


class Idioms(GameTest):
    def test_shown_text_and_a_file_s_opening_string_raise_no_alarm(self):
        self.write("bare.rpy", BARE)
        self.write("script.rpy", '''
            """What this file is for."""
            label start:
                show text "Dusk"
                show text _("Dawn")
                hide text
                return
            ''')
        result = self.emaki("check")
        self.assertEqual(result.returncode, 0, result.stdout + result.stderr)
        self.assertNotIn("script.rpy", result.stdout + result.stderr)
