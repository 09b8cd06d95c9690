"""For tests that run the program on a game that they write."""
import os
import pathlib
import subprocess
import tempfile
import textwrap
import unittest

ROOT = pathlib.Path(__file__).resolve().parents[2]
EMAKI = os.environ.get("EMAKI", str(ROOT / "build/emaki"))

# A small canvas, and no main menu.
BARE = """
define config.screen_width = 320
define config.screen_height = 180
default preferences.text_cps = 0

label main_menu:
    return
"""


class GameTest(unittest.TestCase):
    """Each test has an empty game's folder, and a home folder of its own."""

    def setUp(self):
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.home = pathlib.Path(scratch.name, "home")
        self.folder = pathlib.Path(scratch.name, "story")
        self.home.mkdir()
        self.folder.mkdir()
        self.environment = {name: value for name, value in os.environ.items() if not name.startswith("XDG_")}
        self.environment |= {"HOME": str(self.home), "SDL_VIDEODRIVER": "offscreen", "SDL_AUDIODRIVER": "dummy",
                             "MESA_SHADER_CACHE_DIR": str(pathlib.Path(EMAKI).parent / "shaders")}

    def write(self, name, contents):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(contents if isinstance(contents, bytes) else textwrap.dedent(contents).lstrip("\n").encode())
        return path

    def emaki(self, command, *arguments):
        return subprocess.run([EMAKI, command, self.folder, *arguments], env=self.environment, capture_output=True,
                              text=True, errors="replace", timeout=300)

    def play(self, script):
        """Runs the testcases of `script`, which becomes script.rpy of a bare game."""
        self.write("bare.rpy", BARE)
        self.write("script.rpy", script)
        return self.emaki("test")

    def assert_passes(self, script):
        """Returns what was written to standard error."""
        result = self.play(script)
        self.assertEqual(result.returncode, 0, result.stdout + result.stderr)
        return result.stderr

    def assert_fails(self, script, *messages):
        result = self.play(script)
        self.assertEqual(result.returncode, 1, result.stdout + result.stderr)
        for message in messages:
            self.assertIn(message, result.stderr)
