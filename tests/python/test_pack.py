"""`emaki pack`, and an installed engine."""
import json
import math
import os
import pathlib
import platform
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

    def launch(self, *words):
        result = subprocess.run(words, env=self.environment, capture_output=True, text=True, timeout=120, cwd="/")
        self.assertEqual((result.returncode, result.stderr), (0, ""))
        return json.loads(result.stdout)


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


class SmallPlayer(Packing):
    # It uses each library of which the player has only a part.
    PROBE = BARE + '''
screen samples():
    vbox:
        hbox:
            for name in ("clear.gif", "solid.bmp", "dot.svg"):
                add name
        hbox spacing 5:
            for words in ("ภาษาไทยไม่มีช่องว่างระหว่างคำ", "ちょっと待って、「東京」へ行く。", "中文没有空格，也能换行。", "a שלום (1) e\u0301"):
                text words size 12 xsize 70

label start:
    show screen samples
    pause 0.1
    python:
        import _emaki, bz2, ctypes, decimal, json, lzma, zlib
        lengths = []
        for suffix in ("ogg", "opus", "mp3", "flac"):
            renpy.music.play("tone." + suffix)
            while not renpy.music.get_pos():
                renpy.pause(0.05)
            lengths.append(round(renpy.music.get_duration()))
            renpy.music.stop(fadeout=0)
            renpy.pause(0.05)
        renpy.save("one")
        mapped = [line.split(None, 5)[-1].strip() for line in open("/proc/self/maps")]
        print(json.dumps(dict(frame=zlib.crc32(emaki.frame()[2]), lengths=lengths, saved=renpy.can_load("one"),
                              name=_emaki.translation.language_name("th"), bytes=list("東".encode("sjis")),
                              mapped=mapped)))
        renpy.quit()
'''

    def packed(self, script):
        self.write("game/script.rpy", script)
        self.pack("--format", "directory", "-o", self.home)
        return self.home / "story-linux"

    def test_an_empty_game_is_small_and_runs_its_tests(self):
        top = self.packed(BARE + STORY + "testcase waits:\n    pause 0.1\n")
        self.assertFalse([*top.rglob("libcrypto*"), *top.rglob("libsqlite3*"), *top.rglob("libtiff*")])
        # Other systems' libraries, and a build with sanitizers, have other sizes.
        is_measured = (IS_DEBIANS_PYTHON and platform.freedesktop_os_release().get("VERSION_CODENAME") == "bookworm"
                       and pathlib.Path(EMAKI).parent.name == "build")
        if is_measured:
            blocks = sum(math.ceil(path.stat().st_size / 4096) for path in top.rglob("*"))
            self.assertLessEqual(blocks * 4096, 45 << 20)
        result = subprocess.run([top / "emaki/bin/emaki", "test", top], env=self.environment, capture_output=True,
                                text=True, timeout=120)
        self.assertEqual(result.returncode, 0, result.stdout + result.stderr)

    def test_on_its_own_libraries_alone_it_plays_as_the_unpacked_game_does(self):
        for name in ("clear.gif", "solid.bmp"):
            self.write("game/" + name, (ROOT / "tests/image/files" / name).read_bytes())
        self.write("game/dot.svg", '<svg width="9" height="9"><circle cx="4" cy="4" r="4" fill="red"/></svg>')
        for suffix in ("ogg", "opus", "mp3", "flac"):
            subprocess.run(["ffmpeg", "-v", "error", "-f", "lavfi", "-i", "sine=d=3",
                            self.folder / f"game/tone.{suffix}"], check=True)
        top = self.packed(self.PROBE)
        unpacked = self.launch(EMAKI, "run", self.folder)
        # To the launcher, this system now has no libraries.
        (self.home / "ldconfig").symlink_to("/bin/true")
        self.environment |= {"PATH": f"{self.home}:{os.environ['PATH']}", "SDL_AUDIO_RESAMPLING_MODE": "best"}

        seen = self.launch(top / "story.sh")

        self.assertEqual(seen | {"mapped": []}, unpacked | {"mapped": []})
        self.assertEqual((seen["lengths"], seen["name"], seen["saved"]), ([3] * 4, "Thai", True))
        for name in ("libicudata", "libharfbuzz", "libsndfile", "libpulsecommon"):
            self.assertEqual({path.startswith(str(top)) for path in seen["mapped"] if name in path}, {True}, name)
        self.assertFalse([path for path in seen["mapped"] if re.search("libtiff|libsamplerate|libmp3lame", path)])

    def test_what_a_script_names_is_found_on_any_line(self):
        (self.home / "明朝.ttf").write_bytes(b"")
        top = self.packed(STORY + f'''
define config.searchpath = ["game", "../home"]
define gui.name_font = "明朝.ttf"
define table = "{"x" * 500_000}"
init python:
    import json, \\
        sqlite3
''')
        self.assertTrue((top / "emaki/fonts/明朝.ttf").exists())
        self.assertTrue([*top.rglob("_sqlite3*")] and [*top.rglob("libsqlite3*")])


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
        self.assertFalse([path for path in seen["mapped"] if "/spare/" in path])
        for name in ("fonts/DejaVuSans.ttf", "fonts/Lato-Regular.ttf", "fonts/OpenDyslexic-Regular.otf",
                     "fonts/NotoColorEmoji.ttf",
                     "licenses/fonts-lato.txt", "licenses/libsdl2-2.0-0.txt", "licenses/pybind11-dev.txt",
                     "licenses/python3-requests.txt"):
            self.assertTrue((top / "emaki" / name).is_file(), name)
        self.assertFalse([*top.rglob("libavcodec*"), *top.rglob("libavif*"),
                          *top.rglob("*.rpym")])
        with zipfile.ZipFile(top / "emaki/python/emaki.zip") as modules:
            self.assertFalse([name for name in modules.namelist() if re.search(r"console\.|^tools/editor/", name)])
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
