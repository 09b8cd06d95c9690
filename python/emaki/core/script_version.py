"""Gives a game the defaults of the version of Ren'Py that it was released with."""

from __future__ import annotations

from emaki.core.config_defaults import config_defaults

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def _before() -> dict[tuple[int, ...], dict[str, Any]]:
    """What held before each version, from the manual's list of incompatible changes."""
    return {
        (8, 1): dict(history_current_dialogue=False, fadeout_audio=0.0, quadratic_volumes=True, sticky_layers=[]),
        (8, 0, 2): dict(modal_blocks_pause=False),
        (8, 0): dict(main_menu_stop_channels=["movie"], call_screen_roll_forward=True, layeredimage_offer_screen=False),
        (7, 4, 7): dict(input_caret_blink=False),
        (7, 4, 1): dict(pause_with_transition=True),
        (6, 99, 9): dict(play_channel="sound"),
    }


def is_before(version: Any, change: tuple[int, ...]) -> bool:
    """`version` may be None, for the newest."""
    if version is None:
        return False
    if not isinstance(version, (tuple, list)) or not all(isinstance(part, int) for part in version[:3]):
        raise TypeError(f"config.script_version is a tuple such as (8, 1, 3), not {version!r}")
    version = tuple(version[:3])
    # 7.5 came out together with 8.0, 7.6 with 8.1, and so on.
    return ((8, version[1] - 5, *version[2:]) if (7, 5) <= version < (8,) else version) < change


def older_settings(version: Any, present: dict[str, Any]) -> dict[str, Any]:
    """Leaves out those that the game has changed."""
    usual = config_defaults()
    return {name: value for change, settings in _before().items() if is_before(version, change)
            for name, value in settings.items() if present[name] == usual[name]}
