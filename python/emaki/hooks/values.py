"""`ValueHooks` of src/embed/hooks.h."""

from emaki.core.color import Color
from emaki.core.notice import warn as warn_at_line
from emaki.core.state import definitions
from emaki.core.units import absolute, position
from emaki.graphics.base import Displayable, Handle, picture_displayable
from emaki.graphics.im.op_string import Picture
from emaki.graphics.style import Style

__all__ = ["Color", "Displayable", "Handle", "Picture", "Style", "absolute", "custom_warpers", "picture_displayable",
           "position", "warn_at_line"]

custom_warpers = definitions.warpers
