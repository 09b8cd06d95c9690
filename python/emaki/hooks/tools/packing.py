"""`PackHooks` of src/cli/hooks.h."""

from emaki.tools.pack import pack
from emaki.tools.pack.engine_files import Engine as describe_engine, wanted_fonts
from emaki.tools.pack.players import save_player

__all__ = ["describe_engine", "pack", "save_player", "wanted_fonts"]
