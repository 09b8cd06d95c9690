"""`ObjectHooks` of src/embed/hooks.h."""

from emaki.state.tracking import read_state, write_state
from emaki.stores import locate as locate_variable

__all__ = ["locate_variable", "read_state", "write_state"]
