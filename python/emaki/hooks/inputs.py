"""`InputHooks` of src/scene/hooks.h."""

from emaki.interface.controls.widget_hooks import input_changed, input_entered, input_state, usual_caret_blink
from emaki.runtime.desktop import get_clipboard_text as get_clipboard, put_clipboard_text as set_clipboard

__all__ = ["get_clipboard", "input_changed", "input_entered", "input_state", "set_clipboard", "usual_caret_blink"]
