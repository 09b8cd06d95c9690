"""NVL mode: lines that gather on a page, `nvl_list`, until it is cleared."""

from __future__ import annotations

import _emaki
from emaki.core.config import config
from emaki.core.stores import store
from emaki.dialogue import choices, dialogue_window
from emaki.dialogue.character import ADVCharacter
from emaki.runtime.interaction import with_statement
from emaki.runtime.screens import has_screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_ADV, _NVL = ("say", "menu"), ("nvl", "nvl_menu")
_IDS = ("who", "what", "window")


class NVLEntry(tuple):  # type: ignore[type-arg]
    """One line for the `nvl` screen. Older screens unpack it as (who, what, who_id, what_id, window_id)."""

    current = False
    multiple: Any = None
    who_args: dict[str, Any]
    what_args: dict[str, Any]
    window_args: dict[str, Any]
    who = property(lambda self: self[0])
    what = property(lambda self: self[1])
    who_id = property(lambda self: self[2])
    what_id = property(lambda self: self[3])
    window_id = property(lambda self: self[4])


def page_arguments(typing: dict[str, Any] | None = None) -> dict[str, Any]:
    """For showing the page's screen. `typing` is for the text of the last line, if that is being said."""
    page = store.nvl_list or []
    entries, widgets = [], {}
    for number, (who, what, given) in enumerate(page):
        current = number == len(page) - 1
        suffix = "" if current else str(number)
        entry = NVLEntry((who, what, *(id + suffix for id in _IDS)))
        entry.current, entry.multiple = current, given.get("multiple")
        entry.who_args, entry.what_args, entry.window_args = (given.get(f"{id}_args", {}) for id in _IDS)
        silent = {} if current and typing else {"alt": ""}
        widgets.update({id + suffix: properties for id, properties in given.get("properties", {}).items()})
        widgets[entry.who_id] = entry.who_args | silent
        widgets[entry.what_id] = entry.what_args | (silent or typing or {})
        widgets[entry.window_id] = entry.window_args
        entries.append(entry)
    show_args = dict(page[-1][2].get("show_args", {})) if page else {}
    return dict(_layer=show_args.pop("layer", None) or config.nvl_layer, _widget_properties=widgets, dialogue=entries,
                **show_args)


def _show_page(screen: str, typing: dict[str, Any] | None = None) -> None:
    store._window_is_nvl = True
    parameters = _emaki.screen_parameters(screen)
    no_menu: dict[str, Any] = {"items": []} if "items" in parameters or not parameters else {}
    dialogue_window.show(screen, _transient=True, **page_arguments(typing), **no_menu)


class NVLCharacter(ADVCharacter):
    """With `clear`, the page ends after each of its lines."""

    history_kind = "nvl"
    clear = False

    def __init__(self, name: Any = ..., kind: Any = None, **arguments: Any) -> None:
        super().__init__(name, kind or getattr(store, "nvl", None), **arguments)

    def _take(self, key: str, value: Any) -> None:
        if key == "clear":
            self.clear = value
        else:
            super()._take(key, value)

    def do_add(self, who: Any, what: str, multiple: Any = None) -> None:
        ids = self.widget_properties(multiple)
        given: dict[str, Any] = {f"{id}_args": ids.pop(id) for id in _IDS}
        given.update(properties=ids, show_args=self.show_args, multiple=multiple, screen=self.screen)
        store.nvl_list = [*(store.nvl_list or ()), (who, what, given)][-(config.nvl_list_length or 0):]

    def do_display(self, who: Any, what: str, multiple: Any = None, **options: Any) -> None:
        ends_page = self.clear or _emaki.page_ends_next()
        options["checkpoint"] = ends_page or not config.nvl_paged_rollback
        if ends_page and config.nvl_page_ctc is not None:
            options.update(ctc=config.nvl_page_ctc, ctc_position=config.nvl_page_ctc_position)
        super().do_display(who, what, multiple, **options)

    def do_show(self, who: Any, what: str, multiple: Any = None) -> None:
        _show_page(self.screen, self._line.text_properties() if self._line else None)

    def do_done(self, who: Any, what: str, multiple: Any = None) -> None:
        super().do_done(who, what, multiple)
        if self.clear:
            nvl_clear()

    def do_extend(self) -> None:
        super().do_extend()
        nvl_erase()


def nvl_clear() -> None:
    store.nvl_list = []


def nvl_erase() -> None:
    """Takes the last line off the page."""
    store.nvl_list = (store.nvl_list or [])[:-1]


def _page_screen() -> Any:
    return store.nvl_list[-1][2].get("screen", "nvl") if store.nvl_list else "nvl"


def nvl_show_core(who: Any = None, what: Any = None) -> None:
    """Shows the page as it stands, until the end of the next interaction."""
    _show_page(_page_screen())


def nvl_show(with_: Any) -> None:
    if store._window and store._window_is_nvl:
        return
    with_statement(None)
    dialogue_window.show_empty(nvl_show_core, stays=True)
    with_statement(with_)


def nvl_hide(with_: Any) -> None:
    dialogue_window.show_empty(nvl_show_core, stays=True)
    with_statement(None)
    dialogue_window.hide_empty()
    store._window_is_nvl = False
    with_statement(with_)


def change_mode(old: str, mode: str) -> None:
    if config.adv_nvl_transition and mode in _NVL and old in _ADV:
        store.nvl_show(config.adv_nvl_transition)
    elif config.nvl_adv_transition and mode in _ADV and old in _NVL:
        store.nvl_hide(config.nvl_adv_transition)


def nvl_statement(verb: str, transition: Any) -> None:
    if verb == "clear":
        nvl_clear()
    else:
        (nvl_show if verb == "show" else nvl_hide)(transition)


def nvl_menu(items: Any, *args: Any, **kwargs: Any) -> Any:
    """Shows choices under the page."""
    return choices.display_menu(items, *args, **dict(kwargs, type="nvl"))


def menu_screen() -> Any:
    return "nvl_choice" if has_screen("nvl_choice") else _page_screen()


nvl = NVLCharacter(None, screen="nvl", mode="nvl", type="nvl", statement_name="say-nvl", who_style="nvl_label",
                   what_style="nvl_dialogue", window_style="nvl_entry")
nvl_narrator = nvl.copy(what_style="nvl_thought")
