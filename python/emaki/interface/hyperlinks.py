"""What the links in a text look like and do."""

from __future__ import annotations

from emaki.core.config import config
from emaki.graphics.style import name_of
from emaki.interface.game_menu import show_menu
from emaki.runtime import flow
from emaki.runtime.contexts import call_in_new_context
from emaki.runtime.desktop import open_url
from emaki.runtime.screens import show_screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def hyperlink_style(functions: Any, target: str) -> str:
    return name_of(functions[0](target)) if functions and functions[0] else "hyperlink_text"


def hyperlink_focused(functions: Any, target: str | None) -> Any:
    return functions[2](target) if functions and functions[2] else None


def _call_aside(label: str) -> None:
    """What the label returns must not end the line that has the link."""
    call_in_new_context(label)


def hyperlink_clicked(functions: Any, target: str) -> Any:
    if functions:
        return functions[1](target) if functions[1] else None
    protocol, colon, value = target.partition(":")
    if not colon:
        protocol, value = config.hyperlink_protocol, target
    stock: dict[str, Any] = {
        "jump": flow.jump,
        "call": lambda label: flow.call(label, from_current=True),
        "call_in_new_context": _call_aside,
        "show": show_screen,
        "showmenu": show_menu,
    }
    handler = config.hyperlink_handlers.get(protocol) or stock.get(protocol)
    return handler(value) if handler else open_url(target)
