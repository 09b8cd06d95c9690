"""The functions of the `gui` namespace, which turn its variables into style properties."""

from __future__ import annotations

import sys

from emaki.core.action import StockAction
from emaki.core.config import config
from emaki.core.config_defaults import perspective_for
from emaki.core.messages import ARE_YOU_SURE, CONTINUE, DELETE_SAVE, END_REPLAY, FAST_SKIP_SEEN, FAST_SKIP_UNSEEN
from emaki.core.messages import LOADING, MAIN_MENU, OVERWRITE_SAVE, QUIT, SLOW_SKIP, TRUST_TOKEN, UNKNOWN_TOKEN
from emaki.core.state import definitions
from emaki.graphics.dynamic import DynamicImage
from emaki.graphics.images import Frame
from emaki.persistence.shared.persistent import persistent
from emaki.runtime import screens, translation
from emaki.runtime.events import restart_interaction

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

__all__ = ["button_properties", "button_text_properties", "init", "preference", "rebuild", "text_properties",
           "variant", "SetPreference", "TogglePreference", "ARE_YOU_SURE", "CONTINUE", "DELETE_SAVE",
           "END_REPLAY", "FAST_SKIP_SEEN", "FAST_SKIP_UNSEEN", "LOADING", "MAIN_MENU", "OVERWRITE_SAVE", "QUIT",
           "SLOW_SKIP", "TRUST_TOKEN", "UNKNOWN_TOKEN"]

_TEXT = frozenset("""
    adjust_spacing altruby_style antialias axis black_color bold caret color drop_shadow drop_shadow_color emoji_font
    first_indent font font_features hinting hyperlink_functions instance italic justify kerning language layout
    line_leading line_overlap_split line_spacing min_width newline_indent outline_scaling outlines prefer_emoji
    reading_order rest_indent ruby_line_leading ruby_style shaper size slow_abortable slow_cps slow_cps_multiplier
    strikethrough text_align textalign textshader underline vertical""".split())
_POSITION = frozenset("""
    align alt anchor area maximum minimum offset pos xalign xanchor xcenter xfill xmaximum xminimum xoffset xpos xsize
    xycenter xysize yalign yanchor ycenter yfill ymaximum yminimum yoffset ypos ysize""".split())
_TEXT_OR_POSITION = _TEXT | _POSITION
_NO_DEFAULT = object()


def _variables() -> dict[str, Any]:
    return vars(sys.modules["store.gui"])


def init(width: int, height: int, fov: float = 75) -> None:
    """Sets the size of the game, and says that it styles its own interface."""
    config.screen_width = width
    config.screen_height = height
    config.perspective = perspective_for(width, fov)
    config.brings_own_look = True
    config.defer_styles = True


def button_properties(kind: str) -> dict[str, Any]:
    """The background, padding and size of a kind of button, such as "choice_button"."""
    variables = _variables()

    def setting(name: str) -> Any:
        own = variables.get(f"{kind}_{name}")
        return variables.get(f"button_{name}") if own is None else own

    pictures = ["gui/button/[prefix_]background.png"]
    if kind != "button":
        pictures.insert(0, f"gui/button/{kind.removesuffix('_button')}_[prefix_]background.png")
    borders = setting("borders")
    picture = DynamicImage(pictures)
    properties = {
        "background": Frame(picture, 0 if borders is None else borders, tile=setting("tile") or False),
        "padding": None if borders is None else borders.padding,
        "xsize": variables.get(f"{kind}_width"),
        "ysize": variables.get(f"{kind}_height"),
    }
    return {name: value for name, value in properties.items() if value is not None}


def text_property_names(kind: str | None) -> frozenset[str]:
    return _TEXT if kind is None else _TEXT_OR_POSITION


def text_properties(kind: str | None = None, accent: bool = False) -> dict[str, Any]:
    """The style properties that the variables `gui.KIND_text_*` give, or with no kind `gui.text_*`."""
    variables = _variables()
    start = "text_" if kind is None else f"{kind}_text_"
    known = text_property_names(kind)
    given = {}
    for variable, value in variables.items():
        if variable.startswith(start) and value is not None:
            name = bare = variable[len(start):]
            for state in ("selected_", "insensitive_", "idle_", "hover_", "activate_"):
                bare = bare.removeprefix(state)
            if bare in known:
                given[name] = value
    implied = {}
    if accent and variables.get("accent_color") is not None:
        implied["color"] = variables["accent_color"]
    if "xalign" in given:
        implied["textalign"] = given["xalign"]
        if 0 < given["xalign"] < 1:
            implied["layout"] = "subtitle"
    return implied | given


button_text_properties = text_properties


def variant(f: Any, variant: str | None = None) -> Any:
    """A decorator that calls a function now and at each rebuild, if its name is a screen variant in force."""
    if screens.variant(variant or f.__name__):
        f()
        definitions.gui_variants.append(f)
    return f


def rebuild() -> None:
    translation.rebuild_gui(definitions.gui_variants)


def preference(name: str, default: Any = _NO_DEFAULT) -> Any:
    """The value of a gui preference. Its first use must give the default."""
    if default is not _NO_DEFAULT:
        definitions.gui_preferences[name] = default
    if name not in definitions.gui_preferences:
        raise LookupError(f"the first use of the gui preference {name!r} must give its default")
    return (persistent._gui_preference or {}).get(name, definitions.gui_preferences[name])


class SetPreference(StockAction):
    def __init__(self, name: str, value: Any, rebuild: bool = True) -> None:
        self.name = name
        self.value = value
        self.rebuild = rebuild

    def _wanted(self) -> Any:
        return self.value

    def __call__(self) -> None:
        persistent._gui_preference = {**(persistent._gui_preference or {}), self.name: self._wanted()}
        if self.rebuild:
            rebuild()
        restart_interaction()

    def get_selected(self) -> bool:
        return bool(preference(self.name) == self.value)


class TogglePreference(SetPreference):
    def __init__(self, name: str, a: Any, b: Any, rebuild: bool = True) -> None:
        super().__init__(name, a, rebuild)
        self.other = b

    def _wanted(self) -> Any:
        return self.other if self.get_selected() else self.value
