"""The commands, and how mistakes in a call or in a game's files are reported."""
import os
import random
import re
import subprocess

from PIL import Image

from game_folder import EMAKI, GameTest

WAIT = "\ntestcase wait:\n    pause 0.1\n"


class Calls(GameTest):
    def test_a_wrong_call_says_why_and_exits_with_2(self):
        self.write("script.rpy", "label start:\n    pause\n" + WAIT)
        for words, message in [([], "subcommand"), (["fly"], "subcommand"), (["run"], "DIR"),
                               (["run", self.folder / "absent"], "absent"), (["run", self.folder, "--fast"], "--fast"),
                               (["image", self.folder], "EXPRESSION"), (["test", self.folder, "wiat"], "'wait'")]:
            with self.subTest(words):
                result = subprocess.run([EMAKI, *words], env=self.environment, capture_output=True, text=True)
                self.assertEqual(result.returncode, 2)
                self.assertIn(message, result.stderr)

    def test_the_version_is_told(self):
        self.assertRegex(subprocess.check_output([EMAKI, "--version"], text=True), r"^emaki \d+\.\d+\.\d+\n$")

    def test_the_help_has_an_example_of_each_command_on_a_game(self):
        commands, examples = subprocess.check_output([EMAKI, "--help"], text=True).split("Examples:")
        self.assertEqual(set(re.findall(r"^  (\w+) ", commands, re.M)) - {"launcher", "lsp", "reference"},
                         set(re.findall(r"^  emaki (\w+) ", examples, re.M)))

    def test_a_folder_with_no_script_is_named(self):
        self.write("game/script.rpyc", b"RENPY RPC2")
        result = self.emaki("test")
        self.assertEqual(result.returncode, 1)
        self.assertRegex(result.stderr, "no .rpy script in .*story/game.*cannot read .rpyc")


class ImageCommand(GameTest):
    def setUp(self):
        super().setUp()
        self.write("script.rpy", 'define wide = im.scale("halves.png", 8, 2, bilinear=False)\nimage banner = wide\n')
        halves = Image.new("RGBA", (2, 1), "red")
        halves.putpixel((1, 0), (0, 0, 255, 128))
        halves.save(self.folder / "halves.png")

    def test_it_writes_the_picture_and_prints_each_step(self):
        result = self.emaki("image", "im.flip(wide, horizontal=True)", "-o", self.home / "out.png")
        self.assertEqual(result.returncode, 0, result.stderr)
        self.assertRegex(result.stdout, r"ms +8x2  flip.*\n.*ms +8x2    \w*scale.*\n.*\d ms +2x1      halves.png\n")
        with Image.open(self.home / "out.png") as out:
            self.assertEqual((out.size, out.getpixel((3, 1)), out.getpixel((4, 1))),
                             ((8, 2), (0, 0, 255, 128), (255, 0, 0, 255)))

    def test_it_takes_an_images_name(self):
        self.assertIn("scale", self.emaki("image", "'banner'").stdout)

    def test_it_says_what_is_wrong(self):
        for words, message in [(["'absent.png'"], "absent.png"), (["'baner'"], "'banner'"), (["im.scale("], "Syntax"),
                               (["Text('a')"], "not a picture"), (["im.scale(wide, 20000, 5)"], "16,?384"),
                               (["wide", "-o", self.home / "out.tiff"], "out.tiff"),
                               (["wide", "-o", self.folder / "script.rpy/out.png"], "script.rpy")]:
            with self.subTest(words):
                result = self.emaki("image", *words)
                self.assertEqual(result.returncode, 1)
                self.assertRegex(result.stderr, message)


class Mistakes(GameTest):
    def assert_points_at(self, script, line, culprit, message):
        """The report has the place, the message, the line, and a caret under `culprit`."""
        text = script.split("\n")[line - 1]
        result = self.play(script + WAIT)
        self.assertEqual(result.returncode, 1, result.stderr)
        heading, shown, caret = result.stderr.split("\n")[:3]
        self.assertIn(f"script.rpy:{line}:{text.index(culprit) + 1}: ", heading)
        self.assertIn(message, heading)
        self.assertIn(text.strip(), shown)
        self.assertEqual(caret.index("^"), shown.index(culprit))

    def test_each_has_its_file_line_column_and_caret(self):
        start = "label start:\n    "
        for case in [(start + 'e "Open', 2, '"', "string"),
                     (start + "jump nowhere", 2, "jump", "no label 'nowhere'"),
                     (start + "$ total = 1 + coins", 2, "coins", "NameError"),
                     (start + '$ name = "é" + coins', 2, "coins", "NameError"),
                     (start + "$ total = 1 +* 2", 2, "*", "syntax"),
                     (start + "python:\n        a = 1\n        b = [a][3]", 4, "[a]", "IndexError"),
                     (start + "if 1 // 0:\n        pass", 2, "1 //", "ZeroDivisionError"),
                     ("define size = int('x')", 1, "int", "ValueError"),
                     ("screen s():\n    text str(coins)\n" + start + "call screen s", 2, "coins", "NameError"),
                     ("screen s():\n    text 'a' colour '#fff'\n" + start + "call screen s", 2, "colour", "'color'")]:
            with self.subTest(case):
                self.assert_points_at(*case)

    def test_params_conf_has_errors_with_their_line_and_warnings_with_the_nearest_key(self):
        self.write("params.conf", "# Mine.\nmax_fps = fast\n")
        self.assert_fails("label start:\n    pause" + WAIT, "params.conf:2", "max_fps")
        self.write("params.conf", "max_fsp = 30\n")
        self.assertIn("'max_fps'", self.assert_passes("label start:\n    pause" + WAIT))


class NothingCrashes(GameTest):
    def assert_survives(self, script):
        """It plays on, or stops with a message that says where."""
        result = self.play(script + WAIT if isinstance(script, str) else script)
        self.assertIn(result.returncode, (0, 1), result.stderr)
        if result.returncode == 1:
            self.assertRegex(result.stderr, r"script\.rpy:\d+")
        self.assertNotIn("signal", result.stderr)

    def test_what_has_no_end_or_no_sense(self):
        start = "label start:\n    "
        show = start + "show expression {}\n    pause"
        screen = "screen s():\n    {}\n" + start + "call screen s"
        for script in [
            start + "call start",
            start + "$ renpy.call_in_new_context('start')",
            "init python:\n    def f():\n        f()\n" + start + "$ f()",
            "image a = 'b'\nimage b = 'a'\n" + show.format("'a'"),
            "image a = Fixed('a')\n" + show.format("'a'"),
            "image a = ConditionSwitch('True', 'a')\n" + show.format("'a'"),
            "image a = Frame('a', 1, 1)\n" + show.format("'a'"),
            "image a:\n    'a'\n" + show.format("'a'"),
            "image a:\n    '#fff'\n    repeat\n" + show.format("'a'"),
            "style a is b\nstyle b is a\n" + show.format("Text('x', style='a')"),
            screen.format("use s"),
            screen.format("on 'show' action Show('s')"),
            screen.format("text 'x' size 1e9"),
            screen.format("grid 1000000 1000000"),
            screen.format("add Solid('#fff') zoom 1e9 rotate 1e9 xpos -10 ** 9"),
            screen.format("add Tile(im.rect('#fff')) xysize (10 ** 8, 10 ** 8)"),
            screen.format("add Flatten(Solid('#fff', xysize=(10 ** 8, 10 ** 8))) blur 1e9"),
            show.format("Crop((0, 0, float('nan'), -5), im.rect('#fff'))"),
            show.format("'scale|(((('"),
            show.format("'\\0\\ud800.png'"),
            show.format("AlphaMask(None, None)"),
            start + "pause float('nan')",
            start + "$ x = " + "(" * 5000 + ")" * 5000,
            start + "'" + "{b}" * 5000 + "x'",
            "".join(" " * depth + "if True:\n" for depth in range(3000)) + " " * 3000 + "pass",
        ]:
            with self.subTest(script[:100]):
                self.assert_survives(script)

    def test_busy_python_that_has_no_builtins(self):
        self.assert_passes('''
            label start:
                python hide:
                    end = time.monotonic() + 0.7
                    exec("while now() < end: pass", {"__builtins__": {}, "now": time.monotonic, "end": end})
                pause
            testcase wait:
                pause 0.1
            ''')

    def test_noise_as_a_script(self):
        self.assert_survives(random.Random(1).randbytes(5000))

    def test_noise_and_oddities_as_assets(self):
        noise = random.Random(2).randbytes(3000)
        heads = {"a.png": b"\x89PNG\r\n\x1a\n", "b.jpg": b"\xff\xd8\xff", "c.gif": b"GIF89a", "d.bmp": b"BM",
                 "e.svg": b"<svg ", "f.webp": b"RIFF\0\0\0\0WEBP", "g.ogg": b"OggS", "h.ttf": b"\0\1\0\0"}
        for name, head in heads.items():
            self.write(name, head + noise)
        self.write("empty.png", b"")
        (self.folder / "folder.png").mkdir()
        (self.folder / "loop.png").symlink_to("loop.png")
        os.mkfifo(self.folder / "pipe.png")
        log = self.assert_passes('''
            screen gallery():
                for name in "a.png b.jpg c.gif d.bmp e.svg f.webp empty.png folder.png loop.png pipe.png".split():
                    add name
                text "Still here." font "h.ttf"
            label start:
                play music "g.ogg"
                call screen gallery
            testcase survives:
                pause 0.5
                assert "Still here."
            ''')
        for name in [*heads, "empty.png", "folder.png", "loop.png", "pipe.png"]:
            self.assertIn(name, log)
