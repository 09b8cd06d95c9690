"""`ReloadHooks` of src/session/hooks.h."""

from emaki.lifecycle import has_unnamed_sounds
from emaki.reloading import is_loaded_module, leave_edited_statement, note_reload, start_over

__all__ = ["has_unnamed_sounds", "is_loaded_module", "leave_edited_statement", "note_reload", "start_over"]
