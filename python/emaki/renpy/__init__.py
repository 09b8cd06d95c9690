"""The `renpy` namespace. It only re-exports; api/late_names.py adds the names that load at first use."""

from emaki.core.action import is_selected, is_sensitive, run
from emaki.core.config import config
from emaki.core.errors import IgnoreEvent, error
from emaki.core.files import exists, file, list_files, loadable, notl_file, open_file
from emaki.core.functions import curry, partial, pure
from emaki.core.interpolation import check_text_tags, filter_text_tags, substitute, transform_text
from emaki.core.stores import store
from emaki.core.system import android, emscripten, ios, is_in_test, is_init_phase, license, linux, macintosh, mobile
from emaki.core.system import platform, session, windows
from emaki.core.threads import invoke_in_main_thread, invoke_in_thread
from emaki.core.versions import version, version_name, version_only, version_string, version_tuple
from emaki.dialogue.attributes import clear_attributes, get_hidden_tags, set_tag_attributes
from emaki.dialogue.choices import Choice, display_menu, get_menu_args
from emaki.dialogue.dialogue_window import clear_retain, shown_window
from emaki.dialogue.last_line import last_say, note_said
from emaki.dialogue.say import get_say_attributes, say
from emaki.dialogue.side_image import get_say_image_tag, get_side_image
from emaki.dialogue.text_input import input
from emaki.graphics import gl_names as uguu
from emaki.graphics.base import Displayable, displayable, get_placement
from emaki.graphics.custom import Render, is_pixel_opaque, load_image, load_rgba, redraw, render, timeout
from emaki.graphics.events import Keymap, map_event
from emaki.graphics.picture_fonts import register_bmfont, register_mudgefont, register_sfont
from emaki.graphics.shaders import register_shader
from emaki.graphics.text_programs import register_textshader
from emaki.graphics.style import split_properties
from emaki.graphics.text import BASELINE, TEXT_DISPLAYABLE, TEXT_PARAGRAPH, TEXT_TAG, TEXT_TEXT, ParameterizedText
from emaki.interface.actions.menu import game_menu
from emaki.interface.controls.pointer import get_mouse_name, is_mouse_visible
from emaki.interface.game_menu import show_menu
from emaki.interface.style_preferences import get_style_preference, register_style_preference, set_style_preference
from emaki.language.announcing import get_statement_name
from emaki.language.screen_statements import register_sl_displayable, register_sl_statement
from emaki.language.script import add_python_directory, add_to_all_stores, atl_warper, eval, include_module, lex_string
from emaki.language.script import load_module, load_string, munge, not_infinite_loop, reload_script, scry, try_compile
from emaki.language.script import try_eval
from emaki.language.statements import register_statement
from emaki.persistence.game_log import log, write_log
from emaki.persistence.leaving import full_restart, quit, utter_restart
from emaki.persistence.saves.saving import force_autosave, get_save_data, load, save, save_before_leaving
from emaki.persistence.saves.saving import take_screenshot
from emaki.persistence.saves.slots import can_load, copy_save, list_saved_games, list_slots, newest_slot, rename_save
from emaki.persistence.saves.slots import slot_json, slot_mtime, slot_screenshot, unlink_save
from emaki.persistence.shared.persistent import register_persistent, save_persistent
from emaki.runtime import audio
from emaki.runtime.audio import music, play, sound
from emaki.runtime.confirm import ask, confirm
from emaki.runtime.contexts import call_in_new_context, context, context_dynamic, context_nesting_level
from emaki.runtime.contexts import invoke_in_new_context, jump_out_of_context
from emaki.runtime.desktop import get_clipboard_text, get_on_battery, open_url, put_clipboard_text
from emaki.runtime.events import clear_keymap_cache, end_interaction, force_full_redraw, get_mouse_pos
from emaki.runtime.events import is_start_interact, queue_event, quit_event, restart_interaction
from emaki.runtime.flow import call, call_stack_depth, dynamic, get_all_labels, get_filename_line, get_return_stack
from emaki.runtime.flow import has_label, jump, pop_call, return_statement, set_return_stack
from emaki.runtime.focus import capture_focus, clear_capture_focus, focus_coordinates, get_focus_rect, get_tooltip
from emaki.runtime.focus import set_focus, set_mouse_pos
from emaki.runtime.image_attributes import check_image_attributes, copy_images, get_available_image_attributes
from emaki.runtime.image_attributes import get_available_image_tags, get_ordered_image_attributes
from emaki.runtime.interaction import call_screen, interact, pause, transition, with_statement
from emaki.runtime.layers import add_layer, change_zorder, get_at_list, get_ongoing_transition, get_transition
from emaki.runtime.layers import get_zorder_list, layer_at_list, show_layer_at
from emaki.runtime.modes import get_mode, mode
from emaki.runtime.movie import movie_cutscene
from emaki.runtime.prediction import flush_cache_file, free_memory, get_image_load_log, start_predict
from emaki.runtime.prediction import start_predict_screen, stop_predict, stop_predict_screen
from emaki.runtime.reading.accessibility import alt
from emaki.runtime.reading.skipping import choice_for_skipping, get_skipping, is_skipping, stop_skipping
from emaki.runtime.replay import call_replay, end_replay
from emaki.runtime.rollback.dice import dice as random
from emaki.runtime.rollback.timeline import block_rollback, can_rollback, checkpoint, clear_game_runtime, fix_rollback
from emaki.runtime.rollback.timeline import get_game_runtime, get_identifier_checkpoints, in_fixed_rollback, in_rollback
from emaki.runtime.rollback.timeline import retain_after_load, roll_forward_info, roll_forward_result, rollback
from emaki.runtime.rollback.timeline import suspend_rollback
from emaki.runtime.screens import current_screen, define_screen, display_notify, get_adjustment, get_displayable
from emaki.runtime.screens import get_displayable_properties, get_screen, get_screen_variable, get_widget
from emaki.runtime.screens import get_widget_properties, has_screen, hide_screen, local_scope, notify
from emaki.runtime.screens import set_screen_variable, show_above_all, show_screen, use_screen, variant
from emaki.runtime.screenshots import screenshot, screenshot_to_bytes
from emaki.runtime.seen import count_dialogue_blocks, count_newly_seen_dialogue_blocks, count_seen_dialogue_blocks
from emaki.runtime.seen import mark_translation_seen, mark_translation_unseen, seen_translation
from emaki.runtime.seen import is_seen, is_seen_allowed, mark_audio_seen, mark_audio_unseen, mark_current_seen
from emaki.runtime.seen import mark_image_seen, mark_image_unseen, mark_label_seen, mark_label_unseen, seen_audio
from emaki.runtime.seen import seen_image, seen_label
from emaki.runtime.staging import can_show, get_attributes, get_image_bounds, get_registered_image, get_showing_tags
from emaki.runtime.staging import has_image, hide, image, image_size, list_images, scene, show, showing
from emaki.runtime.translation import change_language, get_translation_identifier, get_translation_info, known_languages
from emaki.runtime.translation import translate_string
from emaki.runtime.window import can_fullscreen, get_physical_size, get_refresh_rate, get_renderer_info, iconify
from emaki.runtime.window import reset_physical_size, set_fullscreen, set_physical_size, toggle_fullscreen
from emaki.tools.warp import warp_to_line
