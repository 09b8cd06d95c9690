"""Waiting for the player."""

from __future__ import annotations

import _emaki
from emaki.core.config import config
from emaki.core.listeners import listeners
from emaki.core.preferences import preferences
from emaki.core.stores import store
from emaki.graphics.transitions import Pause
from emaki.runtime import modes, prediction
from emaki.runtime.reading import accessibility
from emaki.runtime.reading.pace import ModalPause, Pace
from emaki.runtime.rollback import timeline
from emaki.runtime.screens import get_screen, hide_screen, show_screen
from emaki.runtime.state import runtime

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def _fill_scene(suppress_overlay: bool, suppress_window: bool) -> None:
    for listener in listeners.filling_scene:
        listener(suppress_overlay, suppress_window)


def interact(dismissable: bool = False, timeout: float | None = None, ends_with_transition: bool = False, *,
             kind: str | None = None, roll_forward: Any = None, offered: Any = (), **options: Any) -> Any:
    """Shows the scene until an action gives a result. A dismissal or a skip gives True, and the timeout False."""
    kind = "transition" if ends_with_transition else kind
    for listener in listeners.interaction_asked:
        listener(kind)
    return timeline.wait(lambda: _wait(dismissable, timeout, ends_with_transition, **options), kind, roll_forward,
                         offered)


def _wait(dismissable: bool, timeout: float | None, ends_with_transition: bool, *, pace: Pace | None = None,
          skippable: bool | None = None, suppress_overlay: bool = False, suppress_window: bool = False,
          with_none: bool | None = None, **_: Any) -> Any:
    with_none = ends_with_transition or (config.implicit_with_none if with_none is None else with_none)
    if pace is None:
        skippable = dismissable or ends_with_transition if skippable is None else skippable
        pace = Pace(dismissable, skippable, only_if_seen=not ends_with_transition)
    if pace.is_leapt():
        return True
    if ends_with_transition:
        modes.mode("with")
    elif not (store._menu or store._windows_hidden):
        for listener in listeners.story_interaction:
            listener()
    for callback in (*config.start_interact_callbacks, *config.interact_callbacks):
        callback()
    _fill_scene(suppress_overlay, suppress_window)
    for listener in listeners.interaction_begins:
        listener()
    rewrites = config.custom_text_tags or config.self_closing_custom_text_tags or config.replace_text
    hurries, runtime.hurries = runtime.hurries, False
    _emaki.set_text_options(0 if hurries else preferences.text_cps or 0, bool(rewrites))
    _emaki.set_oversampling_limit(int(config.automatic_oversampling or 1))
    afterwards, runtime.after_interaction = runtime.after_interaction, []
    runtime.paces.append(pace)
    try:
        result = (_emaki.interact if with_none else _emaki.interact_without_none)(timeout, ends_with_transition)
    finally:
        runtime.paces.pop()
        for layer in config.transient_layers:
            if layer != "transient" and not runtime.paces:
                _emaki.clear_layer(layer)
    if store._window and with_none:
        with_statement(None)
    for callback in afterwards:
        callback()
    return result


def pause(delay: float | None = None, *, hard: bool = False, predict: bool = False, modal: bool | None = None,
          checkpoint: bool | None = None) -> bool:
    """Returns whether the player cut it short."""
    modes.mode("pause")
    dismissable = not hard and store._dismiss_pause
    kind = "pause" if checkpoint or (checkpoint is None and delay is None and not predict) else "timed pause"
    if delay is None and preferences.afm_enable and preferences.afm_time and dismissable:
        delay = preferences.afm_time * config.afm_bonus / config.afm_characters
    if config.modal_blocks_pause if modal is None else modal:
        timeout = None
    else:
        timeout, delay = delay, None
    pace = ModalPause(dismissable, delay, prediction.is_done if predict else None)
    return bool(interact(timeout=timeout, pace=pace, kind=kind))


def transition(trans: Any, layer: str | None = None, always: bool = False) -> None:
    if always or preferences.transitions:
        for name, each in trans.items() if isinstance(trans, dict) else [(layer, trans)]:
            _emaki.set_transition(accessibility.stilled(each) if preferences.reduce_motion else each, name or "")


def pause_statement(delay: float | None) -> None:
    if delay is not None and config.pause_with_transition:
        with_statement(Pause(delay))
    else:
        pause(delay)


def after_staging(before_line: bool) -> None:
    """After a run of `scene`, `show` and `hide` that has no `with`. A window that opens has a transition of its own."""
    opens_window = before_line and store._window_auto and not store._window and config.window_show_transition
    if store._scene_show_hide_transition is not None and not (store._menu or store.main_menu or opens_window):
        with_statement(store._scene_show_hide_transition)


def story_with(trans: Any) -> None:
    with_statement(trans if config.with_callback is None else config.with_callback(trans, None))


def with_statement(trans: Any, always: bool = False) -> bool:
    if trans is None or not (always or preferences.transitions) or timeline.skips_transitions():
        _fill_scene(False, False)
        _emaki.mark_old_scene()
        return False
    transition(trans, always=True)
    waits = not isinstance(trans, dict) or trans.get(None) is not None
    return waits and bool(interact(store._dismiss_pause, 0, ends_with_transition=True)) and not config.skipping


def call_screen(_screen_name: str, *args: Any, _with_none: bool = True, _mode: str = "screen", **kwargs: Any) -> Any:
    modes.mode(_mode)
    show_screen(_screen_name, *args, _transient=_with_none, **kwargs)
    shown = get_screen(kwargs.get("_tag") or _screen_name)
    rolls = shown and _emaki.screen_property(_screen_name, "roll_forward", shown.scope)
    try:
        return interact(kind="screen", roll_forward=config.call_screen_roll_forward if rolls is None else rolls,
                        offered=(args, kwargs))
    finally:
        # Hidden only now, it is still on the old side of the next transition.
        if not _with_none:
            hide_screen(kwargs.get("_tag") or _screen_name, kwargs.get("_layer"))
