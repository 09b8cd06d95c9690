"""The `config` settings that have an effect, as a game starts with them."""

from __future__ import annotations

import math
import os

from emaki.core.keymap import default_keymap, default_pad_bindings

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def _audio_defaults() -> dict[str, object]:
    unset = """audio_filename_callback enter_sound exit_sound fade_music game_menu_music sample_sound sample_voice
        single_movie_channel""".split()
    return dict(
        dict.fromkeys(unset), auto_channels={"audio": ("sfx", "", "")}, auto_movie_channel=True,
        emphasize_audio_channels=["voice"], emphasize_audio_time=0.5, emphasize_audio_volume=0.8, has_music=True,
        has_sound=True, has_voice=True, main_menu_stop_channels=["movie", "sound", "voice"], movie_mixer="music",
        default_music_volume=1.0, default_sfx_volume=1.0, default_voice_volume=1.0, skip_sounds=False, sound=True,
        quadratic_volumes=False)


# Older games set these where newer ones write `default preferences.NAME`.
FIRST_PREFERENCES = {"default_wait_for_voice": "wait_voice", **{f"default_{name}": name for name in """afm_enable
    afm_time emphasize_audio fullscreen mouse_move show_empty_window voice_sustain""".split()}}


def perspective_for(width: float, field_of_view: float = 75) -> tuple[float, float, float]:
    return 100.0, width / 2 / math.tan(math.radians(field_of_view) / 2), 100000.0


def config_defaults() -> dict[str, Any]:
    """Every setting that has an effect. idle_settings.py has the rest."""
    values: dict[str, Any] = dict(
        name="", version="", developer=True, screen_width=1280, screen_height=720, brings_own_look=False,
        layers=["master", "transient", "screens", "overlay"], context_clear_layers=["screens", "top", "bottom"],
        top_layers=["top"], bottom_layers=["bottom"], say_layer="screens",
        choice_layer="screens", keymap=default_keymap(), pad_bindings=default_pad_bindings(), history_length=250,
        narrator_menu=True, menu_include_disabled=False, old_substitutions=True, fadeout_audio=0.016,
        play_channel="audio", main_menu_music_fadein=0.0, hyperlink_protocol="call_in_new_context",
        variants=[*os.environ.get("RENPY_VARIANT", "large pc").split(), None], help_screen="help",
        save_on_mobile_background=True,
        input_caret_blink=1.0, character_id_prefixes=[], open_file_encoding=False, automatic_oversampling=4,
        **_dialogue_defaults())
    for name in """basedir gamedir renpy_base window_title window_icon window default_transform game_menu_action
            quit_action main_menu_music default_text_cps character_callback say_menu_text_filter replace_text
            enter_transition exit_transition intra_transition end_game_transition end_splash_transition
            enter_yesno_transition exit_yesno_transition window_show_transition window_hide_transition
            say_attribute_transition mouse mouse_displayable help""".split():
        values[name] = None
    values.update(language=None, default_language=None, enable_language_autodetect=False, defer_styles=False,
                  locale_to_language_function=None, clear_history_on_language_change=True,
                  translate_clean_stores=["gui"], translate_ignore_who=[], change_language_callbacks=[],
                  translate_additional_strings_callbacks=[], searchpath=[])
    for name in """overlay_screens underlay start_callbacks interact_callbacks quit_callbacks
            start_interact_callbacks history_callbacks all_character_callbacks always_shown_screens""".split():
        values[name] = []
    for name in """tag_layer hyperlink_handlers custom_text_tags self_closing_custom_text_tags
            font_replacement_map font_name_map displayable_prefix""".split():
        values[name] = {}
    values.update(label_overrides={}, label_callback=None, label_callbacks=[], missing_label_callback=None,
                  python_callbacks=[], after_default_callbacks=[], context_callback=None, scene_callbacks=[],
                  adjust_attributes={}, default_attribute_callbacks={}, tag_transform={}, tag_zorder={},
                  layeredimage_offer_screen=True, statement_callbacks=[], check_conflicting_properties=False,
                  confirm_screen=True)
    values.update(font_transforms={"dejavusans": lambda font: "DejaVuSans.ttf",
                                   "opendyslexic": lambda font: "OpenDyslexic-Regular.otf"})
    values.update(perspective=perspective_for(1280), gl_blend_func={}, layer_clipping={})
    values.update(default_tag_layer="master", sticky_layers=["master"], clear_layers=[], menu_clear_layers=[],
                  detached_layers=[], layer_transforms={}, transient_layers=["transient"], overlay_layers=["overlay"],
                  overlay_functions=[], nearest_neighbor=False, pause_with_transition=False,
                  conditionswitch_predict_all=False, gl_resize=True, allow_screensaver=True,
                  gl_clear_color="#000", menu_window_subtitle="",
                  periodic_callbacks=[], display_start_callbacks=[], python_exit_callbacks=[], at_exit_callbacks=[],
                  log_width=78, clear_log=False, search_prefixes=[""], images_directory="images",
                  audio_directory="audio", automatic_images_strip=[], automatic_images_minimum_components=2)
    values.update(dict.fromkeys("""show hide scene notify with_callback periodic_callback game_main_transition log
        main_game_transition physical_width physical_height loadable_callback file_open_callback missing_image_callback
        automatic_images""".split()))
    values.update(dict.fromkeys(FIRST_PREFERENCES), default_keymap=default_keymap(), exception_handler=None,
                  window_overlay_functions=[], extend_interjection="{fast}", implicit_with_none=True,
                  default_textshader=None, textshader_callbacks={}, modal_blocks_pause=True, viewport_drag_radius=10,
                  script_version=None)
    return values | _audio_defaults() | _save_defaults()


def _dialogue_defaults() -> dict[str, Any]:
    values: dict[str, Any] = dict(
        afm_bonus=25, afm_characters=250, afm_voice_delay=0.5, allow_skipping=True, fast_skipping=False, skip_delay=5,
        skip_indicator=True, nvl_paged_rollback=False, disable_input=False, voice_filename_format="{filename}",
        history_current_dialogue=True, nvl_layer="screens", nvl_choice_layer="screens",
        nvl_page_ctc_position="nestled",
        side_image_only_not_showing=False, side_image_prefix_tag="side", screenshot_pattern="screenshot%04d.png",
        window_auto_show=["say", "say-nvl", "menu-with-caption", "menu-nvl", "menu-nvl-with-caption"],
        window_auto_hide=["scene", "call screen", "menu", "say-centered", "say-bubble"])
    for name in """skipping afm_callback auto_voice auto_choice_delay choice_empty_window empty_window
            menu_arguments_callback say_arguments_callback say_allow_dismiss say_attribute_transition_callback
            say_attribute_transition_layer speaking_attribute nvl_list_length nvl_page_ctc adv_nvl_transition
            nvl_adv_transition side_image_tag side_image_null side_image_same_transform side_image_change_transform
            screenshot_callback screenshot_crop tts_voice descriptive_text_character""".split():
        values[name] = None
    for name in "mode_callbacks voice_callbacks say_sustain_callbacks tts_substitutions pre_screenshot_actions".split():
        values[name] = []
    return values


def _save_defaults() -> dict[str, Any]:
    return dict(
        rollback_enabled=True, hard_rollback_limit=100, rollback_length=128, fix_rollback_without_choice=False,
        call_screen_roll_forward=False, rollback_side_size=0.2,
        save=True, save_persistent=True, save_directory=None, savedir=None, save_json_callbacks=[],
        after_load_callbacks=[], after_load_transition=None, auto_load=None, load_failed_label=None,
        has_autosave=True, has_quicksave=True, autosave_slots=10, quicksave_slots=10, autosave_frequency=200,
        autosave_on_choice=True, autosave_on_input=True, autosave_on_quit=True, autosave_callback=None,
        autosave_prefix_callback=None, file_slotname_callback=None, keep_screenshot_entering_menu=False,
        thumbnail_width=384, thumbnail_height=216, persistent_callback=None, no_replay_seen=False,
        replay_scope={"_game_menu_screen": "preferences"}, after_replay_callback=None, enter_replay_transition=None,
        exit_replay_transition=None)
