"""Strings that must not be interpolated: finished dialogue, and what the player typed."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def template_of(text: str) -> str:
    return text.template if isinstance(text, Verbatim) else text


def markup_of(text: str) -> str:
    return text.markup if isinstance(text, Verbatim) else text


class Verbatim(str):
    """Text whose brackets have been filled in already. Its tags still count. Joining strings keeps it so."""

    @property
    def markup(self) -> str:
        """How it is shown without interpolation."""
        return str.__str__(self)

    @property
    def template(self) -> str:
        """What interpolates to `markup`."""
        return self.markup.replace("[", "[[")

    def __add__(self, other: Any) -> Any:
        return _Joined(self, other) if isinstance(other, str) else NotImplemented

    def __radd__(self, other: Any) -> Any:
        return _Joined(other, self) if isinstance(other, str) else NotImplemented


class Typed(Verbatim):
    """What the player typed. It is shown letter for letter."""

    @property
    def markup(self) -> str:
        return str.replace(self, "{", "{{").replace("\u3010", "\u3010\u3010")

    def __str__(self) -> str:
        return self


def _keep_typed(name: str) -> None:
    plain = getattr(str, name)
    setattr(Typed, name, lambda self, *arguments: Typed(plain(self, *arguments)))


for _method in ("strip", "lstrip", "rstrip", "title", "capitalize", "upper", "lower", "replace", "__getitem__"):
    _keep_typed(_method)


class _Joined(Verbatim):
    _markup: str
    _template: str

    def __new__(cls, *parts: str) -> _Joined:
        joined = super().__new__(cls, "".join(parts))
        joined._markup = "".join(map(markup_of, parts))
        joined._template = "".join(map(template_of, parts))
        return joined

    @property
    def markup(self) -> str:
        return self._markup

    @property
    def template(self) -> str:
        return self._template
