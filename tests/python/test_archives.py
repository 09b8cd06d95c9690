"""Games whose files lie in .rpa archives."""
import glob
import io
import os
import pickle
import struct
import subprocess
import unittest
import wave
import zlib

from game_folder import GameTest


def bitmap(red, green, blue, side=4):
    pixels = bytes([blue, green, red]) * side * side
    return b"BM" + struct.pack("<IIIIiiHH24x", 54 + len(pixels), 0, 54, 40, side, side, 1, 24) + pixels


def packed(index, body=b"", key=0):
    header = b"RPA-3.0 %016x %08x\n" % (34 + len(body), key)
    return header + body + zlib.compress(index)


def archive(files, version=3, protocol=2, kept_in_index=0):
    key = 0xDEADBEEF if version == 3 else 0
    start = 34 if version == 3 else 25
    body, index = b"", {}
    for name, data in files.items():
        index[name] = [((start + len(body)) ^ key, len(data) ^ key, data[:kept_in_index])[:version]]
        body += data[kept_in_index:]
    if version == 3:
        return packed(pickle.dumps(index, protocol), body, key)
    return b"RPA-2.0 %016x\n" % (start + len(body)) + body + zlib.compress(pickle.dumps(index, protocol))


class ArchiveTest(GameTest):
    def test_every_kind_of_asset_works(self):
        sound = io.BytesIO()
        with wave.open(sound, "wb") as writer:
            writer.setparams((1, 2, 48000, 0, "NONE", ""))
            writer.writeframes(bytes(2 * 96000))
        with open(glob.glob("/usr/share/fonts/**/DejaVuSansMono.ttf", recursive=True)[0], "rb") as font:
            self.write("data.rpa", archive({
                "images/bg red.bmp": bitmap(255, 0, 0), "audio/hum.wav": sound.getvalue(), "mono.ttf": font.read(),
                "notes/é.txt": "déjà\n".encode(), "more.rpy": b"define archived = 7\n", "../out.txt": b"no"}))
        warnings = self.assert_passes("""
            label start:
                scene bg red:
                    xysize (320, 180)
                play music hum
                "Line"
            testcase assets:
                assert "Line"
                assert eval archived == 7 and emaki.pixel(5, 5)[:3] == (255, 0, 0)
                assert eval renpy.music.get_duration() == 2
                assert eval Text("iiii", font="mono.ttf").size() == Text("mmmm", font="mono.ttf").size()
                assert eval renpy.open_file("notes/é.txt", "utf-8").read() == "déjà\\n"
                assert eval renpy.loadable("Notes/É.txt") and not renpy.loadable("../out.txt")
                assert eval "audio/hum.wav" in renpy.list_files()
            """)
        self.assertEqual(warnings, "")

    def test_versions_protocols_and_precedence(self):
        data = bytes(range(255, -1, -1))
        self.write("a.rpa", archive({"two": data, "both": b"a", "loose": b"a"}, version=2))
        self.write("b.rpa", archive({"start2": data, "both": b"b", "empty": b""}, kept_in_index=3))
        self.write("c.rpa", archive({"start5": data}, protocol=5, kept_in_index=3))
        python2 = b"\x80\x02}U\x03old]I%d\nI%d\nU\x00\x87as." % (34 ^ 0xDEADBEEF, 3 ^ 0xDEADBEEF)
        self.write("d.rpa", packed(python2, b"two", 0xDEADBEEF))
        self.write("loose", b"disk")
        self.assert_passes("""
            define read = lambda name: renpy.open_file(name).read()
            label start:
                "Line"
            testcase files:
                assert eval read("two") == read("start2") == read("start5") == bytes(range(255, -1, -1))
                assert eval (read("both"), read("loose"), read("empty"), read("old")) == (b"b", b"disk", b"", b"two")
            """)

    def test_streams_seek_in_every_format(self):
        sources = dict.fromkeys(("a.ogg", "a.opus", "a.mp3", "a.flac", "a.m4a"), "sine=d=3")
        sources["green.webm"] = "color=0x00ff00:size=32x18:d=3"
        for name, source in sources.items():
            subprocess.run(["ffmpeg", "-nostdin", "-v", "error", "-f", "lavfi", "-i", source, self.home / name],
                           check=True)
        self.write("data.rpa", archive({name: (self.home / name).read_bytes() for name in sources}, kept_in_index=5))
        warnings = self.assert_passes("""
            image clip = Movie(play="<from 1>green.webm")
            init python:
                def lasts(name):
                    renpy.music.play("<from 2>" + name)
                    return round(renpy.music.get_duration())
            label start:
                show clip at topleft
                "Line"
            testcase streams:
                assert eval [lasts("a." + kind) for kind in ("ogg", "opus", "mp3", "flac", "m4a")] == [3] * 5
                pause until eval emaki.pixel(5, 5)[1] > 200
            """)
        self.assertEqual(warnings, "")

    def test_modules(self):
        self.write("data.rpa", archive({
            "python-packages/shop/__init__.py": b"from . import prices", "python-packages/shop/prices.py": b"tea = 3",
            "both.py": b"place = 'archive'", "extra.rpym": b"define extra = 4"}))
        self.write("both.py", "place = 'disk'")
        self.assert_passes("""
            init python:
                import both, shop
                renpy.load_module("extra")
            label start:
                "Line"
            testcase modules:
                assert eval (shop.prices.tea, both.place, extra) == (3, "disk", 4)
            """)

    def test_a_quick_check_measures_an_archived_picture(self):
        self.write("data.rpa", archive({"images/red.bmp": bitmap(255, 0, 0)}))
        self.write("script.rpy", 'label start:\n    show expression "red.bmp"\n    "Line"\n')
        result = self.emaki("check", "--quick")
        self.assertEqual(result.returncode, 0, result.stdout)
        self.assertNotIn("red.bmp", result.stdout)

    def test_the_search_path_comes_last(self):
        self.write("../renpy.py", "")
        for name in ("../shared/one", "../shared/both"):
            self.write(name, "shared")
        self.write("data.rpa", archive({"both": b"own"}))
        self.assert_passes("""
            define config.searchpath += [config.renpy_base + "/shared"]
            label start:
                "Line"
            testcase search:
                assert eval [renpy.open_file(name).read() for name in ("one", "both")] == [b"shared", b"own"]
            """)

    def test_compiled_scripts_are_explained(self):
        self.write("data.rpa", archive({"story.rpyc": b""}))
        self.write("script.rpyc", b"")
        self.write("tl/french/script.rpy", "translate french a:\n    pass\n")
        result = self.emaki("test")
        self.assertEqual(result.returncode, 1)
        self.assertIn("Emaki needs a game's source, and cannot read .rpyc files", result.stderr)
        warnings = self.assert_passes('label start:\n    "Line"\ntestcase any:\n    assert "Line"\n')
        self.assertIn("these have no source: story.rpyc\n", warnings)

    def test_a_bad_archive_is_named_and_nothing_in_it_runs(self):
        mark = self.home / "ran"

        class Call:
            def __reduce__(self):
                return os.mkdir, (str(mark),)

        good = archive({"a": b"x" * 100})
        for problem, data in [
                ("not of version 2 or 3", b""),
                ("cut short", good[:60]),
                ("index is damaged", good[:-9]),
                ("index is damaged", packed(b"\x80\x02}(X\xff\xff\xff\x7fa")),
                ("index is damaged", packed(b"\x80\x02}uuu.")),
                ("does not hold", packed(pickle.dumps({"a": [(0, 1 << 40, b"")]}, 2))),
                ("over 64 MB", packed(bytes(65 << 20))),
                ("other than names and numbers", packed(pickle.dumps({"a": Call()}, 2)))]:
            with self.subTest(problem):
                self.write("data.rpa", data)
                self.assert_fails("testcase any:\n    pass\n", "cannot read the archive 'data.rpa'", problem)
        self.assertFalse(mark.exists())


if __name__ == "__main__":
    unittest.main()
