"""The scenes of large games: much script, many languages, many pictures, a long history."""

from __future__ import annotations

import os
import subprocess
import time
from collections.abc import Callable
from pathlib import Path

from PIL import Image, ImageDraw

from games import Figures, launch, lay_out, write_chapters
from stage import HERE, Stage


def resident(stage: Stage, command: list[str], game: Path) -> float:
    launch(stage, command, game)
    time.sleep(2)
    return stage.megabytes()


def noted(stage: Stage, command: list[str], game: Path) -> list[float]:
    """The numbers of the first note of a new run."""
    earlier = len(stage.notes()) if stage.log.exists() else 0
    stage.start(command, game.parent)
    stage.wait_for(lambda: time.sleep(0.1) or len(stage.notes()) > earlier, "the result", 600)
    return [float(word) for word in stage.notes()[earlier].split()]


def million(stage: Stage, command: list[str]) -> Figures:
    write_chapters(game := lay_out(stage, "story"), 1000)
    return {"resident MB": resident(stage, command, game), "peak MB": stage.peak_megabytes()}


def languages(stage: Stage, command: list[str]) -> Figures:
    game = lay_out(stage, "story")
    lines = "".join(f'    "Ann" "Line {n} of a long story, in which little happens, and slowly."\n'
                    for n in range(10000))
    (game / "lines.rpy").write_text("label chapter_0_0:\n" + lines)
    (game / "language.rpy").write_text('define config.language = "language0"\n')
    subprocess.run([HERE.parents[1] / "build/emaki", "translate", game.parent, "language0"], check=True,
                   capture_output=True)
    figures = {"resident MB with 1": resident(stage, command, game)}
    for number in range(1, 10):
        (game / f"tl/language{number}").mkdir()
        for script in game.glob("tl/language0/*.rpy"):
            text = script.read_text().replace("language0", f"language{number}")
            (game / f"tl/language{number}" / script.name).write_text(text)
    return figures | {"resident MB with 10": resident(stage, command, game)}


def suffixes(stage: Stage, command: list[str]) -> Figures:
    game = lay_out(stage, "suffixes")
    (game.parent / "params.conf").write_text("max_size_surfaces_cache = 16\nmax_size_textures_cache = 16\n")
    figures = {}
    for side in (4, 64, 200):
        Image.new("RGB", (side, side), "#48f").save(game / "tile.png")
        few, many = noted(stage, command, game)
        figures[f"MB from 2,000 to 20,000 of {side} px"] = many - few
    return figures


def layers(stage: Stage, command: list[str]) -> Figures:
    game = lay_out(stage, "layers")
    for number in range(30):
        layer = Image.new("RGBA", (3840, 2160))
        x, y = 1200 + number % 6 * 240, 200 + number // 6 * 340
        ImageDraw.Draw(layer).ellipse((x, y, x + 400, y + 400), fill=(8 * number, 200, 255 - 8 * number, 230))
        layer.save(game / f"images/doll_part{number}.png", compress_level=1)
    (game / "doll.rpy").write_text("layeredimage doll:\n" + "".join(f'    always "doll_part{n}"\n' for n in range(30)))
    figures = {}
    for zoom in (1.0, 1 / 3):
        (game / "zoom.rpy").write_text(f"define doll_zoom = {zoom}\n")
        figures[f"resident MB at zoom {zoom:.2f}"] = resident(stage, command, game)
        figures[f"peak MB at zoom {zoom:.2f}"] = stage.peak_megabytes()
    return figures


def groups(stage: Stage, command: list[str]) -> Figures:
    game = lay_out(stage, "story")
    (game / "end.rpy").write_text("label chapter_0_0:\n    return\n")
    for number in range(50000):
        os.link(game / "images/flake.png", game / f"images/doll{number % 100}_part{number // 100 % 6}_look{number}.png")
    figures = {"start with none, ms": launch(stage, command, game)}
    parts = "".join(f"    group part{n} auto\n" for n in range(6))
    (game / "dolls.rpy").write_text("".join(f"layeredimage doll{n}:\n{parts}" for n in range(100)))
    return figures | {"start with 600, ms": launch(stage, command, game)}


def counts(stage: Stage, command: list[str]) -> Figures:
    game = lay_out(stage, "counts")
    for chapter in range(100):
        lines = "".join(f'    "Line {n} of chapter {chapter}."\n' for n in range(1000))
        (game / f"chapter_{chapter}.rpy").write_text(f"label chapter_{chapter}:\n{lines}")
    first, later = noted(stage, command, game)
    return {"the first count, ms": first, "a later one, ms": later}


def history(stage: Stage, command: list[str]) -> Figures:
    figures = {}
    game = lay_out(stage, "history")
    (game / "kit.rpy").unlink()  # It is the engine's own screen that is measured.
    for length in (5000, 50000):
        (game / "length.rpy").write_text(f"define config.history_length = {length}\n")
        launch(stage, command, game)
        stage.settle(1.5, 60)
        stage.xdotool("mousemove", "--window", stage.window[0], 300, 400)
        stage.settle(0.5)
        before = stage.main_thread_seconds()
        stage.xdotool("click", "--repeat", 30, "--delay", 100, 4)
        figures[f"CPU for a scroll in {length:,}, ms"] = 1000 * (stage.main_thread_seconds() - before) / 30
    return figures


def skipping(stage: Stage, command: list[str]) -> Figures:
    game, count = lay_out(stage, "skipping"), 300
    for number in range(count):
        sprite = Image.new("RGBA", (600, 720))
        ImageDraw.Draw(sprite).ellipse((100, 20, 500, 900), fill=(number % 256, 120, 255 - number % 200, 255))
        sprite.save(game / f"images/actor look{number}.png", compress_level=3)
    lines = "".join(f'    show actor look{n}\n    "Ann" "Line {n}."\n' for n in range(count))
    (game / "lines.rpy").write_text(f"label lines:\n{lines}    return\n")
    return {"ms a line": 1000 * noted(stage, command, game)[0] / count}


SCENES: dict[str, Callable[[Stage, list[str]], Figures]] = {
    scene.__name__: scene for scene in (million, languages, suffixes, layers, groups, counts, history, skipping)}
ONLY_OURS = ("suffixes", "history")
