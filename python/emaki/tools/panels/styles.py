"""The tools' own look. Its root has no parent, so nothing that a game does to `default` reaches it."""

from __future__ import annotations

import _emaki
from emaki.graphics import im
from emaki.graphics.images import Frame, Solid
from emaki.graphics.widgets import Fixed

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

INK, FAINT, DIM = "#e6e9f0", "#8d96ab", "#555e75"
ACCENT, WARM, ALARM = "#62c4ff", "#ffc35c", "#ff8070"
PAPER, WELL, RULE, LIT, CHOSEN = "#151924", "#0b0e15", "#2a3246", "#3a4560", "#1f4e70"


def _rounded(color: str, radius: int = 5) -> Any:
    return Frame(im.round_rect(color, 4 * radius, 4 * radius, radius), radius, radius)


def _bordered(color: str, border: str) -> Any:
    return Frame(im.composite((32, 32), (0, 0), im.round_rect(border, 32, 32, 8),
                              (1, 1), im.round_rect(color, 30, 30, 7)), 8, 8)


def _track(color: str) -> Any:
    return Fixed(Solid(color, ysize=4, yalign=0.5, style="_tool"), style="_tool")


def _style(name: str, parent: str = "", **properties: Any) -> None:
    _emaki.set_style_parent(f"_tool_{name}", f"_tool_{parent}" if parent else "_tool")
    _emaki.add_to_style(f"_tool_{name}", properties)


def define() -> None:
    _emaki.set_style_parent("_tool", "")
    _emaki.add_to_style("_tool", dict(font="Lato-Regular.ttf", size=15, color=INK, layout="greedy"))
    _style("text")
    _style("note", size=13, color=FAINT)
    _style("heading", font="Lato-Bold.ttf")
    _style("code", font="DejaVuSansMono.ttf", size=13)
    _style("place", "code", size=12, color=ACCENT)
    _style("input", "code", size=14)

    _style("fixed")
    _style("side", spacing=4)
    _style("viewport", xfill=True, yfill=True)
    _style("vbox", box_layout="vertical", spacing=6)
    _style("hbox", box_layout="horizontal", spacing=4)
    _style("wrap", "hbox", box_wrap=True, box_wrap_spacing=4)
    _style("frame", background=_bordered(PAPER, LIT), padding=(14, 12))
    _style("well", background=_rounded(WELL), padding=(8, 6))

    _style("button", background=_rounded(RULE), hover_background=_rounded(LIT), selected_background=_rounded(CHOSEN),
           padding=(10, 4))
    _style("button_text", size=14, insensitive_color=DIM)
    _style("chip", "button", padding=(7, 2))
    _style("chip_text", size=13)
    _style("tab", "button", idle_background=None, selected_background=_rounded(CHOSEN))
    _style("tab_text", "heading", size=14, idle_color=FAINT, selected_color=INK)
    _style("link", hover_background=_rounded(RULE), padding=(4, 2))
    _style("link_text", "code", idle_color=FAINT, selected_color=WARM)

    _style("bar", ysize=20, left_bar=_track(ACCENT), right_bar=_track(RULE), bar_resizing=True, thumb_offset=3,
           left_gutter=3, right_gutter=3, thumb_align=0.5, thumb=im.round_rect(INK, 14, 14, 7),
           hover_thumb=im.round_rect(WARM, 14, 14, 7))
    _style("vscrollbar", bar_vertical=True, bar_invert=True, xsize=5, thumb=Solid(LIT), hover_thumb=Solid(FAINT),
           unscrollable="hide")
