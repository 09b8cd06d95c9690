"""The build's check of the structure of the engine's Python."""
import pathlib
import subprocess
import sys
import tempfile
import unittest

from game_folder import ROOT


def problems(**modules):
    """`core__a` is emaki/core/a.py."""
    with tempfile.TemporaryDirectory() as folder:
        for name, text in ({"runtime__b": "", "renpy": '"""Names."""'} | modules).items():
            path = pathlib.Path(folder, "emaki", *name.split("__")).with_suffix(".py")
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(text)
        run = subprocess.run([sys.executable, ROOT / "cmake/check_layers.py", folder], capture_output=True, text=True)
    assert run.returncode == bool(run.stderr)
    return run.stderr


def ring(size):
    return {f"core__m{number}": f"def f():\n    from emaki.core import m{(number + 1) % size}"
            for number in range(size)}


class Layers(unittest.TestCase):
    def test_an_upward_import_fails_wherever_it_stands(self):
        for text in ("\nimport emaki.runtime.b", "def f():\n    from emaki.runtime import b",
                     "if TYPE_CHECKING:\n    from emaki.runtime.b import B", "\nload('emaki.runtime.b:f')"):
            with self.subTest(text):
                self.assertIn("a.py:2: error: cannot import emaki.runtime.b", problems(core__a=text))

    def test_downward_imports_and_words_pass(self):
        self.assertEqual(problems(core__a='"""See emaki.runtime.b."""', tools__c="from emaki.runtime import b"), "")

    def test_only_the_api_imports_renpy(self):
        self.assertEqual(problems(api__a="from emaki import renpy"), "")
        self.assertIn("cannot import renpy", problems(hooks__a="from emaki.renpy import jump"))

    def test_renpy_defines_nothing(self):
        self.assertIn("renpy.py:2: error: renpy only re-exports", problems(renpy='"""Names."""\ndef jump(): pass'))

    def test_a_cycle_may_hold_four_modules(self):
        self.assertEqual(problems(**ring(4)), "")
        self.assertIn("over 4 modules import one another", problems(**ring(5)))

    def test_state_in_a_module_or_a_class_fails(self):
        for text in ("\n_seen: set[str] = set()", "def f():\n    global a", "class A: pass\ndef f(): A.b = 1"):
            with self.subTest(text):
                self.assertIn("a.py:2: error: keep what changes", problems(core__a=text))

    def test_a_module_in_no_layer_fails(self):
        self.assertIn("misc.py:1: error: it is in no layer", problems(misc=""))
