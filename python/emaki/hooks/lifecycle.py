"""`LifecycleHooks` of src/session/hooks.h."""

from emaki.errors import QuitException
from emaki.lifecycle import after_init, before_init, enter_test_mode, play
from emaki.renpy.flow import call_in_new_context, wants_relaunch
from emaki.state.keeper import after_early
from emaki.tools import enter_run_mode, rescue_player

__all__ = ["QuitException", "after_early", "after_init", "before_init", "enter_run_mode", "enter_test_mode", "play",
           "rescue_player", "story_entry_file", "wants_relaunch"]

story_entry_file = call_in_new_context.__code__.co_filename
