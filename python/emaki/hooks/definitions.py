"""`DefinitionHooks` of src/story/hooks.h."""

from emaki.display.transform import ATLTransform as make_atl_transform
from emaki.language.statements import after_defaults
from emaki.layered.image import define_layered_image
from emaki.lifecycle import search_path
from emaki.renpy.images import image as define_image
from emaki.renpy.screens import variant as matches_variant, variant_rank
from emaki.state.save_folder import foresee as foresee_game_name
from emaki.stores import define, needs_default, prepare_default, set_default

__all__ = ["after_defaults", "define", "define_image", "define_layered_image", "foresee_game_name",
           "make_atl_transform", "matches_variant", "needs_default", "prepare_default", "search_path", "set_default",
           "variant_rank"]
