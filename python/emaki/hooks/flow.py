"""`FlowHooks` of src/story/hooks.h."""

from emaki.core.config import config
from emaki.core.errors import CallException, JumpException, ReturnException
from emaki.language.announcing import announce_statement
from emaki.lifecycle.main_loop import reset_game
from emaki.runtime.flow import label_reached, python_ran
from emaki.tools.gates import story_failed
from emaki.tools.reloading.live_reload import StatementEdited

__all__ = ["CallException", "JumpException", "ReturnException", "StatementEdited", "announce_statement",
           "config_variables", "label_reached", "python_ran", "reset_game", "story_failed"]

config_variables = vars(config)
