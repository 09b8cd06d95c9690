"""`DisplayableHooks` of src/scene/hooks.h."""

from emaki.display.custom import custom_event, custom_render
from emaki.display.dynamic import choose_child, dynamic_image, predict_dynamic, prefixed_displayable
from emaki.renpy.images import missing_picture
from emaki.renpy.screens import variant as has_variant

__all__ = ["choose_child", "custom_event", "custom_render", "dynamic_image", "has_variant", "missing_picture",
           "predict_dynamic", "prefixed_displayable"]
