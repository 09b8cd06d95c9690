"""The pages for looking things up are what the program itself gives. Set EMAKI_UPDATE_DOCS=1 to write them anew."""
import os
import pathlib
import re
import subprocess

from game_folder import EMAKI, ROOT, GameTest


def printed(*words):
    return subprocess.run([EMAKI, *words], capture_output=True, text=True, check=True).stdout


class Reference(GameTest):
    def assert_current(self, name, text):
        page = ROOT / "docs" / name
        if os.environ.get("EMAKI_UPDATE_DOCS"):
            page.write_text(text)
        self.assertTrue(page.read_text() == text, f"docs/{name} is out of date: run this with EMAKI_UPDATE_DOCS=1")

    def test_the_properties(self):
        self.assert_current("properties.md", printed("reference"))

    def test_the_python_names(self):
        self.write("list_names.py", pathlib.Path(__file__).with_name("list_names.py").read_bytes())
        self.assert_passes("""
            label start:
                pause
            testcase names:
                python hide:
                    with open("names.md", "w", encoding="utf-8") as page:
                        page.write(__import__("list_names").page())
            """)
        self.assert_current("reference.md", (self.folder / "names.md").read_text())

    def test_every_command_and_flag_is_on_its_page(self):
        page = (ROOT / "docs/commands.md").read_text()
        commands = re.findall(r"^  (\w+)  ", printed("--help").partition("Subcommands:")[2], re.M)
        self.assertIn("run", commands)
        for command in commands:
            section = re.search(rf"^## `emaki {command}\b.*?(?=^## |\Z)", page, re.M | re.S)
            self.assertTrue(section, command)
            flags = re.findall(r"^  (?:-\w,)?(--[-\w]+)", printed(command, "--help"), re.M)
            self.assertEqual(set(re.findall(r"`(?:-\w, )?(--[-\w]+)", section[0])), set(flags) - {"--help"}, command)

    def test_every_key_of_params_conf_is_on_its_page_with_its_default(self):
        rows = re.findall(r"^\| (`.*?`) \| `?(\w+)`? \|", (ROOT / "docs/params.md").read_text(), re.M)
        listed = {key: default for keys, default in rows for key in re.findall(r"\w+", keys)}
        self.assertEqual(listed, dict(re.findall(r"^(\w+) = (.*)", (ROOT / "resources/params.conf").read_text(), re.M)))
