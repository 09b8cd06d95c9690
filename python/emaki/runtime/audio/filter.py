"""`renpy.audio.filter`. A filter is only its recipe, in the words that src/audio/filter.h reads."""

from __future__ import annotations

from emaki.core.equality import DictEquality

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class AudioFilter(DictEquality):
    def __init__(self, *words: Any) -> None:
        self.recipe = " ".join(map(str, words))


def recipe_of(filter: Any) -> str:
    """A list stands for a sequence."""
    if isinstance(filter, (list, tuple)):
        filter = Sequence(*filter)
    # Imported as `renpy.audio.filter`, this file makes a second set of classes.
    if not hasattr(filter, "recipe"):
        raise TypeError(f"{filter!r} is not an audio filter")
    return str(filter.recipe)


def _sides(delay: Any) -> tuple[float, float]:
    delays = delay if isinstance(delay, (list, tuple)) else [delay]
    return float(delays[0]), float(delays[:2][-1])


class Sequence(AudioFilter):
    def __init__(self, *filters: Any) -> None:
        super().__init__("sequence", len(filters), *map(recipe_of, filters))


class Null(Sequence):
    def __init__(self) -> None:
        super().__init__()


class Mix(AudioFilter):
    def __init__(self, *filters: Any) -> None:
        super().__init__("mix", len(filters), *map(recipe_of, filters))


class Multiply(AudioFilter):
    def __init__(self, multiplier: float) -> None:
        super().__init__("multiply", float(multiplier))


class Delay(AudioFilter):
    def __init__(self, delay: Any) -> None:
        super().__init__("delay", *_sides(delay))


class Comb(AudioFilter):
    def __init__(self, delay: Any, filter: Any = None, multiplier: float = 1.0, wet: bool = True) -> None:
        super().__init__("comb", *_sides(delay), float(multiplier), int(wet), recipe_of(filter or []))


class WetDry(Mix):
    def __init__(self, filter: Any, wet: float = 1.0, dry: float = 1.0) -> None:
        super().__init__([filter, Multiply(wet)], Multiply(dry))


def _biquad(kind: str, frequency: float, q: float = 1.0, gain: float = 0) -> AudioFilter:
    return AudioFilter(kind, float(frequency), float(q), float(gain))


def Lowpass(frequency: float = 350, q: float = 1.0) -> AudioFilter:
    return _biquad("lowpass", frequency, q)


def Highpass(frequency: float = 350, q: float = 1.0) -> AudioFilter:
    return _biquad("highpass", frequency, q)


def Bandpass(frequency: float = 350, q: float = 1.0) -> AudioFilter:
    return _biquad("bandpass", frequency, q)


def Notch(frequency: float = 350, q: float = 1.0) -> AudioFilter:
    return _biquad("notch", frequency, q)


def Allpass(frequency: float = 350, q: float = 1.0) -> AudioFilter:
    return _biquad("allpass", frequency, q)


def Peaking(frequency: float = 350, q: float = 1.0, gain: float = 0) -> AudioFilter:
    return _biquad("peaking", frequency, q, gain)


def Lowshelf(frequency: float = 350, gain: float = 0) -> AudioFilter:
    return _biquad("lowshelf", frequency, gain=gain)


def Highshelf(frequency: float = 350, gain: float = 0) -> AudioFilter:
    return _biquad("highshelf", frequency, gain=gain)


def Reverb(resonance: float = .5, dampening: float = 880, wet: float = 1.0, dry: float = 1.0,
           delay_multiplier: float = 1.0,
           delay_times: Any = (0.0253, 0.0269, 0.029, 0.0307, 0.0322, 0.0338, 0.0353, 0.0367),
           delay_subchannel: float = 0.001, allpass_frequences: Any = (225, 556, 441, 341)) -> AudioFilter:
    """Damped echoes side by side, then smeared in phase."""
    # This Q has no peak, which would let an echo grow.
    damping = Lowpass(dampening, -3.1)
    echoes = [Comb([time * delay_multiplier, time * delay_multiplier + delay_subchannel], damping, resonance, wet=False)
              for time in delay_times]
    return WetDry([Mix(*echoes), Multiply(1 / max(len(echoes), 1) ** 0.5), *map(Allpass, allpass_frequences)], wet, dry)
