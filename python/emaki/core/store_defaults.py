"""The engine's variables in the store, as a game starts with them."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def _dialogue_variables() -> dict[str, Any]:
    """The engine replaces these values and never changes one in place, so that a new game starts with them."""
    return dict(
        _last_say_who=None, _last_say_what=None, _last_say_args=(), _last_say_kwargs={},
        _current_line=None, _multiple_shown=0, _modes={}, _tag_attributes={}, _side_images=(None, None),
        _side_image_tag=None, _side_image_prefix_tag=None, _window_is_nvl=None, nvl_list=[], _bubble_places={},
        _next_voice=None, _voice_sustained=False, _last_voice=None, _skipping=True, _windows_hidden=False,
        _screenshot_pattern=None, _last_raw_what="")


def store_defaults() -> dict[str, Any]:
    return dict(
        _args=None, _kwargs=None, _confirm_quit=True, _version="", main_menu=False, _menu=False, suppress_overlay=False,
        _return=None, _history=True, _game_menu_screen="save", _dismiss_pause=True, _window=False, _window_auto=False,
        _in_replay=None, _history_list=[], mouse_visible=True, _window_subtitle="", _scene_show_hide_transition=None,
        _ignore_action=None, default_transition=None, _live2d_fade=True, _quit_slot=None, **_dialogue_variables(),
        **_save_variables())


def _save_variables() -> dict[str, Any]:
    return dict(save_name="", _rollback=True, _autosave=True, _greedy_rollback=True, _retain_after_load=False,
                _moment=0, _dice=None, _dice_seed=None, _python_dice=None, _init_dice=(), _smooth_changes=None,
                _smooth_targets=None)
