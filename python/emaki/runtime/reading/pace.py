"""What ends an interaction when no action does: a click, or the passing of time."""

from __future__ import annotations

import _emaki
from emaki.core.config import config
from emaki.core.preferences import preferences
from emaki.core.state import process
from emaki.runtime.reading import skipping
from emaki.runtime.state import runtime

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Callable

_SLACK_SECONDS = 1e-9  # What going from the clock to story time and back may lose.


class Pace:
    """By itself it serves screens, pauses and transitions. A line of dialogue has a subclass."""

    def __init__(self, dismissable: bool = False, skippable: bool = False, only_if_seen: bool = True) -> None:
        self.dismissable = dismissable
        self.skippable = skippable
        self.only_if_seen = only_if_seen
        self._began = _emaki.story_time()
        self.restarted = False

    def dismiss(self) -> bool | None:
        """The player clicked. Returns what ends the interaction, or None."""
        if self.skippable and config.skipping:
            skipping.stop_skipping()
        elif not _emaki.finish_typing() and self.dismissable:
            return True
        return None

    def is_leapt(self) -> bool:
        """Whether fast skipping passes it undrawn."""
        return self.skippable and skipping.leaps(self.only_if_seen)

    def is_skipped(self) -> bool:
        return self.skippable and skipping.goes_on(self.only_if_seen)

    def next_step(self, now: float) -> float | None:
        """Does what is due, and returns when to ask again, in story time. It is also asked when screens have run."""
        return self._at(now, self._began + config.skip_delay / 1000, self._skip) if self.is_skipped() else None

    def _skip(self) -> None:
        _emaki.finish(True)

    @staticmethod
    def _at(now: float, time: float, step: Callable[[], None]) -> float | None:
        if now + _SLACK_SECONDS < time:
            return time
        step()
        return None


class ModalPause(Pace):
    """It does not run out under a modal screen. It also ends once `is_over` says so."""

    def __init__(self, dismissable: bool, seconds: float | None, is_over: Callable[[], bool] | None) -> None:
        super().__init__(dismissable, skippable=True)
        self._end = None if seconds is None else self._began + seconds
        self._is_over = is_over

    def next_step(self, now: float) -> float | None:
        if self.is_skipped():
            return super().next_step(now)
        has_run_out = self._end is not None and now + _SLACK_SECONDS >= self._end
        if has_run_out or (self._is_over is not None and self._is_over()):
            _emaki.finish(False)
            return None
        return self._end if self._is_over is None else min(now + _PERIOD_SECONDS, self._end or float("inf"))


_POLL_SECONDS = 0.1
_PERIOD_SECONDS = 0.05


def _run_periodic_callbacks(now: float) -> float:
    if now >= runtime.periodic_due:
        runtime.periodic_due = now + _PERIOD_SECONDS
        for callback in (config.periodic_callback, *config.periodic_callbacks):
            if callback is not None:
                callback()
    return runtime.periodic_due


def keep_pace(held: bool) -> float | None:
    """Returns when to be called again. The story is `held` while a modal screen covers it."""
    now = _emaki.now()
    while process.after_frame:
        process.after_frame.pop(0)()
    story_time = _emaki.story_time()
    due: float | None = None if held else runtime.paces[-1].next_step(story_time)
    if due is not None:
        due += now - story_time
    skipping.show_indicator()
    if config.periodic_callbacks or config.periodic_callback:
        due = min(_run_periodic_callbacks(now), due or now + _PERIOD_SECONDS)
    if preferences.self_voicing:
        from emaki.runtime.reading import self_voicing
        self_voicing.read_screen()
        return min(due or now + _POLL_SECONDS, now + _POLL_SECONDS)
    return due
