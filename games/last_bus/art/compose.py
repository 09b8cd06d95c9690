#!/usr/bin/python3
"""Synthesises the game's music and sounds into ../game/audio. Needs Debian's opus-tools and python3-numpy."""

import subprocess
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

Samples = NDArray[np.float64]
RATE = 48_000
BEAT = 0.8
DICE = np.random.default_rng(9)

# A slow waltz in D. Each bar has its chord, as MIDI notes from the bass up, and its tune, as (beat, note).
BARS = [
    ((38, 57, 61, 66), [(0, 78), (2, 76)]),
    ((35, 54, 57, 62), [(0, 74), (1.5, 73), (2, 74)]),
    ((43, 54, 59, 62), [(0, 71)]),
    ((45, 52, 59, 61), [(1, 69), (2, 76)]),
    ((38, 57, 61, 66), [(0, 78), (2, 81)]),
    ((42, 57, 61, 64), [(0, 76), (2, 73)]),
    ((43, 54, 59, 62), [(0, 74), (1, 76), (2, 78)]),
    ((45, 52, 57, 62), [(0, 76)]),
    ((35, 54, 57, 62), [(0, 83), (2, 81)]),
    ((42, 57, 61, 64), [(0, 81), (1.5, 78), (2, 76)]),
    ((43, 54, 59, 62), [(0, 78), (2, 74)]),
    ((42, 57, 62, 66), [(0, 69), (2, 74)]),
    ((40, 55, 59, 62), [(0, 79), (1, 78), (2, 74)]),
    ((43, 55, 58, 64), [(0, 76), (2, 70)]),
    ((38, 54, 57, 64), [(0, 74)]),
    ((45, 55, 59, 64), [(2, 69)]),
]


def seconds(length: float) -> Samples:
    return np.arange(round(length * RATE)) / RATE


def struck(note: float, partials: list[tuple[float, float]], decay: float, length: float = 6) -> Samples:
    """`partials` are (ratio, level); the higher ones die sooner."""
    time = seconds(length)
    turns = 2 * np.pi * 440 * 2 ** ((note - 69) / 12) * time
    wave = sum(level * np.sin(ratio * turns) * np.exp(-time * ratio**0.7 / decay) for ratio, level in partials)
    return wave * np.minimum(time / 0.006, 1) * np.minimum(length - time, 1)


def add(track: Samples, at: float, sound: Samples, level: float, pan: float = 0) -> None:
    """What runs past the end comes in at the start, so that a loop has no seam."""
    places = (round(at * RATE) + np.arange(len(sound))) % len(track)
    track[places] += level * np.outer(sound, [1 - pan, 1 + pan])


def noise(length: float, low: float, high: float) -> Samples:
    hertz = np.fft.rfftfreq(round(length * RATE), 1 / RATE)[:, None]
    spectrum = np.fft.rfft(DICE.normal(size=(round(length * RATE), 2)), axis=0)
    wave = np.fft.irfft(spectrum * hertz**2 / (hertz**2 + low**2) / (1 + (hertz / high) ** 2), axis=0)
    return wave / wave.std()


def in_a_hall(track: Samples, wet: float) -> Samples:
    echo = noise(3, 150, 2500) * np.exp(-seconds(3) * 2.2)[:, None]
    response = np.fft.rfft(echo / np.linalg.norm(echo, axis=0), len(track), axis=0)
    return track + wet * np.fft.irfft(np.fft.rfft(track, axis=0) * response, axis=0)


def waltz() -> Samples:
    piano = [(1, 1), (2.001, 0.36), (3.004, 0.12), (4.009, 0.05)]
    celesta = [(1, 1), (2, 0.14), (4.01, 0.09)]
    track = np.zeros((round(len(BARS) * 3 * BEAT * RATE), 2))
    for bar, (chord, tune) in enumerate(BARS):
        for beat, note, level in zip((0, 0.5, 1, 1.5, 2), chord + (chord[2],), (0.6, 0.26, 0.28, 0.26, 0.18)):
            when = (3 * bar + beat) * BEAT + DICE.uniform(0, 0.02)
            add(track, when, struck(note, piano, 1.3), level * DICE.uniform(0.85, 1), (note - 58) / 60)
        for beat, note in tune:
            add(track, (3 * bar + beat) * BEAT, struck(note, celesta, 1.1), 0.42 * DICE.uniform(0.85, 1), 0.15)
    # Opus blurs a file's two ends, so they go in the hush before a bar, and meet at zero.
    edges = np.minimum(seconds(len(track) / RATE) / 0.004, 1)
    return np.roll(in_a_hall(track, 0.5), RATE // 20, axis=0) * (edges * edges[::-1])[:, None]


def rain() -> Samples:
    track = noise(12, 300, 2200) + 0.6 * noise(12, 40, 220)
    for _ in range(700):
        drop = struck(DICE.uniform(84, 108), [(1, 1), (1.6, 0.6)], 0.004, 1)
        add(track, DICE.uniform(0, 12), drop, 9 * DICE.random() ** 3, DICE.uniform(-0.9, 0.9))
    return track


def bell() -> Samples:
    track = np.zeros((4 * RATE, 2))
    for when in (0, 0.3):
        add(track, when, struck(86, [(1, 1), (1.004, 0.5), (2.76, 0.4), (5.4, 0.15)], 0.45, 2.5), 1)
    return in_a_hall(track, 0.15)[: 3 * RATE]


def doors() -> Samples:
    time = seconds(2)
    track = noise(2, 1500, 5000) * (np.minimum(time / 0.05, 1) * np.exp(-time * 3.5))[:, None]
    add(track, 0.75, struck(40, [(1, 1), (2.3, 0.7), (4.1, 0.4), (7.7, 0.2)], 0.07, 1.2), 2)
    return track


def write(name: str, track: Samples, peak: float) -> None:
    data = (track / np.abs(track).max() * peak * 32767).astype("<i2").tobytes()
    file = Path(__file__).resolve().parent.parent / "game/audio" / f"{name}.opus"
    command = ["opusenc", "--quiet", "--raw", "--serial", "9", "--bitrate", "64", "-", str(file)]
    subprocess.run(command, input=data, check=True)


if __name__ == "__main__":
    write("waltz", waltz(), 0.45)
    write("rainfall", rain(), 0.2)
    write("bell", bell(), 0.3)
    write("doors", doors(), 0.25)
