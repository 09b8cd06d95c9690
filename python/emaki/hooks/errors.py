"""`ErrorHooks` of src/embed/hooks.h."""

from emaki.errors import GameError, ScriptError

__all__ = ["GameError", "ScriptError"]
