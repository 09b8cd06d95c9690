"""The config and store variables of dialogue and reading, as a game starts with them."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def config_defaults() -> dict[str, Any]:
    values: dict[str, Any] = dict(
        afm_bonus=25, afm_characters=250, afm_voice_delay=0.5, allow_skipping=True, fast_skipping=False, skip_delay=5,
        skip_indicator=True, nvl_paged_rollback=False, disable_input=False, voice_filename_format="{filename}",
        history_current_dialogue=False, nvl_layer="screens", nvl_choice_layer="screens",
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


def store_defaults() -> dict[str, Any]:
    """The engine replaces these values and never changes one in place, so that a new game starts with them."""
    return dict(
        _last_say_who=None, _last_say_what=None, _last_say_args=(), _last_say_kwargs={},
        _current_line=None, _multiple_shown=0, _modes={}, _tag_attributes={}, _side_images=(None, None),
        _side_image_tag=None, _side_image_prefix_tag=None, _window_is_nvl=None, nvl_list=[], _bubble_places={},
        _next_voice=None, _voice_sustained=False, _last_voice=None, _skipping=True, _windows_hidden=False,
        _screenshot_pattern=None, _last_raw_what="")
