"""`ReloadHooks` of src/session/hooks.h."""

from emaki.interface.look.skin import has_other_art
from emaki.lifecycle.sound_names import has_unnamed_sounds
from emaki.tools.reloading.live_reload import has_outgrown_auto_groups, is_loaded_module, leave_edited_statement
from emaki.tools.reloading.live_reload import note_file_saved, note_reload, start_over

__all__ = ["has_other_art", "has_outgrown_auto_groups", "has_unnamed_sounds", "is_loaded_module",
           "leave_edited_statement", "note_file_saved", "note_reload", "start_over"]
