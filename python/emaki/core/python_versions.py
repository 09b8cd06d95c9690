"""What differs between the supported Pythons, where a game or a save could tell."""

from __future__ import annotations

import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

# These are functions of their own in Python 3.11 only, so no name in a save may count on them.
INLINED = ("<listcomp>", "<setcomp>", "<dictcomp>")
# Python keeps these among a store's variables for its own use.
PYTHONS_VARIABLES = ("__warningregistry__", "__annotate__", "__conditional_annotations__")
_PYTHONS_MEMBERS = ("__annotate_func__", "__annotations_cache__", "__firstlineno__", "__static_attributes__")


def class_members(kind: type) -> dict[str, Any]:
    """As Python 3.11 has them. From 3.14 on, a class holds a function in place of its annotations."""
    members = {name: member for name, member in vars(kind).items() if name not in _PYTHONS_MEMBERS}
    if sys.version_info >= (3, 14):
        import annotationlib
        try:
            annotations = annotationlib.get_annotations(kind)
        except NameError:
            annotations = annotationlib.get_annotations(kind, format=annotationlib.Format.STRING)
        if annotations:
            members["__annotations__"] = annotations
    return members


def install() -> None:
    """Saves and rollback read iterators by `__reduce__`, which `itertools` deprecates in 3.12 and lacks in 3.14."""
    if sys.version_info >= (3, 14):
        from emaki.core import iterators
        iterators.install()
