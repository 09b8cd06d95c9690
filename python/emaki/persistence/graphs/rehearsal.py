"""A trial load of a stranger's bytes, to see that nothing in them leads to a call.

A harmless class can be made to call what it holds, as a `defaultdict` does when it is read, and to run for ever, as a
`set` of an endless iterator does. So the trial puts a dummy wherever a function, an iterator or one of the running
game's objects would go, and refuses the bytes if one is used. The game's own `__setstate__` and the like may use the
harmless ones, and whatever they change is taken back afterwards.
"""

from __future__ import annotations

import sys
import types

from emaki.persistence.graphs import class_traits as traits, naming
from emaki.persistence.graphs.builder import NAMING_VERBS
from emaki.persistence.graphs.guard import Guard
from emaki.persistence.state import storage
from emaki.runtime.rollback.records import LOST, Refused

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_PLAIN = (str, int, float, bool, bytes, type(None))
_LONGEST_RANGE = 1_000_000
_PURE_BUILTINS = frozenset("""abs all any ascii bin bool bytes callable chr complex dict divmod enumerate filter float
    format frozenset hash hex int isinstance issubclass len list map max min oct ord range repr reversed round set
    sorted str sum tuple zip""".split())
_PURE_OPERATORS = frozenset("""abs add and_ contains eq floordiv ge getitem gt le lt mod mul ne neg not_ or_ sub truediv
    truth xor""".split())


def _is_called_by_game() -> bool:
    """For a method of a dummy. What the game has called, such as a partial, calls on the game's behalf."""
    frame: Any = sys._getframe(2)
    while frame.f_code is _Dummy.__call__.__code__:
        frame = frame.f_back
    return naming.is_game_module(frame.f_globals.get("__name__"))


def _is_safe_for_hooks(real: Any) -> bool:
    """What these call in turn is a dummy too."""
    kind = type(real)
    if kind in (types.FunctionType, types.MethodType) or naming.is_game_class(kind):
        return naming.is_game_module(real.__module__)
    if kind in (type, types.BuiltinFunctionType):
        module, name = str(real.__module__).lstrip("_"), real.__name__
        return (module == "math" or module == "builtins" and name in _PURE_BUILTINS
                or module == "operator" and name in _PURE_OPERATORS
                or type(getattr(real, "__self__", None)) in (str, list, dict, set, tuple))
    if isinstance(real, types.MethodDescriptorType):
        return real.__objclass__ is str
    name = traits.full_name(kind)
    return name in ("functools.partial", "operator.itemgetter") or (
        name == "operator.attrgetter" and "__" not in repr(real))


class _Dummy:
    """It holds nothing itself, where the bytes could overwrite it."""

    __slots__ = ()

    def __new__(cls, real: Any, uses: list[str]) -> _Dummy:
        dummy = super().__new__(cls)
        storage.graphs.dummies[id(dummy)] = dummy, real, uses
        return dummy

    def _note_use(self) -> None:
        _, real, uses = storage.graphs.dummies[id(self)]
        named = isinstance(real, (type, types.FunctionType, types.BuiltinFunctionType, types.MethodType))
        uses.append(real.__qualname__ if named else f"a {type(real).__name__}")

    def __call__(self, *args: Any, **kwargs: Any) -> Any:
        if _is_called_by_game() and _is_safe_for_hooks(_real(self)):
            return _real(self)(*args, **kwargs)
        return self._note_use()

    @property  # type: ignore[misc]
    def __class__(self) -> type:
        return type(_real(self)) if _is_called_by_game() else _Dummy

    def __instancecheck__(self, value: Any) -> bool:
        return isinstance(_real(value), _real(self))

    def __eq__(self, other: Any) -> bool:
        return _real(self) is _real(other)

    def __hash__(self) -> int:
        return object.__hash__(_real(self))

    def __setattr__(self, name: str, value: Any) -> None:
        if not _is_called_by_game():
            self._note_use()
        elif naming.is_game_class(type(_real(self))):
            setattr(_real(self), name, value)

    def __iter__(self) -> _Dummy:
        return self

    __reversed__ = __iter__

    def __next__(self) -> None:
        self._note_use()
        raise StopIteration

    def __getattr__(self, name: str) -> Any:
        if id(self) not in storage.graphs.dummies:
            raise AttributeError(name)
        _, real, uses = storage.graphs.dummies[id(self)]
        value = getattr(real, name)
        is_harmless = type(value) in _PLAIN or _is_called_by_game() and not isinstance(real, types.ModuleType)
        return value if is_harmless else _Dummy(value, uses)


def _real(value: Any) -> Any:
    known = storage.graphs.dummies
    return known[id(value)][1] if type(value) is _Dummy and id(value) in known else value


def _can_act(kind: type) -> bool:
    if issubclass(kind, (list, dict, *traits.VALUES)):
        return hasattr(kind, "__next__") or traits.owner_of(kind, "__call__") is not None
    looks_up = traits.owner_of(kind, "__getitem__")
    return bool(traits.owner_of(kind, "__call__", "__next__")
                or looks_up and naming.is_engine_module(looks_up.__module__))


class Rehearsal(Guard):
    def __init__(self, strict: bool = False) -> None:
        super().__init__(strict)
        self._uses: list[str] = []

    def verdict(self) -> Guard:
        """The guard for the real load, which leaves out what failed here. Raises Refused."""
        self.undo.restore()
        storage.graphs.dummies = {address: entry for address, entry in storage.graphs.dummies.items()
                                  if entry[2] is not self._uses}
        if self._uses:
            raise Refused(f"a save may not call {self._uses[0]}")
        guard = Guard(self._strict)
        guard.given_up, guard._scripts = self.given_up, self._scripts
        return guard

    def before_game_code(self) -> None:
        self.undo.note_game()

    def own(self, value: Any) -> Any:
        return super().own(_real(value))

    def plain_maker(self, kind: Any) -> Any:
        real = _real(kind)
        maker = None if not isinstance(real, type) or _can_act(real) else super().plain_maker(real)
        return maker and (lambda _: maker(real))

    def make(self, recipe: tuple[Any, ...], is_filled: bool, number: int, holds_loss: bool) -> tuple[Any, Any, bool]:
        if recipe[0] in ("old call", "old new"):
            recipe = self.read_recipe((recipe[0], _real(recipe[1]), *recipe[2:]))
        verb = recipe[0]
        # The guard looks at these itself. The rest is only data.
        named = {"call": 3, "class": 2, "member": 2, "method": 2, "new": 2, "own new": 2, "inherit": 2}.get(verb, 1)
        recipe = (*map(_real, recipe[:named]), *recipe[named:])
        if verb == "class":
            recipe = (*recipe[:4], tuple(map(_real, tuple.__iter__(recipe[4]))), *recipe[5:])
        if verb == "call" and getattr(recipe[2], "__name__", "") in ("_array_reconstructor", "GenericAlias"):
            recipe = (*recipe[:3], _real(recipe[3]), *recipe[4:])
        made, _, takes_fields = super().make(recipe, is_filled, number, holds_loss)
        return made, self._shown(made, verb), takes_fields

    def _shown(self, made: Any, verb: str) -> Any:
        if made is LOST or type(made) in (*_PLAIN, _Dummy) or verb == "member" or naming.is_game_class(made):
            return made
        is_long = type(made) is range and bool(made[_LONGEST_RANGE:])
        is_live = verb in NAMING_VERBS or not self.has_made(made)
        return _Dummy(made, self._uses) if is_long or is_live or _can_act(type(made)) else made

    def _new(self, kind: Any, *arguments: Any) -> Any:
        """Past the game's `__new__`, which might hand out a live object."""
        self.check_class(kind)
        return super()._new(kind, *arguments) if arguments else traits.blank(kind)

    def call(self, kind: Any, maker: Any, arguments: tuple[Any, ...]) -> Any:
        if maker in (iter, reversed) and len(arguments) == 1 and type(arguments[0]) is _Dummy:
            return _Dummy(_real(arguments[0]), self._uses)
        return super().call(kind, _real(maker), arguments)

    def finish(self, target: Any, attributes: Any, slots: tuple[Any, ...], states: tuple[Any, ...], number: int,
               holds_loss: bool) -> None:
        if type(target) is not _Dummy:
            super().finish(target, attributes, slots, states, number, holds_loss)

    def _finish_class(self, kind: type, members: Any) -> None:
        """Its own methods are the game's code, as those of any other class are."""
        def is_own(function: Any) -> bool:
            return isinstance(function, types.FunctionType) and function.__code__.co_qualname.endswith(
                f"{kind.__name__}.{function.__code__.co_name}")

        super()._finish_class(kind, {name: _real(member) if is_own(_real(member)) else member
                                     for name, member in dict.items(members)})
