"""Carries out the recipes of a graph for its reader. guard.py limits it for bytes that this computer did not write."""

from __future__ import annotations

import sys
import types

import _emaki
from _emaki import state
from emaki.core import lazy, stores
from emaki.core.state import namespaces
from emaki.graphics.transform import ATL_FIELDS, Transform
from emaki.persistence.graphs import class_traits as traits, engine_names, naming
from emaki.persistence.graphs.undo import Undo
from emaki.runtime.rollback import dice, records
from emaki.runtime.rollback.records import LOST, Refused

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Callable

# These give what was there before the load, which the load must not change.
NAMING_VERBS = ("engine", "global", "module", "defined", "variables", "method", "bound", "member", "view")
MAKING_VERBS = ("new", "own new", "inherit", "call", "function", "cell", "class", "atl", "scope")


def _has_usable_new(kind: type) -> bool:
    """A game's `__new__` that needs no arguments may keep a count, or hand out the one object that there is."""
    return (traits.has_own(kind, "__new__") and naming.is_game_class(traits.owner_of(kind, "__new__"))
            and traits.native_base(kind) not in traits.VALUES and traits.accepts(kind.__new__, 1))


def _has_after_setstate(kind: type) -> bool:
    return traits.has_own(kind, "after_setstate") and not traits.takes_state(kind)


def _from_format_1(verb: str, maker: Any, *arguments: Any) -> tuple[Any, ...]:
    """A pickle does not say what it calls. Format 1 called only classes and a few functions of the library's."""
    if not isinstance(maker, type):
        return ("call", None, maker, *arguments) if verb == "old call" else ("new", maker)
    if verb == "old new":
        is_plain = traits.is_transparent(maker) and not traits.has_own(maker, *traits.NEW_ARGUMENTS, *traits.REDUCERS)
        if not is_plain or traits.native_base(maker) is complex:
            return "own new", maker, *arguments
        return "new", maker, *(arguments[:1] if hasattr(maker, "_fields") else arguments[0])
    if traits.is_enum(maker):
        return "member", maker, None, *arguments
    is_inherited = naming.is_game_class(maker) and not traits.has_own(maker, *traits.REDUCERS)
    return ("inherit", maker, *arguments) if is_inherited else ("call", maker, maker, *arguments)


def set_fields(target: Any, fields: Any) -> None:
    """Into slots or the object's dict, past any `__setattr__` or property."""
    for name, value in dict.items(fields):
        if name in ("__class__", "__dict__", "__weakref__"):
            raise Refused(f"a save may not set {name}")
        owner = traits.owner_of(type(target), name) if type(name) is str else None
        if owner and isinstance(vars(owner)[name], types.MemberDescriptorType):
            vars(owner)[name].__set__(target, value)
        elif records.ATTRIBUTES in state.holdings_of(type(target)):
            dict.__setitem__(object.__getattribute__(target, "__dict__"), name, value)


class Builder:
    """With `strict`, nothing is given up: a recipe that fails, fails the whole."""

    def __init__(self, strict: bool = False) -> None:
        traits.forget()
        self._strict = strict
        self._named: dict[int, Any] = {}  # The values keep the addresses taken.
        self._finishers: dict[int, Callable[[Any, Any], None]] = {}
        self._codes: dict[int, Any] = {}
        # The records that failed for want of something that the save could not hold.
        self.given_up: set[int] = set()
        # What the game's code has handed out and still holds, such as a singleton or an entry of a registry.
        self._shared: dict[int, Any] = {}
        self.undo = Undo()
        self.is_detached = False  # Whether the objects are only to be looked at.
        # What each `__setstate__` was given, if that was a dict, and whether it was the object's own fields.
        self.states: dict[int, tuple[Any, dict[Any, Any], bool]] = {}

    def has_made(self, value: Any) -> bool:
        return id(value) not in self._named

    def own(self, value: Any) -> Any:
        """The object that the graph's holders know as `value`, if the load has made it, and so may change it."""
        return value if self.has_made(value) else None

    def plain_maker(self, kind: Any) -> Any:
        """What gives a blank object of the class, which the reader then fills. None if `make` must."""
        if not isinstance(kind, type) or traits.takes_state(kind) or _has_usable_new(kind) or _has_after_setstate(kind):
            return None
        self.check_class(kind)
        return traits.native_base(kind).__new__

    def read_recipe(self, recipe: tuple[Any, ...]) -> tuple[Any, ...]:
        return _from_format_1(*recipe) if recipe[0] in ("old call", "old new") else recipe

    def make(self, recipe: tuple[Any, ...], is_filled: bool, number: int, holds_loss: bool) -> tuple[Any, Any, bool]:
        """Returns the object, what its holders are given for it, and whether `finish` takes its fields."""
        verb, *arguments = self.read_recipe(recipe)
        if verb not in MAKING_VERBS and (is_filled or verb not in NAMING_VERBS):
            raise Refused("a save may not change what the game has defined")
        if any(each is LOST for each in arguments):
            # A game's own function may do without.
            if verb != "call" or not naming.is_game_module(getattr(arguments[1], "__module__", None)):
                return LOST, LOST, False
            arguments = [None if each is LOST else each for each in arguments]
        made = self._attempt(number, holds_loss, getattr(self, "_" + verb.replace(" ", "_")), *arguments)
        if verb in NAMING_VERBS:
            self._named[id(made)] = made
        elif is_filled and not self.has_made(made):
            raise Refused("a save may not change what the game has defined")
        if hasattr(self, f"_finish_{verb}"):
            self._finishers[number] = getattr(self, f"_finish_{verb}")
        takes_fields = verb in ("new", "own new") and (traits.takes_state(type(made))
                                                       or _has_after_setstate(type(made)))
        # Rollback knows a live object's dict, so that is filled and not replaced.
        if id(made) in self._shared and verb in ("new", "own new") and is_filled and not takes_fields:
            state.refill(made, records.ATTRIBUTES, ())
            takes_fields = True
        return made, made, takes_fields

    def finish(self, target: Any, attributes: Any, slots: tuple[Any, ...], states: tuple[Any, ...], number: int,
               holds_loss: bool) -> None:
        """Gives an object the fields that the reader has left alone, and its state, if `states` holds one."""
        if number in self._finishers:
            return self._finishers[number](target, *states)
        filled = dict(zip(slots[::2], slots[1::2]))
        own_state, *rest = states[0] if states else (None,)
        if type(given := attributes if own_state is None else own_state) is dict and traits.takes_state(type(target)):
            self.states[id(target)] = target, dict(given), own_state is None
        if own_state is None and (attributes or filled):
            own_state = (attributes or None, filled) if filled else attributes
        elif attributes or filled:
            set_fields(target, {**(attributes or {}), **filled})
        if self._attempt(number, holds_loss, self._set_state, target, own_state,
                         *rest) is LOST and type(own_state) is dict:
            set_fields(target, own_state)

    def _attempt(self, number: int, holds_loss: bool, step: Callable[..., Any], *arguments: Any) -> Any:
        if number in self.given_up:
            return LOST
        try:
            return step(*arguments)
        except Exception as error:
            if isinstance(error, Refused) or self._strict or not holds_loss:
                raise
            _emaki.warn(f"an object is not restored in full, since the save lacks a part of it ({error!r})")
            self.given_up.add(number)
            return LOST

    def _set_state(self, target: Any, own_state: Any, items: Any = None, pairs: Any = None, setter: Any = None,
                   factory: Any = None) -> None:
        kind = type(target)
        if naming.is_game_class(kind):
            self.before_game_code()
        if factory is not None:
            traits.derives_from(kind, "collections.defaultdict").default_factory.__set__(target, factory)
        if items or pairs:
            self.check_items(kind, items, pairs)
        for item in items or ():
            kind.append(target, item)
        for key, value in pairs or ():
            target[key] = value
        if own_state is not None and setter is not None:
            self.call(kind, setter, (target, own_state))
        elif own_state is not None and traits.owner_of(kind, "__setstate__") and (
                traits.takes_state(kind) or type(own_state) is not dict):
            kind.__setstate__(target, own_state)
        elif own_state is not None:
            for fields in own_state if type(own_state) is tuple and len(own_state) == 2 else (own_state,):
                set_fields(target, fields or {})
        if _has_after_setstate(kind):
            kind.after_setstate(target)

    def _ask_game(self, maker: Any, /, *arguments: Any, **named: Any) -> Any:
        self.before_game_code()
        made, fresh = maker(*arguments, **named), object()
        if sys.getrefcount(made) > sys.getrefcount(fresh):
            self._shared[id(made)] = made
            self.undo.note(made)
        return made

    def set_state_again(self, target: Any, fields: dict[Any, Any]) -> None:
        """For a step of rollback."""
        state.refill(target, records.ATTRIBUTES, ())
        self._set_state(target, dict(fields))

    # What a guard narrows.

    def before_game_code(self) -> None:
        return None

    def check_class(self, kind: Any) -> None:
        return None

    def check_items(self, kind: type, items: Any, pairs: Any) -> None:
        return None

    def call(self, kind: Any, maker: Any, arguments: tuple[Any, ...]) -> Any:
        """`kind` is the class whose `__reduce__` has asked for it, or None."""
        is_games = naming.is_game_module(getattr(maker, "__module__", None))
        return self._ask_game(maker, *arguments) if is_games else maker(*arguments)

    # The verbs.

    def _engine(self, id: str) -> Any:
        if id not in engine_names.index().homes:
            raise Refused(f"this version of the engine has no {id!r}")
        return engine_names.find(id)

    def _global(self, module: str, name: str) -> Any:
        return naming.find(module, name)

    def _module(self, name: str) -> Any:
        if naming.is_store(name):
            return stores.namespace(name[len("store."):])
        try:
            return lazy.load(name)
        except ImportError:
            raise Refused(f"the game has no module {name!r}") from None

    def _defined(self, store: str, name: str) -> Any:
        """A character, a transform or the like, as the game defines it now. None if it is gone."""
        value = namespaces.after_init.get(store, {}).get(name)
        return value if naming.is_known_by_name(value) else None

    def _variables(self, store: str) -> Any:
        return namespaces.every.get(store, {})

    def _method(self, owner: Any, name: str) -> Any:
        """By its class, since the object may not have its attributes yet."""
        if owner is dice.dice and hasattr(owner, name):
            return getattr(owner, name)
        if not hasattr(owner if isinstance(owner, type) else type(owner), name):
            raise Refused(f"the class {getattr(owner, '__name__', type(owner).__name__)} has no method {name!r}")
        if isinstance(owner, type):
            return getattr(owner, name)
        member = next(vars(base)[name] for base in type(owner).__mro__ if name in vars(base))
        if not (callable(member) or isinstance(member, classmethod)) or hasattr(member, "__set__"):
            raise Refused(f"{name!r} is not a method of {type(owner).__name__}")
        return member.__get__(owner, type(owner)) if hasattr(member, "__get__") else member

    def _bound(self, function: Any, owner: Any) -> Any:
        return types.MethodType(function, owner)

    def _member(self, kind: Any, name: str | None, value: Any) -> Any:
        if not traits.is_enum(kind):
            raise Refused(f"{kind.__name__} is not an enumeration")
        try:
            return kind(value) if name is None else kind.__members__[name]
        except (KeyError, ValueError):
            raise Refused(f"{kind.__name__} no longer has {name or value!r}") from None

    def _view(self, mapping: Any, name: str) -> Any:
        base = traits.derives_from(type(mapping), "collections.OrderedDict") or dict
        return {"keys": base.keys, "values": base.values, "items": base.items}[name](mapping)

    def _new(self, kind: Any, *arguments: Any) -> Any:
        self.check_class(kind)
        if arguments or self.is_detached or not _has_usable_new(kind):
            return traits.blank(kind, *arguments)
        return self._ask_game(kind.__new__, kind)

    def _own_new(self, kind: Any, arguments: tuple[Any, ...], named: dict[str, Any]) -> Any:
        self.check_class(kind)
        if naming.is_game_class(traits.owner_of(kind, "__new__")):
            return self._ask_game(kind.__new__, kind, *arguments, **named)
        return kind.__new__(kind, *arguments, **named)

    def _inherit(self, kind: Any, *arguments: Any) -> Any:
        """As its base of the library's makes itself, since the game's `__init__` may take something else."""
        self.check_class(kind)
        reducer = traits.owner_of(kind, *traits.REDUCERS, *traits.NEW_ARGUMENTS)
        base = next(each for each in kind.__mro__ if naming.is_library_class(each) and issubclass(each, reducer))
        made = base.__new__(kind, *arguments)
        if base.__init__ is not object.__init__:
            base.__init__(made, *arguments)
        return made

    def _call(self, kind: Any, maker: Any, *arguments: Any) -> Any:
        return self.call(kind, maker, arguments)

    def _cell(self) -> Any:
        return types.CellType()

    def _function(self, module: str, place: Any, *cells: Any) -> Any:
        from emaki.persistence.graphs import function_places
        if id(place) not in self._codes:
            self._codes[id(place)] = place, function_places.find(place)
        if (code := self._codes[id(place)][1]) is None:
            problem = f"the game no longer has the function {place[1].replace('.<locals>', '')!r} that the save holds"
            if self._strict:
                raise Refused(problem)
            _emaki.warn(problem + ", so it is left out")
            return LOST
        home = stores.code_variables(module[len("store."):]) if naming.is_store(module) else vars(self._module(module))
        by_name = dict(zip(place[2], cells))
        return types.FunctionType(code, home, None, None, tuple(by_name[name] for name in code.co_freevars) or None)

    def _finish_function(self, function: Any, fields: Any) -> None:
        function.__name__, function.__qualname__, function.__defaults__, function.__kwdefaults__, attributes = fields
        if attributes is not None:
            function.__dict__ = attributes

    def _class(self, metaclass: Any, module: str, name: str, bases: tuple[type, ...], slots: Any) -> Any:
        members = {"__module__": module, "__qualname__": name, **({} if slots is None else {"__slots__": slots})}
        self.before_game_code()
        return metaclass(name.rpartition(".")[2], bases, members)

    def _finish_class(self, kind: type, members: Any) -> None:
        for name, member in dict.items(members):
            if name not in ("__class__", "__bases__", "__module__"):
                type.__setattr__(kind, name, member)
        traits.forget()

    def _atl(self, key: Any) -> Any:
        """The block of ATL as the game has it now; a transform that does nothing if it is gone."""
        return state.find_atl(key) or Transform()

    def _finish_atl(self, transform: Any, fields: Any) -> None:
        set_fields(transform, {name: value for name, value in dict.items(fields) if name not in ATL_FIELDS})

    def _scope(self) -> Any:
        return {}

    def _finish_scope(self, scope: dict[str, Any], row: tuple[Any, ...]) -> None:
        """The screen's own `default` statements make again what is missing."""
        scope.update((name, value) for name, value in zip(row[::2], row[1::2]) if value is not LOST)
