"""`ReloadHooks` of src/session/hooks.h."""

from emaki.lifecycle.sound_names import has_unnamed_sounds
from emaki.tools.reloading.live_reload import is_loaded_module, leave_edited_statement, note_reload, start_over

__all__ = ["has_unnamed_sounds", "is_loaded_module", "leave_edited_statement", "note_reload", "start_over"]
