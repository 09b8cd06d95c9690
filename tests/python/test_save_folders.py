"""A game that is run for a player keeps its data in a folder of its own, however the run ends."""
import shutil
import signal
import subprocess
import zipfile

from game_folder import BARE, EMAKI, GameTest

COUNT = """
default persistent.runs = 0
label start:
    $ persistent.runs += 1
    $ print(os.path.basename(config.savedir), persistent.runs, renpy.list_slots())
    $ renpy.quit()
"""


class SaveFoldersTest(GameTest):
    def setUp(self):
        super().setUp()
        self.games = self.home / ".local/share/emaki/games"

    def run_game(self, place, script):
        self.folder = self.home / place / "story"
        self.write("script.rpy", BARE + script + COUNT)
        return self.emaki("run").stdout.strip()

    def test_a_name_that_init_code_sets_counts(self):
        for name, setting in (("a", 'config.save_directory = "a"'), ("b", 'config.name = _("b")'),
                              ("c", 'config.name = "x"\n    config.save_directory = "C".lower()')):
            for runs in (1, 2):
                self.assertEqual(self.run_game("one", f"init python:\n    {setting}\n"), f"{name} {runs} []")
        self.assertEqual(sorted(path.name for path in self.games.iterdir()), ["a", "b", "c"])

    def test_init_code_may_use_persistent_data_before_it_has_computed_the_name(self):
        early = "init -1 python:\n    persistent.runs = (persistent.runs or 0) + 10\n    title = '{}'\n"
        for name, setting in (("a", "init python:\n    config.save_directory = title\n"),
                              ("b", "define config.save_directory = title\n")):
            self.assertEqual([self.run_game(name, early.format(name) + setting) for _ in range(3)],
                             [f"{name} {runs} []" for runs in (11, 22, 33)])

    def test_such_a_game_finds_what_it_has_stored_under_its_folder_s_name(self):
        self.run_game("one", "")
        (self.games / "story/owner").unlink()
        (self.games / "story/1-1.save").touch()
        for name, setting in (("a", 'config.name = "a"'), ("b", 'config.name = "B".lower()')):
            for runs in (2, 3):
                self.assertEqual(self.run_game("one", f"init python:\n    {setting}\n"), f"{name} {runs} ['1-1']")

    def test_games_with_no_name_do_not_share_a_folder_but_may_move(self):
        self.assertEqual([self.run_game(place, "") for place in ("one", "two", "one", "two")],
                         ["story 1 []", "story-2 1 []", "story 2 []", "story-2 2 []"])
        shutil.rmtree(self.home / "one")
        self.assertEqual([self.run_game(place, "") for place in ("two", "three")], ["story-2 3 []", "story 3 []"])

    def test_a_game_with_no_name_keeps_its_folder_when_its_namesake_s_is_deleted(self):
        self.assertEqual([self.run_game(place, "") for place in ("one", "two")], ["story 1 []", "story-2 1 []"])
        shutil.rmtree(self.games / "story")
        self.assertEqual([self.run_game(place, "") for place in ("two", "one")], ["story-2 2 []", "story 1 []"])

    def test_a_signal_during_a_replay_saves_the_game_around_it(self):
        self.write("script.rpy", BARE + """
default place = "nowhere"
screen waiting():
    timer 0.01 action Function(print, place)
screen gallery():
    timer 0.01 action Replay("memory", locked=False)
label start:
    if renpy.can_load("auto-1"):
        $ renpy.load("auto-1")
    $ place = "story"
    show screen gallery
    "The story."
label memory:
    $ place = "replay"
    show screen waiting
    "The player has gone."
label after_load:
    $ print(place, _in_replay)
    $ renpy.quit()
""")
        with subprocess.Popen([EMAKI, "run", self.folder], env=self.environment, stdout=subprocess.PIPE,
                              text=True) as game:
            self.assertEqual(game.stdout.readline().strip(), "replay")
            game.terminate()
            self.assertEqual(game.wait(), 0)
        self.assertTrue((self.games / "story/auto-1.save").exists())
        self.assertEqual(self.emaki("run").stdout.strip(), "story None")

    def test_a_name_that_windows_reserves_is_encoded_there_alone(self):
        self.assert_passes("""
            label start:
                "One."
            testcase encodes:
                $ from emaki.persistence.disk import file_name
                $ from emaki.platform.windows.files import usable_name
                $ names = ["Wait...", "Go ", "con", "NUL.txt", "Conan"]
                assert eval list(map(usable_name, names)) == ["Wait..%2E", "Go%20", "%63on", "%4EUL.txt", "Conan"]
                assert eval list(map(file_name, names)) == names
            """)

    def test_a_signal_writes_persistent_data_and_an_automatic_save(self):
        self.write("script.rpy", BARE + """
screen waiting():
    timer 0.01 action [SetField(persistent, "runs", (persistent.runs or 0) + 1), Function(print, persistent.runs)]
label start:
    show screen waiting
    "The player has gone."
label quit:
    "This waits for nobody."
    return
""")
        for runs, number in enumerate((signal.SIGTERM, signal.SIGHUP, signal.SIGINT)):
            with subprocess.Popen([EMAKI, "run", self.folder], env=self.environment, stdout=subprocess.PIPE, text=True,
                                  preexec_fn=lambda: signal.signal(signal.SIGHUP, signal.SIG_DFL)) as game:
                self.assertEqual(game.stdout.readline().strip(), str(runs or None))
                game.send_signal(number)
                self.assertEqual(game.wait(), 0)
            self.assertIsNone(zipfile.ZipFile(self.games / f"story/auto-{runs + 1}.save").testzip())
