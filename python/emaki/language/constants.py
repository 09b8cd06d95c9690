"""What the compiler of screens asks about names."""

from __future__ import annotations

import keyword

from emaki.core.state import namespaces
from emaki.core.stores import store
from emaki.graphics import im

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

# Called with constants, these give a constant, which a screen then resolves once.
_PURE = frozenset("""
    _ absolute position im Borders Color Composite Crop Flatten Frame Image Null Solid Tile Transform Call Hide Jump
    NullAction Return SetScreenVariable SetVariable Show ShowMenu Start ToggleScreen ToggleScreenVariable
    ToggleVariable""".split())
_PURE_IN_IM = frozenset(im.__all__) - {"save", "Save", "size"}


def are_pure(names: tuple[str, ...]) -> bool:
    variables = vars(store)
    return all((name in _PURE and variables.get(name) is namespaces.stock[name])
               or ("im" in names and name in _PURE_IN_IM and name not in variables) for name in names)


def is_variable_name(name: Any) -> bool:
    return (isinstance(name, str) and name.isidentifier() and not keyword.iskeyword(name)
            and not name.startswith(("_e_", "__debug__")))
