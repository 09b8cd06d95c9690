"""What the engine's menus work out in Python."""

from __future__ import annotations

from emaki.core.action import is_selected, run
from emaki.core.config import config
from emaki.core.state import definitions
from emaki.core.translatable import _
from emaki.core.verbatim import Typed
from emaki.interface.controls.adjustment import adjustment_of
from emaki.runtime.events import get_mouse_pos, restart_interaction
from emaki.runtime.focus import focus_coordinates
from emaki.runtime.screens import current_screen, get_displayable

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    Options = list[tuple[str, Any]]

_KEY_NAMES = {"RETURN": "Enter", "ESCAPE": "Esc", "PAGEUP": "Page Up", "PAGEDOWN": "Page Down", "LCTRL": "Ctrl",
              "SPACE": "Space", "TAB": "Tab", "DELETE": "Delete", "shift": "Shift", "alt": "Alt", "ctrl": "Ctrl"}
_MOUSE_NAMES = {"1": _("Click"), "2": _("Middle click"), "3": _("Right click"), "4": _("Wheel up"),
                "5": _("Wheel down")}
_PAD_NAMES = {"a": "A", "b": "B", "x": "X", "y": "Y", "start": "Start", "back": "Back", "leftshoulder": "LB",
              "rightshoulder": "RB", "lefttrigger": "LT", "righttrigger": "RT", "leftstick": _("Left stick click"),
              "rightstick": _("Right stick click")}
_RARE_KEYS = ("KP_", "K_SELECT", "K_MENU", "K_PAUSE", "K_AC_", "K_RCTRL", "alt_", "meta_")
_EFFECTS = dict(
    dismiss=_("Go on, or choose"), game_menu=_("Open or close the menu"), rollback=_("Go back a line"),
    rollforward=_("Go forward again"), history=_("Show the history"), skip=_("Skip while held"),
    toggle_skip=_("Start or stop skipping"), toggle_afm=_("Auto-forward"), quick_auto=_("Auto-forward"),
    quick_skip=_("Start or stop skipping"), quick_save=_("Quick save"), quick_load=_("Quick load"),
    hide_windows=_("Hide the interface"), toggle_fullscreen=_("Full screen"), screenshot=_("Take a screenshot"),
    save_delete=_("Delete a save"), self_voicing=_("Self-voicing"), accessibility=_("Accessibility options"))
gestures = ((_("Go on"), [_("Tap")]), (_("Open the menu"), [_("Touch and hold")]), (_("Scroll a list"), [_("Drag")]))


def reveal_focus(id: str = "list") -> None:
    """Scrolls a viewport of the screen, so that what the keys have reached is in sight."""
    left, top, wide, high = focus_coordinates()
    x, y = get_mouse_pos()
    if left is None or (left <= x < left + wide and top <= y < top + high) or not get_displayable(None, id):
        return
    middle, height = top + high / 2, config.screen_height + definitions.room_below
    scroll = adjustment_of(id, "yadjustment")
    scroll.change(scroll.value + round(middle - min(max(middle, 0.4 * height), 0.55 * height)))


def nudge(value: Any, steps: int) -> None:
    """Moves a bar value by twentieths."""
    adjustment = value.get_adjustment()
    step = adjustment.range / 20
    adjustment.change(type(adjustment.range)(round((round(adjustment.value / step) + steps) * step, 4)))
    restart_interaction()


def chosen(options: Options) -> int:
    return next((index for index, (_caption, action) in enumerate(options) if is_selected(action)), 0)


def choose_next(options: Options, steps: int) -> None:
    run(options[(chosen(options) + steps) % len(options)][1])


def keys_of(name: str) -> list[str]:
    """What a player would call the keys and mouse buttons that `config.keymap` gives an event."""
    names = []
    for keysym in config.keymap.get(name, ()):
        if keysym.startswith("mouse"):
            names.append(_MOUSE_NAMES.get(keysym[-1], keysym))
        elif not any(rare in keysym for rare in _RARE_KEYS):
            modifiers, _separator, key = keysym.rpartition("K_")
            held = [_KEY_NAMES[word] for word in modifiers.split("_") if word in _KEY_NAMES]
            names.append("+".join([*held, _KEY_NAMES.get(key, key.capitalize())]))
    return names


def buttons_of(name: str) -> list[str]:
    controls = [event.split("_")[1] for event, names in config.pad_bindings.items()
                if name in names and event.startswith("pad_")]
    return [_PAD_NAMES[control] for control in controls if control in _PAD_NAMES]


def controls(by_controller: bool) -> list[tuple[str, list[str]]]:
    """What a player can do, with the keys or the buttons for it."""
    moves = (_("Move between buttons"), [_("D-pad"), _("Sticks")] if by_controller else [_("Arrow keys")])
    return [moves, *((effect, keys) for name, effect in _EFFECTS.items()
                     if not (config.brings_own_look and name.startswith(("quick_", "history")))
                     and (keys := (buttons_of if by_controller else keys_of)(name)))]


class PadTyping:
    """The text that a controller picks out letter by letter, under the rules of the screen's input."""

    ROWS = ("1234567890", "qwertyuiop", "asdfghjkl'", "zxcvbnm,.-")

    def __init__(self) -> None:
        self.is_open = False
        self.capitals = False
        self.text = ""
        self._rules: dict[str, Any] = {}

    def open(self) -> None:
        screen = current_screen()
        self._rules = (screen and screen.widget_properties or {}).get("input", {})
        self.text = get_displayable(None, "input").content
        self.capitals = not self.text
        self.is_open = True

    def takes(self, letter: str) -> bool:
        allow, length = self._rules.get("allow"), self._rules.get("length")
        return ((not allow or letter in allow) and letter not in self._rules.get("exclude", "")
                and (length is None or len(self.text) < length))

    def add(self, letter: str) -> None:
        if self.takes(letter):
            self.text += letter
            self.capitals = False

    def erase(self) -> None:
        self.text = self.text[:-1]

    def shown(self) -> str:
        mask = self._rules.get("mask")
        return Typed(mask[0] * len(self.text) if mask else self.text)

    def result(self) -> str:
        return Typed(self.text)
