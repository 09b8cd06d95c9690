"""Names that lead out of the folders that the engine writes to."""
import unittest

from game_folder import BARE, GameTest
from test_archives import archive


class Confinement(GameTest):
    """Every name here aims at `outside`, which lies beside the game's folder and the home folder."""

    def setUp(self):
        super().setUp()
        self.outside = self.folder.parent / "outside"
        self.outside.mkdir()
        self.write("bare.rpy", BARE)
        self.write("outside.rpy", f"define outside = {str(self.outside)!r}\n")

    def files_in(self, folder):
        return sorted(str(path.relative_to(folder)) for path in folder.rglob("*") if path.is_file())

    def assert_nothing_escaped(self, *there_before):
        self.assertEqual(sorted(path.name for path in self.folder.parent.iterdir()), ["home", "outside", "story"])
        self.assertEqual(self.files_in(self.outside), list(there_before))

    def run_story(self, script):
        self.write("script.rpy", script)
        result = self.emaki("run")
        self.assertEqual(result.returncode, 0, result.stderr)
        self.assert_nothing_escaped()
        return result.stderr

    def test_saves_stay_in_the_save_and_cache_folders(self):
        for setting, name in (("save_directory", "../../../../../outside"), ("save_directory", str(self.outside)),
                              ("name", "..")):
            with self.subTest(name):
                self.run_story(f"""
                    define config.{setting} = {name!r}
                    define config.autosave_prefix_callback = lambda: outside + "/auto"
                    label start:
                        pause 0
                        python:
                            for slot in (outside + "/a", "../../../../../../outside/a", "..", "a\\\\..\\0"):
                                renpy.save(slot)
                                assert renpy.slot_screenshot(slot) and slot in renpy.list_slots()
                                renpy.copy_save(slot, slot + "/copy")
                                renpy.rename_save(slot + "/copy", slot + "/moved")
                                shared = MultiPersistent(slot)
                                shared.seen = True
                                shared.save()
                            renpy.force_autosave(block=True)
                            renpy.quit()
                    """)
        for name in self.files_in(self.home):
            self.assertRegex(name, r"^\.(local/share/emaki/(signing_key|(shared|games/[^/]+)/[^/]+)"
                                   r"|cache/emaki/[^/]+/thumbnails/[^/]+)$")
        self.assertEqual(self.files_in(self.folder), ["bare.rpy", "outside.rpy", "script.rpy"])

    def test_a_log_and_a_database_stay_in_the_game(self):
        (self.folder / "link").symlink_to(self.outside)
        warnings = self.run_story("""
            define names = ["../outside/a", outside + "/b", "link/c", "kept"]
            define databases = [JSONDB(name + ".json") for name in names]
            label start:
                python:
                    for config.log, database in zip(names, databases):
                        renpy.log("A line.")
                        database["a"]["b"] = 1
                    renpy.quit()
            """)
        self.assertEqual(warnings.count("lies outside the game's folders"), 6, warnings)
        self.assertEqual(self.files_in(self.folder), ["bare.rpy", "kept", "kept.json", "outside.rpy", "script.rpy"])

    def test_screenshots_stay_in_the_pictures_or_the_game(self):
        warnings = self.assert_passes("""
            label start:
                "Smile."
            testcase shoots:
                parameter pattern = [outside + "/a%d.png", "../../../outside/b%d.png", config.basedir + "/c%d.png"]
                $ config.screenshot_pattern = pattern
                run Screenshot()
                pause 0.1
            """)
        self.assertEqual(warnings.count("lies outside the game's folders"), 2, warnings)
        self.assertEqual(self.files_in(self.home / "Pictures"), ["Emaki/a1.png", "Emaki/b1.png"])
        self.assertTrue((self.folder / "c1.png").exists())
        self.assert_nothing_escaped()

    def test_the_screenshots_of_tests_stay_in_the_game(self):
        self.assert_fails("""
            label start:
                "Smile."
            testcase by_name:
                screenshot "../../../outside/a"
            testcase by_folder:
                $ _test.screenshot_directory = "../outside"
                screenshot "a"
            """, "must name a file inside", "script.rpy:7:5: _test.screenshot_directory must lie inside")
        self.assert_nothing_escaped()

    def test_a_translation_stays_in_the_game(self):
        theirs = self.outside / "tl/french/script.rpy"
        theirs.parent.mkdir(parents=True)
        theirs.write_text("# Another game's.\n")
        self.write("data.rpa", archive({name: b'"A line."\n' for name in (
            "../../../outside/a.rpy", f"{self.outside}/b.rpy", "c/../../../../outside/c.rpy", "kept.rpy")}))
        self.write("script.rpy", """
            define config.searchpath += [outside]
            init python:
                renpy.load_string('"Loaded."', "../../../outside/d.rpy")
            label start:
                "Hello."
            """)
        self.assertEqual(self.emaki("translate", "../../outside").returncode, 2)
        result = self.emaki("translate", "french")
        self.assertEqual(result.returncode, 0, result.stderr)
        self.assertEqual(self.files_in(self.folder / "tl/french"), ["common.rpy", "kept.rpy", "script.rpy"])
        self.assertEqual(theirs.read_text(), "# Another game's.\n")
        self.assert_nothing_escaped("tl/french/script.rpy")


if __name__ == "__main__":
    unittest.main()
