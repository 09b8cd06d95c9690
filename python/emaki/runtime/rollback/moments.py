"""A moment is a snapshot and the answers given since. A timeline holds the moments of one story."""

from __future__ import annotations

from _emaki import state
from emaki.core.state import process

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Callable, Sequence

    # What was read between two interactions: each source and the function that asked, with the result.
    Readings = list[tuple[str, Any]]
    Answer = tuple[Any, ...]  # The key of the statement that asked, the result, and its origins if it has any.

_MOST_PASSED = 200


class Moment:
    """A point at which the player was asked something. `data` is what rolling forward gives."""

    def __init__(self, snapshot: Any, answers: Sequence[Answer] = (), identifier: int = 0,
                 readings: Sequence[Readings] = ()) -> None:
        self.snapshot = snapshot
        self.answers = tuple(answers)
        # Those before the first interaction, and after each.
        self.readings = tuple(tuple(each) for each in readings)
        self.identifier = identifier
        self.key = 0
        self.data: Any = None
        self.answer: Answer | None = None  # If `data` must be recalled.
        self.fixed = False
        self.anchor: Any = None  # In place of a snapshot, for one that a load has put in the future.

    @classmethod
    def ahead(cls, anchor: Any, key: int, data: Any, fixed: bool) -> Moment:
        moment = cls(None)
        moment.anchor, moment.key, moment.data, moment.fixed = anchor, key, data, fixed
        return moment


class Timeline:
    def __init__(self, past: Sequence[Moment] = (), runtime: float = 0.0) -> None:
        self.past = list(past)
        self.future: list[Moment] = []  # What has been rolled back, with the nearest last.
        # The keys of the waits that rollback does not stop at: those since the last moment, and those that the player
        # had passed beyond the end of `future`.
        self.passed: list[int] = []
        self.read_ahead: list[int] = []
        self.runtime = runtime
        self.context_level = len(process.contexts)
        self.snapshot: state.Snapshot | None = None
        self.answers: list[Answer] = []  # Since `snapshot`, for as long as they can be replayed.
        self.readings: list[Readings] = [[]]
        self.answers_end = False
        self.to_replay: list[Answer] = []
        self.readings_to_replay: list[Any] = []
        self.generators: tuple[Any, Any] | None = None  # Their states for when a replay has ended.
        self.dice_after_load: tuple[Any, Any] | None = None  # Where they were reseeded, and their state then.
        self.after_first_frame: Callable[[], None] | None = None
        self.catching_up = False  # From a rollback or a load until the player is next asked.
        self.waiting = False
        self.roll_forward: Any = None  # Of the interaction that is waiting.
        self.suspended = False
        self.deferred: Callable[[], None] | None = None

    def follow_snapshot(self) -> None:
        latest = state.latest()
        if latest is not self.snapshot:
            self.snapshot, self.answers, self.readings, self.answers_end = latest, [], [[]], False

    def note_passed(self, key: int) -> None:
        self.passed = [*self.passed[-_MOST_PASSED:], key]
        if not self.future:
            self.read_ahead = self.read_ahead[1:] if self.read_ahead[:1] == [key] else []

    def present(self) -> Moment | None:
        self.follow_snapshot()
        return None if self.snapshot is None else Moment(self.snapshot, self.answers, 0, self.readings)
