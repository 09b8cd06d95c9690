"""The Python libraries that come with Ren'Py. Emaki takes the system's copies, and none of its other packages."""

from __future__ import annotations

from importlib.machinery import ModuleSpec, PathFinder

from emaki import platform

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

# Each with what it may import.
NEEDS = {"six": (), "certifi": (), "idna": (), "chardet": (), "charset_normalizer": (), "urllib3": ("six", "idna"),
         "ecdsa": ("six",), "requests": ("certifi", "chardet", "charset_normalizer", "idna", "six", "urllib3")}


class _Future:
    """Of `future`, games call `standard_library.install_aliases()`, which has nothing to do in Python 3."""

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: Any) -> None:
        if module.__name__ != "future":
            module.install_aliases = lambda: None


def find_spec(name: str) -> ModuleSpec | None:
    """For a module that neither Python nor the game has."""
    if name in NEEDS and (spec := PathFinder.find_spec(name, [platform.PYTHON_PACKAGES])):
        return spec
    if name in ("future", "future.standard_library"):
        return ModuleSpec(name, _Future(), is_package=True)  # type: ignore[arg-type]
    if name in NEEDS or name == "past" or name.startswith("future."):
        raise ModuleNotFoundError(f"this copy of Emaki has no module {name!r}: put the library in the game's folder "
                                  "python-packages", name=name)
    return None
