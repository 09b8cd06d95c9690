"""`TestingHooks` of src/test_runner/hooks.h."""

from __future__ import annotations

from emaki.core.state import process
from emaki.persistence.leaving import quit as quit_game
from emaki.runtime.reading.skipping import stop_skipping
from emaki.runtime.screens import get_screen
from emaki.tools.state import tooling
from emaki.tools.testing import as_shown, is_ready, settings, skip, values_in, was_reached, watch_labels

__all__ = ["as_shown", "begin_testing", "forget_labels", "get_screen", "is_ready", "quit_game", "screenshot_directory",
           "skip", "stop_skipping", "timeout_seconds", "values_in", "was_reached", "watch_labels"]


def begin_testing() -> None:
    process.is_test = True


def timeout_seconds() -> float:
    return settings.timeout


def screenshot_directory() -> str | None:
    return settings.screenshot_directory


def forget_labels() -> None:
    tooling.labels_reached.clear()
