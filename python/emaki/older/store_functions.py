"""Functions of the store that the manual leaves out, and games use."""

from __future__ import annotations

import time

import _emaki
from emaki import renpy
from emaki.config import config
from emaki.display import text
from emaki.reading import skipping
from emaki.stores import store

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def hyperlink_styler(target: str) -> Any:
    return store.style.hyperlink_text


def hyperlink_function(target: str) -> Any:
    return text.hyperlink_clicked(None, target)


def hyperlink_sensitive(target: str) -> bool:
    return True


def toggle_skipping() -> None:
    skipping.set_skipping(None if config.skipping else "slow")


def nvl_clear_next() -> bool:
    return _emaki.page_ends_next()


def _invoke_game_menu() -> None:
    renpy.run(config.game_menu_action or store.ShowMenu())


def _intra_jumps(label: str, transition: str) -> Any:
    """`transition` names a setting of `config`."""
    return [store.With(getattr(config, transition)), store.Jump(label)]


def _screenshot() -> None:
    store.Screenshot()()


def _strftime(format: str, when: Any) -> str:
    return time.strftime(store.__(format), when)
