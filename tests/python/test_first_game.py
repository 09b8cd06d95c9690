"""`emaki new`, and the tutorial that goes on from it."""
import re
import shlex

from game_folder import ROOT, GameTest


class FirstGame(GameTest):
    def setUp(self):
        super().setUp()
        self.folder = self.folder / "a new" / "game"
        self.assertEqual(self.emaki("new").returncode, 0)

    def assert_tests_pass(self, count):
        result = self.emaki("test")
        self.assertEqual((result.returncode, result.stderr), (0, ""))
        self.assertIn(f"{count} passed", result.stdout)

    def test_a_new_game_passes_its_test(self):
        self.assert_tests_pass(1)

    def test_a_new_game_passes_check(self):
        result = self.emaki("check")
        self.assertEqual(result.returncode, 0)
        self.assertIn("0 errors, 0 warnings, 0 notes", result.stdout)

    def test_two_new_games_do_not_share_their_saves(self):
        first = (self.folder / "game/options.rpy").read_text()
        self.folder = self.home / "it's" / self.folder.name
        self.assertEqual(shlex.split(self.emaki("new").stdout.splitlines()[-1])[-1], str(self.folder))
        texts = first, (self.folder / "game/options.rpy").read_text()
        self.assertNotEqual(*(re.search(r'save_directory = "(game-\w+)"', text)[1] for text in texts))

    def test_a_folder_with_files_in_it_is_left_alone(self):
        script = self.write("game/script.rpy", "# Mine.")
        result = self.emaki("new")
        self.assertEqual((result.returncode, script.read_text()), (2, "# Mine."))
        self.assertIn("already there", result.stderr)

    def test_the_tutorial_ends_in_a_game_that_passes_its_tests(self):
        for example in re.findall(r"```renpy\n(.*?)```", (ROOT / "docs/first_game.md").read_text(), re.S):
            self.write(example.partition("\n")[0].removeprefix("# "), example)
        self.assert_tests_pass(2)
        self.assertIn("2 endings, 0 errors", self.emaki("explore").stdout)
