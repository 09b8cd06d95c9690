"""Input values: where the text of an input lives, and which input has the caret."""

from __future__ import annotations

import _emaki
from emaki.core.action import Action, StockAction
from emaki.core.equality import DictEquality
from emaki.interface.controls.places import Field, Place, ScreenVariable, Variable, local_variable
from emaki.runtime.events import restart_interaction
from emaki.runtime.screens import current_screen, get_screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class _Caret:
    """Is with the value that an action chose, or else with the first default value of the newest screen."""

    def __init__(self) -> None:
        self.chosen: InputValue | None = None
        self.enabled = True
        self.seen: list[tuple[InputValue, Any]] = []
        self.present: list[InputValue] = []

    def begin_interaction(self) -> None:
        # An action may be run just before the interaction that shows its input.
        if any(value == self.chosen and not _is_shown(screen) for value, screen in self.seen):
            self.chosen, self.enabled = None, True
        self.seen = [entry for entry in self.seen if entry[0] == self.chosen]
        self.present = [value for value, _ in self.seen]

    def see(self, value: InputValue) -> None:
        # Inputs report in turn, so one that has not done so since this one last did is gone.
        if value in self.present:
            del self.present[:self.present.index(value) + 1]
        self.present.append(value)
        if all(known != value for known, _ in self.seen):
            screen = current_screen()
            self.seen.append((value, None if screen is None else (screen.tag, screen.layer)))
            if len(self.seen) > 1:
                _emaki.refresh()

    def holder(self) -> InputValue | None:
        shown = [(value, screen) for value, screen in self.seen if value in self.present and _is_shown(screen)]
        if any(value == self.chosen for value, _ in shown):
            return self.chosen if self.enabled else None
        defaults = [(value, screen) for value, screen in shown if value.default and value.editable]
        return next((value for value, screen in defaults if screen == defaults[-1][1]), None)

    def choose(self, value: InputValue | None, enabled: bool) -> None:
        self.chosen, self.enabled = value, enabled
        restart_interaction()


def _is_shown(screen: Any) -> bool:
    return screen is None or get_screen(*screen) is not None


caret = _Caret()


class _Switch(StockAction):
    """Gives a value the caret, takes it away, or with None does whichever is a change."""

    def __init__(self, value: InputValue, enable: bool | None) -> None:
        self.value = value
        self.enable = enable

    def __call__(self) -> None:
        if caret.holder() == self.value:
            caret.choose(self.value, self.enable is True)
        elif self.enable is not False:
            caret.choose(self.value, True)

    def get_selected(self) -> bool:
        return (caret.holder() == self.value) == (self.enable is not False)

    def get_sensitive(self) -> bool:
        return self.enable is False or bool(self.value.editable)


class DisableAllInputValues(StockAction):
    """Gives the caret back to the default input value, if there is one."""

    def __call__(self) -> None:
        caret.choose(None, True)


class InputValue:
    """The base of input values. A subclass defines `get_text` and `set_text`."""

    default = True
    editable = True
    returnable = False

    def get_text(self) -> Any:
        raise NotImplementedError(f"{type(self).__name__} must define get_text(self)")

    def set_text(self, s: str) -> None:
        raise NotImplementedError(f"{type(self).__name__} must define set_text(self, s)")

    def enter(self) -> Any:
        return self.get_text() if self.returnable else None

    def Enable(self) -> Action:
        return _Switch(self, True)

    def Disable(self) -> Action:
        return _Switch(self, False)

    def Toggle(self) -> Action:
        return _Switch(self, None)


class _PlaceInputValue(InputValue, DictEquality):
    place: Any

    def __init__(self, place: Place, default: bool, returnable: bool) -> None:
        self.place = place
        self.default = default
        self.returnable = returnable

    def get_text(self) -> Any:
        return self.place.get()

    def set_text(self, s: str) -> None:
        self.place.set(s)
        restart_interaction()


class VariableInputValue(_PlaceInputValue):
    """Edits a variable of the store, whose name may have dots."""

    def __init__(self, variable: str, default: bool = True, returnable: bool = False) -> None:
        super().__init__(Variable(variable), default, returnable)


class ScreenVariableInputValue(_PlaceInputValue):
    """Edits a variable of the outermost screen."""

    def __init__(self, variable: str, default: bool = True, returnable: bool = False) -> None:
        super().__init__(ScreenVariable(variable), default, returnable)


class LocalVariableInputValue(_PlaceInputValue):
    """Edits a variable of a used screen."""

    def __init__(self, variable: str, default: bool = True, returnable: bool = False) -> None:
        super().__init__(local_variable(variable), default, returnable)


class FieldInputValue(_PlaceInputValue):
    """Edits a field of an object."""

    # A game's subclass may set these two itself.
    place = property(lambda self: Field(self.object, self.field))

    def __init__(self, object: Any, field: str, default: bool = True, returnable: bool = False) -> None:
        vars(self).update(object=object, field=field, default=default, returnable=returnable)

    def __eq__(self, other: Any) -> bool:
        return type(self) is type(other) and self.place == other.place and super().__eq__(other)

    def __hash__(self) -> int:
        return super().__hash__()


class DictInputValue(_PlaceInputValue):
    """Edits an item of a dict or a list."""

    def __init__(self, dict: Any, key: Any, default: bool = True, returnable: bool = False) -> None:
        super().__init__(Place(dict, key), default, returnable)
