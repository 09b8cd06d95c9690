"""Looking at statements that have yet to run."""

from __future__ import annotations

import _emaki
from emaki.core import stores

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class Scry:
    """What is known of one statement. A field that does not apply to it is None."""

    def __init__(self, name: str) -> None:
        self.__dict__.update(_emaki.script.describe(name) or {}, name=name)

    def __getattr__(self, name: str) -> Any:
        if name.startswith("__"):
            raise AttributeError(name)
        return None

    @property
    def who(self) -> Any:
        if self._who is None:
            return None
        return eval(self._who or "narrator", vars(stores.store), stores.speakers())

    def next(self) -> Scry | None:
        """None unless just one statement can follow."""
        return Scry(self._next) if self._next else None
