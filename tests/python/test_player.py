"""emaki-player, the program that links the session alone."""
import pathlib
import shutil
import subprocess

from game_folder import BARE, EMAKI, GameTest

PLAYER = pathlib.Path(EMAKI).with_name("emaki-player")
STORY = BARE + '''
label start:
    pause 0.1
    $ print("developer:", bool(config.developer))
    $ renpy.quit(status=7)
'''


class Player(GameTest):
    def start(self, *command):
        return subprocess.run(command, env=self.environment, capture_output=True, text=True, timeout=120)

    def test_it_plays_a_game_and_has_no_other_command(self):
        self.write("script.rpy", STORY)
        result = self.start(PLAYER, "run", self.folder)
        self.assertEqual((result.returncode, result.stderr), (7, ""))
        self.assertEqual(self.start(PLAYER, "check", self.folder).returncode, 2)

    def test_it_can_stand_in_for_the_program_of_a_packed_game(self):
        self.write("script.rpy", STORY)
        self.assertEqual(self.emaki("pack", "--format", "directory", "-o", self.home).returncode, 0)
        shutil.copy(PLAYER, self.home / "story-linux/emaki/bin/emaki")
        result = self.start(self.home / "story-linux/story.sh")
        self.assertEqual((result.returncode, result.stdout, result.stderr), (7, "developer: False\n", ""))
