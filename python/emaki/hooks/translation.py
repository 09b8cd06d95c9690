"""`TranslationHooks` of src/story/hooks.h."""

from emaki.runtime.translation import LanguageChanged, add_strings, defers_styles, leave_line

__all__ = ["LanguageChanged", "add_strings", "defers_styles", "leave_line"]
