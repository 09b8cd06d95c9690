"""The page of properties is what the program's own table gives."""
import subprocess
import unittest

from game_folder import EMAKI, ROOT


class Reference(unittest.TestCase):
    def test_the_page_is_current(self):
        printed = subprocess.run([EMAKI, "reference"], capture_output=True, text=True, check=True).stdout
        self.assertEqual((ROOT / "docs/properties.md").read_text(), printed,
                         "run: build/emaki reference > docs/properties.md")
