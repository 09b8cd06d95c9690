"""`CommandHooks` of src/cli/hooks.h."""

from emaki.renpy.translation import translation_settings
from emaki.stores import evaluate

__all__ = ["evaluate", "translation_settings"]
