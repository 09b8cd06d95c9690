"""`ValueHooks` of src/embed/hooks.h."""

from emaki.absent.notice import warn as warn_at_line
from emaki.color import Color
from emaki.display.base import Displayable, Handle, picture_displayable
from emaki.display.style import Style
from emaki.im.op_string import Picture
from emaki.language import custom_warpers
from emaki.units import absolute, position

__all__ = ["Color", "Displayable", "Handle", "Picture", "Style", "absolute", "custom_warpers", "picture_displayable",
           "position", "warn_at_line"]
