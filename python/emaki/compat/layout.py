"""The `layout` namespace, apart from its messages."""

from __future__ import annotations

from emaki.compat.absent import Absent
from emaki.runtime import confirm, contexts, events

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def yesno_screen(message: str, yes: Any = None, no: Any = None, **kwargs: Any) -> None:
    confirm.ask(message, yes, no, **kwargs)
    events.restart_interaction()


def yesno_prompt(screen: Any, message: str) -> bool:
    return confirm.confirm(message)


def invoke_yesno_prompt(screen: Any, message: str) -> Any:
    return contexts.invoke_in_new_context(confirm.confirm, message)


def defaults() -> None:
    """It chooses menus that are made of screens, as they always are here."""


screen_load_save = screen_main_menu = screen_preferences = screen_yesno_prompt = button_menu = defaults
_UNSCREENED = [*(f"{kind}_{menu}" for kind in ("classic", "imagemap")
                 for menu in ("load_save", "main_menu", "navigation", "preferences", "yesno_prompt")),
               *"""classic_joystick_preferences grouped_main_menu grouped_navigation one_column_preferences provides
               screen_joystick_preferences scrolling_load_save two_column_preferences""".split()]
globals().update({name: Absent(f"layout.{name}", "menus that are not screens") for name in _UNSCREENED})
