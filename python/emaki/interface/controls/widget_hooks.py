"""What buttons, bars, viewports and inputs ask of the objects that authors give them."""

from __future__ import annotations

import _emaki
from emaki.core.action import is_periodic, is_selected, is_sensitive, run
from emaki.core.config import config
from emaki.core.errors import IgnoreEvent
from emaki.core.verbatim import Typed
from emaki.graphics import custom
from emaki.interface import ui
from emaki.interface.controls import pointer
from emaki.interface.controls.adjustment import Adjustment, BarSource, unwrap
from emaki.interface.controls.input_values import caret
from emaki.interface.controls.values import BarValue
from emaki.runtime import glides, window
from emaki.runtime.screens import get_screen, show_screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def begin_interaction() -> None:
    caret.begin_interaction()
    custom.begin_interaction()
    glides.finish_all()
    pointer.begin_interaction()
    window.begin_interaction()
    ui.show_made()
    for name in config.always_shown_screens:
        if not get_screen(name):
            show_screen(name)


def run_action(action: Any, *args: Any) -> Any:
    try:
        result = run(action, *args)
    except Exception as error:
        # A stock action has no line of script in its traceback, and only now is it known which widget it is on.
        if report := _emaki.tools.report_at_action(error):
            vars(error).setdefault("_emaki_report", report)
        raise
    ui.show_made_by_action()
    return result


def button_state(action: Any, sensitive: Any, selected: Any) -> int:
    """1 if it is sensitive, plus 2 if it is selected, plus 4 if its action wants `periodic` called."""
    if sensitive is None:
        sensitive = action is not None and action != [] and is_sensitive(action)
    if selected is None or (action is None and not sensitive):
        selected = is_selected(action)
    return (1 if sensitive else 0) | (2 if selected else 0) | (4 if is_periodic(action) else 0)


def bar_style(value: Any, vertical: bool) -> Any:
    return (value.get_style() if isinstance(value, BarValue) else ("bar", "vbar"))[bool(vertical)]


def bar_adjustment(value: Any, range: Any, adjustment: Any, changed: Any, scrolls: Any, previous: Any) -> Any:
    """What a bar hands to the other hooks. `previous` is the last result for that bar, or None."""
    if scrolls is not None:
        return getattr(*scrolls)
    if adjustment is not None:
        return adjustment
    if isinstance(value, Adjustment):
        return value
    source = previous.source if isinstance(previous, BarSource) else None
    if isinstance(value, BarValue):
        if isinstance(source, BarValue) and source is not value:
            value.replaces(source)
        return BarSource(value, value.get_adjustment())
    # The bar stays where the player left it until the screen gives other numbers.
    numbers = (1 if range is None else range, value or 0, changed)
    return previous if source == numbers else BarSource(numbers, Adjustment(*numbers[:2], changed=changed))


def read_adjustment(that: Any, st: float) -> tuple[Any, Any, Any, bool, float | None]:
    """The value, range and page, whether it can be moved, and the seconds until it must be read again."""
    again = that.source.periodic(st) if isinstance(that, BarSource) and isinstance(that.source, BarValue) else None
    adjustment = unwrap(that)
    return adjustment.value, adjustment.range, adjustment.page or 0, bool(adjustment.adjustable), again


def _nearest(adjustment: Adjustment, value: float, stepped: bool) -> Any:
    """The closest value that the adjustment can take. Its end counts as a step."""
    if stepped and adjustment.step:
        step = round(value / adjustment.step) * adjustment.step
        return adjustment.range if adjustment.range - value < abs(step - value) else step
    return round(value) if isinstance(adjustment.range, int) else value


def slide_adjustment(that: Any, share: float) -> Any:
    return drag_adjustment(that, share * unwrap(that).range)


def drag_adjustment(that: Any, value: float) -> Any:
    adjustment = unwrap(that)
    return adjustment.change(_nearest(adjustment, value, adjustment.force_step not in (False, None, "release")))


def release_adjustment(that: Any) -> Any:
    adjustment = unwrap(that)
    return adjustment.change(_nearest(adjustment, adjustment.value, True)) if adjustment.force_step else None


def step_adjustment(that: Any, steps: float) -> Any:
    adjustment = unwrap(that)
    whole = isinstance(adjustment.range, int) and not adjustment.force_step
    step = max(round(adjustment.step), 1) if whole else adjustment.step
    return adjustment.change(adjustment.value + round(steps) * step)


def make_adjustment() -> Adjustment:
    return Adjustment(adjustable=True)


def fit_adjustment(adjustment: Adjustment, range: int, page: int, initial: Any, distance: float) -> Any:
    adjustment.fit(range, page, initial, distance)
    return adjustment.value


def input_state(value: Any) -> tuple[str, bool]:
    """The text, and whether this input has the caret."""
    caret.see(value)
    text = value.get_text()
    text = text if isinstance(text, str) else "" if text is None else str(text)
    return text, bool(value.editable) and caret.holder() == value


def usual_caret_blink() -> Any:
    return config.input_caret_blink


def input_changed(value: Any, changed: Any, text: str) -> None:
    if value is not None:
        value.set_text(Typed(text))
    run(changed, Typed(text))


def input_entered(value: Any, action: Any, text: str) -> Any:
    """What ends the interaction, or None."""
    if action is not None:
        return run(action)
    try:
        return Typed(text) if value is None else value.enter()
    except IgnoreEvent:
        return None
