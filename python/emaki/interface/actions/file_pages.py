"""Pages of save slots, and what the save and load screens say of each slot."""

from __future__ import annotations

import time

from emaki.core.action import StockAction, run
from emaki.core.config import config
from emaki.core.equality import DictEquality
from emaki.core.errors import IgnoreEvent
from emaki.core.interpolation import check_text_tags
from emaki.core.verbatim import Typed, Verbatim
from emaki.graphics import im
from emaki.graphics.images import Null
from emaki.interface.controls.input_values import InputValue
from emaki.persistence.saves import saving, slots
from emaki.persistence.shared.persistent import persistent
from emaki.runtime.events import restart_interaction
from emaki.runtime.translation import translate_now

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def FileCurrentPage() -> str:
    return str(persistent._file_page or 1)


def slot_of(name: Any, page: Any = None, slot: bool = False) -> str:
    if slot:
        return str(name)
    page = FileCurrentPage() if page is None else str(page)
    return str(config.file_slotname_callback(page, str(name))) if config.file_slotname_callback else f"{page}-{name}"


def _as_text(value: Any) -> Any:
    """A save may hold what a player typed, or be another player's. Its brackets are never run, nor its tags refused."""
    if not isinstance(value, str) or "[" not in value and "{" not in value:
        return value
    return Typed(value) if check_text_tags(value) else Verbatim(value)


def FileJson(name: Any, key: Any = None, empty: Any = None, missing: Any = None, page: Any = None,
             slot: bool = False) -> Any:
    metadata = slots.slot_json(slot_of(name, page, slot))
    return empty if metadata is None else metadata if key is None else _as_text(metadata.get(key, missing))


def FileLoadable(name: Any, page: Any = None, slot: bool = False) -> bool:
    return slots.can_load(slot_of(name, page, slot))


def FileNewest(name: Any, page: Any = None, slot: bool = False) -> bool:
    """Among the saves that the player has put on numbered pages."""
    wanted = slot_of(name, page, slot)
    return slots.is_used(wanted) and wanted == slots.newest_slot(r"\d")


def FileSaveName(name: Any, empty: Any = "", page: Any = None, slot: bool = False) -> Any:
    saved = FileJson(name, "_save_name", page=page, slot=slot)
    return empty if saved is None else saved


def FileScreenshot(name: Any, empty: Any = None, page: Any = None, slot: bool = False) -> Any:
    picture = slots.slot_screenshot(slot_of(name, page, slot))
    return picture or (Null(config.thumbnail_width, config.thumbnail_height) if empty is None else empty)


def FileCurrentScreenshot(empty: Any = None, **properties: Any) -> Any:
    picture = saving.current_thumbnail()
    return im.Data(picture, **properties) if picture else Null() if empty is None else empty


def FileTime(name: Any, format: str = "%b %d, %H:%M", empty: Any = "", page: Any = None, slot: bool = False) -> Any:
    wanted = slot_of(name, page, slot)
    stamp = slots.slot_mtime(wanted)
    if stamp is None:
        return empty
    if slots.problem_with(wanted):
        return translate_now("Damaged save")
    moment, pattern = time.localtime(stamp), translate_now(format)
    for code, kind in (("%A", "weekday"), ("%a", "weekday_short"), ("%B", "month"), ("%b", "month_short")):
        word = time.strftime(code, moment)
        pattern = pattern.replace(code, translate_now(f"{{#{kind}}}{word}").removeprefix(f"{{#{kind}}}"))
    return time.strftime(pattern, moment)


def FileUsedSlots(page: Any = None, highest_first: bool = True) -> list[int]:
    prefix = slot_of("", page)
    names = [name.removeprefix(prefix) for name in slots.list_slots() if name.startswith(prefix)]
    return sorted((int(name) for name in names if name.isdecimal()), reverse=highest_first)


def FilePageName(auto: str = "a", quick: str = "q") -> str:
    return {"auto": auto, "quick": quick}.get(FileCurrentPage(), FileCurrentPage())


def FileSlotName(slot: int, slots_per_page: int, auto: str = "a", quick: str = "q", format: str = "%s%d") -> str:
    page = FileCurrentPage()
    if page.isdecimal():
        return format % ("", (int(page) - 1) * slots_per_page + slot)
    return format % (FilePageName(auto, quick), slot)


class FilePage(StockAction):
    def __init__(self, page: Any) -> None:
        self.page = None if page is None else str(page)

    def __call__(self) -> None:
        if self.get_sensitive():
            vars(persistent)["_file_page"] = self.page
            restart_interaction()

    def get_sensitive(self) -> bool:
        return self.page is not None

    def get_selected(self) -> bool:
        return self.page == FileCurrentPage()


class _Turn(FilePage):
    _STEP = 0

    def __init__(self, max: int | None = None, wrap: bool = False, auto: bool = True, quick: bool = True) -> None:
        special = ["auto"] * bool(auto and config.has_autosave) + ["quick"] * bool(quick and config.has_quicksave)
        page = FileCurrentPage()
        # The special pages come before page 1.
        number = int(page) if page.isdecimal() else special.index(page) + 1 - len(special) if page in special else 0
        first, number = 1 - len(special), number + self._STEP
        if wrap and max is not None:
            number = first + (number - first) % (max - first + 1)
        exists = number >= first and (max is None or number <= max)
        super().__init__((number if number > 0 else special[number - first]) if exists else None)

    def get_selected(self) -> bool:
        return False


class FilePageNext(_Turn):
    _STEP = 1


class FilePagePrevious(_Turn):
    _STEP = -1


class FilePageNameInputValue(InputValue, DictEquality):
    """The name of a page, which the player may change."""

    def __init__(self, pattern: str = "Page {}", auto: str = "Automatic saves", quick: str = "Quick saves",
                 page: Any = None, default: bool = False) -> None:
        self.pattern = pattern
        self.special = {"auto": auto, "quick": quick}
        self.page = page
        self.default = default

    def _page(self) -> str:
        return FileCurrentPage() if self.page is None else str(self.page)

    @property
    def editable(self) -> bool:  # type: ignore[override]
        return self._page() not in self.special

    def get_text(self) -> Any:
        page = self._page()
        if page in self.special:
            return translate_now(self.special[page])
        return (persistent._file_page_name or {}).get(page, translate_now(self.pattern).replace("{}", page))

    def set_text(self, s: str) -> None:
        vars(persistent).setdefault("_file_page_name", {})[self._page()] = s

    def enter(self) -> None:
        if not self.get_text():
            persistent._file_page_name.pop(self._page())
        run(self.Disable())
        raise IgnoreEvent
