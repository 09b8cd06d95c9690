"""Draws the pictures of The Paper Ferry as SVG, and plays its tunes. It needs ffmpeg."""

from __future__ import annotations

import array
import math
import subprocess
from pathlib import Path

GAME = Path(__file__).parents[1] / "game"
PAPER, SHADE, INK, RED, GOLD = "#f7efdc", "#e6d8b8", "#2b2620", "#b5382a", "#d9a441"


def svg(name: str, width: int, height: int, *shapes: str) -> None:
    path = GAME / f"{name}.svg"
    path.parent.mkdir(parents=True, exist_ok=True)
    head = f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}">'
    path.write_text("\n".join([head, *shapes, "</svg>\n"]))


def rect(x: float, y: float, width: float, height: float, fill: str, more: str = "") -> str:
    return f'<rect x="{x}" y="{y}" width="{width}" height="{height}" fill="{fill}" {more}/>'


def circle(x: float, y: float, radius: float, fill: str, opacity: float = 1) -> str:
    return f'<circle cx="{x}" cy="{y}" r="{radius}" fill="{fill}" opacity="{opacity}"/>'


def shape(points: str, fill: str) -> str:
    return f'<polygon points="{points}" fill="{fill}"/>'


def rim(color: str, width: float = 2) -> str:
    return f'stroke="{color}" stroke-width="{width}"'


def placed(x: float, y: float, scale: float, *shapes: str) -> str:
    return f'<g transform="translate({x} {y}) scale({scale})">{"".join(shapes)}</g>'


def ridge(top: float, height: float, phase: float, fill: str) -> str:
    line = (f"{x},{top - height * abs(math.sin(x / 260 + phase)) - 9 * math.sin(x / 47 + phase):.0f}"
            for x in range(0, 1281, 40))
    return shape(f"0,720 {' '.join(line)} 1280,720", fill)


def river(sky: str, light: str, far: str, near: str, water: str, foam: str, light_top: int) -> list[str]:
    waves = [f'<path d="M{x + 60 * (row % 2)} {470 + row * 42} q30 -{14 + row * 2} 60 0" fill="none" {rim(foam)}/>'
             for row in range(6) for x in range(-60, 1280, 120)]
    return [rect(0, 0, 1280, 720, sky), circle(930, light_top, 84, light), ridge(370, 150, 0.4, far),
            ridge(430, 90, 2.1, near), rect(0, 430, 1280, 290, water), *waves]


def boat(x: float, y: float, scale: float) -> str:
    return placed(x, y, scale, shape("0,-150 70,-10 -70,-10", SHADE), shape("0,-150 0,-10 -70,-10", "#fffaf0"),
                  shape("-190,-60 0,-14 190,-60 120,40 -120,40", "#fffaf0"), shape("0,-14 190,-60 120,40", SHADE))


def lantern(x: float, y: float, scale: float) -> str:
    return placed(x, y, scale, circle(0, 0, 52, GOLD, 0.18), rect(-20, -26, 40, 52, "#ffd98a", 'rx="12"'),
                  rect(-14, -31, 28, 6, RED), rect(-14, 25, 28, 6, RED))


def heron(wing: str) -> list[str]:
    return [rect(196, 400, 7, 160, INK), rect(232, 400, 7, 160, INK), shape("120,290 300,250 400,400 200,420", SHADE),
            shape("120,290 150,90 186,84 190,300", "#fffaf0"), shape("150,90 128,52 176,36 186,84", "#fffaf0"),
            shape("128,52 20,92 146,84", GOLD), shape("140,48 176,36 230,20 180,56", RED), circle(152, 66, 5, INK),
            shape(wing, "#8fa3ad")]


def draw_scenes() -> None:
    dusk = river("#f3d9ae", RED, "#cdb89b", "#94a08a", "#6f929b", "#a9c4c6", 210)
    night = river("#1f2a44", PAPER, "#2c3a58", "#22304a", "#18233a", "#33466a", 150)
    svg("images/bg dusk", 1280, 720, *dusk)
    svg("images/bg night", 1280, 720, *night)
    svg("images/cg crossing", 1280, 720, *night, boat(600, 470, 1.3), lantern(790, 350, 1))
    svg("images/cg lanterns", 1280, 720, *night,
        *(lantern(90 + 137 * n % 1130, 400 + 11 * n, 0.4 + n / 16) for n in range(11)))
    svg("images/heron", 420, 560, *heron("180,290 310,262 410,410 230,380"))
    svg("images/heron glad", 420, 560, *heron("190,300 290,60 410,130 310,330"))
    svg("gui/main_menu", 1280, 720, *dusk, boat(900, 560, 1))


def draw_interface() -> None:
    rollers = [part for x in (0, 1156) for part in (rect(x + 6, 0, 12, 190, GOLD), rect(x, 8, 24, 174, RED, 'rx="5"'))]
    svg("gui/textbox", 1180, 190, rect(12, 14, 1156, 162, PAPER, rim(INK)), *rollers)
    svg("gui/namebox", 64, 44, shape("0,0 64,0 52,22 64,44 0,44", RED))
    svg("gui/frame", 64, 64, rect(2, 2, 60, 60, PAPER, rim(INK, 3)), rect(8, 8, 48, 48, "none", rim(RED, 1)))
    svg("gui/overlay/main_menu", 1280, 720, rect(40, 0, 440, 720, PAPER), rect(52, 0, 3, 720, RED),
        rect(465, 0, 3, 720, RED))
    for name in ("game_menu", "pause"):
        svg(f"gui/overlay/{name}", 1280, 720, rect(0, 0, 1280, 720, PAPER, 'opacity="0.97"'), rect(0, 0, 22, 720, RED),
            rect(1258, 0, 22, 720, RED))
    svg("gui/button/idle_background", 48, 48)
    svg("gui/button/selected_idle_background", 48, 48, rect(0, 45, 48, 3, RED))
    svg("gui/button/hover_background", 48, 48, rect(0, 0, 48, 48, SHADE), rect(0, 0, 6, 48, RED))
    for state, fill, edge in (("idle", PAPER, INK), ("hover", "#fff8e6", RED)):
        svg(f"gui/button/choice_{state}_background", 96, 56,
            f'<polygon points="2,28 24,2 72,2 94,28 72,54 24,54" fill="{fill}" {rim(edge, 3)}/>')
        svg(f"gui/button/slot_{state}_background", 48, 48, rect(2, 2, 44, 44, fill, rim(edge)))
        svg(f"gui/slider/horizontal_{state}_thumb", 24, 24, shape("12,0 24,12 12,24 0,12", edge))
        svg(f"gui/scrollbar/vertical_{state}_thumb", 8, 8, rect(0, 0, 8, 8, edge))
    svg("gui/slider/horizontal_idle_bar", 24, 24, rect(0, 11, 24, 2, INK))
    svg("gui/bar/left", 8, 8, rect(0, 0, 8, 8, RED))
    svg("gui/bar/right", 8, 8, rect(0, 0, 8, 8, SHADE))


def play(name: str, beat: float, notes: str) -> None:
    """On a plucked string. Each digit is a step of a scale of five notes, and a dot is a rest."""
    rate = 24000
    samples = array.array("f", bytes(4 * round(rate * beat * len(notes))))
    for place, note in enumerate(notes):
        if note == ".":
            continue
        octave, step = divmod(int(note), 5)
        turn = 2 * math.pi * 220 * 2 ** (octave + (0, 2, 3, 7, 8)[step] / 12) / rate
        for at in range(2 * rate):
            fade = math.exp(-3.5 * at / rate) * min(at / 60, 1)
            wave = math.sin(turn * at) + fade * 0.5 * math.sin(2 * turn * at) + fade * 0.3 * math.sin(3 * turn * at)
            samples[(round(place * beat * rate) + at) % len(samples)] += 0.2 * fade * wave
    (GAME / "audio").mkdir(exist_ok=True)
    subprocess.run([*f"ffmpeg -v error -y -f f32le -ar {rate} -i - -b:a 24k -bitexact".split(),
                    GAME / f"audio/{name}.opus"], input=samples.tobytes(), check=True)


if __name__ == "__main__":
    draw_scenes()
    draw_interface()
    play("riverbank", 0.4, "0.3.5.34.3.2.1..0.3.5.67.6.5.3..")
    play("lanterns", 0.3, "5.8.7.5.6.8.3...5.8.9.8.7.6.5...")
