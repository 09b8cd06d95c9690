"""The game's own mouse pointers: `config.mouse` and `config.mouse_displayable`."""

from __future__ import annotations

import _emaki
from emaki.core.config import config
from emaki.core.preferences import preferences
from emaki.core.stores import store
from emaki.graphics import custom
from emaki.graphics.base import Displayable, Stock
from emaki.graphics.custom import Render, redraw
from emaki.graphics.events import map_event
from emaki.runtime.events import get_mouse_pos
from emaki.runtime.screens import get_screen, hide_screen, show_above_all

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_FRAMES_A_SECOND = 20


def occasion() -> str:
    if store.main_menu or store._menu:
        return "mainmenu" if store.main_menu else "gamemenu"
    by_screen = {"choice": "menu", "input": "prompt", "say": "say"}
    return next((name for screen, name in by_screen.items() if get_screen(screen)), "pause")


def chosen_name(known: Any, pressed: bool) -> str | None:
    """The most particular of the `known` pointers that suits what the player is doing."""
    focused = _emaki.focused_node()
    wanted = [] if focused is None else [focused.mouse, "button"]
    wanted += [occasion(), getattr(store, "default_mouse", None), "default"]
    if pressed:
        wanted[:0] = [f"pressed_{name}" for name in wanted]
    return next((name for name in wanted if name in known), None)


class _Follower(Displayable):
    """Is told of each thing that the mouse does."""

    pressed = False

    def event(self, ev: Any, x: float, y: float, st: float) -> None:
        self.pressed = map_event(ev, "mousedown_1") or self.pressed and not map_event(ev, "mouseup_1")
        self.follow(st)

    def follow(self, st: float) -> None:
        redraw(self, 0)


class MouseDisplayable(_Follower):
    """A pointer that the engine draws, so that it can be any displayable."""

    def __init__(self, cursor: Any, x: float, y: float) -> None:
        super().__init__()
        self.cursors = {"default": (cursor, x, y)}

    def add(self, name: str, cursor: Any, x: float, y: float) -> MouseDisplayable:
        self.cursors[name] = (cursor, x, y)
        return self

    def render(self, width: float, height: float, st: float, at: float) -> Any:
        drawn = Render(width, height)
        cursor, hot_x, hot_y = self.cursors[chosen_name(self.cursors, self.pressed) or "default"]
        x, y = get_mouse_pos()
        if x >= 0 and y >= 0:
            drawn.blit(custom.render(cursor, width, height, st, at), (x - hot_x, y - hot_y))
        return drawn


class _SystemPointer(_Follower):
    """Draws nothing, and keeps the window's pointer up to date."""

    shown: Any = (None, 0, 0)

    def render(self, width: float, height: float, st: float, at: float) -> Any:
        self.follow(st)
        return Render(0, 0)

    def follow(self, st: float) -> None:
        frames = [("", 0, 0)]
        if config.mouse_displayable is None:
            frames = config.mouse.get(chosen_name(config.mouse, self.pressed)) or [(None, 0, 0)]
        self.show(*frames[int(st * _FRAMES_A_SECOND) % len(frames)])
        if len(frames) > 1:
            custom.timeout(1 / _FRAMES_A_SECOND)

    def show(self, picture: str | None, x: float, y: float) -> None:
        if self.shown != (picture, x, y):
            self.shown = (picture, x, y)
            _emaki.choose_pointer(picture, int(x), int(y))


system_pointer = _SystemPointer()


def is_visible() -> bool:
    return bool(store.mouse_visible or store._menu or store.main_menu)


def begin_interaction() -> None:
    drawn = config.mouse_displayable
    if not is_visible():
        hide_screen("_pointer")
        system_pointer.show("", 0, 0)
    elif (config.mouse or drawn is not None) and not preferences.system_cursor:
        parts = [system_pointer, drawn() if callable(drawn) and not isinstance(drawn, Displayable) else drawn]
        show_above_all("_pointer", Stock("fixed", parts, style=None))
    elif system_pointer.shown[0] is not None:
        hide_screen("_pointer")
        system_pointer.show(None, 0, 0)


def is_mouse_visible() -> bool:
    return is_visible() and min(get_mouse_pos()) >= 0


def get_mouse_name(interaction: bool = False) -> str:
    known = getattr(config.mouse_displayable, "cursors", None) or config.mouse or ()
    return occasion() if interaction else chosen_name(known, False) or "default"
