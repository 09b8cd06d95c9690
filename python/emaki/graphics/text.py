"""`Text`, custom text tags and hyperlinks."""

from __future__ import annotations

import _emaki
from emaki.core.config import config
from emaki.core.interpolation import substitute
from emaki.core.stores import store
from emaki.core.verbatim import Typed, markup_of
from emaki.graphics.base import Displayable, Stock
from emaki.graphics.fonts import FontGroup
from emaki.graphics.im.op_string import Picture, is_op_string

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from emaki.graphics.base import Description

TEXT_TEXT, TEXT_TAG, TEXT_PARAGRAPH, TEXT_DISPLAYABLE = 1, 2, 3, 4
# As the `yanchor` of text. The text node knows the same number.
BASELINE = -65536
_MOST_RETURNED = 100_000


def screen_text(text: Any, scope: dict[str, Any] | None) -> Any:
    """Markup, or a list of markup and displayables. With no `scope`, brackets stay as they are."""
    if isinstance(text, (list, tuple)):
        return [Picture(piece) if type(piece) is str and is_op_string(piece) else screen_text(piece, scope)
                for piece in text]
    if isinstance(text, (Displayable, Picture)):
        return text
    if not isinstance(text, str):
        return "" if text is None else str(text)
    return markup_of(text) if scope is None else substitute(text, scope)


def _pieces(text: Any) -> list[Any]:
    return list(text) if isinstance(text, (list, tuple)) else [text]


def _from_tokens(tokens: Any) -> list[Any]:
    forms: dict[int, Any] = {TEXT_TEXT: Typed, TEXT_TAG: "{{{}}}".format, TEXT_PARAGRAPH: lambda _: "\n"}
    return [forms[kind](value) if kind in forms else value for kind, value in tokens]


class Text(Stock):
    def __init__(self, text: Any, slow: Any = None, scope: dict[str, Any] | None = None, substitute: Any = None,
                 slow_done: Any = None, *, tokenized: bool = False, **properties: Any) -> None:
        super().__init__("text", slow=slow, slow_done=slow_done, **properties)
        self.text = _pieces(_from_tokens(text) if tokenized else text)
        self._scope = None if substitute is False or tokenized else scope or {}

    def _describe(self) -> Description:
        # Its variables, its translation and `set_text` may change it while it is shown.
        if self._scope is not None:
            return "text", dict(self._properties, source=self), ()
        return "text", dict(self._properties, text=screen_text(self.text, None)), ()

    def get_all_text(self) -> str:
        return "".join(piece for piece in text_contents(self) if isinstance(piece, str)
                       and not isinstance(piece, Picture))

    def set_text(self, text: Any, scope: dict[str, Any] | None = None, substitute: Any = None) -> None:
        self.text = _pieces(text)
        if scope is not None or substitute is not None:
            self._scope = None if substitute is False else scope or {}
        self._changed()

    def update(self) -> None:
        """Shows what has been assigned to `text`."""
        self._changed()

    def size(self, width: int = 4096, height: int = 4096, st: float = 0, at: float = 0) -> Any:
        return _emaki.measure(self, width, height)[1:3]


def text_contents(text: Text) -> Any:
    return screen_text(text.text, text._scope)


class ParameterizedText(Stock):
    """Define `image text` as one to style `show text`."""

    def __init__(self, style: Any = "default", **properties: Any) -> None:
        super().__init__("text", style=style, **properties)


def shown_text(literal: str, name: str) -> Text:
    model = _emaki.find_image(name)
    properties = model._properties if isinstance(model, ParameterizedText) else {
        "style": "centered_vtext" if name == "vtext" else "centered_text"}
    return Text(eval(literal, vars(store)), **properties)


def _closing_index(tokens: list[Any], name: str) -> int:
    depth = 1
    for index, (kind, value) in enumerate(tokens):
        if kind == TEXT_TAG:
            depth += (value.partition("=")[0] == name) - (value == "/" + name)
            if depth == 0:
                return index
    return len(tokens)


def rewrite_text(pairs: Any) -> list[Any]:
    """Runs `config.replace_text` and the game's own tags over a text's tokens."""
    pending = list(pairs)
    done: list[Any] = []
    # A tag's function may return further tags, but not for ever.
    for _ in range(_MOST_RETURNED + len(pending)):
        if not pending:
            return done
        kind, value = pending.pop(0)
        name, _, argument = value.partition("=") if kind == TEXT_TAG else ("", "", "")
        if name in config.custom_text_tags:
            end = _closing_index(pending, name)
            pending[:end + 1] = config.custom_text_tags[name](name, argument, pending[:end])
        elif name in config.self_closing_custom_text_tags:
            pending[:0] = config.self_closing_custom_text_tags[name](name, argument)
        else:
            done.append((kind, config.replace_text(value) if kind == TEXT_TEXT and config.replace_text else value))
    raise RecursionError(f"a custom text tag keeps returning itself, or over {_MOST_RETURNED} tokens")


def font_name(group: Any) -> str:
    name = f"font group {hash(tuple(group.ranges))}"
    _emaki.define_font_group(name, group.ranges)
    return name


def define_font_names() -> None:
    for name, font in config.font_name_map.items():
        _emaki.define_font_group(name, (FontGroup().add(font, None, None) if isinstance(font, str) else font).ranges)
