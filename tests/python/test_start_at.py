"""`emaki run --at`"""
from game_folder import GameTest


class StartAt(GameTest):
    def setUp(self):
        super().setUp()
        self.write("game/script.rpy", '''
            image field = "#0f0"
            image cave = "#000"
            image ann = "#f00"
            default coins = 1
            label start:
                scene field with dissolve
                "One."
                menu:
                    "Down":
                        scene cave
                        jump ending
                    "On":
                        show ann at left
                        call visit
                        $ print("back")
                        $ renpy.quit()
            label visit:
                $ print("first line")
                # A comment.
                $ print(sorted(renpy.get_showing_tags()), coins)
                return
            label ending:
                $ print(sorted(renpy.get_showing_tags()), coins)
                $ renpy.quit()
            ''')

    def test_a_label_has_the_scene_that_leads_to_it(self):
        self.assertEqual(self.emaki("run", "--at", "ending").stdout, "['cave'] 1\n")

    def test_a_line_is_inside_its_calls(self):
        for name in ("script.rpy", "game/script.rpy", self.folder / "game/script.rpy"):
            self.assertEqual(self.emaki("run", "--at", f"{name}:20").stdout, "['ann', 'field'] 1\nback\n")

    def test_a_line_with_no_statement_stands_for_the_one_before(self):
        self.assertIn("first line", self.emaki("run", "--at", "script.rpy:19").stdout)

    def test_after_warp_sets_variables(self):
        self.write("game/warp.rpy", "label after_warp:\n    $ coins = 9\n    return\n")
        self.assertEqual(self.emaki("run", "--at", "ending").stdout, "['cave'] 9\n")

    def test_wrong_places_are_refused(self):
        for place, message in [("endnig", "'ending'"), ("scrpit.rpy:3", "no script 'scrpit.rpy'"),
                               ("script.rpy:x", "'x' is not a line"), ("script.rpy:2", "no story at or before")]:
            result = self.emaki("run", "--at", place)
            self.assertEqual(result.returncode, 2)
            self.assertIn(message, result.stderr)

    def test_a_released_game_refuses(self):
        self.write("game/options.rpy", "define config.developer = False\n")
        result = self.emaki("run", "--at", "ending")
        self.assertEqual((result.returncode, result.stdout), (2, ""))
