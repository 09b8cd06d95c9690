"""The `gui` variables that the default interface reads, and its lengths."""

from __future__ import annotations

from emaki.core.color import Color
from emaki.core.config import config
from emaki.core.state import definitions
from emaki.core.stores import store
from emaki.graphics.style import style

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Callable

_STOCK_FONT = "DejaVuSans.ttf"
_SIDE_ON_A_PHONE = 540


def given() -> dict[str, Any]:
    """The variables of a game with its own look are meant for its own backgrounds."""
    variables: dict[str, Any] = vars(store.gui)
    return {} if config.brings_own_look else variables


def is_small() -> bool:
    return "small" in config.variants


def room_below() -> int:
    return definitions.room_below


def height() -> int:
    """Of the canvas."""
    return int(config.screen_height + room_below())


def scale() -> float:
    if is_small() and not config.brings_own_look:
        return float(min(config.screen_width, height()) / _SIDE_ON_A_PHONE)
    wide, high = config.screen_width, config.screen_height
    # By area, so that a square or an upright canvas does not get tiny text; but 720 units always fit each way.
    return float(min((wide * high / (1280 * 720)) ** 0.5, wide / 720, high / 720))


def px(length: float) -> int:
    """A length on a canvas of 1280x720, fitted to the game's."""
    return max(1, round(length * scale()))


def fit(length: float) -> int:
    """A width, narrowed if need be to leave a margin."""
    return int(min(px(length), config.screen_width - px(40)))


def menu_size(size: float) -> int:
    """All the text of the menus keeps its proportion to `gui.interface_text_size`."""
    return max(1, round(px(size) * float(variable("interface_text_size")) / px(26)))


def _font(otherwise: str) -> Any:
    """A game that has chosen a font has most likely done so for its letters."""
    own = None if config.brings_own_look or style.default.font == _STOCK_FONT else style.default.font
    return given().get("text_font") or own or otherwise


_DEFAULTS: dict[str, Callable[[], Any]] = dict(
    accent_color=lambda: "#ffc86b",
    panel_color=lambda: "#0b1220",
    text_color=lambda: "#f2f4f8",
    idle_color=lambda: "#a3aec2",
    interface_text_color=lambda: variable("text_color"),
    hover_color=lambda: variable("accent_color"),
    selected_color=lambda: variable("accent_color"),
    insensitive_color=lambda: Color(variable("idle_color")).opacity(0.55),
    muted_color=lambda: Color(variable("interface_text_color")).opacity(0.22),
    text_font=lambda: _font("Lato-Regular.ttf"),
    name_text_font=lambda: _font("Lato-Bold.ttf"),
    interface_text_font=lambda: variable("text_font"),
    title_text_font=lambda: given().get("interface_text_font") or _font("Lato-Light.ttf"),
    text_size=lambda: px(26),
    interface_text_size=lambda: px(26),
    choice_spacing=lambda: px(14),
    navigation_spacing=lambda: 0,
    navigation_xpos=lambda: px(24 if room_below() else 70),
    nvl_spacing=lambda: px(18),
    history_spacing=lambda: px(16),
    file_slot_cols=lambda: 2 if room_below() else 3,
    file_slot_rows=lambda: 3 if room_below() else 2,
    show_name=lambda: True,
    about=lambda: "",
    language_names=dict)
# These have no default: the look does without them.
_OPTIONAL = frozenset("""
    main_menu_background game_menu_background textbox_yalign name_xpos name_ypos name_xalign dialogue_xpos dialogue_ypos
    dialogue_width notify_ypos skip_ypos bar_size slider_size scrollbar_size""".split())


def variable(name: str) -> Any:
    value = given().get(name)
    return value if value is not None or name in _OPTIONAL else _DEFAULTS[name]()


def names() -> set[str]:
    return {*_DEFAULTS, *_OPTIONAL}
