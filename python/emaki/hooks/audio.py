"""`AudioHooks` of src/bind/hooks.h."""

from emaki.runtime.audio import choose_file, queue_emptied

__all__ = ["choose_file", "queue_emptied"]
