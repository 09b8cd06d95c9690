"""The lines that have been said: `_history_list`."""

from __future__ import annotations

from emaki.core.config import config
from emaki.core.stores import store

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class HistoryEntry:
    kind = "adv"
    who: Any = None
    what: Any = ""
    image_tag: Any = None
    voice: Any = None
    multiple: Any = None
    rollback_identifier: Any = None

    def __init__(self, **fields: Any) -> None:
        self.who_args: dict[str, Any] = {}
        self.what_args: dict[str, Any] = {}
        self.window_args: dict[str, Any] = {}
        self.show_args: dict[str, Any] = {}
        vars(self).update(fields)

    def __repr__(self) -> str:
        return f"<History {self.who!r} {self.what!r}>"


def _is_kept() -> bool:
    return bool(config.history_length and store._history)


def _has_current() -> bool:
    """The line on screen stays last, whatever is added meanwhile."""
    return bool(store._history_list) and store._history_list[-1].kind == "current"


def add(entry: HistoryEntry) -> None:
    if not _is_kept():
        return
    entry.rollback_identifier = store._moment
    for callback in config.history_callbacks:
        callback(entry)
    lines = store._history_list
    lines.insert(len(lines) - _has_current(), entry)
    del lines[:-config.history_length - _has_current()]


def pop() -> None:
    if _is_kept() and len(store._history_list) > _has_current():
        store._history_list.pop(-1 - _has_current())


def begin_line(entry: HistoryEntry) -> None:
    """For history screens that show the line that is being read."""
    entry.kind = "current"
    end_line()
    if config.history_current_dialogue and _is_kept():
        for callback in config.history_callbacks:
            callback(entry)
        store._history_list.append(entry)
    else:
        store._current_line = entry


def end_line() -> None:
    store._current_line = None
    if _has_current():
        store._history_list.pop()
