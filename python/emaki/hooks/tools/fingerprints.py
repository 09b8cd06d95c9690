"""`FingerprintHooks` of src/explorer/hooks.h."""

from emaki.tools.exploring.play import bookkeeping_names, holds_game_state, persistent_fields

__all__ = ["bookkeeping_names", "holds_game_state", "persistent_fields"]
