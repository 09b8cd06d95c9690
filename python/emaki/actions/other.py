"""Actions that wrap others, and those that stand for one function of `renpy`."""

from __future__ import annotations

from emaki import renpy
from emaki.actions.base import StockAction
from emaki.actions.running import is_selected, is_sensitive, run, run_periodic, run_unhovered, tooltip_of
from emaki.controls import glides
from emaki.controls.adjustment import adjustment_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

__all__ = ["Confirm", "CopyToClipboard", "CurrentScreenName", "Function", "If", "InvertSelected", "MouseMove", "Notify",
           "OpenDirectory", "OpenURL", "QueueEvent", "Scroll", "With"]


class Function(StockAction):
    """Calls a function, then runs the screens again unless `_update_screens` is false."""

    def __init__(self, callable: Any, *args: Any, _update_screens: bool = True, **kwargs: Any) -> None:
        self.callable = callable
        self.args = args
        self.kwargs = kwargs
        self.update_screens = _update_screens

    def __call__(self) -> Any:
        result = self.callable(*self.args, **self.kwargs)
        if self.update_screens:
            renpy.restart_interaction()
        return result


def If(expression: Any, true: Any = None, false: Any = None) -> Any:
    """Chooses between two actions."""
    return true if expression else false


class Proxy(StockAction):
    """Behaves as another action, or list of them, in all that a subclass leaves alone."""

    def __init__(self, action: Any) -> None:
        self.action = action

    def __call__(self) -> Any:
        return run(self.action)

    def get_sensitive(self) -> bool:
        return self.action is not None and is_sensitive(self.action)

    def get_selected(self) -> bool:
        return is_selected(self.action)

    def get_tooltip(self) -> Any:
        return tooltip_of(self.action)

    def unhovered(self) -> None:
        run_unhovered(self.action)

    def periodic(self, st: float) -> Any:
        return run_periodic(self.action, st)


class InvertSelected(Proxy):
    """Is selected when its action is not."""

    def get_selected(self) -> bool:
        return not is_selected(self.action)


class Confirm(Proxy):
    """Asks before it runs `yes`."""

    def __init__(self, prompt: str, yes: Any, no: Any = None, confirm_selected: bool = False, **kwargs: Any) -> None:
        self.prompt = prompt
        self.action = yes
        self.no = no
        self.confirm_selected = confirm_selected
        self.kwargs = kwargs

    def __call__(self) -> Any:
        if self.get_selected() and not self.confirm_selected:
            return run(self.action)
        renpy.ask(self.prompt, self.action, self.no, **self.kwargs)
        return None


class Notify(StockAction):
    """Shows a message for a moment."""

    def __init__(self, message: str) -> None:
        self.message = message

    def __call__(self) -> None:
        renpy.notify(self.message)


class With(StockAction):
    """Starts a transition."""

    def __init__(self, transition: Any) -> None:
        self.transition = transition

    def __call__(self) -> None:
        renpy.transition(self.transition)
        renpy.restart_interaction()


class OpenURL(StockAction):
    """Opens an address in the player's browser."""

    def __init__(self, url: str) -> None:
        self.url = url

    def __call__(self) -> None:
        renpy.open_url(self.url)


class OpenDirectory(StockAction):
    """Opens a folder, named from the game's own, in the player's file browser."""

    def __init__(self, directory: str) -> None:
        self.directory = directory

    def __call__(self) -> None:
        from pathlib import Path
        renpy.open_url(Path(renpy.config.basedir, self.directory).as_uri())


class CopyToClipboard(StockAction):
    """Puts text on the clipboard."""

    def __init__(self, s: str) -> None:
        self.text = s

    def __call__(self) -> None:
        renpy.put_clipboard_text(self.text)


class QueueEvent(StockAction):
    """Sends an event of `config.keymap`, by its name."""

    def __init__(self, event: Any, up: bool = False) -> None:
        self.event = event
        self.up = up

    def __call__(self) -> None:
        renpy.queue_event(self.event, up=self.up)


class Scroll(StockAction):
    """Moves a bar or a viewport of this screen by "step", "page" or a number."""

    _ADJUSTMENTS = {"": "adjustment", "horizontal": "xadjustment", "vertical": "yadjustment"}

    def __init__(self, id: str, direction: str, amount: Any = "step", delay: float = 0.0) -> None:
        axis, _, way = direction.rpartition(" ")
        if axis not in self._ADJUSTMENTS or way not in ("increase", "decrease"):
            raise ValueError(f"Scroll goes in a direction such as 'increase' or 'vertical decrease', not {direction!r}")
        self.id = id
        self.field = self._ADJUSTMENTS[axis]
        self.sign = 1 if way == "increase" else -1
        self.amount = amount
        self.delay = delay

    def __call__(self) -> Any:
        adjustment = adjustment_of(self.id, self.field)
        amount = getattr(adjustment, self.amount) if self.amount in ("step", "page") else self.amount
        target = adjustment.value + self.sign * amount
        if not self.delay:
            return adjustment.change(target)
        return glides.start(adjustment.change, [adjustment.value], [target], self.delay)


class MouseMove(StockAction):
    """Moves the mouse pointer, unless the player has turned that off."""

    def __init__(self, x: float, y: float, duration: float = 0) -> None:
        self.x = x
        self.y = y
        self.duration = duration

    def __call__(self) -> None:
        if getattr(renpy.store.preferences, "mouse_move", True):
            renpy.set_mouse_pos(self.x, self.y, self.duration)


def CurrentScreenName() -> Any:
    """The name of the outermost screen that is running, or None."""
    screen = renpy.current_screen()
    return None if screen is None else screen.name
