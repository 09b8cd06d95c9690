"""A table about the engine's nodes, which go without telling Python."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Callable


class PrunedDict(dict[int, "Any"]):
    """Drops the values that are no longer live whenever it has doubled, so adding takes constant time on average."""

    def __init__(self, is_live: Callable[[Any], object]) -> None:
        super().__init__()
        self._is_live = is_live
        self._prune_at = 1

    def __setitem__(self, key: int, value: Any) -> None:
        if len(self) >= self._prune_at:
            for gone in [each for each, held in self.items() if not self._is_live(held)]:
                del self[gone]
            self._prune_at = 2 * len(self) + 1
        super().__setitem__(key, value)
