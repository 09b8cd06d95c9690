"""The style properties that a game's art and `gui` variables give the default interface."""

from __future__ import annotations

import _emaki
from emaki.core.config import config
from emaki.core.errors import GameError
from emaki.core.state import definitions
from emaki.graphics.images import Frame
from emaki.graphics.style import style
from emaki.interface import gui
from emaki.interface.look import settings
from emaki.interface.look.settings import fit, given, px, variable
from emaki.runtime.staging import image_size

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    Properties = dict[str, Any]

_EXTENSIONS = ("png", "webp", "svg", "jpg", "avif")
# For each state of a button, the prefixes of the files that may serve it, the best first.
_STATES = dict(idle=("idle_", ""), hover=("hover_", "", "idle_"), insensitive=("insensitive_", "", "idle_"),
               selected_idle=("selected_idle_", "selected_", "idle_", ""),
               selected_hover=("selected_hover_", "hover_", "selected_", "", "idle_"),
               selected_insensitive=("selected_insensitive_", "insensitive_", "selected_", "", "idle_"))

_BUTTONS = ("button", *(f"{kind}_button" for kind in "choice quick navigation tab slot page confirm nvl".split()))
_BOXES = (*_BUTTONS, *"textbox namebox nvl frame confirm_frame notify_frame skip_frame".split())
_BARS = ("bar", "vbar", "slider", "scrollbar", "vscrollbar")
_TEXTS = (*_BUTTONS, *"dialogue name interface title version label notify input hyperlink".split())


def variable_names() -> set[str]:
    """Each name in `gui` that the default interface reads."""
    prefixes = ("", "selected_", *(state + "_" for state in _STATES))
    return (settings.names() | {f"{kind}_{part}" for kind in _BOXES for part in ("width", "height")}
            | {f"{kind}_{part}" for kind in (*_BOXES, *_BARS) for part in ("borders", "tile")}
            | {f"{kind}_text_{prefix}{name}".lstrip("_") for kind in ("", *_TEXTS) for prefix in prefixes
               for name in gui.text_property_names(kind or None)})


def _file_of(name: str) -> str | None:
    return next((file for each in _EXTENSIONS if _emaki.find_file(file := f"gui/{name}.{each}", "")), None)


def _with_size(file: str | None) -> object:
    try:
        return file and (file, image_size(file))
    except GameError:
        return file  # Showing it reports the mistake.


def has_other_art() -> bool:
    return any(_with_size(_file_of(name)) != found for name, found in definitions.gui_art.items())


def art(name: str) -> str | None:
    """The game's file in `gui/`, in any format."""
    if config.brings_own_look:
        return None
    file = _file_of(name)
    if name not in definitions.gui_art:
        definitions.gui_art[name] = _with_size(file) if config.developer else file
    return file


def _setting(part: str, kinds: tuple[str, ...]) -> Any:
    return next((value for kind in kinds if (value := given().get(f"{kind}_{part}")) is not None), None)


def _stretched(file: str, *kinds: str) -> Any:
    return Frame(file, _setting("borders", kinds) or 0, tile=_setting("tile", kinds) or False)


def _without_none(**properties: Any) -> Properties:
    return {name: value for name, value in properties.items() if value is not None}


def box(kind: str, *files: str) -> Properties:
    file = next(filter(None, map(art, files)), None)
    kinds = (kind, "frame") if kind.endswith("frame") else (kind,)
    borders = _setting("borders", kinds)
    width, height = given().get(f"{kind}_width"), given().get(f"{kind}_height")
    # Not `xsize`, which would lose to the look's own `xminimum`.
    return _without_none(background=file and _stretched(file, *kinds), padding=borders and borders.padding,
                         xminimum=width, xmaximum=width, yminimum=height, ymaximum=height)


def overlay(name: str) -> Properties:
    return _without_none(background=(file := art(f"overlay/{name}")) and Frame(file, 0))


def _by_state(stem: str, name: str) -> dict[str, str]:
    """Empty unless there is a file for the idle state."""
    def find(prefixes: tuple[str, ...]) -> str | None:
        return next(filter(None, (art(f"{stem}{prefix}{name}") for prefix in prefixes)), None)

    return {state: find(prefixes) or "" for state, prefixes in _STATES.items()} if find(_STATES["idle"]) else {}


def button(kind: str = "button") -> Properties:
    files = _by_state(f"button/{kind.removesuffix('button')}", "background")
    # The quick menu is a row of words, which the art of other buttons would crowd.
    kinds = (kind,) if kind == "quick_button" else (kind, "button")
    if not files and kinds[-1] != kind:
        files = _by_state("button/", "background")
    borders = _setting("borders", kinds)
    return ({f"{state}_background": _stretched(file, *kinds) for state, file in files.items()}
            | box(kind) | _without_none(padding=borders and borders.padding))


def text(*kinds: str | None) -> Properties:
    properties: Properties = {}
    for kind in () if config.brings_own_look else kinds:
        properties |= gui.text_properties(kind)
    return properties


def button_text(kind: str = "button") -> Properties:
    return text("button", kind)


def _thickness(kind: str) -> Properties:
    return _without_none(**{"xsize" if kind.startswith("v") else "ysize": variable(f"{kind.removeprefix('v')}_size")})


def bar(kind: str) -> Properties:
    sides = ("top", "bottom") if kind == "vbar" else ("left", "right")
    files = {side: art(f"bar/{side}") for side in sides}
    return {f"{side}_bar": _stretched(file, kind) for side, file in files.items() if file} | _thickness(kind)


def slider(kind: str) -> Properties:
    """Or a scrollbar, whose thumb stretches."""
    stem = f"{kind.removeprefix('v')}/{'vertical' if kind.startswith('v') else 'horizontal'}_"
    properties = {f"{state}_base_bar": _stretched(file, kind) for state, file in _by_state(stem, "bar").items()}
    thumbs = _by_state(stem, "thumb")
    properties |= {f"{state}_thumb": file if kind == "slider" else _stretched(file, kind)
                   for state, file in thumbs.items()}
    if thumbs and kind == "slider":
        width, height = image_size(thumbs["idle"])
        properties.update(thumb_offset=width // 2, left_gutter=width // 2, right_gutter=width // 2, ysize=height)
    return properties | _thickness(kind)


def places_text() -> bool:
    """Whether the game says how far down the name or the line is. Otherwise the line comes under the name."""
    by_style = [style.get(name).ypos for name in ("say_dialogue", "namebox") if style.exists(name)]
    return any(place is not None for place in (variable("name_ypos"), variable("dialogue_ypos"), *by_style))


def spans_canvas() -> bool:
    """Ren'Py's positions count from the corner of a box that is as wide as the canvas."""
    return any(variable(name) is not None for name in ("name_xpos", "dialogue_xpos", "dialogue_width"))


def textbox_width() -> int:
    if (width := given().get("textbox_width")) is not None:
        return int(width * config.screen_width if type(width) is float else width)
    if file := art("textbox"):
        return int(min(image_size(file)[0], config.screen_width))
    return int(config.screen_width) if spans_canvas() else fit(1120)


def textbox() -> Properties:
    properties: Properties = dict(xsize=textbox_width())
    if file := art("textbox"):
        properties.update(yminimum=image_size(file)[1])
    if textbox_width() == config.screen_width:
        margin = (config.screen_width - fit(1120)) // 2 + px(38)
        properties.update(yoffset=0, left_padding=margin, right_padding=margin)
    if (yalign := variable("textbox_yalign")) is not None:
        properties.update(yalign=yalign, yoffset=properties.get("yoffset", round(px(18) * (1 - 2 * yalign))))
    if borders := given().get("textbox_borders"):
        properties.update(zip(("left_padding", "top_padding", "right_padding", "bottom_padding"), borders.padding))
    elif spans_canvas():
        properties.update(left_padding=0, right_padding=0)
    if places_text() and not borders:
        properties.update(top_padding=0)
    return properties | box("textbox", "textbox")


def input_padding() -> tuple[int, ...]:
    box = textbox()
    left = box.get("left_padding") or (variable("dialogue_xpos") if type(variable("dialogue_xpos")) is int else px(38))
    return left, box.get("top_padding") or px(18), box.get("right_padding") or left, px(24)


def namebox() -> Properties:
    margin = px(38) if spans_canvas() else None
    return box("namebox", "namebox") | _without_none(xpos=margin, ypos=px(18) if places_text() else None) | (
        _without_none(xpos=variable("name_xpos"), ypos=variable("name_ypos"), xanchor=variable("name_xalign")))


def dialogue() -> Properties:
    properties = text("dialogue")
    margin = px(38) if spans_canvas() else None
    # Its `xalign` says only which way the lines lean, once it has a place.
    anchor = properties.get("xalign") if variable("dialogue_xpos") is not None else None
    return properties | _without_none(xpos=margin, ypos=px(56) if places_text() else None) | _without_none(
        xpos=variable("dialogue_xpos"), ypos=variable("dialogue_ypos"), xsize=variable("dialogue_width"),
        xanchor=anchor)


def optional(**variables: str) -> Properties:
    """Each property with the value of its variable, if the game has set that."""
    return _without_none(**{name: variable(each) for name, each in variables.items()})
