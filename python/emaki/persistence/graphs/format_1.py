"""Turns the pickles of format 1 into a graph of format 2. It builds nothing that they name."""

from __future__ import annotations

import io
import os
import pickletools
from typing import cast
from urllib.parse import unquote

from _emaki import state
from emaki.persistence.graphs import graph, naming
from emaki.runtime.rollback import records
from emaki.runtime.rollback.records import RECIPE, STATE, Refused

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Iterator

# Format 1 names the engine's things by the modules that they were in then, which are written here without "emaki.". An
# id is the name, after the prefix that is given for its module. The other modules have none.
_OLD_PREFIXES = {
    "emaki": "emaki", "audio.filter": "filter", "dialogue.bubble": "bubble", "gui": "gui",
    "extras.achievement": "achievement", "im.color_matrix": "im", "im.colors": "im", "im.geometry": "im",
    "im.op_string": "im", "im.sources": "im", "interface.look": "look", "interface.menu_helpers": "look",
    "older.anim": "anim", "older.inner_modules": "inner", "older.layout": "layout", "older.theme": "theme",
    "renpy.dialogue": "renpy", "smooth_changes": "smooth_changes", "testing": "test", "ui": "ui", "pygame": "pygame",
    "pygame.rect": "pygame", **{f"pygame.{name}": f"pygame.{name}" for name in "event key mouse scrap time".split()}}
_OLD_MODULES = {"audio": "renpy.audio", "audio.filter": "renpy.audio.filter", "interface.look": "look"}
_HELPERS = "emaki.state.naming"
_PLACES = ("Place", "Field", "Variable", "ScreenVariable")
_CONSTANTS = {"NONE": None, "NEWTRUE": True, "NEWFALSE": False, "EMPTY_TUPLE": ()}
_LITERALS = """BININT BININT1 BININT2 LONG1 LONG4 BINFLOAT SHORT_BINUNICODE BINUNICODE BINUNICODE8 SHORT_BINBYTES
    BINBYTES BINBYTES8""".split()
_CONTAINERS = {"EMPTY_LIST": records.LIST_RECORD, "EMPTY_DICT": records.DICT_RECORD, "EMPTY_SET": records.SET_RECORD}
_ALL_ITEMS = 1 << 40


class _Node:
    """A container or an object, as the pickle describes it."""

    def __init__(self, kind: int, *head: Any) -> None:
        self.kind = kind
        self.head = list(head)
        self.items: list[Any] = []
        self.pairs: list[Any] = []
        self.state: Any = None

    def engine_id(self) -> Any:
        return self.head[1] if self.kind == RECIPE and self.head[0] == "engine" else None

    def field(self, name: str) -> Any:
        fields = self.state[-1] if type(self.state) is tuple else self.state
        return fields.head[fields.head.index(name) + 1]


def _named(module: str, name: str) -> Any:
    if module == "builtins" and name in ("NotImplemented", "Ellipsis"):
        return NotImplemented if name == "NotImplemented" else ...
    if not naming.is_engine_module(module) or module == _HELPERS:
        return _Node(RECIPE, "global", module, name)
    outer, _, inner = name.partition(".")
    prefix = _OLD_PREFIXES.get(module.removeprefix("emaki."))
    engine = _Node(RECIPE, "engine", f"{prefix}.{outer}" if prefix else outer)
    return _Node(RECIPE, "method", engine, inner) if inner else engine


def _called(maker: _Node, arguments: tuple[Any, ...]) -> Any:
    if maker.head[:2] != ["global", _HELPERS]:
        return _Node(RECIPE, "old call", maker, *arguments)
    verb = maker.head[2]
    if verb == "module" and naming.is_engine_module(arguments[0]):
        module = arguments[0].removeprefix("emaki.")
        return _Node(RECIPE, "engine", f"module {_OLD_MODULES.get(module, module)}")
    if verb not in ("left_out", "defined", "module", "method", "atl"):
        raise Refused(f"a save may not call {verb}")
    return None if verb == "left_out" else _Node(RECIPE, verb, *arguments)


def _node(value: Any, *kinds: int) -> _Node:
    if type(value) is not _Node or value.kind not in kinds:
        raise Refused("a save may not change what is not an object of its own")
    return value


def _pickles(data: bytes) -> Iterator[Any]:
    """They share one memo. Only the steps that format 1 wrote are known."""
    file, memo = io.BytesIO(data), []
    while file.tell() < len(data):
        stack: list[Any] = []
        marks: list[int] = []
        for step, literal, _ in pickletools.genops(file):
            name, argument = step.name, cast("Any", literal)
            # Each step takes what lies above the last mark, or a fixed number of values.
            if pickletools.markobject in step.stack_before:
                start = marks.pop()
            else:
                start = len(stack) - len(step.stack_before) + (name in ("APPEND", "SETITEM", "BUILD", "MEMOIZE"))
            taken = stack[start:]
            del stack[start:]
            if name == "STOP":
                yield taken[0]
            elif name == "MARK":
                marks.append(len(stack))
            elif name == "MEMOIZE":
                memo.append(stack[-1])
            elif name in ("BINGET", "LONG_BINGET"):
                stack.append(memo[argument])
            elif name in ("APPEND", "APPENDS", "ADDITEMS", "SETITEM", "SETITEMS", "BUILD"):
                _fill(name, stack[-1], taken)
            elif name not in ("PROTO", "FRAME", "POP", "POP_MARK"):
                stack.append(_make(name, argument, taken))


def _fill(step: str, target: Any, values: list[Any]) -> None:
    if step == "BUILD":
        _node(target, RECIPE).state = values[0]
        return
    plain = {"APP": records.LIST_RECORD, "ADD": records.SET_RECORD, "SET": records.DICT_RECORD}[step[:3]]
    node = _node(target, plain, RECIPE)
    (node.head if node.kind == plain else node.pairs if plain == records.DICT_RECORD else node.items).extend(values)


def _make(step: str, argument: Any, taken: list[Any]) -> Any:
    if step in _LITERALS:
        return argument
    if step in _CONSTANTS:
        return _CONSTANTS[step]
    if step in _CONTAINERS:
        return _Node(_CONTAINERS[step])
    if step in ("TUPLE", "TUPLE1", "TUPLE2", "TUPLE3"):
        return tuple(taken)
    if step == "FROZENSET":
        return _Node(records.FROZEN_SET, *taken)
    if step == "BYTEARRAY8":
        return _Node(RECIPE, "call", None, _named("builtins", "bytearray"), bytes(argument))
    if step == "STACK_GLOBAL":
        return _named(str.__str__(taken[0]), str.__str__(taken[1]))
    if step == "REDUCE":
        return _called(_node(taken[0], RECIPE), tuple(tuple.__iter__(taken[1])))
    if step in ("NEWOBJ", "NEWOBJ_EX"):
        return _Node(RECIPE, "old new", _node(taken[0], RECIPE), taken[1], taken[2] if taken[2:] else {})
    raise Refused(f"a save may not use pickle's {step}")


class _Describer:
    def plan(self, kind: type) -> int:
        return records.AS_ROW if kind is records.Row else records.ASK

    def describe(self, node: _Node, twin: Any) -> Any:
        if node.kind != RECIPE:
            return node.kind, node.head, ()
        verb, fields = node.head[0], node.state
        is_blank = verb == "old new" and node.head[2:] == [(), {}] and not (node.items or node.pairs)
        engine_id = node.head[1].engine_id() if verb == "old new" else None
        if engine_id in _PLACES:
            return records.INSTANCE, node.head[1:2], [(records.SLOTS, ["owner", fields.head[0], "key", fields.head[1]])]
        if engine_id == "MultiPersistent":
            key = unquote(os.path.basename(node.field("_ledger").field("_file").field("_path")))
            return RECIPE, ["call", node.head[1], node.head[1], key], [(STATE, [(fields[0],)])]
        if is_blank and type(fields) is _Node and fields.kind == records.DICT_RECORD:
            return records.INSTANCE, node.head[1:2], [(records.ATTRIBUTES, [fields])]
        if fields is None and not (node.items or node.pairs):
            return RECIPE, node.head, ()
        rest = fields, tuple(node.items), tuple(zip(node.pairs[::2], node.pairs[1::2]))
        return RECIPE, node.head, [(STATE, [fields if verb == "atl" else rest])]


def _written(roots: Any) -> bytes:
    writer = state.GraphWriter(None, _Describer)
    for root in roots:
        writer.add_root(root)
    return graph.finish(writer)


def upgrade_value(data: bytes) -> bytes:
    """A field of persistent data."""
    return _written([(next(_pickles(data)),)])


def _edit(owner: Any, holding: int, items: tuple[Any, ...]) -> tuple[Any, ...]:
    if holding == records.SLOTS:  # NotImplemented stood for an empty one.
        items = tuple(each for pair in zip(items[::2], items[1::2]) if pair[1] is not NotImplemented for each in pair)
    return "row", owner, holding, (), (), 0, _ALL_ITEMS, items


def _save_roots(pickles: Iterator[Any]) -> Iterator[tuple[Any, ...]]:
    for record in pickles:
        if type(record) is not tuple or record[:1] not in (("variable",), ("present",), ("past",)):
            yield "unknown", record
        elif record[0] == "variable":
            yield "variable", *record[1], record[2]
        elif record[0] == "present":
            yield *record, ()
        else:
            _, changes, dropped, contents = record
            edits = tuple(_edit(*each) for each in contents.head)
            yield "past", next(pickles), records.Row(changes.head), tuple(dropped.head), edits


def upgrade_save(data: bytes) -> bytes:
    return _written(_save_roots(_pickles(data)))
