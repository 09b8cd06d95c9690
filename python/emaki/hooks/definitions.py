"""`DefinitionHooks` of src/story/hooks.h."""

from emaki.core.stores import define, needs_default, prepare_default, set_default
from emaki.graphics.transform import ATLTransform as make_atl_transform
from emaki.language.layered.image import define_layered_image
from emaki.lifecycle.init import after_defaults, search_path
from emaki.persistence.save_folder import foresee as foresee_game_name
from emaki.runtime.screens import variant as matches_variant, variant_rank
from emaki.runtime.staging import image as define_image

__all__ = ["after_defaults", "define", "define_image", "define_layered_image", "foresee_game_name",
           "make_atl_transform", "matches_variant", "needs_default", "prepare_default", "search_path", "set_default",
           "variant_rank"]
