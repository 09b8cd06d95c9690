"""`ErrorHooks` of src/embed/hooks.h."""

from emaki.core.errors import GameError, ScriptError

__all__ = ["GameError", "ScriptError"]
