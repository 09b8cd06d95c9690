"""Joins the engine's styles to those that Ren'Py games know by name. docs/interface.md lists them."""

from __future__ import annotations

import _emaki
from emaki.core.color import Color
from emaki.core.config import config
from emaki.core.state import definitions
from emaki.graphics.style import style
from emaki.interface.look.settings import px

# What a game sets in one of these styles is laid over the engine's. A later one wins.
FOLLOWED = {own: usual.split() for own, usual in dict(
    emaki_window="window say_window", emaki_namebox="namebox", emaki_prompt="input_prompt", emaki_input="input",
    emaki_choices="choice_vbox", emaki_page="nvl_window", emaki_frame="frame", emaki_dialog="frame confirm_frame",
    emaki_dialog_text="confirm_prompt_text", emaki_notify="notify_frame", emaki_notify_text="notify_text",
    emaki_skip="skip_frame", emaki_skip_text="skip_text", emaki_main_menu="main_menu_frame",
    emaki_main_menu_box="main_menu_vbox", emaki_game_title="main_menu_title", emaki_version="main_menu_version",
    emaki_game_menu="game_menu_outer_frame", emaki_pause="pause_frame", emaki_heading="game_menu_label_text",
    emaki_history="history_frame", emaki_history_entry="history_window", emaki_history_name="history_name_text",
    emaki_history_text="history_text", emaki_slot_time="slot_time_text", emaki_slot_name="slot_name_text",
    emaki_about="about_text", emaki_row="pref_frame", emaki_row_text="pref_label_text", emaki_quick_menu="quick_hbox",
    emaki_link="hyperlink_text", emaki_bar="bar", emaki_vbar="vbar", emaki_slider="slider",
    emaki_scrollbar="scrollbar", emaki_vscrollbar="vscrollbar", emaki_quick="quick_button",
    emaki_quick_text="quick_button_text", emaki_slot="button slot_button").items()} | {
    f"emaki_{own}{part}": [f"{name}{part}" for name in dict.fromkeys(("button", "gui_button", usual))]
    for own, usual in dict(button="button", choice="choice_button", navigation="navigation_button", tab="tab_button",
                           pill="page_button", answer="confirm_button", nvl_choice="nvl_button").items()
    for part in ("", "_text")}

# A character names these styles, so they take the engine's look as their parent, for as long as the screen is its own.
PARENTS = dict(
    say=dict(say_window="emaki_window", namebox="emaki_namebox", say_label="emaki_name", say_dialogue="emaki_dialogue",
             say_thought="say_dialogue"),
    nvl=dict(nvl_label="emaki_name", nvl_dialogue="emaki_line"),
    bubble=dict(bubble_window="emaki_bubble", bubble_who="emaki_bubble_name", bubble_what="emaki_bubble_text"))
_STOCK_PARENTS = dict(say_window="window", nvl_label="say_label", nvl_dialogue="say_dialogue")

# A game that brings no look of its own gets this one in its own screens too, under whatever it has set.
_WIDGETS = dict(frame="frame", button="button", bar="bar", slider="bar", vbar="vbar", vslider="vbar",
                scrollbar="scrollbar", vscrollbar="vscrollbar")
_TEXTS = dict(button_text="button_text", label_text="name", input="name", hyperlink_text="link", text="text",
              say_label="name", say_dialogue="text", say_thought="text")
_MOST_STACKED = 4


def _adopt(name: str, parent: str) -> None:
    """Unless the game has given it a parent."""
    if not style.exists(name):
        style.create(name, "default")
    if style.get(name).parent == (_STOCK_PARENTS.get(name, "default"),):
        style.get(name).set_parent(parent)


def _with_own_ancestors(name: str) -> list[str]:
    """The style, after the parents that the game has given it."""
    chain = [name]
    while style.exists(chain[0]) and (parent := _emaki.style_parent(chain[0])):
        if parent in ("default", "text", chain[0].partition("_")[2]) or parent.startswith("emaki_"):
            break
        chain.insert(0, parent)
    return chain


def _stack_boxes() -> None:
    """Lines that are shown together go one above the other, unless the game has placed them."""
    def place(box: object) -> list[object]:
        return [getattr(box, name) for name in ("xpos", "ypos", "xoffset", "yoffset")]

    usual = style.say_window
    step = max(usual.yminimum if type(usual.yminimum) is int else 0, px(172)) + px(8)
    unplaced = [(box, count - block) for count in range(2, _MOST_STACKED + 1) for block in range(1, count)
                if place(box := style.get(f"block{block}_multiple{count}_say_window")) == place(usual)]
    offset = usual.yoffset
    for box, below in unplaced:
        box.yoffset = offset - step * below


def join() -> None:
    """After the styles have been set up for a language."""
    for own, usual in FOLLOWED.items():
        followed = [] if config.brings_own_look else [each for name in usual for each in _with_own_ancestors(name)]
        _emaki.follow_styles(own, followed)
    for screen, parents in PARENTS.items():
        for name, parent in parents.items() if _emaki.is_stock_screen(screen) else ():
            _adopt(name, parent)
    if style.say_window.parent == ("emaki_window",):
        _stack_boxes()
    if config.brings_own_look or definitions.has_theme:
        return
    root = style.default
    has_own_type = (root.font, root.size, root.color) != ("DejaVuSans.ttf", 22, Color("#fff"))
    for name, look in (_WIDGETS | ({} if has_own_type else _TEXTS)).items():
        _adopt(name, f"emaki_{look}")
    _adopt("hyperlink_text", "_plain_link")
