"""`StagingHooks` of src/story/hooks.h."""

from __future__ import annotations

from emaki.dialogue.attributes import adjust_attributes, tag_defaults
from emaki.dialogue.dialogue_window import before
from emaki.dialogue.side_image import images_of_line
from emaki.graphics.text import shown_text
from emaki.language.announcing import layer_cleared
from emaki.runtime.interaction import after_staging
from emaki.runtime.staging import replaced_staging, show_through

__all__ = ["adjust_attributes", "after_staging", "before_scene", "images_of_line", "layer_cleared", "replaced_staging",
           "show_through", "shown_text", "tag_defaults"]


def before_scene() -> None:
    before("scene")
