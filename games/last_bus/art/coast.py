"""The causeway by moonlight, and the end of the line at dawn."""

from random import Random

from props import LAMP, bus, clouds, reeds, skyline, stars, stop_sign
from svg import blurred, document, glow, group, label, line, oval, path, placed, ragged, rect, reflection, through


def glitter(dice: Random, x: float, horizon: float, depth: float, color: str) -> str:
    """The path that a low light lays on water."""
    sparks = []
    for _ in range(420):
        near = dice.random() ** 1.6
        width = dice.uniform(2, 9 + 30 * near)
        at = dice.gauss(x, 16 + 70 * near)
        sparks.append(oval(at, horizon + 2 + near * depth, width, 0.5 + near, color, opacity=dice.uniform(0.1, 0.75)))
    return group(*sparks)


def lighthouse(wall: str, band: str, ink: str) -> str:
    return group(
        path("M-20 0L-12 -130H12L20 0Z", wall),
        path("M-18 -30L-16.5 -56H16.5L18 -30ZM-15 -82L-13.5 -106H13.5L15 -82Z", band),
        rect(-9, -152, 18, 20, "#fff3cf") + rect(-18, -134, 36, 5, ink) + path("M-13 -151L0 -166L13 -151Z", ink),
        line("M-17 -134v-8h34v8M0 -166v-6", ink, 1.2) + glow(0, -143, 60, 60, "#ffe2a8", 0.9),
    )


def causeway() -> str:
    dice = Random(5)
    horizon, waterline, deck = 372, 440, 368
    sky = group(
        rect(0, 0, 1280, horizon, "#060b22 #14265a@0.45 #35558a@0.8 #7784a6"),
        stars(dice, 420, 330),
        glow(830, 150, 420, 340, "#7fa3dc", 0.7) + oval(830, 150, 46, 46, "o #fffdf0 #f6f1dc@0.8 #dfe3e0"),
        blurred(2, oval(816, 138, 13, 10, "#b9c2d0"), oval(846, 162, 9, 12, "#b9c2d0"), opacity=0.45),
        clouds(dice, 9, 170, 300, "#b4c4e4 #2c4276@0.5 #22346a", 0.8),
        clouds(dice, 5, 10, 110, "#4a629c #111c45", 0.7),
        glow(90, horizon, 380, 130, "#e08a58", 0.7) + skyline(dice, range(-10, 300, 17), horizon, 62, "#22305c", 0.3),
        path(f"M1010 {horizon}q70 -26 140 -34t130 4v30Z", "#1d2b58"),
        blurred(3, path("M1190 286L900 262V300Z", "> #ffe2a800 #ffe2a877")),
        placed(1190, 340, 0.38, lighthouse("#6c7aa5", "#2b3462", "#161f45")),
    )
    arches = "".join(f"H{x}v-16a46 38 0 0 1 92 0v16" for x in range(-46, 1300, 116))
    bridge = group(
        path(f"M-60 {deck}V{waterline}{arches}V{deck}Z", "#1b2750 #0b1230"),
        *(rect(x, deck + 8, 10, 64, "#27365f #0e1636") for x in range(53, 1300, 116)),
        placed(722, deck, 0.24, group(bus("#9aa3b8 #d0c3a8", "#1f6a6c #0d3440", "", 1), transform="scale(-1 1)")),
        glow(636, deck - 40, 170, 70, LAMP, 0.4),
        line(f"M0 {deck}H1280", "#8296c4", 1.5) + line(f"M0 {deck - 9}H1280", "#0e1636", 1.5),
        *(line(f"M{x} {deck}v-9", "#0e1636", 1.2) for x in range(0, 1280, 10)),
        *(
            line(f"M{x} {deck}v-66", "#0e1636", 2.2) + oval(x, deck - 68, 3.5, 4, "#fff3cf")
            + glow(x, deck - 68, 42, 42, LAMP, 0.8)
            for x in range(58, 1280, 232)
        ),
    )
    return document(
        sky,
        rect(0, horizon, 1280, 348, "#4a6094 #1a2c5c@0.3 #070d26"),
        reflection(horizon, 0.45, sky) + glitter(dice, 830, horizon, 300, "#eef2ff"),
        reflection(waterline, 0.8, bridge, ripple=16) + bridge,
        clouds(dice, 8, 425, 455, "#93a9d6", 0.16),
        path("M300 560h120l-16 16h-84q-16 -6 -20 -16", "#080e26") + line("M356 560v-62M446 580v-50", "#080e26", 2.5),
        reeds(dice, -160, 260, 725, 330, "#050918") + reeds(dice, 1040, 1440, 725, 300, "#050918"),
    )


def bakery() -> str:
    return group(
        ragged("0.03", 46, 6, line("M152 -215q-6 -40 30 -70t70 -70", "#ffe3d6", 20), opacity=0.5),
        rect(138, -212, 26, 60, "> #6f4a5c #c47e6c") + rect(134, -216, 34, 7, "#46344f"),
        rect(0, -122, 230, 122, "> #9d89a8 #cfa9ac") + path("M230 0V-122l34 -62l34 62V0Z", "#ffdab4 #eeae92"),
        path("M-12 -118L28 -188H266L228 -118Z", "#4d4268 #372f52") + line("M266 -188L303 -118", "#46344f", 5),
        *(line(f"M{22 - row * 7} {-176 + row * 12}h234", "#7a6488", 1, opacity=0.6) for row in range(5)),
        rect(255, -128, 18, 24, "#6a4a62", rx=9) + label(115, -99, 15, "#43304d", "TIDE BAKERY", letter_spacing=4),
        rect(18, -76, 122, 54, "#fff0c2 #f5a850", stroke="#2d5560", stroke_width=4),
        *(oval(x, y, 9, 5, "#b5622c") for x in range(34, 132, 22) for y in (-30, -50)),
        line("M20 -44H138", "#6b4226", 2) + rect(164, -78, 40, 78, "#ffeab8 #f0a050", stroke="#2d5560", stroke_width=4),
        *(path(f"M{12 + n * 17} -92h17l-3 20q-8 7 -17 0Z", "#f4dfd0" if n % 2 else "#bf4f47") for n in range(8)),
        glow(110, -40, 170, 90, LAMP, 0.35),
    )


def villager(dice: Random, x: float, ground: float) -> str:
    coat = dice.choice(["#4a3558", "#35405f", "#6b3d50", "#2f4c5a"])
    hem = dice.choice([-17, -24])
    return placed(
        x, ground, dice.choice([0.66, 0.92, 1, 1, 1.08]),
        path("M-4 0L-40 46H-22L5 0Z", "#3a2a50", opacity=0.3) + line("M-3 -1v-22M3 -1v-22", "#2b2340", 4),
        path(f"M-9 {hem}L-7 -44q7 -7 14 0L9 {hem}Z", coat) + oval(0, -53, 5, 6, "> #5a3f55 #a5706a"),
        path("M-5.5 -49Q-8 -61 1 -60Q5 -59 5 -55Q-1 -56 -1 -49Z", dice.choice(["#2b2340", "#8d7f9c"])),
        line(f"M3 -58q3 4 1 9M7 -44L9 {hem}", "#ffcf9a", 1.2),
        dice.choice([rect(-15, -26, 9, 11, "#a5643f", rx=2), line("M-7 -56h14", "#2b2340", 2.5), ""]),
    )


def verge(dice: Random) -> str:
    """Grass, sea pinks and a fence, along the near side of the road."""
    edge = [(x, 562 + 165 * max(0, (1100 - x) / 700) ** 2.6) for x in range(400, 1300, 4)]
    parts = [
        reeds(dice, x, x + 8, y + 8, 36 + (y - 562) / 4, dice.choice(["#2f2b4c", "#3d355a", "#54446a"]))
        for x, y in edge
    ]
    parts.append(blurred(3, path(through(*edge) + "V740H400Z", "#322d50 #22233f")))
    for x, ground, tall in ((1240, 586, 62), (1090, 590, 66), (940, 598, 72), (790, 622, 84), (630, 690, 108)):
        top = ground - tall
        parts += [
            line(f"M{x} {top + 16}q80 12 152 {-(tall - 58) * 0.8}", "#2a2444", 1.6),
            rect(x - 5, top, tall / 7, tall, "> #e0a080 #3a2f52@0.25 #2a2444", rx=2),
        ]
    for _ in range(160):
        x, y = dice.uniform(660, 1280), dice.uniform(610, 720)
        parts.append(line(f"M{x} {y}l1 14", "#22233f", 1) + oval(x, y, 2.4, 1.8, "#e79ab0", opacity=dice.random()))
    return group(*parts)


def dawn() -> str:
    dice = Random(12)
    horizon = 372
    sky = group(
        rect(0, 0, 1280, horizon, "#33427f #7a6aa6@0.32 #dd8fa0@0.62 #ffb98c@0.84 #ffdfa4"),
        stars(dice, 40, 110) + glow(700, horizon - 14, 620, 300, "#ff9a55", 0.6),
        clouds(dice, 9, 30, 170, "#6a5c9c #b57fa6@0.55 #ffc0a4", 0.85),
        clouds(dice, 9, 190, 300, "#c47f9f #ffd2a0", 0.7),
        oval(700, horizon - 14, 36, 36, "#fffdf0 #ffedb8") + glow(700, horizon - 14, 170, 150, "#ffe2a8"),
        path(f"M0 {horizon}v-34q90 -22 190 4t260 30Z", "#a77ca0 #d79aa0"),
        path(f"M905 {horizon + 8}q40 -10 62 -30q40 -24 120 -26t193 16v40Z", "#6b5184 #9a6c90"),
        placed(1050, 330, 0.95, lighthouse("> #ffe0c0 #b9a0bd@0.5 #8d7ba8", "> #e2705c #7c4468", "#46344f")),
    )
    gulls = [(dice.uniform(520, 980), dice.uniform(130, 290), dice.uniform(0.5, 1.2)) for _ in range(9)]
    shore = "M0 432Q260 418 480 446T900 462T1280 440"
    return document(
        sky,
        rect(0, horizon, 1280, 120, "#e9a89c #8f7fae@0.5 #62699f"),
        reflection(horizon, 0.45, sky) + glitter(dice, 700, horizon, 95, "#fff4d2"),
        *(placed(x, y, size, line("M-11 -2q6 -5 11 3q5 -9 12 -6", "#533f68", 1.8)) for x, y, size in gulls),
        path(shore + "V720H0Z", "#6d5878 #3f3a5e@0.35 #22233f") + line(shore, "#ffc99a", 2, opacity=0.7),
        *(reeds(dice, x, x + 150, 468, 42, "#5b4a6e") for x in range(330, 1280, 120)),
        path("M0 474Q640 462 1280 484V560Q700 548 420 720H0Z", "#b98d94 #6c5c82@0.4 #3a3659"),
        ragged("0.008 0.1", 60, 1.5, *(oval(x, y, 90, 5, "#ffd0a8") for x, y in ((690, 520), (560, 566), (330, 620))),
               opacity=0.6),
        glow(700, 480, 380, 70, "#ff9a55", 0.55) + path("M120 478H440L330 560H-60Z", "#2e2750aa #2e275000"),
        placed(120, 478, 1.08, bakery()),
        *(villager(dice, x + dice.uniform(-8, 8), 488 + dice.uniform(-4, 7)) for x in range(474, 770, 25)),
        stop_sign(792, 492, 0.5, "#352a4c", "#f6dccb"),
        placed(822, 516, 0.56, bus("#f3cdb4 #c9a9ac", "#3b7480 #263f5c", "NOT IN SERVICE", 0.25)),
        verge(dice) + reeds(dice, -140, 200, 725, 260, "#1d1a35") + reeds(dice, 900, 1480, 725, 230, "#1d1a35"),
    )
