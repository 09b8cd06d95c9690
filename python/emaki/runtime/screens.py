"""Showing and finding screens."""

from __future__ import annotations

import _emaki
from emaki.core.config import config
from emaki.core.functions import partial
from emaki.core.state import definitions
from emaki.core.stores import evaluate
from emaki.core.threads import handed_over
from emaki.graphics.base import METHODS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class ShownScreen:
    def __init__(self, name: str, args: Any, kwargs: dict[str, Any], widget_properties: Any) -> None:
        self.name = name
        self.screen_name = (name,)
        self.args = args
        self.kwargs = kwargs
        self.widget_properties = widget_properties
        self.scope: dict[str, Any] = {}
        self.tag = name
        self.layer = "screens"
        self.zorder: float = 0


def has_screen(name: Any) -> bool:
    whole = name if isinstance(name, str) else " ".join(name)
    return whole in definitions.function_screens or _emaki.has_screen(whole)


def define_screen(name: str, function: Any, modal: str = "False", zorder: str = "0", tag: str | None = None,
                  variant: Any = None) -> None:
    """Makes a screen of a function that calls those of `ui`. `modal` and `zorder` are expressions."""
    if variant_rank(variant) is not None:
        definitions.function_screens[name] = (function, modal, zorder, tag)


def use_screen(_screen_name: str, *args: Any, **kwargs: Any) -> None:
    if _screen_name not in definitions.function_screens:
        raise LookupError(f"renpy.use_screen takes a screen made by renpy.define_screen; write 'use {_screen_name}'")
    definitions.function_screens[_screen_name][0](*args, **kwargs)


def show_above_all(tag: str, content: Any) -> None:
    """For the engine's own displayables, which are no part of the game's state."""
    show_screen("_holder", content, _tag=tag, _layer=all_layers()[-1], _zorder=1 << 30, _unsaved=True)


def show_screen(_screen_name: str, *args: Any, _layer: str | None = None, _zorder: float | None = None,
                _tag: str | None = None, _widget_properties: Any = None, _transient: bool = False,
                _unsaved: bool = False, **kwargs: Any) -> None:
    if handed_over(show_screen, _screen_name, *args, _layer=_layer, _zorder=_zorder, _tag=_tag,
                   _widget_properties=_widget_properties, _transient=_transient, _unsaved=_unsaved, **kwargs):
        return
    if _screen_name in definitions.function_screens:
        _, modal, order, tag = definitions.function_screens[_screen_name]
        _tag, _zorder = _tag or tag or _screen_name, evaluate(str(order)) if _zorder is None else _zorder
        _screen_name, args, kwargs = "_function_screen", (_screen_name, evaluate(str(modal)), args, kwargs), {}
    shown = ShownScreen(_screen_name, args, kwargs, _widget_properties)
    _emaki.bind_screen(_screen_name, args, kwargs, shown.scope)
    shown.tag = _tag or _emaki.screen_tag(_screen_name) or _screen_name
    shown.layer = _layer or _emaki.screen_property(_screen_name, "layer", shown.scope) or "screens"
    zorder = _emaki.screen_property(_screen_name, "zorder", shown.scope) if _zorder is None else _zorder
    shown.zorder = zorder or 0
    _emaki.show_screen(shown, shown.zorder, _transient, _unsaved)


def all_layers() -> list[str]:
    return [*config.bottom_layers, *config.layers, *config.top_layers]


def get_screen(name: Any, layer: str | None = None, tag_only: bool = False) -> ShownScreen | None:
    """Finds a screen that is showing, by its tag or else its name. `name` may be a list to try in turn."""
    shown: list[ShownScreen] = [screen for each in ([layer] if layer else all_layers())
                                for _, _, screen in _emaki.shown(each) if screen is not None]
    for wanted in [name] if isinstance(name, str) else name:
        for field in ("tag",) if tag_only else ("tag", "name"):
            for screen in shown:
                if getattr(screen, field) == wanted:
                    return screen
    return None


def hide_screen(tag: str, layer: str | None = None, immediately: bool = False) -> None:
    if handed_over(hide_screen, tag, layer, immediately):
        return
    screen = get_screen(tag, layer)
    if screen is None:
        return
    if immediately and (node := _emaki.shown_node(screen.layer, screen.tag)) is not None:
        node.hides_at_once = True
    _emaki.hide(screen.tag, screen.layer)


def current_screen() -> ShownScreen | None:
    """The screen whose statements or actions are running."""
    screen: ShownScreen | None = _emaki.current_screen()
    return screen


def local_scope() -> Any:
    """The variables of the screen, or of the used screen, whose statements are running."""
    scope = _emaki.local_scope()
    screen = current_screen()
    return screen.scope if scope is None and screen else scope


def get_displayable(screen: str | None, id: Any, layer: str | None = None, base: bool = False) -> Any:
    """The widget with that id, or None. With no `screen`, it looks in the current one."""
    if screen is None:
        return _emaki.find_widget(None, id)
    shown = get_screen(screen, layer)
    return shown and _emaki.find_widget(_emaki.shown_node(shown.layer, shown.tag), id)


def get_displayable_properties(id: Any, screen: str | None = None, layer: str | None = None) -> dict[str, Any]:
    """What was given to the widget with that id from outside the screen, as by a Character."""
    shown = get_screen(screen, layer) if screen else current_screen()
    return dict((shown.widget_properties or {}).get(id, {})) if shown else {}


get_widget, get_widget_properties = get_displayable, get_displayable_properties


def get_adjustment(bar_value: Any) -> Any:
    return bar_value.get_adjustment()


class NamedWidget:
    """What `as` binds. The widget is made only after the screen has run, so it is looked up at each use."""

    def __init__(self, id: str) -> None:
        self._id = id
        self._tag = getattr(current_screen(), "tag", None)

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_"):
            raise AttributeError(name)
        # The screen that is making the widget may hand one of its methods to an action.
        if name in METHODS:
            return partial(self._call, name)
        return getattr(get_displayable(self._tag, self._id), name)

    def _call(self, method: str, *args: Any, **kwargs: Any) -> Any:
        return getattr(get_displayable(self._tag, self._id), method)(*args, **kwargs)


def _scope_of(screen: str | None, layer: str | None) -> dict[str, Any]:
    shown = get_screen(screen, layer) if screen else current_screen()
    if shown is None:
        raise ValueError(f"the screen {screen!r} is not showing" if screen else "no screen is running")
    return shown.scope


def get_screen_variable(name: str, screen: str | None = None, layer: str | None = None) -> Any:
    return _scope_of(screen, layer)[name]


def set_screen_variable(name: str, value: Any, screen: str | None = None, layer: str | None = None) -> None:
    _scope_of(screen, layer)[name] = value


def notify(message: str) -> None:
    config.notify(message)


def display_notify(message: str) -> None:
    hide_screen("notify")
    show_screen("notify", message=message, _unsaved=True)


def variant_rank(name: Any) -> int | None:
    """How early one of the variants comes in `config.variants`; None if none is there."""
    names = name if isinstance(name, (list, tuple)) else [name]
    return next((rank for rank, each in enumerate(config.variants) if each in names), None)


def variant(name: Any) -> bool:
    return variant_rank(name) is not None
