"""The colours, lengths and shapes of the engine's own screens, which know this module as `_look`.

Their styles take classes from here too, since a game may have a `Color` or a `Solid` of its own.
"""

from __future__ import annotations

from emaki.core.color import Color
from emaki.core.config import config
from emaki.core.stores import store
from emaki.core.translatable import _
from emaki.graphics import im
from emaki.graphics.images import Frame, Solid
from emaki.graphics.transform import Transform
from emaki.graphics.widgets import Fixed
from emaki.interface.actions.files import QuickLoad, QuickSave
from emaki.interface.actions.input import QueueEvent
from emaki.interface.actions.menu import ShowMenu
from emaki.interface.actions.preference import Preference
from emaki.interface.actions.reading import Skip
from emaki.interface.actions.rollback import Rollback
from emaki.interface.sliding import history
from emaki.runtime import events, focus, screens

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

ink: Any = "#f2f4f8"
faint: Any = "#a3aec2"
accent: Any = "#ffc86b"
night: Any = "#0b1220"
font: Any = "Lato-Regular.ttf"
bold_font: Any = "Lato-Bold.ttf"
title_font: Any = "Lato-Light.ttf"
text_size = 26
# The variable of `gui` that sets each of the above.
_VARIABLES = dict(ink="text_color", faint="idle_color", accent="accent_color", night="panel_color", font="text_font",
                  bold_font="name_text_font", title_font="title_text_font", text_size="text_size")

_auto_forward = Preference("auto-forward", "toggle")
# Made once, since the quick menu runs with every line.
quick_buttons = [(_("Back"), Rollback()), (_("History"), history.show), (_("Skip"), Skip()), (_("Auto"), _auto_forward),
                 (_("Save"), ShowMenu("save")), (_("Menu"), QueueEvent("game_menu"))]
quick_keys = [("quick_auto", _auto_forward), ("quick_skip", Skip()), ("quick_save", QuickSave()),
              ("quick_load", QuickLoad())]

scale = 1.0
width, height = 1280, 720
is_narrow = False


def settle() -> None:
    """Late in init, when the game has chosen its size and its colours."""
    global scale, width, height, is_narrow, text_size
    width, height = config.screen_width, config.screen_height
    # By area, so that a square or an upright canvas does not get tiny text; but 720 units always fit each way.
    scale = min((width * height / (1280 * 720)) ** 0.5, width / 720, height / 720)
    is_narrow = width < 1000 * scale
    text_size = u(26)
    # The variables of a game with its own look are meant for its own backgrounds.
    given = {} if config.brings_own_look else vars(store.gui)
    globals().update({name: given[variable] for name, variable in _VARIABLES.items() if variable in given})


def u(length: float) -> int:
    """A length on a canvas of 1280x720, fitted to the game's."""
    return max(1, round(length * scale))


def across(length: float) -> int:
    """A width, narrowed if need be to leave a margin."""
    return min(u(length), width - u(40))


def veil(color: Any, opacity: float) -> Any:
    return Color(color).opacity(opacity)


def plate(color: Any, radius: float = 12) -> Any:
    side = 2 * u(radius) + 4
    return Frame(im.round_rect(color, side, side, u(radius)), u(radius), u(radius))


def rimmed(rim: Any, opacity: float, radius: float = 12, thickness: float = 2) -> Any:
    """A panel with a rim, whose colour also tints its inside by `opacity`."""
    side, inset = 2 * u(radius) + 4, u(thickness)
    inside = im.round_rect(Color(night).interpolate(Color(rim), opacity), side - 2 * inset, side - 2 * inset,
                           max(u(radius) - inset, 0))
    whole = im.composite((side, side), (0, 0), im.round_rect(rim, side, side, u(radius)), (inset, inset), inside)
    return Frame(whole, u(radius), u(radius))


def shade(color: Any, upright: bool = False) -> Any:
    """From `color` on the left, or at the bottom, to nothing."""
    red, green, blue, alpha = Color(color)
    parts: list[Any] = []
    for step in range(64):
        parts += [(0, 63 - step) if upright else (step, 0),
                  im.rect((red, green, blue, round(alpha * (1 - step / 63) ** 1.6)), 1, 1)]
    return Frame(im.composite((1, 64) if upright else (64, 1), *parts), 0, 0)


def switch(is_on: bool) -> str:
    size, knob = (u(52), u(28)), u(20)
    gap = (size[1] - knob) // 2
    track = im.round_rect(accent if is_on else veil(ink, 0.22), *size, size[1] / 2)
    return im.composite(size, (0, 0), track, (size[0] - knob - gap if is_on else gap, gap),
                        im.circle(night if is_on else ink, knob))


def thumbnail_size() -> tuple[int, int]:
    """Three to a row and two rows, under the tabs and with room for captions."""
    zoom = min((across(1160) / 3 - u(40)) / width, (height - u(320)) / 2 / height)
    return round(width * zoom), round(height * zoom)


def of_line(id: str, own_style: str) -> dict[str, Any]:
    """Properties for a part of a line: the engine's style, unless the character has asked for one of the game's."""
    screen = screens.current_screen()
    given = (screen and screen.widget_properties or {}).get(id, {}).get("style", "")
    block, multiple, stem = str(given).partition("_multiple")
    if not (stem.partition("_")[2] if multiple else block).startswith(("say_", "nvl_", "bubble_")):
        return {"style": given or own_style}
    if multiple and own_style == "emaki_window":
        below = int(stem.partition("_")[0]) - int(block.removeprefix("block"))
        return {"style": own_style, "yoffset": -u(18 + 180 * below)}
    return {"style": own_style}


def wants_quick_menu() -> bool:
    shown_anyway = "quick_menu" in config.overlay_screens
    return bool(vars(store).get("quick_menu", True)) and not (config.brings_own_look or shown_anyway)


def reveal_focus() -> None:
    """Scrolls the screen's list, so that what the keys have reached is in sight."""
    from emaki.interface.controls.adjustment import adjustment_of
    left, top, wide, high = focus.focus_coordinates()
    x, y = events.get_mouse_pos()
    if left is None or (left <= x < left + wide and top <= y < top + high) or not screens.get_displayable(None, "list"):
        return
    middle = top + high / 2
    scroll = adjustment_of("list", "yadjustment")
    scroll.change(scroll.value + round(middle - min(max(middle, 0.4 * height), 0.55 * height)))


def track(color: Any) -> Any:
    """One side of a slider."""
    return Fixed(Transform(plate(color, 3), ysize=u(6), yalign=0.5))


def bubble() -> Any:
    tail = Transform(Solid(ink, xysize=(u(26), u(26))), rotate=45, anchor=(0.5, 0.5), pos=(0.5, 1.0), yoffset=-u(3))
    return Fixed(tail, plate(ink, 24))
