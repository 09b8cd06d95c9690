"""`CommandHooks` of src/cli/hooks.h."""

from emaki.core.stores import evaluate
from emaki.runtime.translation import translation_settings
from emaki.tools.default_screens import write_screens

__all__ = ["evaluate", "translation_settings", "write_screens"]
