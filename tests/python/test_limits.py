"""Each refusal that docs/limits.md lists, tried under a cap on memory and processor time."""
import dataclasses
import os
import pickle
import re
import resource
import shutil
import struct
import subprocess
import textwrap
import unittest
import zlib

from game_folder import BARE, EMAKI, ROOT, GameTest
from test_archives import packed

MB = 1 << 20
IS_SANITIZED = any(name.endswith("SAN_OPTIONS") for name in os.environ)


@dataclasses.dataclass
class Excess:
    """A game that passes one limit. A file is its text, a function that gives it, or the size of an empty one."""
    message: str
    story: str = "pass"
    files: dict = dataclasses.field(default_factory=dict)
    step: str = "pause 0.1"
    arguments: tuple = ("test",)


def script(message, text):
    return Excess(message, files={"odd.rpy": text})


def python(message, code, **more):
    return Excess(message, "python:\n" + textwrap.indent(textwrap.dedent(code), "    "), **more)


def shown(message, displayable, **more):
    return Excess(message, f"show expression {displayable} as shown", **more)


def unsaved(message, story="pass", before="pass"):
    return Excess(message, story, step=f'$ {before}; renpy.save("1-1", save_name); assert not renpy.list_slots("1")')


def nested(wrapper, times, inner):
    return f"functools.reduce(lambda inner, _: {wrapper}, range({times}), {inner})"


def route(message, contents):
    return Excess(message, files={"route.json": contents}, arguments=("run", "--route", "route.json"))


def workbook(message, lines):
    return Excess(message, files={"odd.rpy": lines}, arguments=("dialogue", "-o", "a.xlsx"))


def png(width, height):
    def chunk(kind, data):
        return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))

    header = chunk(b"IHDR", struct.pack(">IIBBBBB", width, height, 8, 6, 0, 0, 0))
    return b"\x89PNG\r\n\x1a\n" + header + chunk(b"IDAT", zlib.compress(b"")) + chunk(b"IEND", b"")


def wide_video():
    command = "ffmpeg -nostdin -v error -f lavfi -i color=size=16400x16 -frames 1 -c:v mjpeg -f avi -"
    return subprocess.run(command.split(), capture_output=True, check=True).stdout


def crowded_archive():
    entry = pickle.dumps({"a": [(0, 0, b"")]}, 4)[12:-2]
    return packed(b"\x80\x04}" + (entry + b"s") * 600_000 + b".")


# By the first column of docs/limits.md.
EXCESSES = {
    "A script": script("odd.rpy' is larger than the limit of 64 MB", 64 * MB + 1),
    "Statements in a script": script("odd.rpy:4000001:1: a script may hold at most 4000000", lambda: "a\n" * 4_000_001),
    "Blocks inside one another": script("odd.rpy:202:202: blocks are nested more than 200 deep",
                                        "".join(" " * depth + "if True:\n" for depth in range(202))),
    "Brackets inside one another": script("odd.rpy:1:3: brackets are nested more than 200 deep", "$ " + "(" * 201),
    "`init`, `has` or a test's `not` in a row": script("nested more than 200 deep", "init " * 202 + "pass"),
    "A label's name": script("at most 1000 bytes", f"label {'a' * 1001}:"),
    "Parameters in a list": script("at most 1000 parameters", f"label a({','.join(f'p{n}' for n in range(1001))}):"),
    "An init priority or offset": script("odd.rpy:1:6: this number may be at most 1000000000", "init 1000000001 pass"),
    "A monologue, once split into statements": script("at most 64 MB", lambda: '"""' + "a\n\n" * 1_000_000 + '"""'),
    "Words in the name of your own statement": script(
        "at most 8 words", 'python early:\n    renpy.register_statement("a b c d e f g h i")'),
    "Calls that have not returned": Excess("more than 10000 calls", "call start"),
    "Running without waiting for the player": Excess(
        "infinite loop: the game has not waited for 0.1 seconds",
        "$ renpy.not_infinite_loop(0.1)\nwhile True:\n    pass"),
    "`params.conf`": Excess("params.conf' is larger than the limit of 1 MB", files={"params.conf": MB + 1}),
    "A side of the window, in `params.conf`": Excess("params.conf:1:16: window_width must be a whole number from 1 to "
                                                     "16384", files={"params.conf": "window_width = 16385"}),

    "Characters in a text": shown("limit of 1000000 characters", 'Text("a" * 1000001)'),
    "Tags in a text": shown("limit of 1000000 tags", 'Text("{b}" * 1000001)'),
    "Text size": shown("over the limit of 2000", 'Text("a", size=2001)'),
    "Outline width": shown("over the limit of 500", 'Text("a", outlines=[(501, "#000")])'),
    "A number in a text tag": shown("at most a million", 'Text("{space=1000001}")'),
    "Features, or axes, set at once": shown("limit of 64 at once",
                                            'Text("".join("{feature:f%d=1}" % n for n in range(65)))'),
    "`[name!i]` inside one another": python("more than 50 deep", 'a = "[a!i]"\nrenpy.substitute(a)'),
    "Tokens that custom tags add to a text": python("over 100000 tokens", """
        config.self_closing_custom_text_tags["again"] = lambda *_: [(renpy.TEXT_TAG, "again")]
        renpy.show("shown", what=Text("{again}"))"""),
    "A font file": shown("larger than the limit of 256 MB", 'Text("a", font="a.ttf")', files={"a.ttf": 256 * MB + 1}),
    "A side of one letter on screen": shown("larger than 2040 pixels", 'Text("\u2031", size=2000)'),

    "A side of a picture, or of an op's result": shown("limit of 16384 pixels a side", '"a.png"',
                                                       files={"a.png": png(16385, 1)}),
    "The area of either": shown("128 megapixels", 'im.scale("a.png", 16000, 8001)', files={"a.png": png(1, 1)}),
    "Ops inside one another": shown("deeper than 256", nested("im.scale(inner, 2, 2)", 257, '"a.png"')),
    "A picture file": shown("larger than the limit of 1024 MB", '"a.png"', files={"a.png": 1024 * MB + 1}),
    "A side of a video": shown("limit of 16384 pixels a side", 'Movie(play="a.avi")', files={"a.avi": wide_video}),
    "A side of the game's canvas": script("from 1 to 16384 a side", "define config.screen_width = 16385"),
    "Points of a mesh, each way": shown("from 2 to 512 points", 'Transform("#fff", mesh=(513, 2))'),
    "Textures of a `Model`": shown("at most 3 textures", nested('inner.texture("#fff")', 4, "Model()")),
    "Particles of a `SnowBlossom`": shown("at most 1000000 particles", 'SnowBlossom("#fff", count=1000001)'),
    "Links of a chained Ogg file": Excess("more than 1000 streams", 'play music "chain.ogg"\npause', files={
        "chain.ogg": lambda: b"".join(b"OggS\0" + bytes([flags]) + bytes(21) for flags in (2, 0)) * 1001}),
    "Parts of an audio filter": python(
        "more than 200 parts", 'renpy.music.set_audio_filter("music", [renpy.audio.filter.Lowpass()] * 201)'),
    "An audio filter's delay": python("to 10 seconds",
                                      'renpy.music.set_audio_filter("music", renpy.audio.filter.Delay(11))'),

    "Displayables, lists or images inside one another": shown("more than 200 deep",
                                                              nested("Fixed(inner)", 201, "Null()")),
    "Screens that `use` one another": Excess("screens are nested more than 200 deep", "show screen a",
                                             {"odd.rpy": "screen a():\n    use a"}),
    "The depth of all that is on screen": Excess("nested more than 2000 deep", "show screen a(150)", {
        "odd.rpy": "screen a(n):\n" + "".join(" " * depth + "fixed:\n" for depth in range(1, 15))
                   + " " * 15 + "if n:\n" + " " * 16 + "use a(n - 1)"}),
    "A style's name": script("at most 400 bytes", f"style {'a' * 401} is default"),
    "A number in a property": shown("a number of at most 1000000000", "Null(xpos=1000000001)"),

    "An archive's index": Excess("its index is over 64 MB", files={"a.rpa": lambda: packed(bytes(64 * MB + 1))}),
    "Files in an archive": Excess("limit of about 500000 files", files={"a.rpa": crowded_archive}),
    "A save's state": unsaved("its state may be 256 MB at most", f"$ big = bytes({256 * MB})"),
    "A save's metadata": unsaved("its metadata.json may be 16 MB at most", f'$ save_name = "a" * {16 * MB}'),
    "A save's thumbnail": unsaved("its thumbnail.png may be 32 MB at most",
                                  before=f"emaki.persistence.state.storage.saves.thumbnail = bytes({32 * MB + 1})"),
    "Objects in a save": unsaved("its state may hold 5000000 objects at most",
                                 "$ many = [str(n) for n in xrange(5000000)]"),
    "Persistent data": python("persistent data may be 256 MB at most", f"""
        shared = MultiPersistent("big")
        shared.big = bytes({256 * MB})
        shared.save()"""),

    "Tests that a suite's parameters make": script(
        "limit of 10000 tests", "testcase many:\n    parameter n = list(range(10001))\n    pass"),
    "A number in a test's step": Excess("limit of a million", step="pause 1000001"),
    "A route file": route("larger than the limit of 64 MB", 64 * MB + 1),
    "Its depth": route("nested more than 16 deep", "[" * 100),
    "A sheet or a `.po` file to import": Excess("at most 64 MB", files={"a.po": 64 * MB + 1},
                                                arguments=("translate", "french", "--import", "a.po")),
    "Rows of an `.xlsx`": workbook("1,048,576 rows", lambda: '"a"\n' * MB),
    "Characters in one of its cells": workbook("32,767 characters", f'"{"a" * 32768}"'),
}


def cap():
    resource.setrlimit(resource.RLIMIT_CPU, (200, 200) if IS_SANITIZED else (20, 20))
    if not IS_SANITIZED:  # A sanitizer reserves terabytes.
        resource.setrlimit(resource.RLIMIT_DATA, (2048 * MB, 2048 * MB))


class Limits(GameTest):
    def attempt(self, excess):
        shutil.rmtree(self.folder)
        self.write("bare.rpy", BARE + "define config.has_autosave = False\ninit python:\n    import functools, sys\n")
        self.write("a_story.rpy", f"label start:\n{textwrap.indent(excess.story, '    ')}\n    pause\n"
                                  f"testcase passes_it:\n    {excess.step}\n")
        for name, contents in excess.files.items():
            if isinstance(contents, int):
                os.truncate(self.write(name, ""), contents)
            else:
                contents = contents() if callable(contents) else contents
                self.write(name, contents if isinstance(contents, bytes) else contents.encode())
        command, *options = excess.arguments
        return subprocess.run([EMAKI, command, ".", *options], cwd=self.folder, env=self.environment, preexec_fn=cap,
                              stdout=subprocess.PIPE, stderr=subprocess.STDOUT, errors="replace", timeout=600)

    def test_each_is_refused_by_name(self):
        for limit, excess in EXCESSES.items():
            with self.subTest(limit):
                result = self.attempt(excess)
                self.assertIn(excess.message, result.stdout)
                self.assertIn(result.returncode, (0, 1, 2))
                self.assertNotIn("process ended", result.stdout)

    def test_the_manual_lists_the_same_ones_with_the_same_figures(self):
        refusals = (ROOT / "docs/limits.md").read_text().partition("## Where Emaki goes on")[0]
        figures = dict(re.findall(r"^\| (.+?) \| (?:about )?([\d,]+)", refusals, re.MULTILINE))
        self.assertEqual(list(figures), list(EXCESSES))
        del figures["Running without waiting for the player"]  # Its game sets a shorter one.
        for limit, figure in figures.items():
            message = EXCESSES[limit].message.replace("a million", "1000000")
            self.assertIn(figure.replace(",", ""), message.replace(",", ""), limit)


if __name__ == "__main__":
    unittest.main()
