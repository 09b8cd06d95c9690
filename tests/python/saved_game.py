"""For tests that play one game several times, with the same saves."""
import os
import subprocess
import textwrap
import zipfile

from game_folder import BARE, EMAKI, GameTest

HELPERS = """
define config.has_autosave = False

init python:
    def line():
        return renpy.get_screen("say").scope["what"]

    def message():
        return renpy.get_screen("emaki_message").scope["message"]
"""


class SavedGameTest(GameTest):
    def setUp(self):
        super().setUp()
        self.saves = self.home / "saves"
        self.write("bare.rpy", BARE + HELPERS)

    def start(self, steps, name="steps", **options):
        """Starts a run that takes the steps of a testcase."""
        body = textwrap.indent(textwrap.dedent(steps).strip("\n"), "    ")
        self.write(f"{name}.rpy", f"testcase {name}:\n{body}\n")
        return subprocess.Popen([EMAKI, "test", self.folder, name, "--saves", self.saves], env=self.environment,
                                stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, **options)

    def finish(self, run):
        output = run.communicate(timeout=600)[0]
        self.assertEqual(run.returncode, 0, output)
        return output

    def steps(self, steps, **options):
        """Returns all that the run printed."""
        return self.finish(self.start(steps, **options))

    def slot(self, name):
        return self.saves / f"{name}.save"

    def rewrite(self, source, target, **entries):
        """Copies a save, with other entries in place of those that are named."""
        with zipfile.ZipFile(self.slot(source)) as old:
            contents = {name: entries.get(name, old.read(name)) for name in old.namelist()}
        if contents["format"] == b"1":
            contents["state.pickle"] = contents.pop("state")
        with zipfile.ZipFile(self.slot(target), "w", zipfile.ZIP_DEFLATED, compresslevel=1) as new:
            for name, data in contents.items():
                new.writestr(name, data)

    def leftovers(self):
        return [name for name in os.listdir(self.saves) if name.endswith(".part")]
