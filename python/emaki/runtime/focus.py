"""The focus, tooltips and the mouse's place."""

from __future__ import annotations

import _emaki
from emaki.core.action import tooltip_of
from emaki.runtime.events import get_mouse_pos
from emaki.runtime.screens import get_displayable
from emaki.runtime.state import runtime

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def _focused_screen_names() -> list[str | None]:
    screen = _emaki.focused_screen()
    return [None] if screen is None else [None, screen.name, screen.tag]


def get_tooltip(screen: str | None = None, last: bool = False) -> Any:
    if last:
        return runtime.last_tooltips.get(screen)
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
        runtime.last_tooltips.update(dict.fromkeys(_focused_screen_names(), tooltip))
    moved = tooltip is not None and runtime.captured_focus.get("tooltip") != _emaki.focused_box()
    if moved:
        capture_focus("tooltip")
    if moved or tooltip != runtime.tooltip:
        runtime.tooltip = tooltip
        _emaki.restart()


def capture_focus(name: str = "default") -> None:
    runtime.captured_focus[name] = _emaki.focused_box()


def clear_capture_focus(name: str | None = "default") -> None:
    for each in list(runtime.captured_focus) if name is None else [name]:
        runtime.captured_focus.pop(each, None)


def get_focus_rect(name: str = "default") -> Any:
    return runtime.captured_focus.get(name)


def focus_coordinates() -> tuple[Any, ...]:
    return _emaki.focused_box() or (None, None, None, None)


def set_focus(screen: str, id: Any, layer: str | None = None) -> None:
    _emaki.ask_focus(get_displayable(screen, id, layer))


def set_mouse_pos(x: float, y: float, duration: float = 0) -> None:
    if duration <= 0:
        return _emaki.move_pointer(x, y)
    from emaki.runtime import glides
    return glides.start(_emaki.move_pointer, get_mouse_pos(), (x, y), duration)
