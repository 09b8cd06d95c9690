"""The `config` variables that can be read and set but have no effect, with Ren'Py's defaults."""

from __future__ import annotations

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
            automatic_oversampling=4, framerate=100, gl_clear_color="#000", gl_lod_bias=-0.6, gl_test_image="black",
            image_cache_size_mb=300, max_texture_size=(4096, 4096), minimum_presplash_time=0.0, predict_statements=32,
            renderer="auto"),
        "Screens and transitions": _table(
            none="imagemap_auto_function",
            true="""atl_start_on_show implicit_with_none keep_running_transform keep_side_render_order
                modal_blocks_pause overlay_during_with transform_uses_child_position transition_screens""",
            false="allow_underfull_grids check_conflicting_properties modal_blocks_timer", lists="per_frame_screens",
            context_copy_remove_screens=["notify"], interface_layer="screens", viewport_drag_radius=10,
            viewport_inertia_amplitude=20.0, viewport_inertia_time_constant=0.325),
        "Text": _table(
            none="default_textshader nvl_show_display_say", true="new_substitutions new_translate_order",
            false="defer_tl_scripts rtl", lists="translate_files",
            dicts="ftfont_scale ftfont_vertical_extent_scale textshader_callbacks textshaders",
            extend_interjection="{fast}", font_hinting={None: "auto"}),
        "Input": _table(
            none="dispatch_gesture", true="joystick",
            false="mouse_focus_clickthrough pass_controller_events pass_joystick_events",
            lists="controller_blocklist pygame_events", dicts="gestures", focus_crossrange_penalty=1024,
            key_repeat=(0.3, 0.03), longpress_duration=0.5, longpress_radius=15, longpress_vibrate=0.1,
            mouse_hide_time=30),
        "Sound": _table(true="preserve_volume_when_muted", context_fadein_music=0, context_fadeout_music=0,
                        sound_sample_rate=48000),
        "Files and saves": _table(
            none="script_version", true="reject_backslash save_physical_size use_cpickle",
            false="has_sync pause_after_rollback save_dump", lists="archives ex_rollback_classes save_token_keys"),
        "Other platforms, and Steam": _table(
            none="steam_appid web_unload_music windows_icon",
            true="automatic_steam_timeline enable_steam save_on_mobile_background web_input",
            false="quit_on_mobile_background", web_video_base="./game",
            webaudio_required_types=["audio/ogg", "audio/mpeg"]),
        "Ren'Py's tools": _table(
            none="editor exception_handler raise_image_exceptions raise_image_load_exceptions return_not_found_label",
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
