"""The `config` variables that can be read and set but have no effect, with Ren'Py's defaults."""

from __future__ import annotations

import _emaki

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def _table(none: str = "", true: str = "", false: str = "", lists: str = "", dicts: str = "",
           **others: Any) -> dict[str, Any]:
    return {**dict.fromkeys(none.split()), **dict.fromkeys(true.split(), True), **dict.fromkeys(false.split(), False),
            **{name: [] for name in lists.split()}, **{name: {} for name in dicts.split()}, **others}


def by_topic() -> dict[str, dict[str, Any]]:
    """New values at each call, so that a game's changes to a list can be told from the default."""
    return {
        "Drawing and caches (see [params.conf](params.md))": _table(
            none="adjust_view_size image_cache_size shader_part_filter",
            true="""gl2 gl_enable imagemap_cache load_before_transition mipmap optimize_texture_bounds performance_test
                predict_screens use_drawable_resolution drawable_resolution_text""",
            false="cache_surfaces hw_video mipmap_dissolves mipmap_movies mipmap_text", lists="preload_fonts",
            framerate=100, gl_lod_bias=-0.6, gl_test_image="black",
            image_cache_size_mb=300, max_texture_size=(4096, 4096), minimum_presplash_time=0.0, predict_statements=32,
            renderer="auto"),
        "Screens and transitions": _table(
            none="imagemap_auto_function",
            true="""allow_underfull_grids atl_start_on_show keep_running_transform keep_side_render_order
                overlay_during_with transform_uses_child_position transition_screens""",
            false="modal_blocks_timer", lists="per_frame_screens",
            context_copy_remove_screens=["notify"], interface_layer="screens",
            viewport_inertia_amplitude=20.0, viewport_inertia_time_constant=0.325),
        "Text": _table(
            none="nvl_show_display_say", true="new_substitutions new_translate_order",
            false="defer_tl_scripts rtl", lists="translate_files",
            dicts="ftfont_scale ftfont_vertical_extent_scale textshaders",
            font_hinting={None: "auto"}),
        "Input": _table(
            none="dispatch_gesture", true="joystick",
            false="mouse_focus_clickthrough pass_controller_events pass_joystick_events",
            lists="controller_blocklist pygame_events", dicts="gestures", focus_crossrange_penalty=1024,
            key_repeat=(0.3, 0.03), longpress_duration=0.5, longpress_radius=15, longpress_vibrate=0.1,
            mouse_hide_time=30),
        "Sound": _table(true="preserve_volume_when_muted", context_fadein_music=0, context_fadeout_music=0,
                        sound_sample_rate=48000),
        "Files and saves": _table(
            true="reject_backslash save_physical_size use_cpickle",
            false="has_sync pause_after_rollback save_dump", lists="ex_rollback_classes save_token_keys",
            archives=sorted((name[:-4] for name in _emaki.list_files() if name.endswith(".rpa")), reverse=True)),
        "Other platforms, and Steam": _table(
            none="steam_appid web_unload_music windows_icon",
            true="automatic_steam_timeline enable_steam web_input",
            false="quit_on_mobile_background", web_video_base="./game",
            webaudio_required_types=["audio/ogg", "audio/mpeg"]),
        "Older versions, and Ren'Py's own workings": _table(
            none="""auto_save_extra_info early_script_version hyperlink_callback hyperlink_focus
                hyperlink_styler linear_saves_page_size tts_function""",
            true="enable_rollback_side predict_file_pages side_image_requires_attributes",
            false="always_has_joystick keep_rollback_data",
            lists="""args autoreload_blacklist autoreload_functions game_menu main_menu predict_start_labels
                profile_screens""",
            dicts="""all_preferences hyperlink_sensitive image_buttons image_labels preferences show_menu_enable
                special_namespaces translations""",
            file_page_names=["quick", "auto"], missing_background="black", original_developer="auto",
            commondir="", logdir="",
            tl_directory="tl", tts_filter_tags=["noalt", "rt", "art"], tts_voice_channels=["voice"],
            voice_mixers=["voice"]),
        "Ren'Py's tools": _table(
            none="editor raise_image_exceptions raise_image_load_exceptions return_not_found_label",
            true="autoreload lint_character_statistics log_enable manage_gc",
            false="""console debug debug_image_cache debug_prediction debug_sound debug_text_overflow
                gc_print_unreachable lint_show_names log_events log_gl_shaders log_live2d_loading log_to_stdout
                profile""",
            lists="lint_hooks lint_ignore_redefine lint_ignore_replaces lint_stats_callbacks reload_modules",
            dicts="console_commands", gc_thresholds=(25000, 10, 10), idle_gc_count=2500, locked=True,
            profile_init=0.25),
    }


def defaults() -> dict[str, Any]:
    return {name: value for table in by_topic().values() for name, value in table.items()}
