#!/usr/bin/python3
"""Runs the same games in Ren'Py and in the engine, one after the other, and prints the ratios."""

from __future__ import annotations

import argparse
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from statistics import median

from PIL import Image

import large
from games import Figures, launch, lay_out, pixel, write_chapters
from stage import RENPY, Failure, Stage, copy_writable, engine_command

THE_QUESTION = Path("/usr/share/games/renpy/the_question")
RED, BLUE = (255, 0, 0), (0, 0, 255)


def animate(stage: Stage, command: list[str], game: Path) -> Figures:
    launch(stage, command, game)
    stage.wait_for(lambda: pixel(stage)[1:] == (255, 0), "the beacon")
    time.sleep(1.5)
    began, cpu, frames, last = time.perf_counter(), stage.cpu_seconds(False), 0, pixel(stage)
    while time.perf_counter() < began + 4 or frames < 5:
        stage.wait_for(lambda: pixel(stage) != last, "a new frame", 20)
        frames, last = frames + 1, pixel(stage)
    return {"engine CPU, ms a frame": 1000 * (stage.cpu_seconds(False) - cpu) / frames,
            "wall, ms a frame": 1000 * (time.perf_counter() - began) / frames,
            "peak MB": stage.peak_megabytes()}


def start(stage: Stage, command: list[str]) -> Figures:
    copy_writable(THE_QUESTION, stage.scratch / "scene")
    times = []
    for _ in range(4):
        times.append(launch(stage, command, stage.scratch / "scene/game"))
        time.sleep(1.5)
    cpu = stage.cpu_seconds()
    time.sleep(3)
    return {"first run, ms": times[0], "later runs, ms": median(times[1:]),
            "idle CPU, ms a second": 1000 * (stage.cpu_seconds() - cpu) / 3,
            "peak MB": stage.peak_megabytes()}


def edit(stage: Stage, command: list[str]) -> Figures:
    game = lay_out(stage, "edit")
    write_chapters(game)
    script, mark = game / "edit.rpy", game / "mark.png"
    Image.new("RGB", (16, 16), RED).save(mark)
    figures = {}
    for name in ("first run, ms", "later run, ms"):
        figures[name] = launch(stage, command, game)
        time.sleep(2.5)
    stage.settle()
    stage.xdotool("windowfocus", stage.window[0], "key", "shift+r")  # Ren'Py watches files only after this.
    time.sleep(1)
    stage.wait_for(lambda: pixel(stage) == RED, "the reloaded game", 180)
    stage.settle(2)

    def seen_after(change: Callable[[], object], x: int) -> float:
        stage.wait_for(lambda: pixel(stage, x) == RED, "the red mark")
        began = time.perf_counter()
        change()
        return 1000 * (stage.wait_for(lambda: pixel(stage, x) == BLUE, "the edit") - began)

    figures["script saved to shown, ms"] = seen_after(
        lambda: script.write_text(script.read_text().replace("#ff0000", "#0000ff")), 8)
    stage.settle(2)
    figures["picture saved to shown, ms"] = seen_after(
        lambda: Image.new("RGB", (16, 16), BLUE).save(mark), 24)
    return figures


def logic(stage: Stage, command: list[str]) -> Figures:
    stage.start(command, lay_out(stage, "logic").parent)
    stage.wait_for(stage.notes, "the result", 180)
    total, flags, seconds = stage.notes()[0].split()
    if (int(total), int(flags)) != (200 * sum(range(250)), 22):
        raise Failure(f"wrong result: {total} {flags}")
    return {"300,000 statements, ms": 1000 * float(seconds)}


def pages(stage: Stage, command: list[str]) -> Figures:
    launch(stage, command, lay_out(stage, "pages", big_pictures=12))
    stage.settle(1)
    stage.xdotool("windowfocus", stage.window[0])
    waits = []
    for _ in range(11):
        time.sleep(0.15)
        before, began = pixel(stage, 640), time.perf_counter()
        stage.xdotool("key", "--delay", 0, "Return")
        waits.append(1000 * (stage.wait_for(lambda: pixel(stage, 640) != before, "a page") - began))
    return {"key to picture, median ms": median(waits), "key to picture, worst ms": max(waits)}


SCENES: dict[str, Callable[[Stage, list[str]], Figures]] = {
    "start": start,
    "edit": edit,
    "snow": lambda stage, command: animate(stage, command, lay_out(stage, "snow")),
    "shop": lambda stage, command: animate(stage, command, lay_out(stage, "shop")),
    "ops": lambda stage, command: animate(stage, command, lay_out(stage, "ops", big_pictures=1)),
    "logic": logic,
    "pages": pages,
} | large.SCENES


def measure(scene: str, command: list[str]) -> Figures:
    with tempfile.TemporaryDirectory() as scratch, Stage(Path(scratch)) as stage:
        return SCENES[scene](stage, command)


def main() -> int:
    parser = argparse.ArgumentParser(prog="./dev bench", description=__doc__)
    parser.add_argument("scenes", nargs="*", help=f"of {', '.join(SCENES)} (default: all)")
    parser.add_argument("--engine", default="build/emaki", help="a binary, or 'renpy', 'windows' or 'web'")
    parser.add_argument("--alone", action="store_true", help="leave Ren'Py out")
    parser.add_argument("--need", action="append", default=[], metavar="FIGURE=RATIO",
                        help="fail unless each figure that starts so is this many times better")
    options = parser.parse_args()
    command = engine_command(options.engine)
    needs = [(name, float(ratio)) for name, ratio in (n.split("=") for n in options.need)]
    short = []
    print(f"{'':44}{'RenPy':>10}{'engine':>10}{'ratio':>9}")
    for scene in options.scenes or SCENES:
        try:
            ours = measure(scene, command)
            theirs = {} if options.alone or scene in large.ONLY_OURS else measure(scene, RENPY)
        except Failure as failure:
            short.append(f"{scene}: {failure}")
            continue
        for name, figure in ours.items():
            other = theirs.get(name, float("nan"))
            ratio = other / max(figure, 0.01)
            columns = f"{other:10.1f}{figure:10.1f}{ratio:8.1f}x" if name in theirs else f"{figure:20.1f}"
            print(f"{scene:10}{name:34}{columns}", flush=True)
            short += [f"{scene} {name}: {ratio:.1f}x of {need:g}x"
                      for prefix, need in needs if name.startswith(prefix) and ratio < need]
    if short:
        print("short: " + "; ".join(short))
    return 1 if short else 0


if __name__ == "__main__":
    sys.exit(main())
