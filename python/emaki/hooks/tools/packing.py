"""`PackHooks` of src/cli/hooks.h."""

from emaki.tools.pack import pack
from emaki.tools.pack.engine_files import Engine as describe_engine, characters, named_font_names, wanted_fonts
from emaki.tools.pack.players import save_player
from emaki.tools.pack.serving import serve

__all__ = ["characters", "describe_engine", "named_font_names", "pack", "save_player", "serve", "wanted_fonts"]
