"""Statements that a game adds to the screen language."""

from __future__ import annotations

import _emaki
from emaki.core.errors import GameError
from emaki.core.state import definitions
from emaki.graphics.base import Stock
from emaki.graphics.state import drawing

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_STATES = ("", "idle_", "hover_", "insensitive_", "selected_", "selected_idle_", "selected_hover_",
           "selected_insensitive_")
_COMMON = {"at", "id", "style", "style_prefix", "style_suffix", "tooltip", "properties", "default_focus", "focus"}


class Statement:
    """Each method returns the statement, so that calls can be chained."""

    def __init__(self, name: str, children: Any, screen: str | None) -> None:
        if children not in (0, 1, "many"):
            raise ValueError(f"a screen statement takes 0, 1 or 'many' children, not {children!r}")
        self.name = name
        self.children = children
        self.screen = screen
        self.positional = 0
        self.properties: set[str] = set()
        self.style_prefixes: set[str] = set()  # Any style property may follow one of these.
        self.maker: Any = None
        self.style = "default"
        self.keywords: dict[str, Any] = {}
        self.takes_scope = self.takes_old = False
        definitions.screen_statements[name] = self
        self._take_positional(0)

    def _take_positional(self, more: int) -> Statement:
        self.positional += more
        children = 2 if self.children == "many" else self.children
        definitions.screen_statement_shapes[self.name] = self.positional, children
        return self

    def add_positional(self, name: str) -> Statement:
        return self._take_positional(1)

    def add_property(self, name: str) -> Statement:
        self.properties.add(name)
        return self

    def add_style_property(self, name: str) -> Statement:
        return self.add_prefix_style_property("", name)

    def add_prefix_style_property(self, prefix: str, name: str) -> Statement:
        self.properties.update(prefix + state + name for state in _STATES)
        return self

    def add_property_group(self, group: str, prefix: str = "") -> Statement:
        if group == "ui":
            self.properties.update(prefix + name for name in _COMMON)
        else:
            self.style_prefixes.add(prefix)
        return self

    def copy_properties(self, name: str) -> Statement:
        other = definitions.screen_statements.get(name)
        positional, properties = (other.positional, other.properties) if other else _emaki.statement_properties(name)
        self._take_positional(positional)
        self.properties.update(properties)
        self.style_prefixes.update(other.style_prefixes if other else ("", "text_"))
        return self


def register_sl_statement(name: str, children: Any = "many", screen: str | None = None) -> Statement:
    return Statement(name, children, screen or name)


def register_sl_displayable(name: str, displayable: Any, style: str | None, nchildren: Any = 0, scope: bool = False, *,
                            replaces: bool = False, default_keywords: dict[str, Any] | None = None,
                            default_properties: bool = True, unique: bool = False,
                            pass_context: bool = False) -> Statement:
    """`pass_context` is not in the manual. Games copy it along with displayables that take no context."""
    statement = Statement(name, nchildren, None)
    statement.maker, statement.style = displayable, style or "default"
    statement.keywords = dict(default_keywords or {})
    statement.takes_scope, statement.takes_old = scope, replaces
    return statement.add_property_group("ui").add_property_group("position") if default_properties else statement


def _registered(word: str) -> Statement:
    if word == "areapicker" and word not in definitions.screen_statements:
        from emaki.language import area_picker
        area_picker.register()
    if word not in definitions.screen_statements:
        raise GameError(f"the {word!r} statement is not supported")
    statement: Statement = definitions.screen_statements[word]
    return statement


def sl_screen(word: str) -> str | None:
    return _registered(word).screen


def sl_style(word: str) -> str:
    return _registered(word).style


def check_sl_property(word: str, name: str) -> None:
    statement = _registered(word)
    styled = [name.removeprefix(prefix) for prefix in statement.style_prefixes if name.startswith(prefix)]
    if name not in statement.properties and not any(map(_emaki.is_style_property, styled)):
        from difflib import get_close_matches
        hint = "".join(f" Did you mean {near!r}?" for near in get_close_matches(name, statement.properties, 1))
        raise GameError(f"{name!r} is not a property of {word!r}.{hint}")


def _make(statement: Statement, box: Any, args: Any, kwargs: dict[str, Any]) -> Any:
    """While its arguments and children are the same, a statement keeps its displayable, and so that one's state."""
    old_box, old_statement, old_inputs, old = drawing.statement_results.get(hash(box), (None,) * 4)
    old = old if old_box == box and old_statement is statement else None
    children = box.children
    inputs = (args, {"style": box.style_name} | kwargs, list(map(hash, children)))
    if old is not None and inputs == old_inputs and not statement.takes_scope:
        return old
    made = statement.maker(*args, **inputs[1], **({"replaces": old} if statement.takes_old else {}))
    if statement.children == 1 and len(children) != 1:
        children = [Stock("fixed", children, style=None)]
    for child in children:
        (getattr(made, "_main", None) or made).add(child)
    drawing.statement_results[hash(box)] = (box._weak(), statement, inputs, made)
    return made


def sl_maker(word: str) -> Any:
    """Takes the statement's arguments, and then the box that holds its children and has its style."""
    statement = _registered(word)

    def take_arguments(*args: Any, properties: dict[str, Any] | None = None, **kwargs: Any) -> Any:
        scope = {"scope": _emaki.local_scope()} if statement.takes_scope else {}
        return lambda box: _make(statement, box, args, statement.keywords | scope | kwargs | (properties or {}))
    return take_arguments
