"""`FlowHooks` of src/story/hooks.h."""

from emaki.errors import CallException, JumpException, ReturnException
from emaki.language.announcing import announce_statement
from emaki.lifecycle import reset_game
from emaki.reloading import StatementEdited
from emaki.renpy.flow import config_variables, label_reached, python_ran
from emaki.tools import story_failed

__all__ = ["CallException", "JumpException", "ReturnException", "StatementEdited", "announce_statement",
           "config_variables", "label_reached", "python_ran", "reset_game", "story_failed"]
