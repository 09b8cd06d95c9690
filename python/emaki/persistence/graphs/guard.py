"""Building from bytes that this computer did not write: it makes data, and changes nothing that was there before.

Such bytes may name what is harmless, and what the game's own scripts name. They may call less: the constructors of
plain library types, and what a class's own `__reduce__` names.
"""

from __future__ import annotations

import copyreg
import sys
import types

from emaki.core.state import namespaces
from emaki.persistence.graphs import class_traits as traits, naming
from emaki.persistence.graphs.builder import Builder
from emaki.runtime.rollback.records import Refused

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from emaki.persistence.graphs.script_names import ScriptNames

_HARMLESS_MODULES = frozenset("""abc array bisect calendar cmath collections collections.abc copy datetime decimal enum
    fractions functools heapq itertools json math operator random re statistics string textwrap time types typing uuid
    zoneinfo""".split())
_HARMLESS_NAMES = {
    "builtins": """Ellipsis NotImplemented abs all any ascii bin bool bytearray bytes callable chr classmethod complex
        dict divmod enumerate filter float format frozenset hash hex int isinstance issubclass iter len list map max min
        next object oct ord pow print property range repr reversed round set slice sorted staticmethod str sum tuple
        type zip""".split(),
    "io": ["BytesIO", "StringIO"],
    "pathlib": ["Path", "PurePath", "PurePosixPath", "PureWindowsPath"],
}
# Calling one of these does nothing but make it. So it is with the classes of `itertools`, and with exceptions.
_CONSTRUCTORS = frozenset("""array.array array._array_reconstructor builtins.bytearray builtins.classmethod
    builtins.complex builtins.enumerate builtins.filter builtins.frozenset builtins.iter builtins.map builtins.property
    builtins.range builtins.reversed builtins.set builtins.slice builtins.staticmethod builtins.zip
    collections.Counter collections.OrderedDict collections.defaultdict collections.deque datetime.date
    datetime.datetime datetime.time datetime.timedelta datetime.timezone decimal.Context decimal.Decimal
    fractions.Fraction functools.partial operator.attrgetter operator.itemgetter operator.methodcaller pathlib.Path
    pathlib.PurePosixPath pathlib.PureWindowsPath random.Random random.SystemRandom re._compile time.struct_time
    builtins.mappingproxy types.GenericAlias types.SimpleNamespace zoneinfo.ZoneInfo._unpickle""".split())
_MOST_ITEMS_OUT_OF_NOTHING = 1_000_000


def _public_name(value: Any) -> str:
    owner = getattr(value, "__self__", None)
    if isinstance(owner, type):
        return f"{_public_name(owner)}.{value.__name__}"
    if not isinstance(value, (type, types.FunctionType, types.BuiltinFunctionType)):
        return ""
    return ".".join(naming.name_of(value) or (str(value.__module__), value.__qualname__))


def _is_harmless(module: str, name: str) -> bool:
    return module in _HARMLESS_MODULES or name in _HARMLESS_NAMES.get(module, ()) or (
        module == "builtins" and name.endswith(("Error", "Exception", "Warning", "StopIteration")))


def _is_constructor(maker: Any) -> bool:
    name = _public_name(maker)
    return name in _CONSTRUCTORS or isinstance(maker, type) and (
        name.startswith("itertools.") or name.startswith("builtins.") and issubclass(maker, BaseException))


def _names_in(function: Any, seen: set[int]) -> tuple[set[str], list[Any]]:
    """The names in its code and in that of the game's functions which it names, and the globals among them."""
    function = getattr(function, "__func__", function)
    if not isinstance(function, types.FunctionType) or id(function) in seen:
        return set(), []
    seen.add(id(function))
    names: set[str] = set()
    codes = [function.__code__]
    while codes:
        names.update(codes[-1].co_names, codes[-1].co_freevars)
        codes += [each for each in codes.pop().co_consts if isinstance(each, types.CodeType)]
    named = [function.__globals__.get(name, sys.modules.get(name)) for name in names]
    for each in list(named):
        if naming.is_game_module(getattr(each, "__module__", None)):
            inner_names, inner = _names_in(each, seen)
            names, named = names | inner_names, named + inner
    return names, named


def _package(value: Any) -> str:
    owner = getattr(value, "__self__", None)
    module = getattr(owner if isinstance(owner, type) else value, "__module__", None)
    return str(module).partition(".")[0].lstrip("_")


def _is_named_in(reducer: Any, kind: type, maker: Any) -> bool:
    """A name alone will do only for the game's own functions. Any other must be the very thing that is named."""
    names, named = _names_in(reducer, set())
    name = getattr(maker, "__name__", None)
    if naming.is_game_module(getattr(reducer, "__module__", None)):
        if naming.is_game_module(getattr(maker, "__module__", None)) or _public_name(maker) in {
                f"builtins.{each}" for each in _HARMLESS_NAMES["builtins"]} or (
                type(getattr(maker, "__self__", None)) is dict and name in ("get", "__getitem__")):
            return name in names or any(each is maker for each in named)
    elif _package(maker) not in (_package(reducer), "copyreg"):
        return False
    owners = [kind, *(each for each in named if isinstance(each, (type, types.ModuleType)))]
    members = [getattr(owner, name, None) for owner in owners if isinstance(name, str) and name in names]
    return _package(maker) != "builtins" and any(
        each is maker or isinstance(each, (types.MethodType, types.BuiltinMethodType)) and each.__eq__(maker) is True
        for each in (*named, *members))


def _reducers(kind: type) -> list[Any]:
    own = [vars(base)[hook] for base in kind.__mro__[:-1] for hook in traits.REDUCERS if hook in vars(base)]
    return own + ([copyreg.dispatch_table[kind]] if kind in copyreg.dispatch_table else [])


def _is_asked_for(kind: Any, maker: Any) -> bool:
    """Whether the way in which `kind` saves itself may be to call `maker`."""
    if not isinstance(kind, type):
        return False
    if maker is kind:
        return bool(_reducers(kind)) and not kind.__module__.lstrip("_").startswith("io")
    return any(_is_named_in(reducer, kind, maker) for reducer in _reducers(kind))


def _saves_a_state(kind: Any, value: Any) -> bool:
    """Whether an honest save of this object, which the game holds, would go on to fill it."""
    if not (isinstance(kind, type) and isinstance(value, kind)):
        return False
    try:
        reducer = copyreg.dispatch_table.get(kind)
        return len(reducer(value) if reducer else value.__reduce_ex__(4)) > 2
    except AttributeError:
        return True  # It is still blank.


def _check_arguments(maker: Any, arguments: Any) -> None:
    """A few bytes must not ask for all the memory, or all the time."""
    if not isinstance(maker, type):
        return
    counts = [each for each in arguments if type(each) is int]
    if issubclass(maker, (bytes, bytearray)) and counts:
        raise Refused("a save may not ask for empty bytes")
    if maker.__name__.startswith(("combinations", "permutations")) and max(counts,
                                                                           default=0) > _MOST_ITEMS_OUT_OF_NOTHING:
        raise Refused(f"a save may not make {maker.__name__} of that length")
    if traits.derives_from(maker, "fractions.Fraction") and len(counts) != len(arguments) and not (
            len(arguments) == 1 and type(arguments[0]) is str and "e" not in arguments[0].lower()):
        raise Refused("a save may not make a Fraction in that way")


class Guard(Builder):
    _scripts: ScriptNames | None = None

    def scripts(self) -> ScriptNames:
        if self._scripts is None:
            from emaki.persistence.graphs.script_names import ScriptNames
            self._scripts = ScriptNames()
        return self._scripts

    def _is_in_use(self, module: str) -> bool:
        """A file in the game's folder that the game never imports may be anything."""
        return naming.is_store(module) or naming.is_game_module(module) and all(
            part.isidentifier() for part in module.split(".")) and (
            module in sys.modules
                or self.scripts().imports(module) and module.rpartition(".")[2] in self.scripts().words)

    def _global(self, module: str, name: str) -> Any:
        refusal = Refused(f"{module}.{name} is not among the things that a save may hold")
        if any(part.startswith("__") for part in name.split(".")[1:]) or naming.is_engine_module(module):
            raise refusal
        if self._is_in_use(module):
            found = self._find_within(module, name)
            home = (found if hasattr(found, "__qualname__") else type(found)).__module__
            # A module's imports are not its own.
            if naming.is_game_module(home) or naming.is_store(module) and (
                    naming.is_engine_module(home) or isinstance(found, types.FunctionType)):
                return found
            raise refusal
        for found in () if _is_harmless(module, name) else self.scripts().things_called(name.rpartition(".")[2]):
            if naming.name_of(found) == (module, name) or getattr(found, "__module__", None) == module:
                return found
        if _is_harmless(module, name) or module.partition(".")[0] in sys.stdlib_module_names and (
                self.scripts().imports(module) and module in sys.modules):
            found = self._find_within(module, name)
            home = str(getattr(found, "__module__", None) or module).lstrip("_").partition(".")[0]
            is_own = home in (module.partition(".")[0], "builtins" if module == "types" else "")
            if is_own and not isinstance(found, types.ModuleType) and (
                    _is_harmless(module, name) or isinstance(found, type) or self._is_named_by_a_class(module, found)):
                return found
        raise refusal

    @staticmethod
    def _find_within(module: str, name: str) -> Any:
        """Only a class has names inside it."""
        outer = name.rpartition(".")[0]
        if outer and not isinstance(Guard._find_within(module, outer), type):
            raise Refused(f"{module}.{name} is not among the things that a save may hold")
        return naming.find(module, name)

    @staticmethod
    def _is_named_by_a_class(module: str, function: Any) -> bool:
        return any(_is_asked_for(kind, function) for kind in list(vars(sys.modules[module]).values()))

    def _module(self, name: str) -> Any:
        is_known_store = naming.is_store(name) and name[len("store."):] in namespaces.every
        if not (is_known_store or name in _HARMLESS_MODULES or not naming.is_store(name) and (
                self._is_in_use(name) or not naming.is_engine_module(name) and self.scripts().imports(name)
                and name.rpartition(".")[2] in self.scripts().words)):
            raise Refused(f"the module {name} is not among the things that a save may hold")
        return super()._module(name)

    def _method(self, owner: Any, name: str) -> Any:
        kind = owner if isinstance(owner, type) else type(owner)
        definer = traits.owner_of(kind, name) or kind
        module, _, own_name = _public_name(definer).rpartition(".")
        is_plain = not naming.is_library_class(definer) or module != "pathlib" and _is_harmless(
            module.lstrip("_"), own_name)
        is_own_maker = _public_name(kind) + "." + name in _CONSTRUCTORS
        if not (is_own_maker or is_plain and not name.startswith("__") or name in self.scripts().words):
            raise Refused(f"the method {name!r} is not among the things that a save may hold")
        found = super()._method(owner, name)
        if not callable(found):
            raise Refused(f"{name!r} is not a method of {kind.__name__}")
        return found

    def _function(self, module: str, place: Any, *cells: Any) -> Any:
        home = place[0]
        if not self._is_in_use(module) or isinstance(home, str) != (not naming.is_store(module)) or (
                home != module if isinstance(home, str) else module[len("store."):] not in namespaces.every):
            raise Refused(f"a save may not hold a function of {module}")
        return super()._function(module, place, *cells)

    def _class(self, metaclass: Any, module: str, name: str, bases: tuple[type, ...], slots: Any) -> Any:
        is_usual = metaclass is type or _public_name(metaclass) == "abc.ABCMeta"
        if not (is_usual
                or naming.is_game_class(metaclass) and issubclass(metaclass, type)) or not self._is_in_use(module):
            raise Refused("a save may not make such a class")
        for base in bases:
            self.check_class(base)
        return super()._class(metaclass, module, name, bases, slots)

    def check_class(self, kind: Any) -> None:
        from emaki.graphics.transform import ATLTransform
        if not isinstance(kind, type) or issubclass(kind, (type, types.ModuleType, types.FunctionType, types.CodeType,
                                                           ATLTransform)) or traits.is_enum(kind):
            raise Refused(f"a save may not make a {getattr(kind, '__name__', 'thing of no class')}")
        # Such an object acts when it is dropped. Those in memory are the only files that a save may hold.
        finalised = traits.owner_of(kind, "__del__")
        if finalised and naming.is_library_class(finalised) and not any(
                traits.derives_from(kind, f"_io.{name}") for name in _HARMLESS_NAMES["io"]):
            raise Refused(f"a save may not make a {kind.__name__}")

    def _new(self, kind: Any, *arguments: Any) -> Any:
        self.check_class(kind)
        _check_arguments(kind, arguments)
        if arguments and not traits.is_transparent(kind):
            raise Refused(f"a save may not make a {kind.__name__} in that way")
        return super()._new(kind, *arguments)

    def _own_new(self, kind: Any, arguments: tuple[Any, ...], named: dict[str, Any]) -> Any:
        self.check_class(kind)
        if type(arguments) is not tuple or type(named) is not dict or (arguments or named) and not (
                traits.owner_of(kind, *traits.NEW_ARGUMENTS, *traits.REDUCERS)):
            raise Refused(f"a save may not make a {kind.__name__} in that way")
        _check_arguments(kind, (*arguments, *named.values()))
        return super()._own_new(kind, arguments, named)

    def _inherit(self, kind: Any, *arguments: Any) -> Any:
        self.check_class(kind)
        if not naming.is_library_class(traits.owner_of(kind, *traits.REDUCERS, *traits.NEW_ARGUMENTS) or kind):
            raise Refused(f"a save may not make a {kind.__name__} in that way")
        _check_arguments(kind, arguments)
        return super()._inherit(kind, *arguments)

    def check_items(self, kind: type, items: Any, pairs: Any) -> None:
        is_container = issubclass(kind, (list, dict)) or traits.derives_from(kind, "collections.deque")
        if not (is_container or naming.is_game_class(kind)) or {type(items), type(pairs)} - {tuple, type(None)}:
            raise Refused(f"a save may not put items in a {kind.__name__}")

    def call(self, kind: Any, maker: Any, arguments: tuple[Any, ...]) -> Any:
        if isinstance(maker, type) and not _is_constructor(maker):
            self.check_class(maker)
        if not (_is_constructor(maker) or _is_asked_for(kind, maker)):
            raise Refused(f"a save may not call {getattr(maker, '__qualname__', 'an object')}")
        _check_arguments(maker, arguments)
        made = super().call(kind, maker, arguments)
        # The game's own function may find an object that exists, and `iter` hands an iterator back.
        if naming.is_game_module(getattr(maker, "__module__", None)):
            is_live = id(made) in self._shared and not _saves_a_state(kind, made)
        else:
            is_live = (not isinstance(maker, type) and traits.native_base(type(made)) is object
                       or isinstance(made, type) or any(made is each for each in arguments))
        if is_live:
            self._named[id(made)] = made
        return made
