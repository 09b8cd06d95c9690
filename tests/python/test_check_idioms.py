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

    def test_text_may_be_hidden_though_it_was_never_shown(self):
        self.write("bare.rpy", BARE)
        self.write("script.rpy", "label start:\n    hide text\n    return\n")
        self.assertEqual(self.emaki("check").returncode, 0)

    def test_the_font_that_renpy_brings_for_dyslexia_is_found(self):
        self.write("bare.rpy", BARE)
        self.write("script.rpy", 'label start:\n    "{font=_OpenDyslexic3-Regular.ttf}Plain.{/font}"\n    return\n')
        result = self.emaki("check")
        self.assertEqual(result.returncode, 0, result.stdout)
