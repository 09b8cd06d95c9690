"""Games as Ren'Py distributes them: modules inside .rpa archives, and scripts that are only compiled."""

from __future__ import annotations

import os
import sys

import _emaki
from emaki.core.config import config

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class _Importer:
    """Comes after Python's own finders, so a module on disk wins."""

    def find_spec(self, name: str, path: Any = None, target: Any = None) -> Any:
        from importlib.machinery import ModuleSpec
        for folder in sys.path if path is None else path:
            if os.path.splitdrive(os.path.abspath(folder))[0] != os.path.splitdrive(config.gamedir)[0]:
                continue
            stem = os.path.relpath(os.path.join(folder, name.rpartition(".")[2]), config.gamedir).replace(os.sep, "/")
            for file in (stem + "/__init__.py", stem + ".py"):
                if (source := _emaki.read_archived(file, "")) is not None:
                    spec = ModuleSpec(name, _importer, origin=os.path.join(config.gamedir, file), loader_state=source)
                    spec.has_location = True
                    if file != stem + ".py":
                        spec.submodule_search_locations = [os.path.join(config.gamedir, stem)]
                    return spec
        return None

    def create_module(self, spec: Any) -> None:
        return None

    def exec_module(self, module: Any) -> None:
        exec(compile(module.__spec__.loader_state, module.__file__, "exec", dont_inherit=True), vars(module))


_importer: Any = _Importer()


def prepare() -> None:
    files = set(_emaki.list_files())
    if any(name.endswith(".rpa") for name in files):
        sys.meta_path.append(_importer)
    alone = sorted(name for name in files
                   if name.endswith(".rpyc") and name[:-1] not in files and name[:-5] + "_ren.py" not in files)
    if alone:
        more = f" and {len(alone) - 3} more" if len(alone) > 3 else ""
        _emaki.warn(f"Emaki cannot read .rpyc files, and these have no source: {', '.join(alone[:3])}{more}")
