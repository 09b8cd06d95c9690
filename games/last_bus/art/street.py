"""The stop outside the town hall, at night."""

import math
from random import Random

from props import LAMP, bus, clouds, skyline, stop_sign
from svg import (blurred, document, glow, group, label, line, oval, path, placed, ragged, rain, rect, reflection)

KERB = 478
IRON = "#08111d"


def town(dice: Random) -> str:
    tower = "M352 420V178h-5v-8h6v-50h-4l12 -12q4 -28 19 -40v-28h3v28q15 12 19 40l12 12h-4v50h6v8h-5V420Z"
    return group(
        rect(0, 0, 1280, KERB, "#070e22 #112a48@0.4 #2b5a72@0.75 #5b7f86"),
        clouds(dice, 16, 20, 240, "#12233f #3b5f7c", 0.55),
        glow(700, 390, 620, 220, "#c98a68", 0.55),
        blurred(1.6, skyline(dice, range(200, 1300, 38), 420, 190, "#274a65 #416a7b", 0.1)),
        path(tower, "#16304b #2c5167") + oval(381, 146, 17, 17, "#ffe9b8") + glow(381, 146, 70, 70, LAMP, 0.5),
        line("M381 146l-2 -9M381 146l-7 11", "#16304b", 2),
        *(rect(x, y, 6, 26, "#0e2138", rx=3) for x in (368, 388) for y in (196, 246)),
        blurred(0.7, skyline(dice, range(180, 1300, 52), 430, 115, "#15304a #284d62", 0.15)),
        rect(0, 340, 1280, 140, "#6f9aa600 #6f9aa655@0.62 #1b3a50@0.66 #14293d"),
        *(glow(dice.uniform(300, 1280), 448, 7, 24, LAMP, 0.6) for _ in range(26)),
        line(f"M290 412H1280M290 424H1280M290 {KERB - 10}H1280", IRON, 3),
        *(line(f"M{x} 412V{KERB}", IRON, 2) for x in range(300, 1290, 14)),
        *(rect(x, 404, 9, 76, IRON) + oval(x + 4.5, 400, 7, 7, IRON) for x in range(310, 1280, 154)),
    )


def corner_house(dice: Random) -> str:
    parts = [
        path(f"M0 {KERB}V20H60V-5H100V20H236L280 78h10v12h-8V{KERB}Z", "> #0a1222 #14223a"),
        line("M0 80H288M0 312H282", "#2b425c", 3) + line(f"M272 92V{KERB}", IRON, 6),
    ]
    for _ in range(170):
        parts.append(rect(dice.randrange(0, 250, 9), dice.randrange(96, 306, 7), 16, 5, "#3d4a68", opacity=0.16))
    for index, (x, y) in enumerate((x, y) for y in (112, 214) for x in (22, 108, 194)):
        lit = index == 5
        parts += [
            rect(x, y, 48, 72, "#ffd692 #d9813f" if lit else "#1f3a55 #0d182a", stroke=IRON, stroke_width=4),
            path(f"M{x} {y}h16q0 40 -16 56ZM{x + 48} {y}h-16q0 40 16 56Z", "#7c3526", opacity=0.6 * lit),
            line(f"M{x + 24} {y}v72M{x} {y + 28}h48", IRON, 2.5) + rect(x - 5, y + 73, 58, 5, "#33495f"),
        ]
    return group(
        *parts,
        path("M201 286q-3 -14 3 -20l-1 -10l5 4h4l5 -4l-1 10q8 8 6 20Z", IRON) + glow(218, 250, 90, 100, LAMP, 0.3),
        rect(14, 362, 168, 92, "#134152 #236a72", stroke=IRON, stroke_width=5),
        *(rect(x, 408, 42, 44, "#5b9a9c", rx=3) + oval(x + 21, 432, 12, 12, "#12323f") for x in (26, 77, 128)),
        rect(200, 362, 54, 116, IRON) + rect(210, 372, 34, 56, "#134152 #1c5560"),
        label(132, 346, 21, "#ff8f9c", "LAUNDERETTE", letter_spacing=5) + glow(132, 338, 190, 56, "#ff4f78", 0.5),
    )


def shelter() -> str:
    return group(
        rect(520, 272, 300, 190, "#ffd995cc #e8a56066@0.5 #b9825533"),
        glow(670, 300, 260, 190, LAMP, 0.55),
        rect(730, 296, 72, 118, "#f6e6c4 #e9b184@0.55 #3f8791@0.56 #2b5c70", stroke="#2a2426", stroke_width=4),
        oval(766, 346, 13, 13, "#d8623f") + label(766, 400, 11, "#f6e6c4", "GULL POINT"),
        rect(548, 316, 44, 58, "#fff3d6", transform="rotate(-3 570 345)") + rect(551, 321, 36, 9, "#c8473a"),
        *(line(f"M554 {y}h32", "#6b5a4a", 1.4) for y in range(338, 368, 6)),
        *(rect(545, y, 165, 7, "#b97a44 #5a3622", rx=2) for y in (398, 409, 420)),
        rect(538, 434, 179, 8, "#e0a263 #4a2c1e", rx=3) + line(f"M558 442V{KERB}M697 442V{KERB}", IRON, 5),
        line(f"M520 268V{KERB}M820 268V{KERB}M520 460H820", IRON, 7) + line("M620 272V396M720 272V460", "#2a2426", 3),
        path("M494 272q6 -26 50 -32H796q44 6 50 32Z", "#23495a #0a1824") + line("M544 240H796", "#8fb2b8", 1.5),
        rect(580, 272, 180, 5, "#fffbe9", rx=2) + label(670, 263, 13, "#e9d9b4", "CIVIC SQUARE", letter_spacing=4),
        stop_sign(462, KERB, 0.95, IRON, "#d9cfb6"),
    )


def street_lamp(dice: Random) -> str:
    drops = []
    for _ in range(260):
        depth = dice.uniform(10, 330)
        x = 905 + dice.uniform(-0.45, 0.45) * depth
        drops.append(line(f"M{x} {122 + depth}l-1 13", "#ffe7bd", 0.9, opacity=dice.random() * (1 - depth / 340)))
    return group(
        blurred(12, path(f"M893 120h24L1075 {KERB}H735Z", "#ffd08a99 #ffc87722@0.6 #ffc87711")),
        *drops,
        line(f"M968 {KERB}V118c0 -62 -63 -62 -63 -18", IRON, 7) + line("M965 400V130", "#c79a63", 1.2),
        path(f"M955 {KERB}l5 -16v-60l4 -10h8l4 10v60l5 16Z", IRON) + line("M968 132q-26 -8 -20 -30", IRON, 3),
        oval(905, 119, 14, 12, "#fffbe9") + path("M880 118q6 -22 25 -24q19 2 25 24Z", IRON),
        glow(905, 124, 170, 170, LAMP, 0.85),
    )


def branch(dice: Random, x: float, y: float, angle: float, length: float) -> str:
    """A tree, whose leaves are warmer the nearer they hang to the lamp."""
    end_x, end_y = x + length * math.cos(angle), y - length * math.sin(angle)
    parts = [line(f"M{x} {y}L{end_x} {end_y}", IRON, length**1.6 / 150)]
    for _ in range(12 if length < 62 else 0):
        leaf_x, leaf_y = dice.gauss(end_x, 17), dice.gauss(end_y, 14)
        warmth = math.hypot(leaf_x - 905, leaf_y - 124) + dice.uniform(-70, 70)
        color = "#c9913f" if warmth < 130 else "#6b5a2e" if warmth < 200 else "#1c2f2e" if warmth < 290 else "#0a1722"
        turn = f"rotate({dice.uniform(0, 180)} {leaf_x} {leaf_y})"
        parts.append(path(f"M{leaf_x - 8} {leaf_y}q8 -8 16 0q-8 8 -16 0", color, transform=turn))
    if length > 30:
        for turn_by in (dice.uniform(0.2, 0.6), dice.uniform(-0.55, -0.15)):
            parts.append(branch(dice, end_x, end_y, angle + turn_by, length * dice.uniform(0.68, 0.8)))
    return "".join(parts)


def street(with_bus: bool) -> str:
    dice = Random(9)
    standing = town(dice) + corner_house(dice) + shelter() + street_lamp(dice)
    standing += branch(Random(4), 1210, KERB, 1.62, 150)
    rings = [(dice.uniform(0, 1280), dice.uniform(505, 720)) for _ in range(70)]
    vehicle = placed(500, 540, 1, bus("#8794a0 #c9bb9f@0.2 #dcc49a", "#1f6a6c #0d3440", "9  GULL POINT", 1))
    return document(
        standing,
        rect(0, KERB, 1280, 242, "#12263a #070e1b"),
        reflection(KERB, 0.62, standing),
        ragged("0.006 0.07", 150, 5, *(oval(x, y, 90, 5, "#0a1626") for x, y in rings[:26]), opacity=0.7),
        rect(0, KERB, 1280, 17, "#1a2c3fcc") + rect(0, KERB + 17, 1280, 8, "#060d18"),
        line(f"M0 {KERB + 17}H1280", "#6d8797", 1.2, opacity=0.6),
        *(line(f"M{x} {KERB}l{(x - 640) / 30} 17", IRON, 1, opacity=0.6) for x in range(10, 1280, 58)),
        glow(780, KERB + 10, 400, 26, LAMP, 0.8) + ragged("0.01 0.25", 60, 2, glow(905, 620, 60, 170, LAMP, 0.7)),
        *(oval(x, y, (y - 450) / 14, (y - 450) / 70, "none", stroke="#b5d2dd", opacity=0.2) for x, y in rings),
        reflection(540, 0.7, vehicle) + vehicle + glow(250, 545, 330, 36, "#ffe2a8", 0.5) if with_bus else "",
        rain(dice, 700, "#b5d2e6", 0.2),
    )
