"""`TestingHooks` of src/test_runner/hooks.h."""

from __future__ import annotations

from emaki import testing
from emaki.reading.skipping import stop_skipping
from emaki.renpy.flow import quit as quit_game
from emaki.renpy.screens import get_screen
from emaki.testing import as_shown, is_ready, labels_reached, settings, skip, was_reached, watch_labels

__all__ = ["as_shown", "begin_testing", "forget_labels", "get_screen", "is_ready", "quit_game", "screenshot_directory",
           "skip", "stop_skipping", "timeout_seconds", "was_reached", "watch_labels"]


def begin_testing() -> None:
    testing.is_running = True


def timeout_seconds() -> float:
    return settings.timeout


def screenshot_directory() -> str | None:
    return settings.screenshot_directory


def forget_labels() -> None:
    labels_reached.clear()
