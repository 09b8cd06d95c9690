"""`CommandHooks` of src/cli/hooks.h."""

from emaki.renpy.translation import translation_wishes
from emaki.stores import evaluate

__all__ = ["evaluate", "translation_wishes"]
