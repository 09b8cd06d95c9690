"""`emaki pack`, and an installed engine."""
import json
import os
import pathlib
import re
import shutil
import subprocess
import sys
import tarfile
import zipfile

from edited_game import png
from game_folder import BARE, EMAKI, ROOT, GameTest

# Only the licences of Debian's packages are found.
IS_DEBIANS_PYTHON = sys.base_prefix == "/usr"
STORY = "label start:\n    pause\n"
# A package with no engine in it is quick to make.
DATA = '''
init python:
    build.name = "tale"
    build.package("data", "tar.bz2", "linux all")
'''


class Packing(GameTest):
    def pack(self, *arguments):
        result = self.emaki("pack", *arguments)
        self.assertEqual(result.returncode, 0, result.stderr)
        self.warnings = result.stderr

    def assert_refused(self, message, *arguments):
        result = self.emaki("pack", *arguments)
        self.assertNotEqual(result.returncode, 0)
        self.assertIn(message, result.stderr)


class ChoiceOfFiles(Packing):
    def make(self, rules="", files=()):
        self.write("game/script.rpy", STORY + DATA + "".join(f"    {rule.strip()}\n" for rule in rules.split("\n")))
        for name in files:
            self.write(name, name.encode(errors="replace") if not name.endswith(".rpy") else b"")

    def packed(self, rules="", files=()):
        """The modes of the archive's files, by name, but for the script."""
        self.make(rules, files)
        self.pack("--package", "data")
        with tarfile.open(self.folder.parent / "tale-dists/tale-data.tar.bz2") as archive:
            members = {each.name.removeprefix("tale-data/"): each.mode for each in archive if not each.isdir()}
        members.pop("game/script.rpy", None)
        return members

    def test_the_first_rule_that_matches_wins(self):
        kept = ["README.txt", "game/a.png", "game/deep/b.ogg", "game/fonts/c.psd", "linux.cfg"]
        dropped = ["notes.TXT", "game/deep/more.txt", "game/b.ogg", "art/x/y.png", "tools/z", "windows.dll", "a.psd"]
        self.assertCountEqual(self.packed('''build.classify("/README.txt", "all")
            build.classify("**.txt", None)
            build.classify("game/*.ogg", "")
            build.classify("art/**", None)
            build.classify("tools", None)
            build.classify("*.dll", "windows")
            build.classify("*.cfg", "linux mac")
            build.classify("*.psd", None)''', kept + dropped), kept)

    def test_saves_and_what_tools_leave_stay_out(self):
        never = ["game/saves/1.save", "game/saves/persistent", "game/cache/x", "game/script.rpyc", ".git/config"]
        usual = ["game/.swap", ".vscode/x.rpy", "game/script.rpy~", "game/Thumbs.db",
                 "tests/screenshots/a.png", "log.txt"]
        self.assertEqual(self.packed(files=never + usual), {})
        self.assertEqual(self.warnings, "")
        self.assertCountEqual(self.packed('build.classify("**", "all")'), usual)

    def test_a_script_stays_if_a_rule_only_hides_its_source(self):
        self.assertCountEqual(self.packed('''build.classify("game/cheats.rpy", None)
            build.classify("game/debug.rpyc", None)
            build.classify("**.rpy", None)''', ["game/cheats.rpy", "game/debug.rpy", "game/two.rpy"]), ["game/two.rpy"])
        self.assertIn("packed all the same: game/script.rpy, game/two.rpy", self.warnings)
        self.assertIn("lacks what they define: game/cheats.rpy, game/debug.rpy", self.warnings)

    def test_odd_names_links_and_modes(self):
        odd = ["game/it's \"é\" [1]*.png", "game/two\nlines", "game/-rf", os.fsdecode(b"game/caf\xe9"),
               "game/" + "n" * 200]
        self.write("game/locked/a", b"a").chmod(0o400)
        (self.folder / "game/locked").chmod(0o500)
        (self.home / "shared").mkdir()
        (self.home / "shared/b").write_text("b")
        for name, target in {"outside": self.home / "shared", "up": "..", "self": "self", "lost": "absent"}.items():
            (self.folder / "game" / name).symlink_to(target)
        os.mkfifo(self.folder / "pipe")
        self.assertEqual(self.packed('build.executable("*.run")', [*odd, "go.run"]),
                         dict.fromkeys([*odd, "game/locked/a", "game/outside/b"], 0o644) | {"go.run": 0o755})
        self.assertIn("links to nothing: game/lost, game/self, pipe", self.warnings)
        self.assert_refused("not UTF-8", "--package", "data", "--format", "zip")
        self.assertEqual(os.listdir(self.folder.parent / "tale-dists"), ["tale-data.tar.bz2"])

    def test_archives_go_with_their_lists(self):
        self.assertCountEqual(self.packed('''build.archive("bonus", "premium")
            build.archive("unused")
            build.classify("game/bonus/**", "bonus")
            build.classify("**.png", "archive")''', ["game/a.png", "game/bonus/b.png", "icon.png"]),
                              ["game/archive.rpa", "icon.png"])

    def test_names_formats_and_the_destination(self):
        self.make('''config.version = "1.0 beta"
            build.destination = "out/{version}"
            build.exclude_empty_directories = False
            build.package("patch", "dmg bare-zip", "all")
            build.include_update = True''')
        (self.folder / "empty").mkdir()
        self.pack("--package", "patch")
        self.assertIn("no effect: build.include_update", self.warnings)
        with zipfile.ZipFile(self.folder.parent / "out/1.0_beta/tale-1.0_beta-patch.zip") as archive:
            self.assertEqual(archive.namelist(), ["empty/", "game/", "game/script.rpy"])

    def test_packing_into_the_games_folder_twice_gives_the_same(self):
        self.make()
        self.environment["SOURCE_DATE_EPOCH"] = "1000000000"
        target, results = self.folder / "dist/tale.tar.gz", []
        for _ in range(2):
            self.pack("--package", "data", "-o", target)
            results.append(target.read_bytes())
        self.assertEqual(*results)

    def test_what_cannot_be_done_is_refused(self):
        self.make('build.package("apple", "zip", "mac renpy all")')
        self.assert_refused("has linux, win, pc, web, data, apple", "--package", "mac")
        self.assert_refused("not for Linux, Windows or the web", "--package", "apple")
        self.assert_refused("not for Linux", "--package", "win", "--target", "linux")
        self.assert_refused("must be a folder", "--target", "all", "-o", self.home / "a.zip")
        self.assert_refused("no name for the format zip", "--format", "zip", "-o", self.home / "a.tar.gz")
        self.assert_refused("cannot pack into", "--package", "data", "-o", self.folder / "game/script.rpy/out")
        (self.home / "tale-data").mkdir()
        self.assert_refused("in the way", "--package", "data", "--format", "directory", "-o", self.home)
        self.write("game/wrong.rpy", "define x = 1 // 0")
        self.assert_refused("wrong.rpy:1")


class WithTheEngine(Packing):
    PROBE = BARE + '''
define config.developer = True
default preferences.font_transform = "opendyslexic"
init python:
    import pkgutil, pygame_sdl2, requests, sqlite3
    for module in pkgutil.walk_packages(emaki.__path__, "emaki."):
        __import__(module.name)
    build.info.setdefault("where", config.basedir)

label start:
    scene expression "red.png"
    show text "Text {b}and{/b} ☂ 🍎"
    pause 0.1
    python hide:
        import json, sys
        mapped = [line.split(None, 5)[-1].strip() for line in open("/proc/self/maps")]
        print(json.dumps(dict(developer=config.developer, info=build.info, time=build.time, pixel=emaki.pixel(2, 100),
                              saves=config.savedir, mapped=mapped,
                              path=[*sys.path, os.__file__, requests.__file__])))
        renpy.quit()
'''

    def launch(self, launcher):
        result = subprocess.run([launcher], env=self.environment, capture_output=True, text=True, timeout=120, cwd="/")
        self.assertEqual((result.returncode, result.stderr), (0, ""))
        return json.loads(result.stdout)

    def test_the_manuals_example_plays_from_its_own_files(self):
        manual = (ROOT / "docs/packing.md").read_text()
        self.write("game/options.rpy", re.search(r"```renpy\n(.*?)```", manual, re.S)[1])
        self.write("game/script.rpy", self.PROBE)
        self.write("game/red.png", png("red", (320, 180)))
        self.pack()
        self.assertRegex(self.warnings, r"\A\Z" if IS_DEBIANS_PYTHON else r"\A.*no licence.*libpython.*\n\Z")
        place = self.home / "a player's: games"
        shutil.unpack_archive(self.folder.parent / "lighthouse-dists/lighthouse-linux.tar.gz", place)
        shutil.rmtree(self.folder)
        top = place / "lighthouse-linux"
        self.assertCountEqual(os.listdir(top), ["lighthouse.sh", "emaki", "emaki_pack.json", "game"])
        self.assertCountEqual(os.listdir(top / "game"), ["options.rpy", "script.rpy", "archive.rpa"])
        (self.home / "link").symlink_to(top / "lighthouse.sh")

        seen = self.launch(self.home / "link")

        self.assertEqual((seen["developer"], seen["info"], seen["pixel"][:3]),
                         (False, {"where": str(self.folder)}, [255, 0, 0]))
        self.assertEqual(seen["saves"], str(self.home / ".local/share/emaki/games/story"))
        manifest = json.loads((top / "emaki_pack.json").read_text())
        self.assertEqual((manifest["format"], manifest["time"]), (1, seen["time"]))
        own = [path for path in seen["mapped"] if re.search("libSDL2|sqlite3", path)]
        self.assertTrue(own and all(path.startswith(str(top)) for path in own + seen["path"]), own + seen["path"])
        self.assertFalse([path for path in seen["mapped"] if "/spare/" in path and "libpulsecommon" not in path])
        for name in ("fonts/DejaVuSans.ttf", "fonts/Lato-Regular.ttf", "fonts/OpenDyslexic-Regular.otf",
                     "fonts/NotoColorEmoji.ttf",
                     "licenses/fonts-lato.txt", "licenses/libsdl2-2.0-0.txt", "licenses/pybind11-dev.txt",
                     "licenses/python3-requests.txt"):
            self.assertTrue((top / "emaki" / name).is_file(), name)
        self.assertFalse([*top.rglob("libavcodec*"), *top.rglob("libavif*"),
                          *top.rglob("console.*"), *top.rglob("*.rpym")])
        refusal = subprocess.run([top / "emaki/bin/emaki", "check", top], capture_output=True, text=True)
        self.assertIn("lacks the author's tools", refusal.stderr)
        self.folder = top
        self.assert_refused("packed already")
        (top / "emaki_pack.json").write_text(json.dumps(manifest | {"format": 2}))
        self.write("game/tests.rpy", "testcase waits:\n    pause 0.1\n")
        self.assertIn("packed by a later Emaki", self.emaki("test").stderr)

    def test_an_installed_engine_can_be_moved_and_makes_and_packs_games(self):
        subprocess.run(["cmake", "--install", pathlib.Path(EMAKI).parent, "--prefix", self.home / "prefix"], check=True,
                       capture_output=True)
        prefix = (self.home / "prefix").rename(self.home / "moved prefix")
        self.environment["PATH"] = f"{prefix}/bin:{os.environ['PATH']}"
        self.write("script.rpy", self.PROBE)
        self.write("red.png", png("red", (320, 180)))
        self.write("fonts.rpy", 'define config.searchpath = ["../home"]\ndefine gui.name_font = "Far Away.ttf"\n')
        (self.home / "Far Away.ttf").write_bytes(b"")
        self.write("photo.dat", (ROOT / "tests/image/files/clear.avif").read_bytes())
        self.write("opening.dat", b"\x1a\x45\xdf\xa3")
        commands = """emaki new mine; emaki check mine; emaki test mine
            emaki pack ../story --format directory -o .; emaki run ../story"""
        result = subprocess.run(["sh", "-ec", commands], cwd=self.home, env=self.environment, capture_output=True,
                                text=True)
        self.assertEqual(result.returncode, 0, result.stderr)
        others = "" if IS_DEBIANS_PYTHON else ", .*"
        self.assertRegex(result.stderr, rf"only fonts are packed: ../home\n.*no licence.*: Far Away.ttf{others}\n$")
        self.assertEqual(json.loads(result.stdout.splitlines()[-1])["path"][0], str(prefix / "share/emaki/python"))
        shutil.rmtree(prefix)

        self.assertFalse(self.launch(self.home / "story-linux/story.sh")["developer"])
        self.assertTrue(list(self.home.glob("story-linux/emaki/libraries/libavcodec.so.*")))
        self.assertTrue(list(self.home.glob("story-linux/emaki/libraries/libavif.so.*")))
        self.assertTrue((self.home / "story-linux/emaki/fonts/Far Away.ttf").exists())
