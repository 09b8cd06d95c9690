"""The `style` object, and `Style`."""

from __future__ import annotations

import _emaki
from _emaki.translation import before_style_change

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_unnamed = iter(range(1 << 62))


def name_of(style: Any) -> str:
    return style.name if isinstance(style, Style) else str(style)


class Style:
    """Its attributes are the style's properties."""

    name: str

    def __init__(self, parent: Any = "default", properties: dict[str, Any] | None = None, name: Any = None,
                 help: Any = None, heavy: bool = True) -> None:
        """It takes its name when it is assigned to an attribute of `style`."""
        self.__dict__["name"] = f"unnamed {next(_unnamed)}"
        self.set_parent(parent or "default")
        self.add_properties(properties or {})

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_"):
            raise AttributeError(name)
        return _emaki.read_style(self.name, name)

    def __setattr__(self, name: str, value: Any) -> None:
        self.add_properties({name: value})

    setattr = __setattr__

    def __delattr__(self, name: str) -> None:
        before_style_change(self.name)
        _emaki.remove_from_style(self.name, name)

    def __getitem__(self, index: Any) -> Style:
        name = f"{self.name}[{index!r}]".replace("_", " ")
        if not _emaki.has_style(name):
            _emaki.set_style_parent(name, self.name)
        return _named(name)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Style) and other.name == self.name

    def __hash__(self) -> int:
        return hash(self.name)

    @property
    def parent(self) -> tuple[str] | None:
        name = _emaki.style_parent(self.name)
        return (name,) if name else None

    def add_properties(self, properties: dict[str, Any]) -> None:
        before_style_change(self.name)
        _emaki.add_to_style(self.name, properties)

    def set_parent(self, parent: Any) -> None:
        before_style_change(self.name)
        _emaki.set_style_parent(self.name, name_of(parent))

    def clear(self) -> None:
        before_style_change(self.name)
        _emaki.clear_style(self.name)

    def take(self, other: Any) -> None:
        before_style_change(self.name)
        _emaki.take_style(self.name, name_of(other))


def _named(name: str) -> Style:
    style = Style.__new__(Style)
    style.__dict__["name"] = name
    return style


class Styles:
    """Each named style is an attribute."""

    def __getattr__(self, name: str) -> Style:
        if name.startswith("__") or not _emaki.has_style(name):
            raise AttributeError(f"there is no style {name!r}")
        return _named(name)

    def __setattr__(self, name: str, value: Style) -> None:
        if not isinstance(value, Style):
            raise TypeError(f"style.{name} must be a Style, not {value!r}")
        before_style_change(name)
        _emaki.set_style_parent(name, _emaki.style_parent(value.name))
        _emaki.take_style(name, value.name)
        if value.name.startswith("unnamed "):
            value.__dict__["name"] = name

    def create(self, name: str, parent: Any, description: str | None = None) -> None:
        _emaki.set_style_parent(name, name_of(parent))

    def exists(self, name: str) -> bool:
        return _emaki.has_style(name)

    get = __getattr__

    def rebuild(self) -> None:
        """Changes to styles apply by themselves; this only runs the screens again."""
        _emaki.restart()


style = Styles()


def split_properties(properties: dict[str, Any], *prefixes: str) -> list[dict[str, Any]]:
    parts: list[dict[str, Any]] = [{} for _ in prefixes]
    for name, value in properties.items():
        at = next((index for index, prefix in enumerate(prefixes) if name.startswith(prefix)), None)
        if at is None:
            raise ValueError(f"the property {name!r} starts with none of {prefixes}")
        parts[at][name[len(prefixes[at]):]] = value
    return parts
