"""`InterpolationHooks` of src/embed/hooks.h."""

from emaki.renpy.text import read_old_field
from emaki.verbatim import Verbatim

__all__ = ["Verbatim", "read_old_field"]
