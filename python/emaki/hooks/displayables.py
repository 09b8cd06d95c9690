"""`DisplayableHooks` of src/scene/hooks.h."""

from emaki.graphics.custom import custom_event, custom_render
from emaki.graphics.dynamic import choose_child, dynamic_image, predict_dynamic, prefixed_displayable
from emaki.runtime.screens import variant as has_variant
from emaki.runtime.staging import missing_picture

__all__ = ["choose_child", "custom_event", "custom_render", "dynamic_image", "has_variant", "missing_picture",
           "predict_dynamic", "prefixed_displayable"]
