"""Pickling that always succeeds: what cannot be loaded again is left out, and reported."""

from __future__ import annotations

import copyreg
import enum
import io
import pickle
import sys
import types

from _emaki import state
from emaki import stores
from emaki.display.transform import ATLTransform
from emaki.state import naming

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

PROTOCOL = 5
# Pickle recurses along a chain of objects, such as a map's rooms. The main thread's stack has room for this many.
_DEEPEST = 20_000
_NEW = (getattr(copyreg, "__newobj__"), getattr(copyreg, "__newobj_ex__"))
_atl_keys: dict[int, Any] = {}


class Unpackable(Exception):
    """The packer is of no further use."""


def _name_defined_objects() -> dict[int, tuple[str, str]]:
    return {id(value): (store, name) for store, variables in stores.after_init.items()
            for name, value in variables.items() if naming.is_known_by_name(value)}


class Packer(pickle.Pickler):
    """Writes records one after another. An object that two of them hold is still one object when they are read."""

    def __init__(self, with_defined_objects: bool = True) -> None:
        self.buffer = io.BytesIO()
        super().__init__(self.buffer, PROTOCOL)
        self.left_out: dict[int, str] = {}
        self._defined = _name_defined_objects() if with_defined_objects else {}
        self._news: list[str] = []
        self._checked: set[Any] = set()

    def add(self, record: Any) -> list[str]:
        """Returns what was left out of it. Such an object is read as None."""
        self._news = []
        limit = sys.getrecursionlimit()
        sys.setrecursionlimit(_DEEPEST)
        try:
            self.dump(record)
        except Exception as error:
            too_deep = f"it is nested too deeply for the limit of {_DEEPEST} steps"
            raise Unpackable(too_deep if isinstance(error, RecursionError) else str(error)) from None
        finally:
            sys.setrecursionlimit(limit)
        return self._news

    def can_hold(self, value: Any) -> bool:
        """Whether `value` itself can be kept, whatever it holds."""
        if type(value) in (int, str, bool, float, bytes, list, dict, set, frozenset, tuple, type(None)):
            return True
        reduced = self.reducer_override(value)
        return reduced is NotImplemented or reduced[0] is not naming.left_out

    def reducer_override(self, value: Any) -> Any:
        try:
            return self._reduce(value)
        except RecursionError:
            raise
        except Exception as error:
            self.left_out[id(value)] = str(error)
            self._news.append(str(error))
            return naming.left_out, ()

    def _require_name(self, value: Any) -> None:
        if value in self._checked:
            return
        if "<" in value.__qualname__:
            raise naming.Refused("a lambda, or a function or class made inside a function, cannot be saved")
        if naming.find(value.__module__, value.__qualname__) is not value:
            raise naming.Refused(f"{value.__qualname__!r} has been defined again")
        self._checked.add(value)

    def _reduce(self, value: Any) -> Any:
        if id(value) in self._defined:
            return naming.defined, self._defined[id(value)]
        if isinstance(value, types.ModuleType):
            naming.module(value.__name__)
            return naming.module, (value.__name__,)
        if isinstance(value, (types.MethodType, types.BuiltinMethodType)) and not isinstance(
                value.__self__, (types.ModuleType, type(None))):
            naming.method(value.__self__, value.__name__)
            if not self.can_hold(value.__self__):
                raise naming.Refused(f"the object of the method {value.__name__!r} cannot be saved")
            return naming.method, (value.__self__, value.__name__)
        if isinstance(value, (type, types.FunctionType, types.BuiltinFunctionType)):
            self._require_name(value)
            return NotImplemented
        if isinstance(value, ATLTransform):
            return _reduce_atl(value)
        return self._reduce_instance(value)

    def _reduce_instance(self, value: Any) -> Any:
        kind = type(value)
        if isinstance(value, enum.Enum):
            reduced: Any = kind, (value.value,)
        else:
            reducer = copyreg.dispatch_table.get(kind)
            reduced = reducer(value) if reducer else value.__reduce_ex__(PROTOCOL)
        if isinstance(reduced, str):
            naming.find(kind.__module__, reduced)
            return NotImplemented
        maker = reduced[1][0] if reduced[0] in _NEW else reduced[0]
        self._require_name(maker)
        engine_class = reduced[0] in _NEW and naming.is_engine_module(maker.__module__)
        if not (engine_class or naming.is_built(maker) or naming.is_game_class(maker)) or len(reduced) > 5:
            raise naming.Refused(f"a {kind.__name__} is made by calling {maker.__qualname__}, which a save may not do")
        return reduced


def _reduce_atl(transform: ATLTransform) -> Any:
    number = transform._number
    if number not in _atl_keys:
        _atl_keys[number] = state.atl_key(number)
    if _atl_keys[number] is None:
        raise naming.Refused("a transform that is written inside a screen cannot be saved")
    fields = {name: value for name, value in vars(transform).items() if name not in naming.ATL_FIELDS}
    return naming.atl, (_atl_keys[number],), fields
