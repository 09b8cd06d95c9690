"""Thousands of random object graphs come back from a save and from a rollback as they were."""
import os
import pathlib
import shutil

from saved_game import SavedGameTest

COUNT = int(os.environ.get("EMAKI_GRAPHS", 2000))
BACK_TO_THE_START = """
    assert eval (is_as_after(2))
    keysym "rollback"
    assert eval (line() == "Changed." and is_as_after(1))
    keysym "rollback"
    assert eval (line() == "Grown." and is_as_after(0))
"""


class SaveGraphsTest(SavedGameTest):
    def test_values_types_order_and_identity(self):
        shutil.copytree(pathlib.Path(__file__).parent / "random_graphs", self.folder, dirs_exist_ok=True)
        self.write("seeds.rpy", f"define SEEDS = xrange({COUNT})")
        output = self.steps('    advance until "Changed again."\n    $ renpy.save("1-1")' + BACK_TO_THE_START)
        output += self.steps('    $ renpy.load("1-1")' + BACK_TO_THE_START)
        (self.saves / "signing_key").unlink()
        output += self.steps('    $ renpy.load("1-1")\n    click "Yes"' + BACK_TO_THE_START)
        self.assertEqual([line for line in output.splitlines() if "warning" in line and "infinite" not in line], [])
