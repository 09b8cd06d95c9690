"""The clock and random numbers, as the story reads them.

A place inside a statement is found again by running the statement from its start, which must then see what it saw the
first time. So each reading of the clock is noted, and Python's own generator is part of every snapshot.
"""

from __future__ import annotations

import os
import sys
import time
from _thread import get_ident
from _weakref import ref

import _emaki
from emaki.core.python_versions import INLINED
from emaki.core.state import namespaces
from emaki.core.stores import store
from emaki.runtime.rollback import dice, tracking
from emaki.runtime.state import runtime

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Callable

    from emaki.runtime.rollback.moments import Readings

# A loop that waits for the clock reads it without end, so past this many only the latest reading of a clock is kept.
_MANY_READINGS = 10_000
_MOST_READINGS = 200_000
_MOST_INIT_GENERATORS = 16
_GENERATORS = "generators"
# With no more arguments than this, each of these tells the present time.
_CLOCKS = dict(time=0, time_ns=0, monotonic=0, monotonic_ns=0, perf_counter=0, perf_counter_ns=0, localtime=0, gmtime=0,
               ctime=0, asctime=0, strftime=1, process_time=0, process_time_ns=0, thread_time=0, thread_time_ns=0,
               clock_gettime=1, clock_gettime_ns=1)
_MAIN = get_ident()
_urandom = os.urandom
_chance = runtime.chance


def _read(key: str, read: Callable[..., Any], *arguments: Any, **named: Any) -> Any:
    readings = _chance.current_readings() if get_ident() == _MAIN else None
    if readings is None:
        return read(*arguments, **named)
    earlier = _chance.to_replay.get(key)
    value = earlier.pop() if earlier else read(*arguments, **named)
    if len(readings) >= _MANY_READINGS and readings[-1][0] == key and not key.startswith(("urandom", "seed")):
        readings.pop()
    if len(readings) < _MOST_READINGS:
        readings.append((key, value))
    return value


class Source:
    """Stands for a function of the library's. It is no function itself, which a class would bind."""

    _rolls_back = False

    def __init__(self, read: Any, module: str, most_arguments: int) -> None:
        self._read = read
        self._most_arguments = most_arguments
        self.__module__ = module
        self.__name__ = self.__qualname__ = str(read.__name__)

    def __call__(self, *arguments: Any, **named: Any) -> Any:
        caller = sys._getframe().f_back
        package = str(caller.f_globals.get("__name__")).partition(".")[0] if caller else "emaki"
        # The engine and the library need the true time, as for a timeout.
        is_games = package not in sys.stdlib_module_names and package != "emaki" or package in ("random", "uuid")
        if caller is None or not is_games or len(arguments) > self._most_arguments:
            return self._read(*arguments, **named)
        while caller.f_code.co_name in INLINED and caller.f_back:
            caller = caller.f_back
        return _read(f"{self.__name__} {caller.f_code.co_name}", self._read, *arguments, **named)

    def __reduce__(self) -> str:
        return self.__name__


def noted(name: str, read: Callable[[], Any]) -> Any:
    """For the engine's own functions that tell the story what time it is."""
    return _read(name, read)


def _watch_datetime(module: Any) -> None:
    def watch(kind: type, name: str) -> None:
        original = vars(kind)[name]

        def method(own: type, *arguments: Any, **named: Any) -> Any:
            read = original.__get__(None, own)
            if sys._getframe(1).f_globals.get("__name__", "").partition(".")[0] in sys.stdlib_module_names:
                return read(*arguments, **named)
            return _read(f"{name} {own.__name__}", read, *arguments, **named)

        method.__name__ = name
        _emaki.script.add_method(kind, name, classmethod(method))

    watch(module.datetime, "now")
    watch(module.datetime, "utcnow")
    watch(module.date, "today")


def _is_games_own(generator: Any) -> bool:
    """For its `seed`. The library's generators, such as that of `tempfile`, must not repeat."""
    caller: Any = sys._getframe(2)
    while caller.f_back and caller.f_globals.get("__name__") == "random":
        caller = caller.f_back
    package = str(caller.f_globals.get("__name__")).partition(".")[0]
    return package not in sys.stdlib_module_names and tracking.rolls_back(type(generator))


def _note_generator_of_init(generator: Any) -> None:
    _chance.init_seedings += 1
    alive = {number: each for number, each in _chance.of_init.items() if each() not in (None, generator)}
    _chance.of_init = alive | ({_chance.init_seedings: ref(generator)} if len(alive) < _MOST_INIT_GENERATORS else {})


def _watch_random(module: Any) -> None:
    original = module.Random.seed

    def seed(self: Any, a: Any = None, version: int = 2) -> None:
        if a is not None:
            _chance.seeded.add(id(self))
        if not namespaces.after_init and self is not module._inst and _is_games_own(self):
            _note_generator_of_init(self)
        original(self, _read("seed", _chance.new_seed) if a is None else a, version)

    module.Random.seed = seed
    module.seed = module._inst.seed
    original(module._inst, _chance.first_seed)
    _chance.random = module


class _AfterImport:
    """These modules are slow to import, and most games do not."""

    def __init__(self) -> None:
        self._watchers = {"datetime": _watch_datetime, "random": _watch_random}

    def find_spec(self, name: str, path: Any = None, target: Any = None) -> Any:
        if name not in self._watchers:
            return None
        import types
        from importlib.machinery import PathFinder
        spec: Any = PathFinder.find_spec(name)
        loader = spec.loader

        def run_and_watch(module: Any) -> None:
            spec.loader = module.__loader__ = loader
            loader.exec_module(module)
            self._watchers.pop(name)(module)

        # Not the loader itself, which may serve every module of a zip file.
        spec.loader = types.SimpleNamespace(create_module=loader.create_module, exec_module=run_and_watch)
        return spec

    def install(self) -> None:
        for name in self._watchers.keys() & sys.modules.keys():
            self._watchers.pop(name)(sys.modules[name])
        sys.meta_path.insert(0, self)


def install(current_readings: Callable[[], Readings | None]) -> None:
    """Before any of the game's code has run."""
    _chance.current_readings = current_readings
    vars(time).update({name: Source(getattr(time, name), "time", most) for name, most in _CLOCKS.items()
                       if hasattr(time, name)})
    vars(os).update(urandom=Source(_urandom, "os", 1))
    _AfterImport().install()


def fix_seeds(new_seed: Callable[[], int]) -> None:
    """Before `install`, for runs that must repeat."""
    _chance.new_seed, _chance.first_seed = new_seed, 0


def _python_state() -> Any:
    return _chance.random.getstate() if _chance.random else _chance.first_seed


def _set_python_state(noted: Any) -> None:
    """A number is the seed that the generator was to have when it was first imported."""
    if type(noted) is int:
        _chance.first_seed = noted
    if type(noted) is tuple or type(noted) is int and _chance.random:
        import random
        random.setstate(noted if type(noted) is tuple else random.Random(noted).getstate())


def _init_states() -> tuple[tuple[int, Any], ...]:
    return tuple((number, _chance.random.Random.getstate(generator)) for number, each in _chance.of_init.items()
                 if (generator := each()) is not None)


def _put_states(of_dice: Any, of_python: Any, of_init: Any = ()) -> None:
    dice.set_state(*of_dice)
    _set_python_state(of_python)
    for number, noted in of_init:
        if number in _chance.of_init and (generator := _chance.of_init[number]()) is not None:
            _chance.random.Random.setstate(generator, noted)


def before_snapshot() -> None:
    if (now := _python_state()) != store._python_dice:
        store._python_dice = now
    if _chance.of_init and (now := _init_states()) != store._init_dice:
        store._init_dice = now


def generators() -> tuple[Any, ...]:
    """The state of `renpy.random`, that of Python's `random`, and those of the generators that init code has made."""
    return dice.get_state(), _python_state(), _init_states()


def generators_of_snapshot() -> tuple[Any, ...]:
    """Just after one has been restored."""
    return dice.get_state(), store._python_dice, store._init_dice


def set_generators(states: tuple[Any, ...]) -> None:
    _put_states(*states)
    _chance.seeded.clear()


def leave_replay(states: tuple[Any, Any]) -> None:
    """Gives each generator the state that it is to go on from, unless that is None or the game has seeded it."""
    _chance.to_replay = {}
    if states[0] is not None and id(store._dice) not in _chance.seeded:
        dice.set_state(*states[0])
    if states[1] is not None and not (_chance.random and id(_chance.random._inst) in _chance.seeded):
        _set_python_state(states[1])


def changes_since(before: tuple[Any, ...]) -> Readings:
    """What the readings after an interaction start with. Screens draw numbers too, and do not run in a replay."""
    now = generators()
    return [] if now == before else [(_GENERATORS, now)]


def replay(readings: Readings) -> Readings:
    """Has the story read these next. Returns what its new readings start with."""
    _chance.to_replay = {}
    for key, value in reversed(readings):
        _chance.to_replay.setdefault(key, []).append(value)
    states = _chance.to_replay.pop(_GENERATORS, [])
    for each in states:
        _put_states(*each)
    return [(_GENERATORS, each) for each in states]
