"""Tuning a `transform` statement: a copy of it plays over the game, and Write changes the statement itself."""

from __future__ import annotations

import os
import re
import textwrap

import _emaki
from emaki.core.config import config
from emaki.core.stores import evaluate, store
from emaki.graphics import im
from emaki.runtime import staging
from emaki.runtime.layers import get_at_list
from emaki.runtime.screens import all_layers
from emaki.tools.panels import atl_source
from emaki.tools.panels.atl_source import Field, Line, as_text
from emaki.tools.panels.motions import easing_function
from emaki.tools.panels.sliders import Slider, easing_choices, span_of, time_span
from emaki.tools.panels.styles import ACCENT
from emaki.tools.state import tooling

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_COPY = "_tuned_transform"
_HEAD = re.compile(r"transform\s+(?:-?\d+\s+)?[^\s(:]+\s*(\(\s*)?")


def game_transforms() -> list[tuple[str, str, int]]:
    """The name, the file and the first line of each, without the copies that are made here."""
    return [each for each in _emaki.tools.transforms() if each[0] != _COPY]


class AtlTuner:
    _rolls_back = False

    def __init__(self, name: str, file: str, first_line: int) -> None:
        self.name, self.file_name = name, os.path.basename(file)
        self._path, self._first_line = os.path.join(config.basedir, file), first_line
        self.message = ""
        self._read()
        self.line: Line | None = next(iter(self.lines), None)

    def _read(self) -> None:
        self._source = atl_source.read_statement(self._path, self._first_line)
        self.lines = [line for line in self._source if line.fields]
        self._fields = [field for line in self.lines for field in line.fields]

    @property
    def listing(self) -> list[tuple[Line, str]]:
        return [(line, f"{line.number:>3} {as_text(line.edited()).strip()}") for line in self.lines]

    def choose_line(self, line: Line) -> None:
        self.line = line

    # The chosen line.

    def _slider(self, field: Field) -> Slider:
        span = time_span(field.first) if field.name == "seconds" else span_of(field.name, [field.first])

        def set_value(value: float) -> None:
            # Its type says whether a position is pixels or a share of the room.
            field.value = round(value) if span[2] == 1 and type(field.first) is int else float(value)
            self.replay()

        return Slider(float(field.value), span, set_value)

    @property
    def rows(self) -> list[tuple[str, Slider, str]]:
        fields = self.line.fields if self.line else []
        return [(field.name, self._slider(field), str(field.value)) for field in fields if field.name != "warper"]

    @property
    def _warper(self) -> Field | None:
        return self.line.fields[0] if self.line and self.line.fields[0].name == "warper" else None

    @property
    def easings(self) -> list[list[tuple[str, str, bool]]]:
        return easing_choices(self._warper.value) if self._warper else []

    def set_easing(self, easing: str) -> None:
        if self._warper:
            self._warper.value = easing
        self.replay()

    # The preview.

    def _copy(self) -> Any:
        """With a parameter in the place of each field, so that it is parsed once however often that changes."""
        names = {field: f"_field{number}" for number, field in enumerate(self._fields)}
        text = textwrap.dedent("".join(
            as_text(line.with_fields(lambda field: "warp " * (field.name == "warper") + names[field])).rstrip() + "\n"
            for line in self._source))
        parameters = "".join(f"{name}, " for name in names.values())
        text = _HEAD.sub(lambda head: f"transform {_COPY}({parameters}" + ("" if head[1] else ")"), text, 1)
        if text not in tooling.transform_copies:
            _emaki.script.add_script(f"emaki/tuned/{len(tooling.transform_copies)}.rpym", text)
            tooling.transform_copies[text] = vars(store).pop(_COPY)
        return tooling.transform_copies[text]

    def _subject(self) -> Any:
        """An image that is showing at this transform, or else a card."""
        original = evaluate(self.name)
        for tag in staging.get_showing_tags():
            if any(each is original for each in get_at_list(tag) or ()):
                return " ".join((tag, *(staging.get_attributes(tag) or ())))
        return im.round_rect(ACCENT, config.screen_width // 8, config.screen_height // 3, 12)

    def replay(self) -> None:
        self.end_preview()
        self.message = ""
        values = [easing_function(field.value) if field.name == "warper" else field.value for field in self._fields]
        try:
            moving = self._copy()(*values)
            if problem := _emaki.tools.drawing_problem(moving(child=self._subject())):
                raise ValueError(problem)
            _emaki.show_unsaved(_COPY, all_layers()[-1], self._subject(), moving, (1 << 30) - 2)
        except Exception as error:
            self.message = f"No preview: {(str(error) or type(error).__name__).splitlines()[0]}"

    def end_preview(self) -> None:
        staging.hide(_COPY, all_layers()[-1])

    # The result.

    def reset(self) -> None:
        for field in self._fields:
            field.value = field.first
        self.replay()

    def write(self) -> None:
        try:
            atl_source.write(self._path, self._source)
            chosen = self.line and self.line.number
            self._read()
            self.line = next((line for line in self.lines if line.number == chosen), None)
            self.message = f"Wrote {self.file_name}."
        except (OSError, ValueError) as error:
            self.message = f"Not written: {getattr(error, 'strerror', error)}."
