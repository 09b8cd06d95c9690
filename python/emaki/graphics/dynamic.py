"""Displayables that follow the game's state."""

from __future__ import annotations

import _emaki
from emaki.core.config import config
from emaki.core.errors import GameError
from emaki.core.stores import store
from emaki.graphics.base import Stock, displayable
from emaki.graphics.im.op_string import Picture, is_name, is_op_string
from emaki.graphics.state import drawing

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from emaki.graphics.base import Description

_PREFIXES = {
    "idle": ("idle_", ""),
    "hover": ("hover_", ""),
    "insensitive": ("insensitive_", "", "idle_"),
    "selected_idle": ("selected_idle_", "selected_", "idle_", ""),
    "selected_hover": ("selected_hover_", "hover_", "selected_", ""),
    "selected_insensitive": ("selected_insensitive_", "insensitive_", "selected_", "", "selected_idle_", "idle_"),
}


def _evaluate(source: str) -> Any:
    if source not in drawing.compiled_conditions:
        drawing.compiled_conditions[source] = compile(source.strip(), "<condition>", "eval")
    return eval(drawing.compiled_conditions[source], vars(store))


class _Dynamic(Stock):
    def __init__(self, **properties: Any) -> None:
        super().__init__("dynamic", **properties)

    def _describe(self) -> Description:
        return "dynamic", dict(self._properties, source=self), ()

    def _choose(self, st: float, at: float, state: str) -> tuple[Any, float | None]:
        """The child, and the seconds until it must be chosen again."""
        return None, None

    def _predict(self) -> list[Any]:
        return [self._choose(0, 0, "idle")[0]]


def choose_child(source: _Dynamic, st: float, at: float, state: str) -> tuple[Any, float | None]:
    return source._choose(st, at, state)


def predict_dynamic(source: _Dynamic) -> list[Any]:
    try:
        return source._predict()
    except Exception:
        return []  # What it names may not exist until it is shown.


def prefixed_displayable(name: str) -> Any:
    """What `config.displayable_prefix` makes of "prefix:argument", or None."""
    prefix, colon, argument = name.partition(":")
    make = config.displayable_prefix.get(prefix) if colon and "[" not in name else None
    return make and displayable(make(argument))


def _existing(name: str) -> Any:
    """The displayable that a filled-in name stands for, or None."""
    if name.startswith("#") or is_op_string(name) or _emaki.script.names_image(name):
        return name
    if made := prefixed_displayable(name):
        return made
    found = _emaki.find_file(name, "images") or _emaki.find_file(name.partition("?")[0], "images")
    return Picture(name) if found else None


class DynamicImage(_Dynamic):
    def __init__(self, name: Any, scope: dict[str, Any] | None = None, **properties: Any) -> None:
        super().__init__(**properties)
        self.names = list(name) if isinstance(name, (list, tuple)) else [name]
        self._scope = scope or {}

    def _choose(self, st: float, at: float, state: str) -> tuple[Any, None]:
        filled = ""
        for name in self.names:
            if not is_name(name):
                return name, None
            for prefix in _PREFIXES[state] if "[prefix_" in name else ("",):
                filled = str(_emaki.interpolate(name, dict(self._scope, prefix_=prefix)))
                if (found := _existing(filled)) is not None:
                    return found, None
        return Picture(filled), None


dynamic_image = DynamicImage


def _fill_all_but_prefix(name: str, scope: dict[str, Any]) -> str:
    """The result is filled in again, so the brackets that come of the values are doubled."""
    filled = str(_emaki.interpolate(name, dict(scope, prefix_="\0")))
    return filled.replace("[", "[[").replace("\0", "[prefix_]")


def screen_image(image: Any, scope: dict[str, Any]) -> Any:
    """A displayable with brackets in a screen, where they may name the screen's variables."""
    names = image if isinstance(image, list) else [image]
    if not all(isinstance(name, str) for name in names) or _emaki.find_file(names[0] if names else "", "images"):
        return image
    return DynamicImage([_fill_all_but_prefix(name, scope) if is_name(name) else name for name in names])


class DynamicDisplayable(_Dynamic):
    def __init__(self, function: Any, *args: Any, **kwargs: Any) -> None:
        super().__init__()
        self.function = function
        self.args = args
        self.kwargs = kwargs

    def _choose(self, st: float, at: float, state: str) -> tuple[Any, float | None]:
        if isinstance(self.function, str):
            return _evaluate(self.function), None
        child, again = self.function(st, at, *self.args, **self.kwargs)
        return child, again

    def _predict(self) -> list[Any]:
        return []


class ConditionSwitch(_Dynamic):
    def __init__(self, *args: Any, predict_all: bool | None = None, **properties: Any) -> None:
        super().__init__(**properties)
        if len(args) % 2:
            raise TypeError(f"{type(self).__name__} takes pairs of a condition and a displayable")
        self.cases = list(zip(args[::2], args[1::2]))
        self.predict_all = config.conditionswitch_predict_all if predict_all is None else predict_all

    def _holds(self, condition: Any) -> Any:
        return _evaluate(condition) if isinstance(condition, str) else condition

    def _choose(self, st: float, at: float, state: str) -> tuple[Any, None]:
        for condition, child in self.cases:
            if condition is None or self._holds(condition):
                return child, None
        raise GameError(f"no condition of a {type(self).__name__} is true: {[case[0] for case in self.cases]}")

    def _predict(self) -> list[Any]:
        return [child for _, child in self.cases] if self.predict_all else super()._predict()
