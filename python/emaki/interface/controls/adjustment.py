"""`ui.adjustment`: the number that a bar or a viewport shows and moves."""

from __future__ import annotations

import _emaki
from emaki.runtime.screens import get_displayable

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class Adjustment:
    """A value from 0 to `range`."""

    def __init__(self, range: Any = 1, value: Any = 0, step: Any = None, page: Any = None, changed: Any = None,
                 adjustable: bool | None = None, ranged: Any = None, force_step: Any = False,
                 raw_changed: Any = None) -> None:
        self._range = range
        self._value = value
        self._step = step
        self._page = page
        self._viewport_page: int | None = None
        self.changed = changed
        self.adjustable = True if adjustable is None and (changed or raw_changed) else adjustable
        self.ranged = ranged
        self.force_step = force_step
        self.raw_changed = raw_changed

    @property
    def value(self) -> Any:
        # What is asked for is kept, since a viewport may yet widen the range.
        return max(min(self._value, self._range), 0)

    @value.setter
    def value(self, value: Any) -> None:
        if value != self._value:
            self._value = value
            _emaki.refresh()

    @property
    def range(self) -> Any:
        return self._range

    @range.setter
    def range(self, range: Any) -> None:
        if range != self._range:
            self._range = range
            _emaki.refresh()

    @property
    def page(self) -> Any:
        if self._page is not None:
            return self._page
        return self._range / 10 if self._viewport_page is None else self._viewport_page

    @page.setter
    def page(self, page: Any) -> None:
        self._page = page

    @property
    def step(self) -> Any:
        if self._step is not None:
            return self._step
        if self._page or self._viewport_page:
            return self.page / 10
        return self._range / 10 if isinstance(self._range, float) else 1

    @step.setter
    def step(self, step: Any) -> None:
        self._step = step

    def get_value(self) -> Any:
        return self.value

    def get_range(self) -> Any:
        return self.range

    def set_value(self, value: Any) -> None:
        self.value = value

    def set_range(self, range: Any) -> None:
        self.range = range

    def update(self) -> None:
        _emaki.refresh()

    def change(self, value: Any) -> Any:
        """Moves to `value`, kept within the range. If that is a change, returns what `changed` does."""
        if self.raw_changed is not None:
            self.raw_changed(self, value)
        before = self.value
        self.value = max(min(value, self._range), 0)
        return self.changed(self._value) if self.changed is not None and self._value != before else None

    def show(self, value: Any, range: Any) -> None:
        """For use during layout, which is about to read the result: nothing is told."""
        self._value = value
        self._range = range

    def fit(self, range: int, page: int, value: Any, distance: float) -> None:
        """Takes a viewport's measurements during its layout. With a `value` of None it stays where it was."""
        resized = (range, page) != (self._range, self._viewport_page)
        self._viewport_page = page
        self.show(max(min((self._value if value is None else value) + (distance or 0), range), 0), range)
        if self.adjustable is None:
            self.adjustable = True
        if resized and self.ranged is not None:
            self.ranged(self)


class BarSource:
    """An adjustment, with what a bar made it from."""

    def __init__(self, source: Any, adjustment: Adjustment) -> None:
        self.source = source
        self.adjustment = adjustment


def unwrap(that: Adjustment | BarSource) -> Adjustment:
    return that.adjustment if isinstance(that, BarSource) else that


def adjustment_of(id: str, field: str) -> Adjustment:
    """An adjustment of the bar or viewport that has this id in the current screen."""
    that = getattr(get_displayable(None, id), field, None)
    if that is None:
        raise LookupError(f"this screen has no {'bar' if field == 'adjustment' else 'viewport'} with the id {id!r}")
    return unwrap(that)
