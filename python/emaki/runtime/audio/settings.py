"""Carries the game's config and the player's preferences to the mixer."""

from __future__ import annotations

from _emaki import audio
from emaki.core import mixers
from emaki.core.config import config
from emaki.core.preferences import is_defaulted
from emaki.core.stores import store
from emaki.runtime.state import runtime

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

PREFERENCES = ("force_mono", "audio_when_minimized", "audio_when_unfocused", "emphasize_audio", "self_voicing",
               "self_voicing_volume_drop")


def apply_preferences(preferences: Any) -> None:
    emphasized = list(config.emphasize_audio_channels) if preferences.emphasize_audio else []
    audio.configure(bool(preferences.force_mono), bool(preferences.audio_when_minimized),
                    bool(preferences.audio_when_unfocused), emphasized, config.emphasize_audio_volume,
                    config.emphasize_audio_time,
                    preferences.self_voicing_volume_drop if preferences.self_voicing is True else 1.0)


def apply_config(preferences: Any) -> None:
    """After init."""
    for mixer in ("music", "sfx", "voice"):
        volume = getattr(config, f"default_{mixer}_volume")
        if volume in (None, 1.0) or is_defaulted(f"volume.{mixer}"):
            continue
        if config.quadratic_volumes:
            audio.set_mixer_volume(mixer, volume ** 2)
        else:
            mixers.set_level(mixer, volume)
    if config.fade_music is not None:
        config.fadeout_audio = config.fade_music
    audio.set_channel_mixer("movie", config.movie_mixer)
    config.start_interact_callbacks.append(before_interaction)
    apply_preferences(preferences)


def before_interaction() -> None:
    for channel in runtime.queue_callbacks:
        audio.watch_queue(channel, True)
    if audio.get_playing("movie") and not (store._menu or store.main_menu):
        from emaki.runtime.movie import show_unless_displayed
        show_unless_displayed()
