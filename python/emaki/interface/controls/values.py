"""Bar values: what a bar shows, and what moving it changes."""

from __future__ import annotations

from _emaki import audio
from emaki.core import mixers
from emaki.core.action import run
from emaki.core.equality import DictEquality
from emaki.core.units import whole_if_so
from emaki.interface.controls.adjustment import Adjustment, adjustment_of
from emaki.interface.controls.places import Field, Place, ScreenVariable, Variable, local_variable
from emaki.runtime.events import restart_interaction

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class BarValue:
    """The base of bar values. A subclass defines `get_adjustment`."""

    alt: Any = "Bar"

    def get_adjustment(self) -> Adjustment:
        raise NotImplementedError(f"{type(self).__name__} must define get_adjustment(self)")

    def get_style(self) -> tuple[Any, Any]:
        return "bar", "vbar"

    def get_tooltip(self) -> Any:
        return None

    def replaces(self, other: BarValue) -> None:
        return None

    def periodic(self, st: float) -> float | None:
        return None


class StaticValue(BarValue, DictEquality):
    """A value that the player cannot move."""

    def __init__(self, value: float = 0.0, range: float = 1.0) -> None:
        self.value = value
        self.range = range

    def get_adjustment(self) -> Adjustment:
        return Adjustment(self.range, self.value, adjustable=False)


class _MovingValue(BarValue):
    """Moves its adjustment as time passes. Only the arguments that it was made with count for equality."""

    def __init__(self, *arguments: Any) -> None:
        self.arguments = arguments
        self.adjustment = Adjustment(adjustable=False)

    def __eq__(self, other: Any) -> bool:
        return type(self) is type(other) and bool(self.arguments == other.arguments)

    def __hash__(self) -> int:
        return hash(type(self))

    def get_adjustment(self) -> Adjustment:
        return self.adjustment


class AnimatedValue(_MovingValue):
    """Slides to `value` in `delay` seconds, from `old_value` or from where the bar stood."""

    def __init__(self, value: float = 0.0, range: float = 1.0, delay: float = 1.0,
                 old_value: float | None = None) -> None:
        super().__init__(value, range, delay, old_value)
        self.value = value
        self.range = range
        self.delay = delay
        self.old_value = value if old_value is None else old_value
        self.start_time: float | None = None
        self.adjustment.show(self.old_value, range)

    def replaces(self, other: BarValue) -> None:
        if not isinstance(other, AnimatedValue):
            return
        if other.value == self.value:
            self.old_value, self.start_time = other.old_value, other.start_time
        else:
            self.old_value, self.start_time = other.adjustment.value, None

    def periodic(self, st: float) -> float | None:
        if self.start_time is None or st < self.start_time:
            self.start_time = st
        if self.old_value == self.value or st >= self.start_time + self.delay:
            self.adjustment.show(self.value, self.range)
            return None
        done = (st - self.start_time) / self.delay
        self.adjustment.show(self.old_value + (self.value - self.old_value) * done, self.range)
        return 0


class AudioPositionValue(_MovingValue):
    """How far a channel is through its file."""

    def __init__(self, channel: str = "music", update_interval: float = 0.1) -> None:
        super().__init__(channel, update_interval)
        self.channel = channel
        self.update_interval = update_interval

    def get_adjustment(self) -> Adjustment:
        self.adjustment.show(audio.get_position(self.channel) or 0.0, audio.get_duration(self.channel) or 1.0)
        return self.adjustment

    def periodic(self, st: float) -> float:
        self.get_adjustment()
        return self.update_interval


class _PlaceValue(BarValue, DictEquality):
    def __init__(self, place: Place, range: Any = None, max_is_zero: bool = False, style: str = "bar", offset: Any = 0,
                 step: Any = None, action: Any = None, force_step: Any = False, min: Any = None,
                 max: Any = None) -> None:
        if min is not None and max is not None:
            range, offset = max - min, min
        if range is None:
            raise TypeError(f"{type(self).__name__} needs a range, or both min and max")
        if step is None:
            step = 1 if isinstance(range, int) and range < 10 else range / 10
        self.place = place
        self.range = range
        self.max_is_zero = max_is_zero
        self.style = style
        self.offset = offset
        self.step = step
        self.action = action
        self.force_step = force_step

    def get_adjustment(self) -> Adjustment:
        value = self.place.get() - self.offset
        if self.max_is_zero:
            value = self.range if value == 0 else value - 1
        # So that a whole number stays one when a key moves it.
        step = whole_if_so(self.step) if isinstance(self.range, int) else self.step
        return Adjustment(self.range, value, step, changed=self.changed, force_step=self.force_step)

    def changed(self, value: Any) -> Any:
        if self.max_is_zero:
            value = 0 if value == self.range else value + 1
        self.place.set(value + self.offset)
        restart_interaction()
        return run(self.action)

    def get_style(self) -> tuple[Any, Any]:
        return self.style, "v" + self.style


class VariableValue(_PlaceValue):
    """Moves a variable of the store, whose name may have dots."""

    def __init__(self, variable: str, *args: Any, **kwargs: Any) -> None:
        super().__init__(Variable(variable), *args, **kwargs)


class ScreenVariableValue(_PlaceValue):
    """Moves a variable of the outermost screen."""

    def __init__(self, variable: str, *args: Any, **kwargs: Any) -> None:
        super().__init__(ScreenVariable(variable), *args, **kwargs)


class LocalVariableValue(_PlaceValue):
    """Moves a variable of a used screen."""

    def __init__(self, variable: str, *args: Any, **kwargs: Any) -> None:
        super().__init__(local_variable(variable), *args, **kwargs)


class FieldValue(_PlaceValue):
    """Moves a field of an object."""

    def __init__(self, object: Any, field: str, *args: Any, **kwargs: Any) -> None:
        super().__init__(Field(object, field), *args, **kwargs)


class DictValue(_PlaceValue):
    """Moves an item of a dict or a list."""

    def __init__(self, dict: Any, key: Any, *args: Any, **kwargs: Any) -> None:
        super().__init__(Place(dict, key), *args, **kwargs)


class MixerValue(BarValue, DictEquality):
    """Moves a mixer's volume, in decibels. A muted mixer stands at the bottom, and moving it unmutes it."""

    def __init__(self, mixer: str, step: float | None = None, force_step: Any = False) -> None:
        self.mixer = mixer
        self.step = step
        self.force_step = force_step

    def get_adjustment(self) -> Adjustment:
        return Adjustment(mixers.DECIBELS, mixers.audible_level(self.mixer) * mixers.DECIBELS, self.step,
                          changed=self.changed, force_step=self.force_step)

    def changed(self, value: float) -> None:
        mixers.set_level(self.mixer, value / mixers.DECIBELS)
        audio.set_mixer_mute(self.mixer, False)
        restart_interaction()

    def get_style(self) -> tuple[Any, Any]:
        return "slider", "vslider"


class XScrollValue(BarValue, DictEquality):
    """Scrolls the viewport with this id sideways."""

    _field = "xadjustment"

    def __init__(self, viewport: str) -> None:
        self.viewport = viewport

    def get_adjustment(self) -> Adjustment:
        return adjustment_of(self.viewport, self._field)

    def get_style(self) -> tuple[Any, Any]:
        return "scrollbar", "vscrollbar"


class YScrollValue(XScrollValue):
    """Scrolls the viewport with this id up and down."""

    _field = "yadjustment"
