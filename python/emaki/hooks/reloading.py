"""`ReloadHooks` of src/session/hooks.h."""

from emaki.lifecycle.sound_names import has_unnamed_sounds
from emaki.tools.reloading.live_reload import init_would_find_other_pictures, is_loaded_module, leave_edited_statement
from emaki.tools.reloading.live_reload import note_file_saved, note_reload, start_over
from emaki.tools.warp import warp_to_line as start_at

__all__ = ["has_unnamed_sounds", "init_would_find_other_pictures", "is_loaded_module",
           "leave_edited_statement", "note_file_saved", "note_reload", "start_at", "start_over"]
