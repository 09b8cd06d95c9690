"""Tells the graph writer how to keep whatever is not plain data. It only reads, and from the snapshot if it can."""

from __future__ import annotations

import copyreg
import sys
import types

from _emaki import state
from emaki.core import lazy
from emaki.core.python_versions import class_members
from emaki.core.state import namespaces
from emaki.graphics.base import Handle
from emaki.graphics.transform import ATL_FIELDS, ATLTransform
from emaki.persistence.graphs import class_traits as traits, engine_names, naming
from emaki.persistence.state import storage
from emaki.runtime.rollback import records, tracking
from emaki.runtime.rollback.records import ATTRIBUTES, RECIPE, SLOTS, STATE, Refused, Row, Unkeepable

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    # A kind of record, what the object is made from, and its parts. A part with no items is read from the snapshot.
    Description = tuple[int, tuple[Any, ...], tuple[tuple[int, Any], ...]]

_PROTOCOL = 4
_METHODS = (types.MethodType, types.BuiltinMethodType, types.MethodWrapperType)
_VIEWS = {f"builtins.{table}_{name}": name for table in ("dict", "odict") for name in ("keys", "values", "items")}
_UNNAMED_TYPES = {kind: name for name, kind in vars(types).items() if isinstance(kind, type) and name[0] != "_"}
_DESCRIBED_ONE_BY_ONE = ("array.array", "collections.deque", "collections.defaultdict", "random.Random")


def _recipe(*head: Any, parts: Any = ()) -> Description:
    return RECIPE, head, tuple(parts)


def _is_definition(value: Any) -> bool:
    return isinstance(value, (type, types.FunctionType))


def _bears_its_name(kind: type) -> bool:
    """A class that init code has defined again stands for its successor."""
    try:
        return traits.full_name(naming.find(kind.__module__, kind.__qualname__)) == traits.full_name(kind)
    except (Refused, AttributeError):
        return False


def _can_call(maker: Any, count: int) -> bool:
    if isinstance(maker, type):
        return traits.accepts(maker.__new__, count + 1) and traits.accepts(getattr(maker, "__init__"), count + 1)
    return callable(maker) and traits.accepts(maker, count)


def _has_plain_fields(kind: type) -> bool:
    return not (traits.has_own(kind, *traits.HOOKS) or traits.unsaved_names(kind)) and traits.is_transparent(kind)


class IteratorState:
    """Is read as a new iterator that has got as far as one that the recorder has noted."""

    def __init__(self, noted: Any, kind: type) -> None:
        self.noted = noted
        self.kind = kind


class Describer:
    """With `defined`, the objects that init code has named are kept as those names."""

    def __init__(self, view: state.View | None = None, defined: dict[int, tuple[str, str]] | None = None) -> None:
        traits.forget()
        self._view = view
        self._defined = defined or {}
        self._aliases: dict[int, tuple[str, str]] | None = None
        self._plans: dict[type, int] = {}
        self.with_hooks: list[Any] = []  # The objects that the game's own code has given a state for.
        self.scopes: dict[int, Any] = {}  # The variables of screens, which do without what is lost.

    def plan(self, kind: type) -> int:
        if kind not in self._plans:
            self._plans[kind] = self._make_plan(kind)
        return self._plans[kind]

    @staticmethod
    def _make_plan(kind: type) -> int:
        if kind is Row:
            return records.AS_ROW
        if issubclass(kind, (type, ATLTransform, Handle, lazy.LazyClass, IteratorState)) or traits.is_enum(kind):
            return records.ASK
        hook = copyreg.dispatch_table.get(kind)
        if naming.is_game_class(traits.owner_of(kind, *traits.HOOKS)) and traits.has_own(kind, *traits.HOOKS) or (
                naming.is_game_module(getattr(hook, "__module__", None))):
            return records.ASK_WITH_TWIN
        needs_arguments = traits.native_base(kind) in traits.VALUES or any(
            traits.derives_from(kind, name) for name in _DESCRIBED_ONE_BY_ONE)
        return records.AS_INSTANCE if _has_plain_fields(kind) and not needs_arguments else records.ASK

    def blank_twin(self, value: Any, items: tuple[Any, ...]) -> Any:
        kind = type(value)
        # A copy that is finalised would close what the live object still uses.
        if (id(value) in self._defined or self._alias_of(value) and self.plan(kind) != records.ASK_WITH_TWIN
                or hasattr(kind, "__del__") or traits.is_enum(kind) or not traits.is_transparent(kind)
                or not (tracking.rolls_back(kind) or self.plan(kind) == records.ASK_WITH_TWIN)):
            return None
        twin = traits.blank(kind, *((items,) if isinstance(value, tuple) else traits.blank_arguments(value)))
        if factories := traits.derives_from(kind, "collections.defaultdict"):
            factories.default_factory.__set__(twin, factories.default_factory.__get__(value))
        return twin

    def describe(self, value: Any, twin: Any) -> Description | str:
        """Gives the reason if it cannot be kept."""
        try:
            try:
                return self._describe(value, twin)
            except Exception:
                if twin is value:
                    raise
                return self._describe(value, value)  # The game's hook may look the object up by its identity.
        except Unkeepable as reason:
            return str(reason)
        except Exception as error:
            return f"a {type(value).__name__} cannot be saved ({error})"

    def fields(self, owner: Any, holding: int) -> dict[Any, Any]:
        row = state.row_of(owner, holding, self._view)
        return dict(zip(row[::2], row[1::2]))

    def _alias_of(self, value: Any) -> tuple[str, str] | None:
        """The module and the name of a variable that init has set to it."""
        if self._aliases is None:
            self._aliases = {id(each): (f"store.{store}".rstrip("."), name)
                             for store, variables in naming.defined_variables().items()
                             for name, each in variables.items()}
        return self._aliases.get(id(value))

    def _describe(self, value: Any, twin: Any) -> Description:
        kind = type(value)
        if id(value) in self._defined:
            return _recipe("defined", *self._defined[id(value)])
        if kind is dict:
            return self._describe_variables(value)
        if (engine_id := engine_names.id_of(value)) is not None:
            return _recipe("engine", engine_id)
        if _is_definition(value) or isinstance(value, (types.ModuleType, lazy.LazyClass)):
            return self._describe_definition(value)
        if isinstance(value, _METHODS) and not isinstance(value.__self__, (types.ModuleType, type(None))):
            return self._describe_method(value)
        if isinstance(value, ATLTransform):
            return self._describe_atl(value)
        if traits.is_enum(kind):
            return self._describe_member(value)
        if kind is IteratorState or tracking.tracking_of(kind) == tracking.ITERATOR:
            return self._describe_iterator(value)
        return self._describe_helper(value) or self._describe_instance(value, twin)

    @staticmethod
    def _describe_member(member: Any) -> Description:
        is_named = type(member).__members__.get(member._name_) is member
        return _recipe("member", type(member), *((member._name_, None) if is_named else (None, member._value_)))

    def _describe_variables(self, variables: dict[str, Any]) -> Description:
        if id(variables) not in self.scopes:
            return _recipe("variables", tracking.store_name(variables))
        scope = self.fields(variables, records.DICT)
        scope.pop("_scope", None)
        return _recipe("scope", parts=[(STATE, [Row(each for pair in scope.items() for each in pair)])])

    def _describe_definition(self, value: Any) -> Description:
        if isinstance(value, lazy.LazyClass):
            return self._describe(target := lazy.load(value._path), target)
        if isinstance(value, types.ModuleType):
            if sys.modules.get(value.__name__) is not value or naming.is_engine_module(value.__name__):
                raise Unkeepable(f"the module {value.__name__} cannot be imported again")
            return _recipe("module", "os.path" if value is sys.modules["os"].path else value.__name__)
        if isinstance(value, type) and value.__module__ == "builtins" and value in _UNNAMED_TYPES:
            return _recipe("global", "types", _UNNAMED_TYPES[value])
        if name := naming.name_of(value) or self._alias_of(value):
            return _recipe("global", *name)
        outer, _, last = value.__qualname__.rpartition(".")
        if naming.is_engine_module(value.__module__):
            owner = vars(sys.modules[value.__module__]).get(outer)
            if getattr(owner, last, None) is not value:
                raise Unkeepable(f"{value.__name__} is one of the engine's inner parts")
            return _recipe("method", owner, last)
        if not isinstance(value, type):
            return self._describe_function(value)
        if _bears_its_name(value):
            return _recipe("global", value.__module__, value.__qualname__)
        return self._describe_class(value)

    @staticmethod
    def _describe_function(function: Any) -> Description:
        from emaki.persistence.graphs import function_places
        fields = (function.__name__, function.__qualname__, function.__defaults__, function.__kwdefaults__,
                  vars(function) or None)
        return _recipe("function", function.__globals__.get("__name__"), function_places.place_of(function),
                       *function.__closure__ or (), parts=[(STATE, [fields])])

    @staticmethod
    def _describe_class(kind: Any) -> Description:
        """One that the story, or a function, has made."""
        from emaki.persistence.graphs import function_places
        if not naming.is_game_class(kind) or traits.is_enum(kind) or traits.native_base(kind) is kind:
            raise Unkeepable(f"the class {kind.__name__} is not defined by init code")
        members = {name: member for name, member in class_members(kind).items()
                   if name not in ("__module__", "__slots__", "_abc_impl", "__slotnames__", "__abstractmethods__")
                   and not isinstance(member, (types.MemberDescriptorType, types.GetSetDescriptorType))}
        for member in members.values():
            if isinstance(function := getattr(member, "__func__", member), types.FunctionType) and not (
                    naming.name_of(function) or engine_names.id_of(function)):
                function_places.place_of(function)
        slots = vars(kind).get("__slots__")
        return _recipe("class", type(kind), kind.__module__, kind.__qualname__, kind.__bases__,
                       slots if slots is None or isinstance(slots, str) else tuple(slots), parts=[(STATE, [members])])

    @staticmethod
    def _describe_method(method: Any) -> Description:
        owner = method.__self__
        if not isinstance(method, types.MethodType):
            return _recipe("method", owner, method.__name__)
        kind = owner if isinstance(owner, type) else type(owner)
        for base in kind.__mro__:
            for name, member in vars(base).items():
                function = member.__func__ if type(member) is classmethod else member
                if function is method.__func__ and traits.owner_of(kind, name) is base:
                    return _recipe("method", owner, name)
        return _recipe("bound", method.__func__, owner)

    def _describe_atl(self, transform: ATLTransform) -> Description:
        fields = self.fields(transform, ATTRIBUTES)
        number = fields["_number"]
        if number not in storage.graphs.atl_keys:
            storage.graphs.atl_keys[number] = state.atl_key(number)
        if storage.graphs.atl_keys[number] is None:
            raise Unkeepable("a transform that is written inside a screen cannot be saved")
        own = {name: value for name, value in fields.items() if name not in ATL_FIELDS}
        return _recipe("atl", storage.graphs.atl_keys[number], parts=[(STATE, [own])])

    def _describe_iterator(self, value: Any) -> Description:
        is_noted = type(value) is IteratorState
        kind = value.kind if is_noted else type(value)
        reduced = (value.noted if is_noted else state.row_of(value, records.ITERATOR, self._view)[0])[0]
        if reduced is None:
            raise Unkeepable(f"this {kind.__name__} can no longer be read, since what it went through has changed")
        return _recipe("call", None, reduced[0], *reduced[1],
                       parts=[(STATE, [(reduced[2], None, None, None)])] if reduced[2:] not in ((), (None,)) else ())

    @staticmethod
    def _describe_helper(value: Any) -> Description | None:
        """The parts of functions and classes, and other things of Python's own that pickle does not know."""
        kind = type(value)
        if isinstance(value, types.CellType):
            return _recipe("cell", parts=[(records.CELL, None)])
        if kind in (staticmethod, classmethod):
            return _recipe("call", None, kind, value.__func__)
        if kind is property:
            return _recipe("call", None, kind, value.fget, value.fset, value.fdel, value.__doc__)
        if traits.full_name(kind) in _VIEWS:
            return _recipe("view", tracking.held_by(value)[0], _VIEWS[traits.full_name(kind)])
        if isinstance(value, types.MappingProxyType):
            return _recipe("call", None, kind, tracking.held_by(value)[0])
        if kind.__module__ == "random" and value is sys.modules["random"]._inst:
            return _recipe("global", "random", "_inst")
        if traits.full_name(kind) == "random.SystemRandom":
            return _recipe("call", None, kind)
        if isinstance(value, Handle):
            raise Unkeepable("a widget of a screen cannot be saved")
        return None

    def _describe_instance(self, value: Any, twin: Any) -> Description:
        kind = type(value)
        reducer = copyreg.dispatch_table.get(kind)
        is_transparent = traits.is_transparent(kind)
        if self.plan(kind) == records.ASK_WITH_TWIN:
            self.with_hooks.append(value)
        if reducer or not is_transparent or traits.has_own(kind, *traits.REDUCERS):
            reduced = reducer(twin) if reducer else twin.__reduce_ex__(_PROTOCOL)
            if (described := self._describe_reduced(value, reduced)) is not None:
                return described
            if not is_transparent:
                raise Unkeepable(f"the __reduce__ of {kind.__name__} gives arguments that its function does not take")
        head: tuple[Any, ...] = ("new", kind, *traits.blank_arguments(value))
        if traits.has_own(kind, *traits.NEW_ARGUMENTS):
            arguments, named = twin.__getnewargs_ex__() if hasattr(kind, "__getnewargs_ex__") else (
                twin.__getnewargs__(), {})
            head = "own new", kind, tuple(arguments), dict(named)
        return _recipe(*head, parts=self._parts(value, twin))

    def _parts(self, value: Any, twin: Any) -> list[tuple[int, Any]]:
        kind = type(value)
        holdings = state.holdings_of(kind)
        parts: list[tuple[int, Any]] = [(each, None) for each in holdings if each not in (ATTRIBUTES, SLOTS)]
        factories = traits.derives_from(kind, "collections.defaultdict")
        own_state = twin.__getstate__() if traits.has_own(kind, "__getstate__") else records.LOST
        if own_state is records.LOST or not (traits.takes_state(kind)
                                             or isinstance(own_state, (dict, tuple, type(None)))):
            own_state = None
            parts += self._field_parts(value)
        if own_state is not None or factories:
            factory = factories and factories.default_factory.__get__(value)
            parts.append((STATE, [(own_state, None, None, None, factory)]))
        return parts

    def _field_parts(self, value: Any) -> list[tuple[int, Any]]:
        unsaved, parts = traits.unsaved_names(type(value)), []
        for holding in (each for each in state.holdings_of(type(value)) if each in (ATTRIBUTES, SLOTS)):
            kept = {name: each for name, each in self.fields(value, holding).items() if name not in unsaved}
            items = [kept] if holding == ATTRIBUTES else [each for pair in kept.items() for each in pair]
            parts.append((holding, items if unsaved else None))
        return parts

    def _describe_reduced(self, value: Any, reduced: Any) -> Description | None:
        """None if loading it would fail."""
        kind = type(value)
        if isinstance(reduced, str):
            if not (name := naming.name_of(value, reduced) or self._alias_of(value)):
                raise Unkeepable(f"a {kind.__name__} calls itself {reduced!r}, and init code defines no such name")
            return _recipe("global", *name)
        maker, arguments, own_state, items, pairs, setter = (*reduced, None, None, None, None)[:6]
        is_inherited = not (traits.has_own(kind, *traits.REDUCERS, *traits.NEW_ARGUMENTS)
                            or naming.is_library_class(kind))
        parts: list[tuple[int, Any]] = []
        if maker is getattr:
            return _recipe("method", *arguments)
        if maker is getattr(copyreg, "__newobj__"):
            head = ("inherit", *arguments) if is_inherited and arguments[1:] else ("own new", arguments[0],
                                                                                   arguments[1:], {})
        elif maker is getattr(copyreg, "__newobj_ex__"):
            head = "own new", *arguments
        elif maker is getattr(copyreg, "_reconstructor"):
            head = "new", arguments[0], *(arguments[2:] if arguments[1] in traits.VALUES else ())
        elif maker is kind and is_inherited:
            head = "inherit", kind, *arguments
        elif traits.full_name(kind).startswith("pathlib.") and not kind.__name__.startswith("Pure"):
            head = "call", None, sys.modules["pathlib"].Path, value.as_posix()  # It loads on any system.
        elif _can_call(maker, len(arguments)):
            head = "call", kind, maker, *arguments
        else:
            return None
        if head[0] == "inherit" and not traits.has_own(kind, "__getstate__"):
            # The library's classes forget a subclass's attributes, or set them through its `__setattr__`.
            parts += [part for part in self._field_parts(value) if part[0] == ATTRIBUTES]
            own_state = None if isinstance(value, BaseException) else own_state
        if any(each is not None for each in (own_state, items, pairs)):
            rest = own_state, items and tuple(items), pairs and tuple(map(tuple, pairs)), setter
            parts.append((STATE, [rest]))
        return _recipe(*head, parts=parts)


def defined_objects() -> dict[int, tuple[str, str]]:
    return {id(value): (store, name) for store, variables in namespaces.after_init.items()
            for name, value in variables.items() if naming.is_known_by_name(value)}
