"""Things that appear in more than one background."""

import math
from random import Random

from svg import blurred, clipped, glow, group, label, line, oval, path, placed, ragged, rect

LAMP = "#ffc877"


def bus(cream: str, green: str, sign: str, beam: float) -> str:
    """Facing left, 720 long, with its wheels on y = 0."""
    body = "M8 -34Q0 -36 0 -60L4 -136L22 -214Q30 -250 80 -252H660Q712 -250 717 -200L720 -60Q720 -34 704 -34Z"
    parts = [
        blurred(9, path("M6 -84L-520 -130V50L6 -68Z", "> #ffe2a800 #ffe2a8", opacity=0.5 * beam)),
        oval(360, -4, 390, 13, "o #02060d #02060dcc@0.7 #02060d00"),
        rect(250, -259, 90, 10, "#2b3a48", rx=4) + rect(480, -259, 90, 10, "#2b3a48", rx=4),
        path(body, cream),
        clipped(
            body,
            rect(0, -122, 720, 90, green),
            rect(0, -127, 720, 7, "#c8553d") + rect(0, -119, 720, 2, "#ffe9c4", opacity=0.5),
            rect(0, -56, 720, 3, "#a9c0c0", opacity=0.5) + rect(0, -44, 720, 12, "#091820"),
            rect(0, -245, 720, 3, "#ffffff", opacity=0.3),
            *(line(f"M{x} -116V-46", "#04141a", 1.2, opacity=0.45) for x in range(270, 700, 86)),
            rect(0, -260, 720, 230, "> #0a142800 #0a142810@0.5 #0a142877"),
        ),
        path("M16 -138L31 -206H92V-138Z", "#27414f #d69a58", stroke="#1a222c", stroke_width=4),
        path("M52 -140q0 -22 14 -24a10 11 0 1 1 12 0q12 4 12 24ZM58 -180h24v-8h-19Z", "#1d222d"),
        line("M26 -152l18 -8M12 -180l-20 -6v-14", "#161d27", 3.5),
    ]
    for x in range(188, 690, 86):
        parts += [
            rect(x, -208, 76, 70, "#fff0c2 #ffc56e@0.45 #e8903f", rx=10, stroke="#3a2c26", stroke_width=3.5),
            path(f"M{x + 40} -140l3 -19q9 -6 15 1l1 18Z", "#8a5530", opacity=0.75),
            line(f"M{x + 2} -190h72", "#5b4130", 2) + line(f"M{x + 20} -206v66", "#b5702f", 2, opacity=0.6),
        ]
    for x in (106, 140):
        parts.append(rect(x, -210, 33, 168, "#173f46", rx=4, stroke="#0c1a20", stroke_width=2))
        parts += [rect(x + 6, y, 21, 68, "#ffe9b4 #eea04c", rx=7) for y in (-202, -124)]
    for x in (232, 580):
        parts += [
            path(f"M{x - 50} -33v-8a50 50 0 0 1 100 0v8Z", "#050b12", stroke="#6f9495", stroke_width=1.5),
            oval(x, -39, 39, 39, "#1b232e #080c13") + oval(x, -39, 22, 22, "#c9c2ae #4d5a63"),
            oval(x, -39, 16, 16, "#33434e #7d8789") + oval(x, -39, 8, 8, "#e6dcc3 #66727a"),
        ]
    return group(
        *parts,
        rect(188, -240, 200, 25, "#12161d", rx=5) + label(288, -221, 17, "#ffc35c", sign, letter_spacing=2),
        label(408, -80, 15, "#e3c98f", "ESTUARY MOTOR CO.", letter_spacing=3, opacity=0.85),
        rect(-7, -52, 46, 12, "#cfd6d2 #4c5a62", rx=6) + rect(684, -52, 43, 12, "#8c9a9e #36434c", rx=6),
        oval(4, -78, 8, 13, "#fffbe8") + glow(0, -78, 90, 80, "#ffe2a8", beam),
        rect(713, -96, 8, 20, "#ff6a55", rx=3) + glow(718, -86, 60, 60, "#ff3b30", beam),
    )


def skyline(dice: Random, span: range, ground: float, tallest: float, fill: str, lit: float) -> str:
    parts = []
    for x in span:
        width, top = span.step * dice.uniform(0.9, 1.35), ground - tallest * dice.uniform(0.35, 1)
        roof = dice.choice([0, 0, width * 0.3])
        parts.append(path(f"M{x} {ground}V{top}l{width / 2} {-roof}l{width / 2} {roof}V{ground}Z", fill))
        parts.append(rect(x + width * dice.uniform(0.1, 0.7), top - 12, 5, 13, fill.split()[0]))
        for row in range(int(top) + 9, int(ground) - 4, 12):
            for column in range(x + 5, int(x + width) - 6, 9):
                if dice.random() < lit:
                    color = dice.choice([LAMP, LAMP, "#ffa866", "#bfe6ee"])
                    parts.append(rect(column, row, 3.5, 5, color, opacity=dice.uniform(0.25, 0.9)))
    return group(*parts)


def clouds(dice: Random, count: int, top: float, bottom: float, fill: str, opacity: float) -> str:
    banks = []
    for _ in range(count):
        x, y, size = dice.uniform(-50, 1330), dice.uniform(top, bottom), dice.uniform(90, 240)
        banks.append(oval(x, y, size, size * dice.uniform(0.05, 0.13), fill))
    return ragged("0.009 0.03", 70, "9 2.5", *banks, opacity=opacity)


def stars(dice: Random, count: int, bottom: float) -> str:
    spots = [(dice.uniform(0, 1280), dice.uniform(0, bottom), 0.5 + dice.random() ** 5) for _ in range(count)]
    return group(*(oval(x, y, size, size, "#e8f0ff", opacity=(1 - y / bottom) * 0.9) for x, y, size in spots))


def reeds(dice: Random, left: float, right: float, ground: float, height: float, color: str) -> str:
    """A clump that is tallest in its middle."""
    parts = []
    for _ in range(int((right - left) / 2.5)):
        along = dice.random()
        x = left + along * (right - left)
        tall = height * dice.uniform(0.35, 1) * (0.3 + 0.7 * math.sin(along * math.pi))
        lean = tall * dice.uniform(-0.12, 0.34)
        blade = f"M{x} {ground}q0 {-tall * 0.6} {lean} {-tall}Q{x + 3} {ground - tall * 0.6} {x + 4} {ground}"
        parts.append(path(blade, color))
        if dice.random() < 0.16:
            parts.append(line(f"M{x + lean} {ground - tall}l{lean * 0.1} {-tall * 0.06}", color, tall / 45))
    return group(*parts)


def stop_sign(x: float, ground: float, scale: float, ink: str, face: str) -> str:
    return placed(
        x, ground, scale,
        line("M0 0V-215", ink, 5) + oval(0, -232, 27, 27, face, stroke="#b8493a", stroke_width=6),
        label(0, -221, 32, ink, "9") + rect(-17, -165, 34, 50, face, rx=2, stroke=ink, stroke_width=3),
        *(line(f"M-10 {y}h20", ink, 1.5, opacity=0.5) for y in range(-155, -120, 7)),
    )
