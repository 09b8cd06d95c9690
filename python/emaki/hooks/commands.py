"""`CommandHooks` of src/cli/hooks.h."""

from emaki.core.stores import evaluate
from emaki.runtime.translation import translation_settings

__all__ = ["evaluate", "translation_settings"]
