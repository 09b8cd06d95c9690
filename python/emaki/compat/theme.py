"""The `theme` namespace of games from before `gui`. Every theme is drawn plainly, in the colours that it is given."""

from __future__ import annotations

import _emaki
from emaki.core.notice import warn
from emaki.core.state import definitions
from emaki.graphics import im
from emaki.graphics.images import Frame, Solid
from emaki.graphics.style import style

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_RADIUS = 6
# The styles that such games change, with their parents.
_STYLES = dict(mm_root="default", gm_root="default", menu_window="default", menu_frame="frame", mm_menu_frame="frame",
               gm_nav_frame="frame", yesno_frame="frame", say_vbox="vbox", say_who_window="window",
               say_two_window_vbox="vbox", input_window="window", input_text="input", nvl_vbox="vbox",
               nvl_menu_choice="default", nvl_menu_choice_button="button", small_button="button",
               small_button_text="button_text", radio_button="button", check_button="button", mm_button="button",
               mm_button_text="button_text", gm_nav_button="button", gm_nav_button_text="button_text",
               file_picker_entry="large_button", menu_choice_chosen="menu_choice",
               menu_choice_chosen_button="menu_choice_button")
_STYLES.update(dict.fromkeys("""file_picker_empty_slot file_picker_entry_box file_picker_extra_info
    file_picker_frame_box file_picker_navbox file_picker_new file_picker_old gm_nav_box mm_menu_frame_box prefs_center
    prefs_column prefs_frame_box prefs_jump prefs_left prefs_pref_box prefs_pref_choicebox prefs_right
    prefs_volume_box""".split(), "default"))


def RoundRect(color: Any, small: bool = False) -> Frame:
    radius = _RADIUS if small else 2 * _RADIUS
    return Frame(im.round_rect(color, 4 * radius, 4 * radius, radius), radius, radius)


def _plain(widget: Any = "#003c78", widget_hover: Any = "#0050a0", widget_text: Any = "#c8ffff",
           widget_selected: Any = "#ffffc8", disabled: Any = "#404040", disabled_text: Any = "#c8c8c8",
           label: Any = "#ffffff", frame: Any = "#6496c8", window: Any = "#000000c0", mm_root: Any = "#dcebff",
           gm_root: Any = "#dcebff", **_: Any) -> None:
    warn("themes are drawn as plain shapes: Emaki does not have their pictures")
    for name, parent in _STYLES.items():
        _emaki.set_style_parent(name, parent)
    definitions.has_theme = True
    looks: dict[str, dict[str, Any]] = {
        "button large_button menu_choice_button": dict(
            background=RoundRect(widget, True), hover_background=RoundRect(widget_hover, True),
            insensitive_background=RoundRect(disabled, True), padding=(_RADIUS, 1), margin=(1, 1)),
        "button_text large_button_text menu_choice": dict(
            color=widget_text, selected_color=widget_selected, insensitive_color=disabled_text),
        "button_text menu_choice": dict(align=(0.5, 0.5), textalign=0.5),
        "label_text prompt_text": dict(color=label),
        "frame": dict(background=RoundRect(frame), padding=(_RADIUS, _RADIUS)),
        "window": dict(background=Solid(window), padding=(_RADIUS, _RADIUS), xfill=True, yminimum=150,
                       align=(0.5, 1.0)),
        "bar slider": dict(left_bar=Solid(widget_hover), right_bar=Solid(widget), ymaximum=24),
        "vbar vslider": dict(bottom_bar=Solid(widget_hover), top_bar=Solid(widget), xmaximum=24),
        "scrollbar": dict(base_bar=Solid(widget), thumb=Solid(widget_hover), ymaximum=12),
        "vscrollbar": dict(base_bar=Solid(widget), thumb=Solid(widget_hover), xmaximum=12),
        "say_label": dict(bold=True), "say_vbox": dict(spacing=8),
        "mm_root": dict(background=mm_root, xfill=True, yfill=True),
        "gm_root": dict(background=gm_root, xfill=True, yfill=True)}
    for names, properties in looks.items():
        for name in names.split():
            style.get(name).add_properties(properties)


a_white_tulip = ancient = austen = bordered = crayon = diamond = glow = marker = outline = regal = _plain
roundrect = threeD = tv = _plain
