"""Actions that change a variable, a field, an item or a set."""

from __future__ import annotations

from emaki.core.action import StockAction
from emaki.interface.controls.places import Field, Place, ScreenVariable, Variable, local_variable
from emaki.runtime.events import restart_interaction

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Iterable


class _Change(StockAction):
    place: Place

    def __call__(self) -> None:
        self.place.set(self.next_value())
        restart_interaction()

    def next_value(self) -> Any:
        raise NotImplementedError


class _Set(_Change):
    """Assigns a value, and is selected while that is there."""

    def __init__(self, place: Place, value: Any) -> None:
        self.place = place
        self.value = value

    def next_value(self) -> Any:
        return self.value

    def get_selected(self) -> bool:
        return self.place.holds(self.value)


class _Toggle(_Change):
    """Goes between two values, or between true and false, and is selected at the first."""

    def __init__(self, place: Place, true_value: Any, false_value: Any) -> None:
        self.place = place
        self.true_value = true_value
        self.false_value = false_value

    def _values(self) -> tuple[Any, Any]:
        return (True if self.true_value is None else self.true_value,
                False if self.false_value is None else self.false_value)

    def next_value(self) -> Any:
        if self.true_value is None and self.false_value is None:
            return not self.place.get()
        return self._values()[self.get_selected()]

    def get_selected(self) -> bool:
        if self.true_value is not None or self.false_value is not None:
            return self.place.holds(self._values()[0])
        try:
            return bool(self.place.get())
        except (AttributeError, LookupError):
            return False


class _Cycle(_Change):
    """Goes to the next of some values."""

    def __init__(self, place: Place, values: Iterable[Any], reverse: bool, loop: bool) -> None:
        self.place = place
        self.values = tuple(values)[::-1 if reverse else 1]
        self.loop = loop
        if not self.values:
            raise ValueError(f"{type(self).__name__} needs at least one value")

    def next_value(self) -> Any:
        value = self.place.get()
        index = self.values.index(value) + 1 if value in self.values else 0
        if index == len(self.values) and not self.loop:
            raise IndexError(f"{type(self).__name__} has no value after {value!r}, and does not loop")
        return self.values[index % len(self.values)]

    def get_sensitive(self) -> bool:
        return self.loop or not self.place.holds(self.values[-1])


class _Increment(_Change):
    """Adds an amount."""

    def __init__(self, place: Place, amount: Any) -> None:
        self.place = place
        self.amount = amount

    def next_value(self) -> Any:
        return self.place.get() + self.amount


class SetVariable(_Set):
    def __init__(self, name: str, value: Any) -> None:
        super().__init__(Variable(name), value)


class SetScreenVariable(_Set):
    def __init__(self, name: str, value: Any) -> None:
        super().__init__(ScreenVariable(name), value)


class SetLocalVariable(_Set):
    def __init__(self, name: str, value: Any) -> None:
        super().__init__(local_variable(name), value)


class SetField(_Set):
    def __init__(self, object: Any, field: str, value: Any) -> None:
        super().__init__(Field(object, field), value)


class SetDict(_Set):
    def __init__(self, dict: Any, key: Any, value: Any) -> None:
        super().__init__(Place(dict, key), value)


class ToggleVariable(_Toggle):
    def __init__(self, name: str, true_value: Any = None, false_value: Any = None) -> None:
        super().__init__(Variable(name), true_value, false_value)


class ToggleScreenVariable(_Toggle):
    def __init__(self, name: str, true_value: Any = None, false_value: Any = None) -> None:
        super().__init__(ScreenVariable(name), true_value, false_value)


class ToggleLocalVariable(_Toggle):
    def __init__(self, name: str, true_value: Any = None, false_value: Any = None) -> None:
        super().__init__(local_variable(name), true_value, false_value)


class ToggleField(_Toggle):
    def __init__(self, object: Any, field: str, true_value: Any = None, false_value: Any = None) -> None:
        super().__init__(Field(object, field), true_value, false_value)


class ToggleDict(_Toggle):
    def __init__(self, dict: Any, key: Any, true_value: Any = None, false_value: Any = None) -> None:
        super().__init__(Place(dict, key), true_value, false_value)


class CycleVariable(_Cycle):
    def __init__(self, name: str, values: Iterable[Any], *, reverse: bool = False, loop: bool = True) -> None:
        super().__init__(Variable(name), values, reverse, loop)


class CycleScreenVariable(_Cycle):
    def __init__(self, name: str, values: Iterable[Any], *, reverse: bool = False, loop: bool = True) -> None:
        super().__init__(ScreenVariable(name), values, reverse, loop)


class CycleLocalVariable(_Cycle):
    def __init__(self, name: str, values: Iterable[Any], *, reverse: bool = False, loop: bool = True) -> None:
        super().__init__(local_variable(name), values, reverse, loop)


class CycleField(_Cycle):
    def __init__(self, object: Any, field: str, values: Iterable[Any], *, reverse: bool = False,
                 loop: bool = True) -> None:
        super().__init__(Field(object, field), values, reverse, loop)


class CycleDict(_Cycle):
    def __init__(self, dict: Any, key: Any, values: Iterable[Any], *, reverse: bool = False, loop: bool = True) -> None:
        super().__init__(Place(dict, key), values, reverse, loop)


class IncrementVariable(_Increment):
    def __init__(self, name: str, amount: Any = 1) -> None:
        super().__init__(Variable(name), amount)


class IncrementScreenVariable(_Increment):
    def __init__(self, name: str, amount: Any = 1) -> None:
        super().__init__(ScreenVariable(name), amount)


class IncrementLocalVariable(_Increment):
    def __init__(self, name: str, amount: Any = 1) -> None:
        super().__init__(local_variable(name), amount)


class IncrementField(_Increment):
    def __init__(self, object: Any, field: str, amount: Any = 1) -> None:
        super().__init__(Field(object, field), amount)


class IncrementDict(_Increment):
    def __init__(self, dict: Any, key: Any, amount: Any = 1) -> None:
        super().__init__(Place(dict, key), amount)


class _Membership(StockAction):
    def __init__(self, set: Any, value: Any) -> None:
        self.place = Place(set, value)

    def _is_member(self) -> bool:
        return self.place.key in self.place.owner

    def _make_member(self, wanted: bool) -> None:
        members, value = self.place.owner, self.place.key
        if wanted:
            (members.append if isinstance(members, list) else members.add)(value)
        elif value in members:
            members.remove(value)
        restart_interaction()


class AddToSet(_Membership):
    """Adds a value to a set or a list, and is insensitive while it is there."""

    def __call__(self) -> None:
        self._make_member(True)

    def get_sensitive(self) -> bool:
        return not self._is_member()


class RemoveFromSet(_Membership):
    """Takes a value from a set or a list, and is sensitive while it is there."""

    def __call__(self) -> None:
        self._make_member(False)

    def get_sensitive(self) -> bool:
        return self._is_member()


class ToggleSetMembership(_Membership):
    """Adds or removes a value, and is selected while it is there."""

    def __call__(self) -> None:
        self._make_member(not self._is_member())

    def get_selected(self) -> bool:
        return self._is_member()
