"""`RedefinitionHooks` of src/story/hooks.h."""

from emaki.persistence.saves.background import settle as before_edit
from emaki.tools.reloading.redefining import after_edit, after_redefining, before_redefining, find_successors
from emaki.tools.reloading.redefining import take_new_definitions

__all__ = ["after_edit", "after_redefining", "before_edit", "before_redefining", "find_successors",
           "take_new_definitions"]
