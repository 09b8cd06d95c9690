"""Object graphs to bytes and back, with the pictures that they hold as bytes."""

from __future__ import annotations

import weakref

import _emaki
from _emaki import state
from emaki.runtime.rollback.records import LOST

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Callable

    from emaki.persistence.graphs.builder import Builder

_PICKLE = b"\x80"
_FOR_EVER = float("inf")


def finish(writer: state.GraphWriter) -> bytes:
    """Adds the last root, which has the bytes of each `im.Data` picture. Raises ValueError past the format's limits."""
    writer.write(_FOR_EVER)
    pictures = []
    if texts := writer.texts_with_pictures():
        import re
        from emaki.core.errors import GameError
        for key in sorted({key for text in texts for key in re.findall(r"data\|\([0-9a-f]{32}\)", text)}):
            try:
                pictures.append(_emaki.image_bytes(key))
            except (GameError, RuntimeError):
                continue  # It only looks like a picture's key.
    writer.add_root(pictures)
    writer.write(_FOR_EVER)
    return writer.bytes()


def is_format_1(data: bytes) -> bool:
    return data.startswith(_PICKLE)


class Graph:
    """Its roots are built when they are asked for. All raise Refused, and anything at all for damaged bytes."""

    def __init__(self, data: bytes, is_trusted: Callable[[], bool], strict: bool = False,
                 rehearse: Callable[[Graph], None] | None = None) -> None:
        """`rehearse` does with a stranger's graph, on a trial copy, all that will be done with it."""
        self._data, self._is_trusted, self._strict = data, is_trusted, strict
        self._rehearse = rehearse or (lambda trial: [trial.root(number) for number in range(len(trial))] and None)
        self._builder: Builder | None = None
        self.rehearsed: int | None = None  # How many roots a trial has got through, if that may be fewer than all.
        self._is_trial = False
        # The collector cannot see into the reader, so a cycle through it would keep all that was read for ever.
        owner = weakref.proxy(self)
        self._reader = state.GraphReader(data, lambda: owner.builder(), LOST)

    def __len__(self) -> int:
        return self._reader.root_count() - 1

    def root(self, number: int) -> tuple[Any, ...]:
        if self.rehearsed is not None and not self._is_trial and number >= self.rehearsed:
            raise ValueError("the rest does not suit this version of the game")
        return self._reader.root(number)

    def add_pictures(self) -> None:
        for picture in self._reader.root(len(self)):
            _emaki.image_data(picture)

    def builder(self) -> Builder:
        """Plain data needs none."""
        if self._builder is None and self._is_trusted():
            from emaki.persistence.graphs.builder import Builder
            self._builder = Builder(self._strict)
        if self._builder is None:
            from emaki.persistence.graphs.rehearsal import Rehearsal
            trial = Graph(self._data, self._is_trusted)
            trial._is_trial = True
            trial._builder = rehearsal = Rehearsal(self._strict)
            try:
                trial.root(len(trial))
                self._rehearse(trial)
            finally:
                guard = rehearsal.verdict()
            self._builder, self.rehearsed = guard, trial.rehearsed
        return self._builder
