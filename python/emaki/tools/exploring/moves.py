"""Which buttons, links and answers are worth trying."""

from __future__ import annotations

import ast
import contextlib
import functools
import re
import textwrap
from typing import Any

import _emaki
from emaki.core.action import StockAction
from emaki.core.config import config
from emaki.core.preferences import preferences
from emaki.core.stores import store
from emaki.interface.actions import reading, screenshot
from emaki.interface.actions.combining import Confirm, Proxy
from emaki.interface.actions.control import Notify, NullAction, With
from emaki.interface.actions.desktop import CopyToClipboard, OpenDirectory, OpenURL
from emaki.interface.actions.input import MouseMove, QueueEvent, Scroll
from emaki.interface.actions.menu import GamepadCalibrate, Help, MainMenu, Quit, ShowMenu
from emaki.interface.actions.rollback import RestartStatement, RollForward, Rollback, RollbackToIdentifier
from emaki.runtime.modes import get_mode
from emaki.runtime.screen_actions import Function
from emaki.runtime.state import runtime

_LONGEST_VALUE = 60
_MOST_LITERALS = 16
_USUAL_MENUS = (None, "about", "help", "history", "load", "preferences", "save")
_USUAL_EVENTS = ("game_menu", "help", "hide_windows", "history", "rollback", "rollforward", "screenshot", "toggle_skip")
# Modules whose actions all deal with the player's settings, saves or sound.
_HOUSEKEEPING_MODULES = frozenset((
    "emaki.core.preferences", "emaki.dialogue.voice", "emaki.interface.actions.audio",
    "emaki.interface.actions.file_pages", "emaki.interface.actions.files", "emaki.interface.actions.language",
    "emaki.interface.actions.voice", "emaki.interface.menu_helpers", "emaki.interface.sliding",
    "emaki.interface.style_preferences", "emaki.persistence.saves.saving"))
_HOUSEKEEPING = (
    CopyToClipboard, GamepadCalibrate, Help, MouseMove, Notify,
    NullAction, OpenDirectory, OpenURL, RestartStatement, RollForward,
    Rollback, RollbackToIdentifier, Scroll, With, reading.HideInterface,
    screenshot.Screenshot, reading.Skip)


def _short(value: Any) -> str:
    """The same for the same value in any run, so with no addresses."""
    if value is None or type(value) in (bool, int, float, str):
        return repr(value)[:_LONGEST_VALUE]
    if type(value) in (tuple, list) and all(type(item) in (bool, int, float, str) for item in value):
        return repr(value)[:_LONGEST_VALUE]
    return str(getattr(value, "__name__", None) or type(value).__name__)


def _arguments(action: StockAction) -> list[Any]:
    fields = vars(action)
    if isinstance(action, Function):
        return [action.callable, *action.args]
    named = [fields["place"].key] if "place" in fields else []
    return named + [fields[name] for name in ("screen", "label", "value") if fields.get(name) is not None]


def _is_housekeeping(action: Any) -> bool:
    return action is None or type(action).__module__ in _HOUSEKEEPING_MODULES or isinstance(action, _HOUSEKEEPING)


def _may_be_the_end() -> bool:
    """Leaving the game is an ending only where a screen of the story waits for it."""
    in_menu = store.main_menu or store._menu or get_mode() in ("menu", "nvl_menu", "input")
    return not (in_menu or runtime.paces[-1].dismissable)


def effect_of(action: Any) -> str:
    """Names what an action does. It is empty if that is nothing to the story."""
    if _is_housekeeping(action):
        return ""
    if isinstance(action, (list, tuple)):
        return ", ".join(filter(None, map(effect_of, action)))
    if isinstance(action, ShowMenu) and action.screen in _USUAL_MENUS:
        # A game may keep settings of its own there, which its story reads.
        is_own = action.screen == "preferences" and not _emaki.is_stock_screen("preferences")
        if not (store.main_menu and is_own and not action.get_selected()):
            return ""
    if isinstance(action, QueueEvent) and action.event in _USUAL_EVENTS:
        return ""
    if isinstance(action, (MainMenu, Quit)) and not _may_be_the_end():
        return ""
    if isinstance(action, Function):
        if getattr(action.callable, "__module__", None) in _HOUSEKEEPING_MODULES:
            return ""
    elif type(action) is not Confirm and isinstance(action, Proxy):
        return effect_of(action.action)
    if not isinstance(action, StockAction):
        return "" if _is_housekeeping(getattr(action, "__self__", 0)) else _short(action)
    if getattr(getattr(action, "place", None), "owner", None) is preferences:
        return ""
    return f"{type(action).__name__}({', '.join(map(_short, _arguments(action)))})"


def link_stays_in_game(target: str) -> bool:
    protocol, colon, _ = target.partition(":")
    protocol = protocol if colon else config.hyperlink_protocol
    return protocol in ("jump", "call", "call_in_new_context", "show") or protocol in config.hyperlink_handlers


def takes_own_events(displayable: Any) -> bool:
    event = type(displayable).event
    # Each letter of an animated text is one that only hands events on to its child.
    names = getattr(getattr(event, "__code__", None), "co_names", None)
    hands_on = names is not None and set(names) <= {"child", "event"}
    return not (hands_on or event.__module__.startswith("emaki."))


def variable_of_bar(value: Any) -> str:
    """Empty unless the bar moves a variable or a field of the game's own."""
    place = getattr(value, "place", None)
    return "" if place is None or getattr(place, "owner", None) is preferences else str(place.key)


@functools.cache
def _operands(code: str) -> list[ast.expr]:
    """The constants and the dotted names in what some Python tests or compares."""
    try:
        nodes = list(ast.walk(ast.parse(textwrap.dedent(code))))
    except (SyntaxError, RecursionError):
        return []
    tests = [node if isinstance(node, ast.Compare) else getattr(node, "test", None) for node in nodes]
    return [part for test in tests if test for part in ast.walk(test)
            if isinstance(part, (ast.Constant, ast.Name, ast.Attribute))]


def _value_of(operand: ast.expr) -> Any:
    """It runs none of the game's code."""
    if isinstance(operand, ast.Attribute):
        return getattr(_value_of(operand.value), "__dict__", {}).get(operand.attr)
    if isinstance(operand, ast.Name):
        return vars(store).get(operand.id)
    return operand.value if isinstance(operand, ast.Constant) else None


def sample_texts(code: tuple[str, ...]) -> list[str]:
    """A name, nothing, a number, and what the code around an input compares with."""
    values = [_value_of(operand) for piece in code for operand in _operands(piece)]
    values += [item for value in values if type(value) in (list, tuple) for item in value[:1]]
    literals = dict.fromkeys(str(value) for value in values if type(value) in (str, int))
    return list(dict.fromkeys(["Alex", "", "7", *list(literals)[:_MOST_LITERALS]]))


def sample_results(code: tuple[str, ...], screen: str) -> list[str]:
    """What a screen's own `Return` actions give, what the code after its call compares with, and the two truths."""
    values = [_value_of(operand) for piece in code if "_return" in piece or "==" in piece
              for operand in _operands(piece)]
    for literal in re.findall(r"\bReturn\(([^()\n]+)\)", screen):
        with contextlib.suppress(SyntaxError, ValueError):
            values.insert(0, ast.literal_eval(literal))
    literals = dict.fromkeys(repr(value) for value in values if type(value) in (str, int, bool))
    return list(dict.fromkeys([*list(literals)[:_MOST_LITERALS], "True", "False"]))
