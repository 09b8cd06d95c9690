"""The build for Windows, under Wine. `./dev wine` runs these."""
import os
import pathlib
import shutil
import subprocess
import sys
import tempfile
import textwrap
import unittest
import zipfile

from PIL import Image

ROOT = pathlib.Path(__file__).resolve().parents[2]
LINUX = [ROOT / "build/emaki"]
WINE = ROOT / "ports/windows/wine"
WINDOWS = [WINE, ROOT / "build-windows/emaki.exe"]
STORY = """
define config.name = "灯台"
define config.version = "1.2"
define build.name = "tale"
default count = 0
default preferences.text_cps = 0
label main_menu:
    return
"""


class Windows(unittest.TestCase):
    def setUp(self):
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.top = pathlib.Path(scratch.name, "物語 の 棚")
        self.game = self.top / "story"
        self.game.mkdir(parents=True)

    def write(self, script):
        (self.game / "script.rpy").write_text(STORY + textwrap.dedent(script))

    def run_well(self, *words):
        result = subprocess.run(words, capture_output=True, text=True, timeout=300,
                                env=os.environ | dict(SDL_AUDIODRIVER="dummy"))
        self.assertEqual(result.returncode, 0, result.stdout + result.stderr)

    def test_a_save_moves_from_linux_to_windows_and_back(self):
        self.write("""
            label start:
                while True:
                    $ count += 1
                    "Line [count]."
            testcase step:
                if eval renpy.can_load("a"):
                    run FileLoad("a", slot=True, confirm=False)
                advance
                $ renpy.save("a")
                $ open("trail.txt", "a").write(f"{renpy.windows}:{count} ")
            """)
        for program in (LINUX, WINDOWS, LINUX):
            self.run_well(*program, "test", self.game, "--saves", self.top / "saves")
        self.assertEqual((self.game / "trail.txt").read_text(), "False:2 True:3 False:4 ")

    def test_a_save_outlasts_a_program_that_holds_its_file(self):
        self.write("""
            label start:
                "One."
            testcase held:
                python hide:
                    import glob, threading
                    renpy.save("a", "old")
                    held = [open(name, "rb") for name in glob.glob(config.savedir + "/a.*")]
                    assert held
                    threading.Timer(0.3, lambda: [file.close() for file in held]).start()
                    renpy.save("a", "new")
                assert eval renpy.slot_json("a")["_save_name"] == "new"
            """)
        self.run_well(*WINDOWS, "test", self.game)

    def test_a_game_packed_on_either_system_plays_and_has_its_icon_and_version(self):
        Image.new("RGBA", (64, 48), "red").save(self.game / "icon.png")
        self.write("""
            define config.window_icon = "icon.png"
            label start:
                "One.{nw}"
                python hide:
                    import ctypes, _emaki
                    info, value, size = ctypes.create_string_buffer(4096), ctypes.c_wchar_p(), ctypes.c_uint()
                    ctypes.windll.version.GetFileVersionInfoW(_emaki.program, 0, 4096, info)
                    ctypes.windll.version.VerQueryValueW(info, r"\\StringFileInfo\\040904B0\\ProductName",
                                                         ctypes.byref(value), ctypes.byref(size))
                    icons = ctypes.windll.shell32.ExtractIconExW(_emaki.program, -1, None, None, 0)
                    in_place = config.savedir.startswith(os.environ["APPDATA"])
                    with open("seen.txt", "w") as file:
                        file.write(f"{value.value} {icons} {in_place}")
                    renpy.quit()
            """)
        for number, program in enumerate((LINUX, WINDOWS)):
            self.run_well(*program, "pack", self.game, "--target", "windows", "-o", self.top / f"{number}.zip")
            with zipfile.ZipFile(self.top / f"{number}.zip") as archive:
                self.assertLess(sum(member.file_size for member in archive.infolist()), 40e6)
                archive.extractall(self.top / str(number))
            (folder,) = (self.top / str(number)).iterdir()
            self.run_well(WINE, folder / "tale.exe")
            self.assertEqual((folder / "game/seen.txt").read_text(), "灯台 1 True")

    def test_a_game_that_may_reach_openssl_is_packed_with_it(self):
        for number, (code, is_packed) in enumerate((("import json", False), ("import smtplib", True),
                                                    ("__import__('s' + 'sl')", True))):
            self.write(f"label start:\n    $ {code}\n")
            self.run_well(*LINUX, "pack", self.game, "--target", "windows", "-o", self.top / f"{number}.zip")
            with zipfile.ZipFile(self.top / f"{number}.zip") as archive:
                self.assertEqual(any(name.endswith("/_ssl.pyd") for name in archive.namelist()), is_packed, code)

    def test_a_game_and_its_saves_may_lie_past_260_characters(self):
        self.game = self.top.joinpath(*["a long name for a folder " * 3 + "!"] * 4)
        (self.game / "images").mkdir(parents=True)
        Image.new("RGB", (8, 8), "red").save(self.game / "images/red.png")
        (self.game / "helper.py").write_text("value = 7\n")
        self.write("""
            label start:
                scene red
                "One."
            testcase deep:
                $ renpy.save("a")
                assert eval renpy.can_load("a") and renpy.image_size("red.png") == (8, 8)
                assert eval __import__("helper").value == 7
            """)
        self.run_well(*WINDOWS, "test", self.game, "--saves", self.game / "saves")

    def test_with_no_driver_a_packed_game_shows_a_message_box(self):
        self.write("label start:\n    pause\n")
        self.run_well(*LINUX, "pack", self.game, "--target", "windows", "--format", "directory", "-o", self.top / "out")
        script = '''MESA_GL_VERSION_OVERRIDE=2.1 timeout 60 "$0" "$1" &
            timeout 60 xdotool search --sync --onlyvisible --name "The game cannot start"; found=$?
            "$0" taskkill /f /im tale.exe; wait; exit $found'''
        self.run_well("xvfb-run", "-a", "sh", "-c", script, WINE, next(self.top.glob("out/*/tale.exe")))

    def test_the_launcher_makes_and_packs_a_game(self):
        shutil.copytree(ROOT / "resources/launcher", self.game, dirs_exist_ok=True)
        (self.game / "test.rpy").write_text(textwrap.dedent(f"""
            testcase packs:
                click "New game"
                type "{self.top.parent.name}"
                click "Make it"
                click "Pack for Windows"
                $ launcher.desk.job.wait()
                python hide:
                    import pathlib, shutil
                    game = pathlib.Path(launcher.desk.game)
                    (archive,) = game.parent.glob("*-dists/*-win.zip")
                    shutil.rmtree(archive.parent)
                    shutil.rmtree(game)
            """))
        self.run_well(*WINDOWS, "test", self.game)

    def test_a_name_that_windows_cannot_hold_is_refused(self):
        self.write("label start:\n    pause\n")
        for names, message in ((["aux.png"], "cannot hold"), (["a.png", "A.png"], "are one name")):
            for name in names:
                (self.game / name).touch()
            result = subprocess.run([*LINUX, "pack", self.game, "--target", "windows"], capture_output=True, text=True)
            self.assertIn(message, result.stderr)
            for name in names:
                (self.game / name).unlink()


if __name__ == "__main__":
    sys.exit(unittest.main())
