"""Strings that must not be interpolated: finished dialogue, and what the player typed."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

# A word joiner, which shows as nothing. Formatting gives a plain `str`, in which this marks the brackets that are text.
_TYPED = "\u2060"
_BRACKETS = "[{\u3010"


def _marked(text: str, brackets: str) -> str:
    for bracket in brackets:
        text = text.replace(bracket + _TYPED, bracket).replace(bracket, bracket + _TYPED)
    return text


def template_of(text: str) -> str:
    return text.template if isinstance(text, Verbatim) else text


def markup_of(text: str) -> str:
    return text.markup if isinstance(text, Verbatim) else text


class Verbatim(str):
    """Text whose brackets have been filled in already. Its tags still count. Joining strings keeps it so."""

    @property
    def plain(self) -> str:
        return str.__str__(self)

    @property
    def markup(self) -> str:
        """How it is shown without interpolation."""
        return self.plain

    @property
    def template(self) -> str:
        """What interpolates to `markup`."""
        return self.markup.replace("[", "[[")

    def __add__(self, other: Any) -> Any:
        return _Joined(self, other) if isinstance(other, str) else NotImplemented

    def __radd__(self, other: Any) -> Any:
        return _Joined(other, self) if isinstance(other, str) else NotImplemented

    def _protected(self) -> str:
        """A plain string that is shown as this one is."""
        return _marked(self.markup, "[")

    def _kind_of_result(self) -> Any:
        """What a method such as `strip` gives."""
        return type(self)

    def __str__(self) -> str:
        protected = self._protected()
        return self if protected == self else protected

    def __format__(self, specification: str) -> str:
        return format(self._protected(), specification)

    def _rejoined(self, separator: str, parts: Any, plain: str) -> str:
        """The result of a `str.join` that this was a part of. See src/bind/joining.cpp."""
        if not any(isinstance(part, Verbatim) and part._protected() != part for part in parts):
            return plain
        return _Joined(*[piece for part in parts for piece in (separator, part)][1:])


class Typed(Verbatim):
    """What the player typed. It is shown letter for letter."""

    @property
    def markup(self) -> str:
        return str.replace(self, "{", "{{").replace("\u3010", "\u3010\u3010")

    def _protected(self) -> str:
        return _marked(self.plain, _BRACKETS)

    def __iter__(self) -> Any:
        return (Typed(letter) if letter in _BRACKETS else letter for letter in self.plain)


def _keep_kind(name: str) -> None:
    plain = getattr(str, name)

    def method(self: Verbatim, *arguments: Any, **named: Any) -> Any:
        kind = self._kind_of_result()
        result = plain(self._protected() if kind is str else self, *arguments, **named)
        return kind(result) if isinstance(result, str) else type(result)(map(kind, result))

    setattr(Verbatim, name, method)


for _method in """strip lstrip rstrip title capitalize upper lower casefold swapcase replace removeprefix removesuffix
        center ljust rjust split rsplit splitlines partition rpartition zfill expandtabs translate __getitem__ __mul__
        __rmul__""".split():
    _keep_kind(_method)


class _Joined(Verbatim):
    _markup: str
    _template: str
    _safe: str

    def __new__(cls, *parts: str) -> _Joined:
        joined = super().__new__(cls, "".join(map(str.__str__, parts)))
        joined._markup = "".join(map(markup_of, parts))
        joined._template = "".join(map(template_of, parts))
        joined._safe = "".join(map(format, parts))
        return joined

    @property
    def markup(self) -> str:
        return self._markup

    @property
    def template(self) -> str:
        return self._template

    def _protected(self) -> str:
        return self._safe

    def _kind_of_result(self) -> Any:
        """Where its parts are read in different ways, only a protected copy still tells them apart."""
        is_uniform = "[" in self and self._markup == self and self._template == self._markup.replace("[", "[[")
        return Verbatim if is_uniform else str
