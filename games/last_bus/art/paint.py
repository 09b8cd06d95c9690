#!/usr/bin/python3
"""Paints the game's pictures into ../game/images: all, or those whose names start with an argument.

Needs Debian's librsvg2-bin, python3-pil, python3-numpy and fonts-lato.
"""

import io
import subprocess
import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path
from random import Random

import numpy as np
from PIL import Image, ImageChops, ImageFilter

from cabin import cabin
from coast import causeway, dawn
from street import street
from svg import HEIGHT, WIDTH, document, rain, rect

ART = Path(__file__).resolve().parent
MOODS = {"wren": ["calm", "happy", "sad", "surprised"], "abel": ["calm", "happy", "wry"]}


def render(svg: str) -> Image.Image:
    png = subprocess.run(["rsvg-convert"], input=svg.encode(), stdout=subprocess.PIPE, check=True).stdout
    return Image.open(io.BytesIO(png)).convert("RGBA")


def background(svg: str, bloom: float) -> Image.Image:
    """Lets bright parts bleed, darkens the corners and adds grain, as a lens and film would."""
    picture = render(svg).convert("RGB")
    bright = picture.point(lambda level: max(0, level - 165) * 255 // 90)
    pixels = np.asarray(picture) / 255
    for radius in (5, 28):
        pixels = 1 - (1 - pixels) * (1 - bloom * np.asarray(bright.filter(ImageFilter.GaussianBlur(radius))) / 255)
    y, x = np.ogrid[-1:1:HEIGHT * 1j, -1:1:WIDTH * 1j]
    pixels *= (1 - 0.13 * (x * x + y * y) ** 1.4)[..., None]
    pixels += np.random.default_rng(1).normal(0, 0.011, (HEIGHT, WIDTH, 1))
    return Image.fromarray((pixels.clip(0, 1) * 255).astype(np.uint8))


def title_page() -> Image.Image:
    """The street with its left side in shadow, for the title and the buttons."""
    shade = rect(0, 0, 640, HEIGHT, "> #081020 #081020@0.36 #08102099@0.62 #08102000")
    return background(street(with_bus=True).replace("</svg>", shade + "</svg>"), 0.4)


def sprite(name: str, mood: str) -> Image.Image:
    """One expression, with lamplight along the left edge and the night's blue along the right."""
    style = f"<style>.mood {{display: none}} .mood.{mood} {{display: inline}}</style></svg>"
    picture = render((ART / f"{name}.svg").read_text().replace("</svg>", style))
    outline = picture.getchannel("A")
    inside_ink = outline.filter(ImageFilter.MinFilter(5))
    for color, shift in (("#ffdca0", 4), ("#8fc4f0", -4)):
        moved = inside_ink.transform(outline.size, Image.AFFINE, (1, 0, -shift, 0, 1, -2))
        rim = ImageChops.subtract(inside_ink, moved).filter(ImageFilter.GaussianBlur(0.6))
        picture.paste(color, mask=rim.point(lambda level: level * 0.4))
    picture.putalpha(outline)
    return picture


PICTURES: dict[str, Callable[[], Image.Image]] = {
    "bg stop.jpg": lambda: background(street(with_bus=False), 0.4),
    "bg arrival.jpg": lambda: background(street(with_bus=True), 0.4),
    "bg cabin.jpg": lambda: background(cabin(), 0.25),
    "bg causeway.jpg": lambda: background(causeway(), 0.35),
    "bg dawn.jpg": lambda: background(dawn(), 0.1),
    "main_menu.jpg": title_page,
    "raindrops.png": lambda: render(document(rain(Random(2), 260, "#cfe2f2", 0.4))),
    "ticket.png": lambda: render((ART / "ticket.svg").read_text()),
    **{f"{name} {mood}.png": partial(sprite, name, mood) for name, moods in MOODS.items() for mood in moods},
}

if __name__ == "__main__":
    for file, paint in PICTURES.items():
        if file.startswith(tuple(sys.argv[1:]) or ""):
            paint().save(ART.parent / "game/images" / file, quality=90, subsampling=0, optimize=True)
