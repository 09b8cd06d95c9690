"""Functions of the store that the manual leaves out, and games use."""

from __future__ import annotations

import time

import _emaki
from emaki.core.action import run
from emaki.core.config import config
from emaki.graphics.style import style
from emaki.interface import hyperlinks
from emaki.interface.actions.control import Jump, With
from emaki.interface.actions.menu import ShowMenu
from emaki.interface.actions.screenshot import Screenshot
from emaki.runtime.reading import skipping
from emaki.runtime.translation import translate_now

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def hyperlink_styler(target: str) -> Any:
    return style.hyperlink_text


def hyperlink_function(target: str) -> Any:
    return hyperlinks.hyperlink_clicked(None, target)


def hyperlink_sensitive(target: str) -> bool:
    return True


def toggle_skipping() -> None:
    skipping.set_skipping(None if config.skipping else "slow")


def nvl_clear_next() -> bool:
    return _emaki.page_ends_next()


def _invoke_game_menu() -> None:
    run(config.game_menu_action or ShowMenu())


def _intra_jumps(label: str, transition: str) -> Any:
    """`transition` names a setting of `config`."""
    return [With(getattr(config, transition)), Jump(label)]


def _screenshot() -> None:
    Screenshot()()


def _strftime(format: str, when: Any) -> str:
    return time.strftime(translate_now(format), when)
