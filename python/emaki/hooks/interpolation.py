"""`InterpolationHooks` of src/embed/hooks.h."""

from emaki.core.interpolation import read_old_field
from emaki.core.verbatim import Verbatim

__all__ = ["Verbatim", "read_old_field"]
