"""`renpy.random`, which gives the same numbers again after a rollback."""

from __future__ import annotations

import os

from emaki.stores import store

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class Dice:
    """Its generator is a variable of the store. It is made at first use, since importing `random` is slow."""

    fixed_seed: int | None = None  # For tests.

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_"):
            raise AttributeError(name)
        if store._random is None:
            import random
            store._random = random.Random(store._random_seed)
        return type(store._random) if name == "Random" else getattr(store._random, name)

    def __reduce__(self) -> str:
        return "dice"


dice = Dice()


def shake() -> None:
    store._random = None
    store._random_seed = int.from_bytes(os.urandom(8), "little") if Dice.fixed_seed is None else Dice.fixed_seed
