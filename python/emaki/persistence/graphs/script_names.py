"""What the game's own scripts and modules name of Python's library, which a save may therefore name too."""

from __future__ import annotations

import builtins
import re
import sys

import _emaki
from _emaki import state
from emaki.core import lazy
from emaki.core.files import open_file
from emaki.core.state import namespaces

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Iterator

# Dialogue is in strings, and so counts for nothing. Nor does the `eval` of a testcase.
_NOT_CODE = re.compile("|".join([r"#[^\n]*", r"\beval[ \t]", *(
    rf"{quote}(?:\\.|[^\\])*?{quote}" for quote in ('"""', "'''", '"', "'"))]), re.DOTALL)
_DOTTED_NAME = re.compile(r"(?<![\w.])[^\W\d]\w*(?:\.\w+)*")
_IMPORT = re.compile(r"(?:\bfrom[ \t]+([\w.]+)[ \t]+)?\bimport[ \t]+(\([^)]*\)|[^;\n]*)")


def _sources() -> Iterator[str]:
    yield from state.script_texts()
    for name in _emaki.list_files():
        if name.endswith(".py"):
            with open_file(name, encoding=False) as file:
                yield file.read().decode(errors="replace")


class ScriptNames:
    """Making one reads every script."""

    def __init__(self) -> None:
        self.words: set[str] = set()
        self._by_last_word: dict[str, set[str]] = {}
        self._imported: dict[str, set[str]] = {}  # By the name that it is bound to.
        self._starred: set[str] = set()
        self._packages: set[str] = set()
        for source in _sources():
            code = _NOT_CODE.sub('""', source)
            self.words.update(re.findall(r"\w+", code))
            for dotted in set(_DOTTED_NAME.findall(code)):
                self._by_last_word.setdefault(dotted.rpartition(".")[2], set()).add(dotted)
            for module, names in _IMPORT.findall(code):
                for words in filter(None, map(str.split, names.strip("()").split(","))):
                    self._note_import(module, words[0], words[2] if words[1:2] == ["as"] and words[2:] else "")
        for name, value in namespaces.shared_names.items():
            if isinstance(value, type(sys)) and name in self.words and name == value.__name__:
                self._note_import("", name, "")

    def _note_import(self, module: str, name: str, alias: str) -> None:
        self._packages.add((module or name).partition(".")[0])
        if name == "*":
            self._starred.add(module)
        elif module or alias:
            self._imported.setdefault(alias or name, set()).add(f"{module}.{name}" if module else name)
            self._by_last_word.setdefault(name.rpartition(".")[2], set()).add(alias or name)
        else:
            self._imported.setdefault(name.partition(".")[0], set()).add(name.partition(".")[0])

    def imports(self, module: str) -> bool:
        return module.partition(".")[0] in self._packages

    def things_called(self, word: str) -> Iterator[Any]:
        """What the names that end in `word` stand for. It imports only what the game imports."""
        for dotted in sorted(self._by_last_word.get(word, ())):
            first, dot, rest = dotted.partition(".")
            if not dot and first in vars(builtins):
                yield vars(builtins)[first]
            for origin in (*self._imported.get(first, ()), *(f"{module}.{first}" for module in self._starred)):
                yield from _resolve(origin + dot + rest)


def _resolve(dotted: str) -> Iterator[Any]:
    path, *rest = dotted.split(".")
    if path not in sys.stdlib_module_names:
        return
    try:
        found = lazy.load(path)
        for part in rest:
            path += "." + part
            found = getattr(found, part) if hasattr(found, part) else lazy.load(path)
    except ImportError:
        return
    yield found
