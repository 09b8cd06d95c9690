"""`AdjustmentHooks` of src/scene/hooks.h."""

from emaki.interface.controls.widget_hooks import bar_adjustment, bar_style, drag_adjustment, fit_adjustment
from emaki.interface.controls.widget_hooks import make_adjustment, read_adjustment, release_adjustment, slide_adjustment
from emaki.interface.controls.widget_hooks import step_adjustment

__all__ = ["bar_adjustment", "bar_style", "drag_adjustment", "fit_adjustment", "make_adjustment", "read_adjustment",
           "release_adjustment", "slide_adjustment", "step_adjustment"]
