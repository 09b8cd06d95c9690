"""A few SVG shapes and effects. Each returns markup, and takes further attributes with _ for -."""

import hashlib
from random import Random

Point = tuple[float, float]
WIDTH, HEIGHT = 1280, 720


def tag(name: str, *children: str, **attributes: object) -> str:
    text = " ".join(f'{key.rstrip("_").replace("_", "-")}="{value}"' for key, value in attributes.items())
    return f"<{name} {text}>{''.join(children)}</{name}>"


def document(*children: str, width: int = WIDTH, height: int = HEIGHT) -> str:
    return tag("svg", *children, xmlns="http://www.w3.org/2000/svg", width=width, height=height)


def group(*children: str, **more: object) -> str:
    return tag("g", *children, **more)


def placed(x: float, y: float, scale: float, *children: str, **more: object) -> str:
    return group(*children, transform=f"translate({x} {y}) scale({scale})", **more)


def _defined(name: str, *children: str, **attributes: object) -> tuple[str, str]:
    """A definition named after its content, and the reference to it."""
    key = "d" + hashlib.md5(tag(name, *children, **attributes).encode()).hexdigest()[:10]
    return tag(name, *children, id=key, **attributes), f"url(#{key})"


def _stops(colors: str) -> list[str]:
    parts = [part.partition("@") for part in colors.split()]
    return [
        tag("stop", offset=at or index / (len(parts) - 1), stop_color=color)
        for index, (color, _, at) in enumerate(parts)
    ]


def shape(name: str, fill: str, **attributes: object) -> str:
    """`fill` is a colour, or a gradient such as "#fff #888@0.2 #000": downwards, across after ">", round after "o"."""
    if " " not in fill:
        return tag(name, fill=fill, **attributes)
    if fill.startswith("o "):
        definition, paint = _defined("radialGradient", *_stops(fill[2:]))
    else:
        across = fill.startswith("> ")
        definition, paint = _defined("linearGradient", *_stops(fill.lstrip("> ")), x2=int(across), y2=int(not across))
    return definition + tag(name, fill=paint, **attributes)


def rect(x: float, y: float, width: float, height: float, fill: str, **more: object) -> str:
    return shape("rect", fill, x=x, y=y, width=width, height=height, **more)


def oval(x: float, y: float, rx: float, ry: float, fill: str, **more: object) -> str:
    return shape("ellipse", fill, cx=x, cy=y, rx=rx, ry=ry, **more)


def path(outline: str, fill: str, **more: object) -> str:
    return shape("path", fill, d=outline, **more)


def through(*points: Point) -> str:
    return "M" + "L".join(f"{x:.1f} {y:.1f}" for x, y in points)


def line(outline: str, color: str, width: float, **more: object) -> str:
    return path(
        outline, "none", stroke=color, stroke_width=width, stroke_linecap="round", stroke_linejoin="round", **more
    )


def label(x: float, y: float, size: float, fill: str, words: str, **more: object) -> str:
    font = dict(font_family="Lato", font_weight=900, font_size=size, text_anchor="middle")
    return tag("text", words, x=x, y=y, fill=fill, **font, **more)


def glow(x: float, y: float, rx: float, ry: float, color: str, opacity: float = 1) -> str:
    """`color` has six digits."""
    fill = f"o {color} {color}80@0.25 {color}30@0.55 {color}0c@0.8 {color}00"
    return oval(x, y, rx, ry, fill, opacity=opacity, style="mix-blend-mode:screen")


def _filtered(steps: list[str], *children: str, **more: object) -> str:
    region = dict(filterUnits="userSpaceOnUse", x=-600, y=-200, width=WIDTH + 700, height=HEIGHT + 300)
    definition, effect = _defined("filter", *steps, color_interpolation_filters="sRGB", **region)
    return definition + group(*children, filter=effect, **more)


def blurred(amount: object, *children: str, **more: object) -> str:
    return _filtered([tag("feGaussianBlur", stdDeviation=amount)], *children, **more)


def ragged(frequency: str, amount: float, blur: object, *children: str, **more: object) -> str:
    """Blurred, then pushed about by noise: for clouds, smoke and ripples."""
    steps = [
        tag("feGaussianBlur", stdDeviation=blur, result="soft"),
        tag("feTurbulence", type="fractalNoise", baseFrequency=frequency, numOctaves=4, seed=3),
        tag("feDisplacementMap", in_="soft", scale=amount, xChannelSelector="R", yChannelSelector="G"),
    ]
    return _filtered(steps, *children, **more)


def clipped(outline: str, *children: str) -> str:
    definition, clip = _defined("clipPath", tag("path", d=outline))
    return definition + group(*children, clip_path=clip)


def reflection(ground: float, opacity: float, *children: str, ripple: float = 26) -> str:
    mirrored = group(*children, transform=f"translate(0 {2 * ground}) scale(1 -1)")
    below = f"M0 {ground}H{WIDTH}V{HEIGHT}H0Z"
    return clipped(below, ragged("0.012 0.22", ripple, "1.5 6", mirrored, opacity=opacity))


def rain(dice: Random, drops: int, color: str, opacity: float) -> str:
    """Repeats from bottom to top, so that it can scroll."""
    streaks = []
    for _ in range(drops):
        x, y, near = dice.uniform(0, WIDTH), dice.uniform(0, HEIGHT), dice.random() ** 2
        length = 14 + 40 * near
        for top in (y, y - HEIGHT):
            streaks.append(line(f"M{x} {top}l{-length * 0.08} {length}", color, 0.6 + near, opacity=0.3 + 0.7 * near))
    return group(*streaks, opacity=opacity)
