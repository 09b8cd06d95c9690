"""`renpy.random`, which gives the same numbers again after a rollback."""

from __future__ import annotations

import os

from emaki.core.state import process
from emaki.core.stores import store
from emaki.runtime.state import runtime

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_OF_THE_GENERATOR = ("random", "getstate", "setstate", "getrandbits", "gauss")


def _generator() -> Any:
    """It is a variable of the store. It is made at first use, since importing `random` is slow."""
    if store._dice is None:
        import random
        store._dice = random.Random(store._dice_seed)
    return store._dice


def _make_methods() -> Any:
    import random

    class Methods(random.Random):
        """With only `random` replaced, a seed gives the same whole numbers as it does in Ren'Py."""

        def __init__(self) -> None:
            pass  # It has no state of its own.

        def random(self) -> Any:
            return _generator().random()

        # Earlier Pythons took a dict's keys and a set.
        def choice(self, seq: Any) -> Any:
            return super().choice(seq if hasattr(seq, "__getitem__") else list(seq))

        def sample(self, population: Any, k: int, **options: Any) -> Any:
            return super().sample(list(population), k, **options)

    return Methods()


class DiceMethod:
    """Such as `renpy.random.randint`. It holds no generator, so it can be kept anywhere."""

    _rolls_back = False

    def __init__(self, name: str) -> None:
        self.__name__ = name

    def __call__(self, *arguments: Any, **named: Any) -> Any:
        name = self.__name__
        owner = _generator() if name in _OF_THE_GENERATOR else runtime.chance.dice_methods
        return getattr(owner, name)(*arguments, **named)

    def __reduce__(self) -> Any:
        return getattr, (dice, self.__name__)


class Dice:
    _rolls_back = False

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_"):
            raise AttributeError(name)
        if name == "Random":
            return type(_generator())
        runtime.chance.dice_methods = runtime.chance.dice_methods or _make_methods()
        if not callable(found := getattr(runtime.chance.dice_methods, name)):
            return found
        return vars(self).setdefault(name, DiceMethod(name))

    def seed(self, a: Any = None, version: int = 2) -> None:
        """Earlier Pythons took any value, such as a date."""
        _generator().seed(a if a is None or isinstance(a, (int, float, str, bytes, bytearray)) else hash(a), version)

    def __reduce__(self) -> str:
        return "dice"


dice = Dice()


def reseed() -> None:
    store._dice = None
    store._dice_seed = int.from_bytes(os.urandom(8), "little") if process.fixed_seed is None else process.fixed_seed


def get_state() -> tuple[Any, Any]:
    return store._dice_seed, store._dice and store._dice.getstate()


def set_state(seed: Any, numbers: Any) -> None:
    store._dice_seed = seed
    if numbers is None:
        store._dice = None
    else:
        _generator().setstate(numbers)
