"""The `ui` namespace: the older way to build an interface, one Python call a widget."""

from __future__ import annotations

import _emaki
from emaki.core import action
from emaki.core.errors import GameError
from emaki.dialogue import choice_actions
from emaki.graphics import widgets
from emaki.graphics.base import Stock, displayable
from emaki.graphics.dynamic import ConditionSwitch
from emaki.graphics.images import Null
from emaki.graphics.text import Text
from emaki.graphics.transform import At, Transform
from emaki.interface.actions.control import Jump, Return
from emaki.interface.actions.menu import ShowMenu
from emaki.interface.controls import values
from emaki.interface.controls.adjustment import Adjustment
from emaki.interface.state import pending
from emaki.runtime import contexts, interaction, staging
from emaki.runtime.screen_actions import Function

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

adjustment = Adjustment
Action, BarValue, is_selected, is_sensitive = action.Action, values.BarValue, action.is_selected, action.is_sensitive
ChoiceJump, ChoiceReturn = choice_actions.ChoiceJump, choice_actions.ChoiceReturn
returns, jumps, gamemenus = Return, Jump, ShowMenu


def interact(*, type: str = "misc", roll_forward: Any = None, mouse: str = "default", **options: Any) -> Any:
    if pending.open:
        pending.open.clear()
        raise GameError("ui.interact was called with a layer or a container still open; call ui.close()")
    return interaction.interact(roll_forward=roll_forward, **options)


def _tag(d: Any) -> str:
    return f"_ui_{id(d)}"


def show_made() -> None:
    """A container is shown only when an interaction starts, by when it has its children."""
    for name, d in pending.made:
        if name is not None:
            staging.show(_tag(d), what=Stock("fixed", [d], style=None), layer=name)
    pending.made.clear()


def show_made_by_action() -> None:
    """They join the interaction that is under way."""
    if pending.made and not pending.open:
        show_made()
        _emaki.restart()


def take_made() -> Any:
    """What the running screen's Python has made, as one displayable."""
    mine = [d for name, d in pending.made if name is None]
    pending.made[:] = [entry for entry in pending.made if entry[0] is not None]
    return Stock("fixed", mine, style=None) if len(mine) > 1 else mine[0] if mine else None


def calls_ui(source: str) -> bool:
    """Whether a screen's Python names one of these functions that makes a widget."""
    import re
    return any(name in globals() and name != "adjustment" for name in re.findall(r"\bui\.(\w+)\(", source))


def add(d: Any, **properties: Any) -> Any:
    d = Transform(d, **properties) if properties else displayable(d)
    wrapped = At(d, *pending.transforms)
    pending.transforms.clear()
    parent, fills = pending.open[-1] if pending.open else ("transient" if _emaki.local_scope() is None else None, False)
    if parent is None or isinstance(parent, str):
        pending.made.append((parent, wrapped))
    else:
        parent._children.append(wrapped)
    if fills:
        pending.open.pop()
    return d


def at(transform: Any) -> None:
    pending.transforms.append(transform)


def layer(name: str) -> None:
    pending.open.append((name, False))


def close(d: Any = None) -> None:
    if not pending.open:
        raise GameError("ui.close() has no layer or container to close")
    pending.open.pop()


def detached() -> None:
    """The next widget goes nowhere, and is only returned."""
    pending.open.append((widgets.Fixed(), True))


def _layer() -> str:
    return next((name for name, _ in reversed(pending.open) if isinstance(name, str)), "transient")


def clear() -> None:
    pending.made[:] = [entry for entry in pending.made if entry[0] != _layer()]
    staging.scene(_layer())


def remove(d: Any) -> None:
    pending.made[:] = [entry for entry in pending.made if entry[1] is not d]
    staging.hide(_tag(d), _layer())


def _widget(make: Any, children: Any = 0, *first: Any, **fixed: Any) -> Any:
    def call(*args: Any, at: Any = (), id: Any = None, **properties: Any) -> Any:
        pending.transforms.extend(at if isinstance(at, (list, tuple)) else [at])
        made = add(make(*first, *args, **fixed | properties))
        if children:
            made._children.clear()
            pending.open.append((made, children == 1))
        return made
    return call


def _timer(delay: float, function: Any = None, repeat: bool = False, args: Any = (), kwargs: Any = None,
           action: Any = None) -> Stock:
    return Stock("timer", seconds=delay, repeat=repeat,
                 action=Function(function, *args, **kwargs or {}) if args or kwargs else action or function)


def _label(label: Any, text_style: Any = "label_text", style: Any = "label", **properties: Any) -> Stock:
    return widgets.Window(widgets.caption(label, text_style, properties), style=style, **properties)


class _Conditional(Stock):
    def __init__(self, condition: str) -> None:
        super().__init__("fixed")
        self.condition = condition

    def _describe(self) -> Any:
        return ConditionSwitch(self.condition, self._children[0], "True", Null())._describe()


text, null, image = _widget(Text), _widget(Null), add
label, timer, input = _widget(_label), _widget(_timer), _widget(widgets.Input)
textbutton = _widget(lambda label, clicked=None, **rest: widgets.TextButton(label, **{"action": clicked, **rest}))
imagebutton = _widget(widgets.ImageButton)
bar, vbar, slider, vslider, scrollbar, vscrollbar = (
    _widget(widgets.Bar, style=style) for style in ("bar", "vbar", "slider", "vslider", "scrollbar", "vscrollbar"))
on = _widget(lambda event, action=None: Stock("on", event=event, action=action))
hotspot = _widget(lambda spot, **properties: Stock("hotspot", spot=spot, **properties))
hotbar = _widget(lambda spot, **properties: Stock("hotbar", spot=spot, **properties))
key = _widget(lambda key, action=None, **rest: Stock("key", keys=key, action=action, **rest))
keymap = _widget(lambda **actions: Stock("fixed", [Stock("key", keys=key, action=actions[key]) for key in actions]))
mousearea = _widget(lambda **properties: Stock("mousearea", **properties))
saybehavior = _widget(lambda **_: Stock("dismiss", action=Return(True), modal=False))
pausebehavior = _widget(lambda delay, result=False, **_: _timer(delay, Return(result)))

window, frame = _widget(widgets.Window, 1), _widget(widgets.Window, 1, style="frame")
button, viewport = _widget(widgets.Button, 1), _widget(widgets.Viewport, 1)
transform, drag = _widget(Transform, 1), _widget(widgets.Drag, 1)
fixed, hbox, vbox = (_widget(make, "many") for make in (widgets.Fixed, widgets.HBox, widgets.VBox))
grid, side, draggroup = (_widget(make, "many") for make in (widgets.Grid, widgets.Side, widgets.DragGroup))
imagemap, vpgrid = (_widget(Stock, "many", kind) for kind in ("imagemap", "vpgrid"))
sizer = _widget(lambda maxwidth=None, maxheight=None, **properties: Transform(
    xysize=(maxwidth, maxheight), fit="scale-down", **properties), 1)
conditional = _widget(_Conditional, 1)


def jumpsoutofcontext(label: str) -> Any:
    return Function(contexts.jump_out_of_context, label)


def callsinnewcontext(label: str, *args: Any, **kwargs: Any) -> Any:
    return Function(contexts.call_in_new_context, label, *args, **kwargs)


def invokesinnewcontext(function: Any, *args: Any, **kwargs: Any) -> Any:
    return Function(contexts.invoke_in_new_context, function, *args, **kwargs)


def __getattr__(name: str) -> Any:
    if name.startswith("_"):
        raise AttributeError(name)
    from emaki.graphics.stand_in import missing_attribute
    return missing_attribute(f"ui.{name}")
