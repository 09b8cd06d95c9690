"""Making the scenes' games, and starting them."""

from __future__ import annotations

import shutil
from pathlib import Path

import numpy as np
from PIL import Image

from stage import HERE, Stage, copy_writable

Figures = dict[str, float]  # Lower is better in every one.


def lay_out(stage: Stage, scene: str, big_pictures: int = 0) -> Path:
    game = stage.scratch / "scene/game"
    copy_writable(HERE / "kit", game)
    for script in ("note.rpy", "beacon.rpy", f"{scene}.rpy"):
        shutil.copyfile(HERE / "scenes" / script, game / script)
    (game / "big").mkdir()
    for number in range(big_pictures):
        blots = np.random.default_rng(number).integers(30, 255, (54, 96, 3), np.uint8)
        picture = Image.fromarray(blots).resize((1920, 1080), Image.BICUBIC)
        picture.save(game / f"big/{number}.png", compress_level=3)
    return game


def write_chapters(game: Path, count: int = 100) -> None:
    """Each is a file of 1,000 lines."""
    for chapter in range(count):
        scenes = []
        for part in range(40):
            name = f"{chapter}_{part}"
            talk = "".join(f'    "Ann" "Line {n} of scene {name}, in which little happens, and slowly."\n'
                           for n in range(14))
            scenes.append(
                f"label chapter_{name}:\n    scene bg day\n    show ann happy at left with dissolve\n"
                f"{talk}    $ score_{chapter} = {part} + 1\n    menu:\n"
                f'        "Stay in {name}":\n            "You stay."\n'
                f'        "Leave {name}" if score_{chapter} > {part}:\n            hide ann\n'
                f"    jump chapter_{chapter}_{(part + 1) % 40}\n\n")
        (game / f"chapter_{chapter}.rpy").write_text("".join(scenes))


def pixel(stage: Stage, x: int = 8) -> tuple[int, ...]:
    return tuple(int(level) for level in stage.picture()[8, x])


def launch(stage: Stage, command: list[str], game: Path) -> float:
    """Milliseconds from the start of the process to its first picture."""
    stage.start(command, game.parent)
    drawn = stage.wait_for(lambda: stage.desktop[350:1050:40, 470:1730:40].any(), "a picture", 180)
    return 1000 * (drawn - stage.started)
