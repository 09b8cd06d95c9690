"""The focus, tooltips and the mouse's place."""

from __future__ import annotations

import _emaki
from emaki import renpy
from emaki.actions.running import tooltip_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

__all__ = ["capture_focus", "clear_capture_focus", "focus_coordinates", "get_focus_rect", "get_tooltip", "set_focus",
           "set_mouse_pos"]

_captured: dict[str, Any] = {}
# What the screens last ran with, and by the screen that had it (or None for any), the last that was not None.
_tooltip: list[Any] = [None]
_last_tooltips: dict[str | None, Any] = {}


def _focused_screen_names() -> list[str | None]:
    screen = _emaki.focused_screen()
    return [None] if screen is None else [None, screen.name, screen.tag]


def get_tooltip(screen: str | None = None, last: bool = False) -> Any:
    if last:
        return _last_tooltips.get(screen)
    focused = _emaki.focused_node()
    if focused is None or screen not in _focused_screen_names():
        return None
    if focused.tooltip is not None:
        return focused.tooltip
    return focused.value.get_tooltip() if hasattr(focused.value, "get_tooltip") else tooltip_of(focused.action)


def follow_tooltip() -> None:
    """The focus has moved, or what has it has changed."""
    tooltip = get_tooltip()
    if tooltip is not None:
        _last_tooltips.update(dict.fromkeys(_focused_screen_names(), tooltip))
    moved = tooltip is not None and _captured.get("tooltip") != _emaki.focused_box()
    if moved:
        capture_focus("tooltip")
    if moved or tooltip != _tooltip[0]:
        _tooltip[0] = tooltip
        _emaki.restart()


def capture_focus(name: str = "default") -> None:
    _captured[name] = _emaki.focused_box()


def clear_capture_focus(name: str | None = "default") -> None:
    for each in list(_captured) if name is None else [name]:
        _captured.pop(each, None)


def get_focus_rect(name: str = "default") -> Any:
    return _captured.get(name)


def focus_coordinates() -> tuple[Any, ...]:
    return _emaki.focused_box() or (None, None, None, None)


def set_focus(screen: str, id: Any, layer: str | None = None) -> None:
    _emaki.ask_focus(renpy.get_displayable(screen, id, layer))


def set_mouse_pos(x: float, y: float, duration: float = 0) -> None:
    if duration <= 0:
        return _emaki.move_pointer(x, y)
    from emaki.controls import glides
    return glides.start(_emaki.move_pointer, renpy.get_mouse_pos(), (x, y), duration)
