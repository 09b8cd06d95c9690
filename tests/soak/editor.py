"""Edits a running game's files as an author would.

No file grows for ever, and new lines have few wordings, since a game rightly remembers each line that was read.
"""

import os
import pathlib
import re

TYPO = "soak_typo"
# An off-screen window's buffer keeps its first size, and all of that is cleared for each frame.
LARGEST_WINDOW = (240, 160)
WINDOW_PARAMS = "window_width = {}\nwindow_height = {}\n".format(*LARGEST_WINDOW)
_LINE = re.compile(r'^( +)(?!(?:play|queue|voice|scene|show|hide|call|jump|return) )(?:\w+ )*"[^"\n]*"$')
_DEFINITIONS = {
    "define": "define soak_number = {}",
    "screen": 'screen soak_badge():\n    text "{}" size 12',
    "style": "style soak_text is default:\n    size 10 + {} % 9",
    "transform": "transform soak_place:\n    xpos {}",
    "init": "init python:\n    class SoakThing:\n        number = {}\n"
            "    config.overlay_screens.append('soak_badge')\ndefault soak_thing = SoakThing()",
}


class Editor:
    def __init__(self, game, scripts, dice, counts):
        self.game, self.scripts, self.dice, self.counts = pathlib.Path(game), pathlib.Path(scripts), dice, counts
        own = sorted(path for path in self.scripts.rglob("*") if "tl" not in path.relative_to(scripts).parts)
        texts = {path: path.read_text("utf-8-sig") for path in own if path.suffix == ".rpy"}
        self.story = next(path for path, text in texts.items() if re.search("^label start", text, re.MULTILINE))
        self.lines = texts[self.story].splitlines()
        start = next(number for number, line in enumerate(self.lines) if line.startswith("label start"))
        self.spoken = [number for number in range(start, len(self.lines)) if self._is_dialogue(number)]
        self.pictures = [path for path in own if path.suffix in (".png", ".jpg", ".webp") and "images" in path.parts]
        self.sounds = [path for path in own if path.suffix in (".opus", ".ogg", ".mp3", ".wav")]
        self.numbers = dict.fromkeys(_DEFINITIONS, 0)
        self.deck = []
        self.serial = 0
        self.has_typo = False

    def _is_dialogue(self, number):
        if not (match := _LINE.match(self.lines[number])):
            return False
        above = next(line for line in reversed(self.lines[:number])
                     if line.strip() and not line.startswith(match[1]) and not line.lstrip().startswith("#"))
        return above.startswith("label ")

    def edit(self):
        self.serial += 1
        if self.has_typo:
            self.has_typo = False
            return self._write_story({})
        # Dealt from a deck, so that a short run has every kind too.
        if not self.deck:
            edits = {self._reword: 4, self._add_line: 3, self._redefine: 3, self._make_typo: 1, self._swap_pictures: 2,
                     self._save_sound: 1, self._change_params: 1}
            self.deck = self.dice.sample(list(edits), sum(edits.values()), counts=list(edits.values()))
        self.deck.pop()()

    def _write(self, path, data):
        """In place, or through a hidden file."""
        target = self.dice.choice([path, path.with_name(".soak")])
        target.write_bytes(data)
        os.replace(target, path)

    def _write_story(self, replaced):
        self._write(self.story, "".join(replaced.get(number, line) + "\n"
                                        for number, line in enumerate(self.lines)).encode())

    def _some_lines(self):
        return self.dice.sample(self.spoken, len(self.spoken) // 4)

    def _reword(self):
        self._write_story({number: f'{self.lines[number][:-1]} Really."' for number in self._some_lines()})

    def _add_line(self):
        self._write_story({number: f'{self.lines[number]}\n{_LINE.match(self.lines[number])[1]}"New."'
                           for number in self._some_lines()})

    def _make_typo(self):
        self.has_typo = True
        self._write_story({len(self.lines) - 1: f"{self.lines[-1]}\nlabel {TYPO} 1 2"})

    def _redefine(self):
        self.numbers[self.dice.choice(list(self.numbers))] = self.serial
        text = "".join(_DEFINITIONS[name].format(number) + "\n" for name, number in self.numbers.items())
        self._write(self.scripts / "soak_definitions.rpy", text.encode())

    def _swap_pictures(self):
        if not self.pictures:
            return
        first = self.dice.choice(self.pictures)
        second = self.dice.choice([path for path in self.pictures if _family(path) == _family(first)])
        for path, data in [(first, second.read_bytes()), (second, first.read_bytes())]:
            self._write(path, data)
        self.counts["pictures replaced"] += 1

    def _save_sound(self):
        for path in self.dice.sample(self.sounds, min(len(self.sounds), 1)):
            self._write(path, path.read_bytes())

    def _change_params(self):
        choices = {"max_size_surfaces_cache": [24, 32], "max_size_textures_cache": [48, 64],
                   "count_preload_commands": [0, 5], "scale_quality": [0, 1, 2]}
        text = "".join(f"{key} = {self.dice.choice(values)}\n" for key, values in choices.items())
        self._write(self.game / "params.conf", (WINDOW_PARAMS + text).encode())


def _family(picture):
    """Pictures of one tag are alike enough for the game's crops to fit them all."""
    return picture.stem.split()[0], picture.suffix
