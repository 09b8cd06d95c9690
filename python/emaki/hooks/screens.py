"""`ScreenHooks` of src/screen/hooks.h."""

from emaki.graphics.dynamic import screen_image
from emaki.graphics.text import screen_text
from emaki.graphics.transform import inline_transform
from emaki.interface.ui import calls_ui, take_made as take_ui
from emaki.language.constants import are_pure, is_variable_name
from emaki.language.screen_statements import check_sl_property, sl_maker, sl_screen, sl_style
from emaki.runtime.screens import NamedWidget as widget_named
from emaki.runtime.translation import is_translatable

__all__ = ["are_pure", "calls_ui", "check_sl_property", "inline_transform", "is_translatable", "is_variable_name",
           "screen_image", "screen_text", "sl_maker", "sl_screen", "sl_style", "take_ui", "widget_named"]
