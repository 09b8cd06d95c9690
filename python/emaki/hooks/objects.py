"""`ObjectHooks` of src/embed/hooks.h."""

from emaki.core.stores import locate as locate_variable
from emaki.runtime.rollback.tracking import read_state, write_state

__all__ = ["locate_variable", "read_state", "write_state"]
