"""Inside the bus, looking forward. Places are in metres: x to the right, y up from the floor, z ahead."""

from random import Random

from props import LAMP
from svg import (Point, blurred, clipped, document, glow, group, label, line, oval, path, placed, rect, through)

FOCUS, EYE = 640, 1.42
WALL, SILL, LINTEL, FRONT = 1.25, 1.02, 1.92, 6.2
BRASS = "#d9a650"


def at(x: float, y: float, z: float) -> Point:
    return 640 + FOCUS * x / z, 300 - FOCUS * (y - EYE) / z


def strip(x1: float, y1: float, x2: float, y2: float, near: float = 0.6, far: float = FRONT) -> str:
    """A surface that runs along the bus."""
    return through(at(x1, y1, near), at(x2, y2, near), at(x2, y2, far), at(x1, y1, far)) + "Z"


def night(dice: Random) -> str:
    """Lights out of focus, behind wet glass."""
    lights, drops = [], []
    for _ in range(170):
        x = dice.uniform(0, 1280)
        spread = 0.25 + abs(x - 640) / 640
        size = dice.uniform(4, 19) * spread
        color = dice.choice([LAMP, LAMP, "#ff8a66", "#7fd6e0", "#7fa8f0"])
        lights.append(oval(x, dice.gauss(325, 52 * spread), size, size, color, opacity=dice.uniform(0.12, 0.6)))
    for _ in range(900):
        x, y = dice.uniform(0, 1280), dice.uniform(0, 560)
        size = dice.uniform(0.5, 2.2) * (0.3 + abs(x - 640) / 640)
        drops.append(oval(x, y, size, size * 1.4, "#cfe6f5", opacity=dice.uniform(0.15, 0.6)))
        if dice.random() < 0.12:
            drops.append(line(f"M{x} {y}q{size * 2} {-size * 12} {(640 - x) / 50} {-size * 30}", "#cfe6f522", size))
    return rect(0, 0, 1280, 720, "#08132e #1d4468@0.45 #0a1830") + blurred(1.6, *lights) + group(*drops)


def side(sign: int, outside: str, dice: Random) -> str:
    x = sign * WALL

    def inwards(colors: str) -> str:
        return "> " + " ".join(colors.split()[::-sign])

    panes = [strip(x, SILL, x, LINTEL, z, z + 0.8) for z in (0.55, 1.5, 2.45, 3.4, 4.35, 5.3)]
    parts = [
        path(strip(x, 0, x, 2), inwards("#6b4a38 #a9784c #c99a62")),
        path(strip(x, 0, x, SILL - 0.06), "#3f2620"),
        clipped("".join(panes), outside),
        *(line(pane, "#2a1c1a", 9 / (1 + index * 0.5)) for index, pane in enumerate(panes)),
        path(strip(x, 1.68, x, 1.695), "#8d7a62"),
        path(strip(x, SILL - 0.03, x - sign * 0.05, SILL - 0.04), "#d9a566"),
        path(strip(x, 1.97, sign * 0.95, 2.25), inwards("#5d4436 #b98f60 #dcb57c")),
    ]
    for z in (1.5, 2.2, 2.9, 3.6, 4.3, 5):
        color = dice.choice(["#3f7d80", "#b8553f", "#d9b061", "#4d6488"])
        parts += [
            path(strip(sign * 1.21, 2.01, sign * 1, 2.2, z, z + 0.55), "#ecd6ab", opacity=0.8),
            path(strip(sign * 1.19, 2.03, sign * 1.02, 2.18, z + 0.03, z + 0.22), color),
            *(path(strip(sign * u, v, sign * (u - 0.012), v + 0.01, z + 0.27, z + 0.5), "#7d6248")
              for u, v in ((1.16, 2.055), (1.11, 2.1), (1.06, 2.145))),
        ]
    return group(*parts)


def seat(sign: int, z: float, has_pole: bool = True) -> str:
    """Seen from behind. Drawn in centimetres from the floor at its left edge."""
    pole = placed(
        76 if sign < 0 else 2, 0, 1,
        rect(-1.4, -232, 2.8, 140, f"> #6b4520 #ffe3a3@0.35 {BRASS}@0.6 #5a381c"),
        rect(-2.4, -150, 4.8, 8, "#2a2024", rx=2) + oval(0, -146, 1.5, 1.5, "#ff6a50"),
    )
    pattern = [path(f"M{x} {y}l1.5 2l-1.5 2l-1.5 -2Z", "#e0a85a") for x in range(7, 76, 8) for y in (-91, -84)]
    return placed(
        *at(-1.22 if sign < 0 else 0.44, 0, z), FOCUS / z / 100,
        oval(39, 0, 52, 9, "o #0a070acc #0a070a00") + line("M8 0V-40M70 0V-40", "#1b1418", 3),
        rect(0, -98, 78, 62, "#58a394 #24686a@0.1 #143f4a@0.5 #0b202c", rx=8),
        group(*pattern, opacity=0.55) + rect(5, -76, 68, 36, "#5a3526 #26171a", rx=4),
        line("M9 -75.5H69", "#b57b48", 0.5) + line("M5 -96v-4q0 -5 6 -5H67q6 0 6 5v4", "#8a6030", 2.4),
        line("M6 -102q1 -3.5 5 -3.5H67q4 0 5 3.5", "#ffe0a0", 0.8),
        pole if has_pole else "",
    )


def cabin() -> str:
    dice = Random(3)
    outside = night(dice)
    left, top = at(-WALL, 2.34, FRONT)
    right, floor = at(WALL, 0, FRONT)
    parts = [
        rect(0, 0, 1280, 720, "#4f382f #d9b077@0.28 #6b4a38@0.5 #1a1216"),
        rect(left, top, right - left, floor - top, "#d2a871 #8a5e3c@0.5 #33211e"),
        clipped("M526 256H754V346H526Z", outside, path("M632 304h16l70 44H562Z", "#ffe2a811 #ffe2a877")),
        line("M526 256H754V346H526ZM640 256V346M600 345l-26 -44M700 345l-26 -44", "#2a1c1a", 3),
        path("M546 400v-62q2 -16 20 -19a14 15 0 1 1 18 0q18 3 20 19v62ZM558 300l-2 -10q19 -8 38 0l-2 10Z", "#171824"),
        rect(574, 220, 132, 25, "#1a1416", rx=4) + label(640, 238, 14, "#ffb84d", "9  GULL POINT", letter_spacing=1),
        path(strip(-WALL, 0, WALL, 0), "#5a3d30 #1d1418@0.3 #120c12"),
        *(path(strip(x / 100, 0, x / 100 + 0.012, 0), "#120c12", opacity=0.6) for x in range(-40, 41, 8)),
        side(-1, outside, dice) + side(1, outside, dice),
    ]
    for z in (5.2, 4.25, 3.3, 2.35, 1.4):
        rib = [(-WALL, 1.97), (-0.95, 2.25), (-0.5, 2.32), (0, 2.34), (0.5, 2.32), (0.95, 2.25), (WALL, 1.97)]
        x, y = at(0, 2.3, z - 0.2)
        parts += [
            line(through(*(at(u, v, z) for u, v in rib)), "#5d4030", 14 / z, opacity=0.7),
            oval(x, y - 6 / z, 110 / z, 36 / z, "#7a5530") + oval(x, y, 92 / z, 38 / z, "#ffe9b8 #fffdf2"),
            glow(x, y, 620 / z, 330 / z, LAMP, 0.5) + glow(*at(0, 0, z), 260 / z, 170 / z, LAMP, 0.3),
        ]
    for sign in (-1, 1):
        parts += [seat(sign, z) for z in (5.1, 4.2, 3.3, 2.4)]
        parts.append(path(strip(sign * 0.46, 2.07, sign * 0.46, 2.095, far=5.1), BRASS))
        for z in (4.6, 3.7, 2.8, 1.9):
            strap = line("M0 0V13", "#4a2c22", 2.6)
            strap += oval(0, 18.5, 5.5, 5.5, "none", stroke="#f0dcb4", stroke_width=1.5)
            parts.append(placed(*at(sign * 0.46, 2.09, z), FOCUS / z / 100, strap))
        parts.append(blurred(1.4, seat(sign, 1.3, has_pole=False)))
    return document(*parts)
