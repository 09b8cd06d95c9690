"""Unpickling that builds data and calls nothing else.

Pickle's C reader lets a program vet only the names in a file. It would still call any of them, and set attributes of
anything named, so this extends the reader that is written in Python.
"""

from __future__ import annotations

import io
import pickle
import struct
import types

from emaki import stores
from emaki.state import naming

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

# Given one of these, a constructor would call it, or fill memory from it.
_UNSAFE_ARGUMENTS = (range, types.FunctionType, types.MethodType, types.BuiltinFunctionType)
_TAKE_FUNCTIONS = ("partial", "defaultdict")
_NEVER_WRITTEN = (pickle.INST, pickle.OBJ, pickle.EXT1, pickle.EXT2, pickle.EXT4, pickle.GLOBAL, pickle.PERSID,
                  pickle.BINPERSID, pickle.NEXT_BUFFER, pickle.READONLY_BUFFER)
_Reader: Any = pickle._Unpickler


class Unpacker(_Reader):  # type: ignore[misc]
    """`load` gives the next record. It raises `naming.Refused`, or anything at all for damaged data."""

    dispatch = {code: step for code, step in _Reader.dispatch.items() if bytes([code]) not in _NEVER_WRITTEN}

    def __init__(self, data: bytes) -> None:
        self._file = io.BytesIO(data)
        super().__init__(self._file)
        self._size = len(data)
        # What existed before the load, and must not be changed by it. The values keep the addresses taken.
        self._named: dict[int, Any] = {}

    def at_end(self) -> bool:
        return self._file.tell() == self._size

    def has_made(self, value: Any) -> bool:
        return id(value) not in self._named

    def find_class(self, module: str, name: str) -> Any:
        found = naming.find(module, name)
        if not (isinstance(found, type) or found in naming.HELPERS or naming.is_built(found)):
            found = self._stand_in(found)
        return self._named.setdefault(id(found), found)

    def _stand_in(self, named: Any) -> Any:
        return named

    def _check_arguments(self, maker: Any, arguments: Any) -> None:
        if type(arguments) is not tuple:
            raise naming.Refused("an object's arguments are damaged")
        is_stand_in = maker in naming.HELPERS or (isinstance(maker, type) and any(
            base.__name__ in _TAKE_FUNCTIONS for base in maker.__mro__))
        unsafe: Any = range if is_stand_in or naming.is_game_class(maker) else _UNSAFE_ARGUMENTS
        if any(isinstance(argument, unsafe) for argument in arguments) and not _is_record(maker):
            raise naming.Refused(f"a save may not make a {maker.__name__} in that way")
        if isinstance(maker, type) and issubclass(maker, (bytes, bytearray)) and int in map(type, arguments):
            raise naming.Refused("a save may not ask for empty bytes")

    def _reduce(self) -> None:
        maker, arguments = self.stack[-2:]
        if self.has_made(maker) or not (maker in naming.HELPERS or naming.is_built(maker)
                                        or naming.is_game_class(maker)):
            raise naming.Refused(f"a save may not call {getattr(maker, '__qualname__', 'an object')}")
        self._check_arguments(maker, arguments)
        self.load_reduce()
        if maker in (naming.defined, naming.module, naming.method):
            self.stack[-1] = self._stand_in(self.stack[-1])
        if maker in (naming.defined, naming.module, naming.method) or hasattr(maker, "_member_map_"):
            self._named[id(self.stack[-1])] = self.stack[-1]

    def _check_new(self, kind: Any, arguments: Any) -> None:
        if not (isinstance(kind, type) and (naming.is_built(kind) or naming.is_game_class(kind)
                                            or naming.is_engine_module(kind.__module__))):
            raise naming.Refused(f"a save may not make a {getattr(kind, '__qualname__', 'thing of no class')}")
        self._check_arguments(kind, arguments)

    def _new(self) -> None:
        self._check_new(*self.stack[-2:])
        self.load_newobj()

    def _new_with_keywords(self) -> None:
        kind, arguments, keywords = self.stack[-3:]
        self._check_new(kind, arguments + tuple(dict.values(keywords)))
        self.load_newobj_ex()

    def _require_own(self, target: Any, hook: str) -> None:
        """Pickle fills an object by calling its `hook`, which must be its class's and not an attribute."""
        if not self.has_made(target):
            raise naming.Refused("a save may not change what the game has defined")
        if type(target) not in (list, dict, set) and hook in getattr(target, "__dict__", ()):
            raise naming.Refused(f"a save may not replace {hook}")

    def _build(self) -> None:
        target, fields = self.stack[-2:]
        self._require_own(target, "__setstate__")
        # Pickle fills slots by assignment, which on some of the engine's objects does more than store.
        if isinstance(fields, tuple) and naming.is_engine_module(type(target).__module__):
            raise naming.Refused("a save may not assign to the engine's objects")
        self.load_build()

    def _append(self) -> None:
        self._require_own(self.stack[-2], "append")
        self.load_append()

    def _appends(self) -> None:
        for hook in ("extend", "append"):
            self._require_own(self.metastack[-1][-1], hook)
        self.load_appends()

    def _add_items(self) -> None:
        if type(self.metastack[-1][-1]) is not set:
            raise naming.Refused("a set is damaged")
        self.load_additems()

    def _set_item(self) -> None:
        self._require_own(self.stack[-3], "__setitem__")
        self.load_setitem()

    def _set_items(self) -> None:
        self._require_own(self.metastack[-1][-1], "__setitem__")
        self.load_setitems()

    def _bytearray(self) -> None:
        # The stock step believes the length before it has seen the bytes.
        length, = struct.unpack("<Q", self.read(8))
        self.append(bytearray(self.read(min(length, self._size))))

    dispatch.update({
        pickle.REDUCE[0]: _reduce, pickle.NEWOBJ[0]: _new, pickle.NEWOBJ_EX[0]: _new_with_keywords,
        pickle.BUILD[0]: _build, pickle.APPEND[0]: _append, pickle.APPENDS[0]: _appends,
        pickle.ADDITEMS[0]: _add_items, pickle.SETITEM[0]: _set_item, pickle.SETITEMS[0]: _set_items,
        pickle.BYTEARRAY8[0]: _bytearray})


class OwnUnpacker(pickle.Unpickler):
    """For data that this computer has signed, and so has only what the packer allows. It is ten times as fast."""

    def __init__(self, data: bytes) -> None:
        self._file = io.BytesIO(data)
        super().__init__(self._file)
        self._size = len(data)
        self._defined = {id(value) for variables in stores.after_init.values() for value in variables.values()}

    def at_end(self) -> bool:
        return self._file.tell() == self._size

    def has_made(self, value: Any) -> bool:
        return id(value) not in self._defined

    def find_class(self, module: str, name: str) -> Any:
        return naming.find(module, name)


class _Dummy:
    """Stands for something that a save names, and notes any attempt to call it."""

    def __init__(self, real: Any, calls: list[str]) -> None:
        self.__real = real
        self.__calls = calls

    def __call__(self, *args: Any, **kwargs: Any) -> None:
        self.__calls.append(getattr(self.__real, "__qualname__", "an object"))

    def __getattr__(self, name: str) -> Any:
        value = getattr(self.__real, name)
        return value if type(value) in (str, int, float, bool, type(None)) else _Dummy(value, self.__calls)


class _Rehearsal(Unpacker):
    def __init__(self, data: bytes) -> None:
        super().__init__(data)
        self.calls: list[str] = []

    def _stand_in(self, named: Any) -> Any:
        return named if named in (None, Ellipsis, NotImplemented) else _Dummy(named, self.calls)


def rehearse(data: bytes) -> None:
    """For a stranger's data, before it is loaded.

    A harmless class can be made to call what it holds, as a `defaultdict` does when it is read. So this loads it all
    with dummies in place of functions, and raises `naming.Refused` if one is called.
    """
    rehearsal = _Rehearsal(data)
    try:
        while not rehearsal.at_end():
            rehearsal.load()
    finally:
        if rehearsal.calls:
            raise naming.Refused(f"a save may not call {rehearsal.calls[0]}")


def _is_record(kind: Any) -> bool:
    """A named tuple only stores its arguments."""
    return hasattr(kind, "_fields")
