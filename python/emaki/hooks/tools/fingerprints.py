"""`FingerprintHooks` of src/explorer/hooks.h."""

from emaki.tools.exploring.play import bookkeeping_names, holds_game_state, persistent_fields
from emaki.tools.exploring.trials import game_values, unsaved_values

__all__ = ["bookkeeping_names", "game_values", "holds_game_state", "persistent_fields", "unsaved_values"]
