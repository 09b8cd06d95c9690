"""Lambdas and inner functions, which a save names by their place in the game's source. It never holds their code."""

from __future__ import annotations

import sys
import zlib
from types import CodeType

from _emaki import state
from emaki.core import lazy
from emaki.core.python_versions import INLINED
from emaki.persistence.graphs import naming
from emaki.persistence.state import storage
from emaki.runtime.rollback.records import Unkeepable

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Iterator

    # A statement's anchor or a module's name; the function's name; the names of its cells; a hash of its first line;
    # its number among its namesakes on such lines, and among all of them; how many those are; and a hash of its
    # bytecode, which helps only on the same version of Python.
    Place = tuple[Any, ...]


def _module_source(name: str) -> str:
    spec = lazy.load(name).__spec__
    source = spec.loader_state or spec.loader.get_data(spec.origin)
    from importlib.util import decode_source
    return decode_source(source)


def _name(code: CodeType) -> str:
    """Without the function that a screen or a `python hide` block runs as."""
    whole = ".".join(part for part in code.co_qualname.split(".") if part not in INLINED)
    outer, _, inner = whole.partition(".<locals>.")
    return inner if inner and outer.startswith("_") and code.co_filename.startswith("<") else whole


def _inside(code: CodeType) -> Iterator[CodeType]:
    for inner in code.co_consts:
        if isinstance(inner, CodeType):
            yield inner
            yield from _inside(inner)


def _start(code: CodeType) -> tuple[int, int]:
    """Orders functions as the source does. The order of a code's constants differs between versions of Python."""
    return code.co_firstlineno, min((column or 0 for line, _, column, end in code.co_positions()
                                     if end and line == code.co_firstlineno), default=sys.maxsize)


def _line_hash(text: str) -> int:
    return zlib.crc32("".join(text.split()).encode(errors="replace"))


def _fitting(home: Any, name: str, cells: tuple[str, ...]) -> list[tuple[CodeType, int]]:
    """Those that need no other cells, each with the hash of its line. With no `home`, those of all the scripts."""
    lines: list[str] = []
    if isinstance(home, str):
        source = _module_source(home)
        pieces = [compile(source, str(sys.modules[home].__file__), "exec", dont_inherit=True)]
        lines = source.split("\n")
    else:
        pieces = state.compile_pieces(home, name.rpartition(".")[2].strip("<>"), cells)
    return [(code, _line_hash(lines[code.co_firstlineno - 1] if lines else
                              state.line_of(code.co_filename, code.co_firstlineno)))
            for piece in pieces for code in sorted(
                (each for each in _inside(piece) if _name(each) == name and {*each.co_freevars} <= {*cells}),
                key=_start)]


def _namesakes(home: Any, name: str, cells: tuple[str, ...]) -> list[tuple[CodeType, int]]:
    return [each for each in _fitting(home, name, cells) if each[0].co_freevars == cells]


def _summary(code: CodeType) -> Any:
    """What it does. The order of a set's items differs from run to run."""
    return code.co_code, code.co_names, code.co_varnames, [
        _summary(each) if isinstance(each, CodeType) else sorted(map(repr, each)) if isinstance(each, frozenset)
        else repr(each) for each in code.co_consts if not (isinstance(each, str) and "<locals>" in each)]


def _code_hash(code: CodeType) -> int:
    return _line_hash(repr(_summary(code)))


def _find_place(code: CodeType, module: str) -> Place:
    name, cells = _name(code), code.co_freevars
    if found := state.source_of(code.co_filename, code.co_firstlineno):
        home, line = found[0], _line_hash(found[1])
        while "." in name and not _namesakes(home, name, cells):
            name = name.partition(".<locals>.")[2]
    elif naming.is_game_module(module) and getattr(sys.modules.get(module), "__file__", None) == code.co_filename:
        home, line = module, _line_hash(_module_source(module).split("\n")[code.co_firstlineno - 1])
    else:
        raise Unkeepable(f"the function {code.co_name} is not written in the game's scripts")
    namesakes = _namesakes(home, name, cells)
    alike = [each for each, its_line in namesakes if its_line == line]
    # After a live edit, the function may be older than its text.
    own = next((each for each in alike if _summary(each) == _summary(code)), alike[0] if len(alike) == 1 else None)
    if own is None:
        raise Unkeepable(f"the function {code.co_name} cannot be found again in the game's scripts")
    return (home, name, cells, line, [id(each) for each in alike].index(id(own)),
            [id(each) for each, _ in namesakes].index(id(own)), len(namesakes), _code_hash(own))


def place_of(function: Any) -> Place:
    """Raises Unkeepable unless `find` would give its code."""
    code, module = function.__code__, function.__globals__.get("__name__")
    if getattr(sys.modules.get(module), "__dict__", None) is not function.__globals__:
        raise Unkeepable(f"the function {code.co_name} was made by exec or eval")
    if id(code) not in storage.graphs.function_places:
        storage.graphs.function_places[id(code)] = code, _find_place(code, module)
    return storage.graphs.function_places[id(code)][1]


def find(place: Place) -> CodeType | None:
    """The function as it is written now. None if it is gone, or needs a cell that it did not have."""
    home, name, cells, line, number_on_line, number, count = place[:7]
    for where in (home,) if isinstance(home, str) else (home, None):
        fitting = _fitting(where, name, cells)
        namesakes = [each for each in fitting if each[0].co_freevars == cells]
        alike = [code for code, its_line in namesakes if its_line == line]
        # In other statements, a line that is there more often than it was might be any of them.
        if number_on_line < len(alike) and (where is not None or len(alike) <= count):
            return alike[number_on_line]
        if same := [code for code, _ in namesakes if (_code_hash(code),) == place[7:]]:
            return same[0]
        for candidates in (namesakes, fitting):
            if len(candidates) == count and (where is not None or name != "<lambda>"):
                return candidates[number][0]
    return None
