"""Mixer volumes as the player sees them: a level from 0 to 1, even in decibels."""

from __future__ import annotations

import math

from _emaki import audio

# Level 0 would be this far below full volume, but is silent.
DECIBELS = 40.0


def set_level(mixer: str, level: float) -> None:
    audio.set_mixer_volume(mixer, 10 ** ((level - 1) * DECIBELS / 20) if level > 0 else 0.0)


def level(mixer: str) -> float:
    """Whether or not the mixer is muted."""
    amplitude = audio.mixer_volume(mixer)
    # Rounded, so that a level reads back as it was set.
    return max(round(1 + 20 * math.log10(amplitude) / DECIBELS, 6), 0.0) if amplitude > 0 else 0.0


def audible_level(mixer: str) -> float:
    return 0.0 if audio.mixer_muted(mixer) else level(mixer)
