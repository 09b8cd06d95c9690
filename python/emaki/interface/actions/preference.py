"""`Preference`, which makes the actions and bar values that set the player's preferences."""

from __future__ import annotations

import _emaki
from _emaki import audio
from emaki.core.action import StockAction
from emaki.core.config import config
from emaki.core.preferences import preferences, reset
from emaki.core.translatable import _
from emaki.interface.actions.audio import SetMixer, SetMute, ToggleMute
from emaki.interface.actions.combining import Proxy
from emaki.interface.actions.data import SetField, ToggleField
from emaki.interface.actions.reading import Skip
from emaki.interface.controls.values import FieldValue, MixerValue
from emaki.runtime import confirm
from emaki.runtime.reading import accessibility
from emaki.runtime.screen_actions import Function
from emaki.runtime.window import get_physical_size, set_physical_size

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_ON_OFF = {"enable": True, "disable": False}
# A field, and the values of its choices. "toggle" goes between the first two.
_CHOICES: dict[str, tuple[str, dict[str, Any]]] = {
    "display": ("fullscreen", {"fullscreen": True, "window": False, "any window": False}),
    "transitions": ("transitions", {"all": 2, "none": 0, "some": 1}),
    "video sprites": ("video_image_fallback", {"hide": True, "show": False}),
    "show empty window": ("show_empty_window", {"show": True, "hide": False}),
    "skip": ("skip_unseen", {"all": True, "seen": False, "all messages": True, "seen messages": False}),
    "after choices": ("skip_after_choices", {"skip": True, "stop": False, "keep skipping": True,
                                             "stop skipping": False}),
    "auto-forward": ("afm_enable", _ON_OFF),
    "auto-forward after click": ("afm_after_click", _ON_OFF),
    "automatic move": ("mouse_move", _ON_OFF),
    "wait for voice": ("wait_voice", _ON_OFF),
    "clipboard voicing": ("self_voicing", {"enable": "clipboard", "disable": False}),
    "debug voicing": ("self_voicing", {"enable": "debug", "disable": False}),
    "rollback side": ("desktop_rollback_side", {"left": "left", "right": "right", "disable": "disable"}),
    "high contrast text": ("high_contrast", _ON_OFF),
    "mono audio": ("force_mono", _ON_OFF),
    **{name: (name.replace(" ", "_"), _ON_OFF) for name in (
        "voice sustain", "emphasize audio", "self voicing", "system cursor", "audio when minimized",
        "audio when unfocused", "web cache preload", "voice after game menu", "restore window position",
        "reduce motion")},
}
# A field, and its bar's range, offset and `max_is_zero`.
_SLIDERS: dict[str, tuple[str, float, float, bool]] = {
    "text speed": ("text_cps", 200, 0, True),
    "auto-forward time": ("afm_time", 30.0, 0, False),
    "self voicing volume drop": ("self_voicing_volume_drop", 1.0, 0, False),
    "font size": ("font_size", 1.0, 0.5, False),
    "font line spacing": ("font_line_spacing", 1.0, 0.5, False),
    "font kerning": ("font_kerning", 4.0, -2.0, False),
}
_ANY_VALUE = ("gl powersave", "gl framerate", "gl tearing", "font transform")
# The page of options that each opens.
_MENUS = {"joystick": "controller", "renderer menu": "display", "accessibility menu": "accessibility"}
_VOICINGS = ("self voicing", "clipboard voicing", "debug voicing")
_MIXERS = {"main": "main", "music": "music", "sound": "sfx", "voice": "voice"}


def _ask_to_reset() -> None:
    confirm.ask(_("Reset all preferences?"), Function(reset))


class _WithoutEffect(Proxy):
    def __init__(self, reason: str, action: Any) -> None:
        self.reason = reason
        self.action = action

    def __call__(self) -> Any:
        _emaki.warn(self.reason, code="no_effect")
        return super().__call__()


class _Voicing(Proxy):
    def __call__(self) -> None:
        from emaki.runtime.reading import self_voicing
        super().__call__()
        self_voicing.announce_change()


class _WindowScale(StockAction):
    def __init__(self, scale: float) -> None:
        self.scale = scale

    def _size(self) -> tuple[int, int]:
        return round(config.screen_width * self.scale), round(config.screen_height * self.scale)

    def __call__(self) -> None:
        set_physical_size(self._size())

    def get_selected(self) -> bool:
        return not preferences.fullscreen and get_physical_size() == self._size()


def _mixer_preference(name: str, value: Any) -> Any:
    """None if `name` is not about a mixer."""
    subject, _, setting = name.rpartition(" ")
    mixer: Any = subject.removeprefix("mixer ") if subject.startswith("mixer ") else _MIXERS.get(subject)
    if mixer is None and subject in audio.mixers():
        mixer = subject
    if name == "all mute":
        mixer = audio.mixers()
    if mixer is None or setting not in ("volume", "mute"):
        return None
    if setting == "volume":
        return MixerValue(mixer) if value is None else SetMixer(mixer, value)
    return ToggleMute(mixer) if value == "toggle" else SetMute(mixer, _choice(name, _ON_OFF, value))


def _choice(name: str, choices: dict[str, Any], value: Any) -> Any:
    if value not in choices:
        raise ValueError(f"Preference({name!r}) takes one of {', '.join(map(repr, choices))} or 'toggle', "
                         f"not {value!r}")
    return choices[value]


def _field_action(name: str, value: Any) -> Any:
    if name in _SLIDERS:
        return SetField(preferences, _SLIDERS[name][0], value)
    if name in _ANY_VALUE:
        return SetField(preferences, name.replace(" ", "_"), value)
    if name in _MENUS:
        return Function(accessibility.toggle_options, _MENUS[name])
    if name == "reset":
        return Function(_ask_to_reset)
    if name not in _CHOICES:
        raise ValueError(f"there is no preference named {name!r}")
    field, choices = _CHOICES[name]
    if value == "toggle":
        return ToggleField(preferences, field, *list(choices.values())[:2])
    if name == "display" and isinstance(value, (int, float)):
        return _WindowScale(value)
    return SetField(preferences, field, _choice(name, choices, value))


def is_without_effect(name: str) -> bool:
    try:
        return isinstance(Preference(name, "toggle"), _WithoutEffect)
    except ValueError:
        return False


def Preference(name: str, value: Any = None, range: Any = None) -> Any:
    """The action that gives a preference this value or, with no value, the bar value that moves it."""
    if (for_mixer := _mixer_preference(name, value) or _mixer_preference(name.lower(), value)) is not None:
        return for_mixer
    name = name.lower().removesuffix("...")
    value = value.lower() if isinstance(value, str) and name in _CHOICES else value
    if name in _SLIDERS and value is None:
        field, usual_range, offset, max_is_zero = _SLIDERS[name]
        bar = FieldValue(preferences, field, range or usual_range, max_is_zero, "slider", offset)
        bar.alt = name
        return bar
    if name == "begin skipping":
        return Skip()
    action = _field_action(name, value)
    if name in _VOICINGS:
        return _Voicing(action)
    if name == "web cache preload":
        return _WithoutEffect("Preference('web cache preload') has no effect: files are fetched when needed", action)
    if name == "gl powersave" and not value:
        return _WithoutEffect("Preference('gl powersave', False) has no effect: a still game draws nothing", action)
    return action
