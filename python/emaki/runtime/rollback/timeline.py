"""Rollback. To come back to a moment, its snapshot is restored and its answers are replayed."""

from __future__ import annotations

import _emaki
from _emaki import state
from emaki.core import errors
from emaki.core.config import config
from emaki.core.state import process
from emaki.core.stores import store
from emaki.runtime import seen
from emaki.runtime.reading.skipping import stop_skipping
from emaki.runtime.rollback import answers, chance, dice
from emaki.runtime.rollback.moments import Moment, Timeline
from emaki.runtime.state import runtime

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Callable

    from emaki.runtime.rollback.moments import Readings

# Interactions that give a result and do nothing else, so that the result can stand for them.
_PURE = ("line", "menu", "input", "pause", "timed pause")
# Starts the readings that follow an interaction which cannot be replayed, with the key of its statement.
_ASKED_AGAIN = "asked again"
_MOST_ASKED_AGAIN = 200


def start(timeline: Timeline) -> None:
    runtime.timeline = timeline


def begin(label: str) -> None:
    start(Timeline())
    state.begin(label)


def _at_story_level() -> bool:
    return len(process.contexts) == runtime.timeline.context_level


def is_playing() -> bool:
    """Whether an interaction that began now would be the story's own, and not a menu's or an action's."""
    return state.is_recording() and _at_story_level() and not runtime.timeline.waiting


def current_readings() -> Readings | None:
    line = runtime.timeline
    if line.waiting or not is_playing():
        return None
    line.follow_snapshot()
    return line.readings[-1]


def _next_readings() -> Readings:
    return chance.replay(runtime.timeline.readings_to_replay.pop(0) if runtime.timeline.readings_to_replay else [])


def _end_replay(key: int) -> None:
    """The dice fall anew after every load, but only once the screens have rolled what the player saw on them."""
    line = runtime.timeline
    here = store._moment, key
    generators, line.generators, line.readings_to_replay = line.generators, None, []
    if generators is not None or line.dice_after_load is not None and line.dice_after_load[0] == here:
        line.after_first_frame = lambda: _leave_to_chance(here, generators)
        state.schedule_idle_work(0)


def note_frame() -> None:
    then, runtime.timeline.after_first_frame = runtime.timeline.after_first_frame, None
    if then is not None:
        then()


def _leave_to_chance(here: tuple[int, int], generators: tuple[Any, Any] | None) -> None:
    line = runtime.timeline
    if generators is not None:
        chance.leave_replay(generators)
    if generators is not None and generators[0] is not None:
        line.dice_after_load = here, dice.get_state()
    elif line.dice_after_load is not None and line.dice_after_load[0] == here:
        dice.set_state(*line.dice_after_load[1])  # Or a rollback to here would change what the player has seen since.


def skips_transitions() -> bool:
    return runtime.timeline.catching_up and is_playing()


def wait(ask: Callable[[], Any], kind: str | None, roll_forward: Any = None, offered: Any = ()) -> Any:
    """Every interaction comes through here. One of no `kind` is an author's, who calls `checkpoint` after it.

    `offered` holds the objects that it was given, and might return."""
    line = runtime.timeline
    if not is_playing():
        return ask()
    state.note_wait()
    if kind == "transition":
        return _ask(ask, None)
    line.follow_snapshot()
    key = state.statement_key()
    stops_rollback = kind not in (None, "timed pause")
    if line.to_replay and line.to_replay[0][0] == key:
        line.answers.append(line.to_replay.pop(0))
        line.readings.append(_next_readings())
        _emaki.pass_interaction()
        store._moment += stops_rollback
        return answers.recall(offered, *line.answers[-1][1:])
    generators = chance.generators()
    is_asked_again = not line.to_replay and [each[:1] for each in line.readings_to_replay[:1]] == [
        ((_ASKED_AGAIN, key),)]
    line.to_replay, line.catching_up = [], False
    if not is_asked_again:
        _end_replay(key)
    if line.future and (ahead := line.future[-1]).key == key and ahead.answer:
        ahead.data = answers.recall(offered, *ahead.answer[1:])
    if kind == "timed pause":
        roll_forward = in_rollback() or line.read_ahead[:1] == [key] or None
    elif kind in _PURE or (kind == "screen" and (roll_forward or in_fixed_rollback())):
        roll_forward = roll_forward_info()
    elif kind == "screen":
        roll_forward = None
    effects = process.effects
    try:
        result = _ask(ask, roll_forward)
    except (errors.JumpException, errors.CallException) as leaving:
        if stops_rollback:
            checkpoint(leaving.with_traceback(None))
        line.answers_end = True
        raise
    seen.mark_current_seen()
    if kind == "timed pause":
        line.note_passed(key)
    if stops_rollback:
        checkpoint(True if kind in ("line", "pause") else result)
    line.answers_end |= kind is None or (kind not in _PURE and effects != process.effects)
    if is_asked_again:
        _next_readings()
    readings = chance.changes_since(generators)
    if not line.answers_end:
        _note_answer(key, result, offered)
        line.readings.append(readings)
    elif len(line.readings) <= len(line.answers) + _MOST_ASKED_AGAIN:
        line.readings.append([(_ASKED_AGAIN, key), *readings])
    return result


def _note_answer(key: int, result: Any, offered: Any) -> None:
    line = runtime.timeline
    origins = answers.origins_of(result, offered)
    line.answers.append((key, result) if origins is None else (key, result, origins))
    if origins is not None and line.past and line.past[-1].data is result:
        line.past[-1].answer = line.answers[-1]


def _ask(ask: Callable[[], Any], roll_forward: Any) -> Any:
    timeline, began = runtime.timeline, _emaki.now()
    timeline.waiting, timeline.roll_forward = True, roll_forward
    try:
        result = ask()
        if roll_forward is not None and in_fixed_rollback():
            result = roll_forward
        if isinstance(result, errors.ControlFlow):
            raise result  # The player has rolled forward through a jump.
        return result
    finally:
        note_frame()
        timeline.waiting, timeline.roll_forward = False, None
        timeline.runtime += _emaki.now() - began


def _same(first: Any, second: Any) -> bool:
    if isinstance(first, errors.ControlFlow):
        return type(first) is type(second) and vars(first) == vars(second)
    return first is second or (type(first) is type(second) and (first == second) is True)


def checkpoint(data: Any = None, *, hard: bool = True, keep_rollback: Any = None) -> None:
    line = runtime.timeline
    moment = line.present() if is_playing() and hard else None
    if moment is None:
        return
    store._moment += 1
    store._retain_after_load = False
    if line.suspended:
        return
    moment.key, moment.data, moment.identifier = state.statement_key(), data, store._moment
    if line.future and line.future[-1].key == moment.key and _same(line.future[-1].data, data):
        moment.fixed = line.future.pop().fixed
    else:
        line.future, line.read_ahead = [], []
    line.passed = []
    last = line.past[-1] if line.past else None
    if last is None or last.snapshot is not moment.snapshot or len(last.answers) != len(moment.answers):
        line.past.append(moment)
    del line.past[:max(0, len(line.past) - min(config.hard_rollback_limit, config.rollback_length))]


def in_rollback() -> bool:
    return bool(runtime.timeline.future)


def in_fixed_rollback() -> bool:
    return bool(runtime.timeline.future) and runtime.timeline.future[-1].fixed


def roll_forward_info() -> Any:
    expected = runtime.timeline.future[-1] if runtime.timeline.future and _at_story_level() else None
    return expected.data if expected is not None and expected.key == state.statement_key() else None


def roll_forward_result() -> Any:
    """What ends the interaction if the player rolls forward now; None if they cannot."""
    return runtime.timeline.roll_forward if _at_story_level() else None


def block_rollback(purge: bool = False) -> None:
    if not runtime.timeline.to_replay:
        runtime.timeline.past.clear()
    state.force_next_snapshot()


def fix_rollback() -> None:
    for moment in runtime.timeline.past:
        moment.fixed = True


def suspend_rollback(flag: bool) -> None:
    runtime.timeline.suspended = bool(flag)


def retain_after_load() -> None:
    store._retain_after_load = True
    state.force_next_snapshot()


def can_rollback() -> bool:
    return bool(runtime.timeline.past and config.rollback_enabled and store._rollback)


def get_identifier_checkpoints(identifier: Any) -> int | None:
    steps = enumerate(reversed(runtime.timeline.past), 1)
    return next((count for count, moment in steps if moment.identifier == identifier), None)


def rollback(force: Any = False, checkpoints: int = 1, defer: bool = False, greedy: bool = True,
             label: str | None = None, abnormal: bool = True) -> None:
    """With 0 `checkpoints`, the present statement starts again."""
    line = runtime.timeline
    if defer and not _at_story_level():
        line.deferred = lambda: rollback(force, checkpoints, False, greedy, label, abnormal)
        return
    if force is not True and not (config.rollback_enabled and store._rollback and (force or _at_story_level())):
        return
    count = min(checkpoints, len(line.past))
    moment = line.past[-count] if count > 0 else None if checkpoints > 0 else line.present()
    if moment is None:
        return
    if count > 0 and not line.future:
        line.read_ahead = line.passed + line.read_ahead
    line.future += [line.past.pop() for _ in range(count)]
    target = moment
    raise errors.RestoreException(lambda: resume(target, label or "", lambda: None, abnormal))


def run_deferred() -> None:
    deferred, runtime.timeline.deferred = runtime.timeline.deferred, None
    if deferred is not None:
        deferred()


def resume(moment: Moment, label: str, restored: Callable[[], None], catching_up: bool = True) -> None:
    """`restored` runs before `label` is called, and may reseed the dice for what comes after the moment."""
    line = runtime.timeline
    of_snapshot: tuple[Any, ...]

    def note_generators() -> None:
        nonlocal of_snapshot
        of_snapshot = chance.generators_of_snapshot()
        restored()

    def begin_replay() -> None:
        reseeded = dice.get_state()
        line.generators = None if reseeded == of_snapshot[0] else reseeded, chance.generators()[1]
        chance.set_generators(of_snapshot)
        line.to_replay, line.readings_to_replay = list(moment.answers), list(moment.readings)
        line.catching_up = catching_up
        _next_readings()

    line.to_replay, line.generators, line.catching_up, line.snapshot = [], None, catching_up, None
    stop_skipping()
    state.resume(moment.snapshot, note_generators, label, begin_replay)


def get_game_runtime() -> float:
    """The seconds that the story has spent waiting for the player."""
    return float(chance.noted("runtime", lambda: runtime.timeline.runtime))


def clear_game_runtime() -> None:
    runtime.timeline.runtime = 0.0
