"""Automatic saves on their way to the disk. Each is encoded between frames, and then written by a thread."""

from __future__ import annotations

import _emaki
from _emaki import state
from emaki.persistence import disk
from emaki.persistence.state import storage

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Callable

NEVER = float("inf")
# The frame that shows a choice needs the processor first.
_FIRST_DELAY_SECONDS = 0.05
_POLL_SECONDS = 0.02


class Job:
    """`encode` works for so many seconds, and returns whether it has finished. `write` then must not touch the game.
    Either may raise OSError, which goes to `fail`."""

    def __init__(self, slots: list[str], encode: Callable[[float], bool], write: Callable[[], None],
                 fail: Callable[[OSError], None]) -> None:
        self.slots = slots
        self.encode = encode
        self.write = write
        self.fail = fail
        self.is_writing = False

    def write_and_report(self) -> None:
        try:
            self.write()
        except OSError as error:
            self.fail(error)


def add(job: Job) -> None:
    """A player who outruns the disk gets the save that is under way and the newest."""
    storage.saves.jobs[1:] = [job]
    state.schedule_idle_work(_FIRST_DELAY_SECONDS)


def busy_slots() -> list[str]:
    return [slot for job in storage.saves.jobs for slot in job.slots]


def _encode(job: Job, seconds: float) -> bool:
    storage.saves.is_working = True
    try:
        return job.encode(seconds)
    except BaseException as error:
        storage.saves.jobs.remove(job)
        if not isinstance(error, OSError):
            raise
        job.fail(error)
        return False
    finally:
        storage.saves.is_working = False


def work(seconds: float) -> float:
    """Returns the seconds until it is next due."""
    if not storage.saves.jobs or storage.saves.is_working:
        return NEVER
    job = storage.saves.jobs[0]
    if not job.is_writing and not _encode(job, seconds):
        return 0.0
    if seconds == NEVER:
        disk.settle()
    if disk.is_busy():
        return _POLL_SECONDS
    if job.is_writing:
        storage.saves.jobs.remove(job)
        _emaki.restart()  # A screen may show the slots.
    else:
        job.is_writing = True
        disk.in_background(job.write_and_report)
    return 0.0


def settle() -> None:
    """Returns when all is on the disk."""
    while work(NEVER) != NEVER:
        pass
    disk.settle()
