"""Waiting for the player."""

from __future__ import annotations

import _emaki
from emaki import reloading, renpy, tools
from emaki.config import config
from emaki.controls import widget_hooks
from emaki.dialogue import dialogue_window, side_image, voice
from emaki.preferences import preferences
from emaki.reading import accessibility, skipping
from emaki.reading.pace import ModalPause, Pace, paces
from emaki.state import saving, timeline
from emaki.stores import store
from emaki.threads import handed_over
from emaki.verbatim import Verbatim

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

__all__ = ["clear_keymap_cache", "end_interaction", "get_mouse_pos", "input", "interact", "pause", "queue_event",
           "restart_interaction", "transition", "with_statement"]


def _keep_overlays(suppress: bool = False) -> None:
    wanted = not (suppress or store.suppress_overlay or store._menu or store.main_menu)
    for name in config.overlay_screens:
        if not wanted:
            renpy.hide_screen(name)
        elif not renpy.get_screen(name):
            renpy.show_screen(name)
    if config.overlay_functions or config.window_overlay_functions:
        with_window = config.window_overlay_functions if store._window or dialogue_window.is_coming() else ()
        for layer in config.overlay_layers:
            _emaki.clear_layer(layer)
        store.ui.layer("overlay")
        for function in (*config.overlay_functions, *with_window) if wanted else ():
            function()
        store.ui.close()
        store.ui.show_made()


def interact(dismissable: bool = False, timeout: float | None = None, ends_with_transition: bool = False, *,
             kind: str | None = None, roll_forward: Any = None, offered: Any = (), **options: Any) -> Any:
    """Shows the scene until an action gives a result. A dismissal or a skip gives True, and the timeout False."""
    kind = "transition" if ends_with_transition else kind
    saving.before_interaction(kind)
    return timeline.wait(lambda: _wait(dismissable, timeout, ends_with_transition, **options), kind, roll_forward,
                         offered)


def _wait(dismissable: bool, timeout: float | None, ends_with_transition: bool, *, pace: Pace | None = None,
          skippable: bool | None = None, suppress_overlay: bool = False, suppress_window: bool = False,
          with_none: bool | None = None, **_: Any) -> Any:
    with_none = ends_with_transition or (config.implicit_with_none if with_none is None else with_none)
    if pace is None:
        skippable = dismissable or ends_with_transition if skippable is None else skippable
        pace = Pace(dismissable, skippable, only_if_seen=not ends_with_transition)
        if skippable and skipping.leaps(pace.only_if_seen):
            return True
    if ends_with_transition:
        renpy.mode("with")
    elif not (store._menu or store._windows_hidden):
        voice.begin_interaction()
        side_image.begin_interaction()
    for callback in (*config.start_interact_callbacks, *config.interact_callbacks):
        callback()
    _keep_overlays(suppress_overlay)
    tools.keep_showing()
    reloading.keep_notice()
    if not suppress_window:
        dialogue_window.keep_open()
    widget_hooks.begin_interaction()
    rewrites = config.custom_text_tags or config.self_closing_custom_text_tags or config.replace_text
    _emaki.set_text_options(0 if reloading.take_hurry() else preferences.text_cps or 0, bool(rewrites))
    pace.speaker_tag, side_image.Speaker.tag = side_image.Speaker.tag, None
    afterwards = dialogue_window.end_preparation()
    paces.append(pace)
    try:
        result = (_emaki.interact if with_none else _emaki.interact_without_none)(timeout, ends_with_transition)
    finally:
        paces.pop()
        for layer in config.transient_layers:
            if layer != "transient" and not paces:
                _emaki.clear_layer(layer)
    if store._window and with_none:
        with_statement(None)
    for callback in afterwards:
        callback()
    return result


def pause(delay: float | None = None, *, hard: bool = False, predict: bool = False, modal: bool | None = None,
          checkpoint: bool | None = None) -> bool:
    """Returns whether the player cut it short."""
    renpy.mode("pause")
    dismissable = not hard and store._dismiss_pause
    kind = "pause" if checkpoint or (checkpoint is None and delay is None) else "timed pause"
    if modal and delay is not None:
        return bool(interact(pace=ModalPause(dismissable, delay), kind=kind))
    if delay is None and preferences.afm_enable and preferences.afm_time and dismissable:
        delay = preferences.afm_time * config.afm_bonus / config.afm_characters
    return bool(interact(dismissable, delay, skippable=True, kind=kind))


def transition(trans: Any, layer: str | None = None, always: bool = False) -> None:
    if always or preferences.transitions:
        for name, each in trans.items() if isinstance(trans, dict) else [(layer, trans)]:
            _emaki.set_transition(accessibility.stilled(each) if preferences.reduce_motion else each, name or "")


def pause_statement(delay: float | None) -> None:
    if delay is not None and config.pause_with_transition:
        with_statement(store.Pause(delay))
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
        _keep_overlays()
        dialogue_window.keep_open()
        _emaki.mark_old_scene()
        return False
    transition(trans, always=True)
    waits = not isinstance(trans, dict) or trans.get(None) is not None
    return waits and bool(interact(store._dismiss_pause, 0, ends_with_transition=True)) and not config.skipping


def input(prompt: str, default: str = "", allow: Any = None, exclude: Any = "{}", length: int | None = None,
          pixel_width: int | None = None, screen: str = "input", mask: str | None = None, copypaste: bool = True,
          multiline: bool = False, **kwargs: Any) -> Any:
    """What it returns is always shown as it was typed, never read as brackets or tags."""
    if config.disable_input:
        return default
    renpy.mode("input")
    skipping.choice_for_skipping()
    default = timeline.roll_forward_info() or default
    field = dict(default=default, allow=allow, exclude=exclude or "", length=length, pixel_width=pixel_width, mask=mask,
                 copypaste=copypaste, multiline=multiline)
    shown = {name.removeprefix("show_"): value for name, value in kwargs.items()}
    dialogue_window.show(screen, prompt=Verbatim(renpy.substitute(prompt)), _transient=True,
                         _widget_properties={"input": field}, **shown)
    return interact(kind="input")


class _Restart:
    under_way = False


def restart_interaction() -> None:
    if handed_over(restart_interaction):
        return
    _emaki.restart()
    if not paces or _Restart.under_way:
        return
    paces[-1].restarted = _Restart.under_way = True
    try:
        for callback in config.interact_callbacks:
            callback()
    finally:
        _Restart.under_way = False


def end_interaction(value: Any) -> None:
    _emaki.finish(value)


def queue_event(name: Any, up: bool = False, **_: Any) -> None:
    if not up and not handed_over(queue_event, name):
        _emaki.post_event([name] if isinstance(name, str) else list(name))


def get_mouse_pos() -> tuple[int, int]:
    return _emaki.mouse_position()


def _flattened(keys: Any) -> list[str]:
    """A binding may be one name, None, or lists of them at any depth."""
    return [keys] if isinstance(keys, str) else [key for each in keys or () for key in _flattened(each)]


def clear_keymap_cache() -> None:
    """Applies changes made to `config.keymap` and `config.pad_bindings` after init."""
    _emaki.set_keymap(*({name: _flattened(keys) for name, keys in table.items()}
                        for table in (config.keymap, config.pad_bindings)))
