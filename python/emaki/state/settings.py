"""The `config` settings and store variables of saves and rollback, with their defaults."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def config_defaults() -> dict[str, Any]:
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


def store_defaults() -> dict[str, Any]:
    return dict(save_name="", _rollback=True, _autosave=True, _greedy_rollback=True, _retain_after_load=False,
                _moment=0, _dice=None, _dice_seed=None, _python_dice=None, _init_dice=(), _smooth_changes=None,
                _smooth_targets=None)
