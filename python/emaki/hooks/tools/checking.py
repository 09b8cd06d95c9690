"""`CheckHooks` of src/analysis/hooks.h."""

from emaki.language.statements import ParsedStatement
from emaki.lifecycle.sound_names import sound_names
from emaki.tools.checking.game import absent_feature, absent_search_folder, begin, character_names, character_properties
from emaki.tools.checking.game import end_init, finds_label, handles_links, idle_settings_set, image_tag_of, is_constant
from emaki.tools.checking.game import is_font_name, is_idle_preference, is_idle_setting, is_translated_file
from emaki.tools.checking.game import minds_conflicts, missing_part, names_given_to_screens, parts_of, read_code
from emaki.tools.checking.game import read_save, string_value, text_settings, text_shader_problems, variable_names
from emaki.tools.checking.game import gui_hint, ignored_speakers, listed_assets, named_fonts, voice_file
from emaki.tools.checking.shaders import check_shader_names, shader_problems

__all__ = ["absent_feature", "absent_search_folder", "begin", "character_names", "character_properties",
           "check_shader_names", "end_init", "finds_label", "gui_hint", "handles_links", "idle_settings_set",
           "ignored_speakers", "image_tag_of", "is_constant", "is_font_name", "is_idle_preference", "is_idle_setting",
           "is_translated_file", "lint_statement", "listed_assets", "minds_conflicts", "missing_part", "named_fonts",
           "names_given_to_screens", "parts_of", "read_code", "read_save", "shader_problems", "sound_names",
           "string_value", "text_settings", "text_shader_problems", "variable_names", "voice_file"]

lint_statement = ParsedStatement.lint
