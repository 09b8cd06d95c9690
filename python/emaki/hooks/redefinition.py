"""`RedefinitionHooks` of src/story/hooks.h."""

from emaki.reloading.redefining import after_edit, after_redefining, before_redefining, find_successors
from emaki.reloading.redefining import take_new_definitions
from emaki.state.background import settle as before_edit

__all__ = ["after_edit", "after_redefining", "before_edit", "before_redefining", "find_successors",
           "take_new_definitions"]
