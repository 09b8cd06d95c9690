"""Replays: a scene played again on a clean slate, from inside a menu."""

from __future__ import annotations

import _emaki
from _emaki import state
from emaki.core import errors
from emaki.core.config import config
from emaki.core.stores import store
from emaki.runtime import interaction
from emaki.runtime.contexts import invoke_in_new_context
from emaki.runtime.rollback import timeline
from emaki.runtime.state import runtime

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Callable


class _EndReplay(errors.ControlFlow):
    pass


def _play(label: str, scope: dict[str, Any]) -> None:
    def begin() -> None:
        _emaki.reset_game()
        vars(store).update(config.replay_scope | scope, _in_replay=label)
        interaction.transition(config.enter_replay_transition)
        timeline.begin(label)

    step: Callable[[], None] = begin
    while True:
        try:
            return step()
        except errors.RestoreException as rollback:
            step = rollback.resume
        except (_EndReplay, errors.FullRestartException):
            return


def call_replay(label: str, scope: dict[str, Any] | None = None) -> None:
    """`scope` gives variables their first values. Afterwards the game is as it was."""
    outer, latest = runtime.timeline, state.latest()

    def play_and_restore() -> None:
        before = state.present()
        try:
            _play(label, scope or {})
        finally:
            state.restore(before)
            state.set_latest(latest)
            timeline.start(outer)

    invoke_in_new_context(play_and_restore)
    interaction.transition(config.exit_replay_transition)
    if config.after_replay_callback is not None:
        config.after_replay_callback()


def end_replay() -> None:
    if store._in_replay:
        raise _EndReplay
