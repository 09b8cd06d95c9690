"""The `preferences` object: the player's settings."""

from __future__ import annotations

import _emaki
from _emaki import audio
from emaki.core import mixers
from emaki.core.listeners import listeners
from emaki.core.state import definitions, namespaces

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_DEFAULTS: dict[str, Any] = dict(
    afm_after_click=False, afm_enable=False, afm_time=0, audio_when_minimized=True, audio_when_unfocused=True,
    desktop_rollback_side="disable", emphasize_audio=False, font_kerning=0.0, font_line_spacing=1.0, font_size=1.0,
    font_transform=None, force_mono=False, fullscreen=False, gl_framerate=None, gl_powersave=True, gl_tearing=False,
    high_contrast=False, language=None, mobile_rollback_side="disable", mouse_move=True, restore_window_position=True,
    self_voicing=False, self_voicing_volume_drop=0.5, show_empty_window=True, skip_after_choices=False,
    skip_unseen=False, system_cursor=False, text_cps=0, transitions=2, video_image_fallback=False,
    voice_after_game_menu=False, voice_sustain=False, wait_voice=True, web_cache_preload=False, reduce_motion=False,
    window_canvas=None, window_position=None, window_size=None)
_NOT_RESET = ("language", "window_canvas", "window_position", "window_size")


class _Volumes:
    """`preferences.volume`, whose fields are the mixers' levels."""

    def __getattr__(self, mixer: str) -> float:
        if mixer.startswith("_"):
            raise AttributeError(mixer)
        return mixers.level(mixer)

    def __setattr__(self, mixer: str, level: float) -> None:
        mixers.set_level(mixer, level)


class _ByMixer:
    """`preferences.volumes` and `mute`, which older games use as dicts."""

    def __init__(self, read: Any, write: Any) -> None:
        self._read = read
        self._write = write

    def __getitem__(self, mixer: str) -> Any:
        return self._read(mixer)

    def __setitem__(self, mixer: str, value: Any) -> None:
        self._write(mixer, value)

    def __iter__(self) -> Any:
        return iter(audio.mixers())

    def get(self, mixer: str, default: Any = None) -> Any:
        return self[mixer] if mixer in self else default

    def setdefault(self, mixer: str, default: Any) -> Any:
        if mixer not in self:
            self[mixer] = default
        return self[mixer]

    def keys(self) -> list[str]:
        return audio.mixers()

    def items(self) -> list[tuple[str, Any]]:
        return [(mixer, self[mixer]) for mixer in self]


class Preferences:
    """The player's settings. A game may add fields of its own."""

    volume = _Volumes()
    volumes = _ByMixer(audio.mixer_volume, audio.set_mixer_volume)
    mute = _ByMixer(audio.mixer_muted, audio.set_mixer_mute)
    get_all_mixers = staticmethod(audio.mixers)
    physical_size = property(lambda self: _emaki.window_size())
    # Older games read these. Setting one has no effect.
    pad_enabled = using_afm_enable = performance_test = True
    renderer = "auto"
    _rolls_back = False

    def __init__(self) -> None:
        self.__dict__.update(_DEFAULTS, character_volume={}, muted_voices=frozenset())

    if TYPE_CHECKING:
        def __getattr__(self, name: str) -> Any: ...

    def __setattr__(self, name: str, value: Any) -> None:
        # Stored first, so that `renpy.set_fullscreen` may set the field in its turn.
        changed = self.__dict__.get(name) != value
        self.__dict__[name] = value
        for listener in listeners.preference_set:
            listener(name, changed)

    def __reduce__(self) -> str:
        return "preferences"

    def set_mixer(self, mixer: str, volume: float) -> None:
        """From 0, silent, to 1, evenly in decibels."""
        mixers.set_level(mixer, volume)

    def get_mixer(self, mixer: str) -> float:
        """0 if it is muted."""
        return mixers.audible_level(mixer)

    def set_volume(self, mixer: str, volume: float) -> None:
        """As an amplitude."""
        audio.set_mixer_volume(mixer, volume)

    def get_volume(self, mixer: str) -> float:
        return 0.0 if audio.mixer_muted(mixer) else audio.mixer_volume(mixer)

    def set_mute(self, mixer: str, mute: bool) -> None:
        audio.set_mixer_mute(mixer, mute)

    def get_mute(self, mixer: str) -> bool:
        return audio.mixer_muted(mixer)


preferences = _preferences = Preferences()


def is_defaulted(name: str) -> bool:
    """Whether the game has a `default preferences.NAME`, which wins over the older `config.default_NAME`."""
    return tuple(f"preferences.{name}".rsplit(".", 1)) in namespaces.defaulted


def note_games_choices() -> None:
    """After init, before the player's own are read."""
    definitions.preferences.update({name: getattr(preferences, name) for name in _DEFAULTS if name not in _NOT_RESET})
    definitions.volumes.update({mixer: audio.mixer_volume(mixer) for mixer in audio.mixers()})


def reset() -> None:
    for name, value in definitions.preferences.items():
        setattr(preferences, name, value)
    preferences.character_volume, preferences.muted_voices = {}, frozenset()
    for mixer in audio.mixers():
        audio.set_mixer_volume(mixer, definitions.volumes.get(mixer, 1.0))
        audio.set_mixer_mute(mixer, False)
