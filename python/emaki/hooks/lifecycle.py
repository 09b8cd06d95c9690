"""`LifecycleHooks` of src/session/hooks.h."""

from emaki.api.startup import after_init, before_init, enter_test_mode
from emaki.core.errors import QuitException
from emaki.lifecycle.main_loop import play
from emaki.persistence.leaving import wants_relaunch
from emaki.persistence.shared.persistent import after_early
from emaki.runtime.contexts import call_in_new_context
from emaki.tools.gates import enter_run_mode, rescue_player

__all__ = ["QuitException", "after_early", "after_init", "before_init", "enter_run_mode", "enter_test_mode", "play",
           "rescue_player", "story_entry_file", "wants_relaunch"]

story_entry_file = call_in_new_context.__code__.co_filename
