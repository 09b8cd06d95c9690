"""`DragHooks` of src/scene/hooks.h."""

from __future__ import annotations

from emaki.graphics.widgets import attach_node, drag_moved, joined_drags, lone_drag_moved, lone_drag_place
from emaki.interface.controls.widget_hooks import run_action

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

__all__ = ["attach_node", "drag_clicked", "drag_moved", "joined_drags", "lone_drag_moved", "lone_drag_place",
           "run_callbacks"]


def drag_clicked(action: Any, drag: Any) -> Any:
    """A plain function may take the drag, as the manual has it, or nothing, as older games do."""
    code = getattr(action, "__code__", None)
    return action(drag) if code and code.co_argcount > hasattr(action, "__self__") else run_action(action)


def run_callbacks(callbacks: Any, arguments: Any) -> Any:
    return run_action(callbacks, *(list(each) if isinstance(each, tuple) else each for each in arguments))
