"""Errors, and the exceptions by which the story moves through Python."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Callable


class GameError(Exception):
    """A mistake in the game, worded for its author."""

    @classmethod
    def at(cls, file: str, line: int, message: str) -> GameError:
        """One in a file that is not a script. src/embed/diagnostics.cpp reads the fields."""
        error = cls(f"{file}:{line}: {message}")
        vars(error)["_emaki_diagnostic"] = dict(file=file, line=line, message=message)
        return error


class ScriptError(GameError):
    """One whose message already says where it is."""


class ControlFlow(BaseException):
    """Not an `Exception`, so that an author's `except Exception` does not swallow a jump."""


class JumpException(ControlFlow):
    def __init__(self, label: str) -> None:
        self.label = label


class CallException(ControlFlow):
    def __init__(self, label: str, positional: tuple[Any, ...], keywords: dict[str, Any], from_current: bool) -> None:
        self.label = label
        self.positional = positional
        self.keywords = keywords
        self.from_current = from_current


class ReturnException(ControlFlow):
    def __init__(self, value: Any) -> None:
        self.value = value


class JumpOutException(ControlFlow):
    def __init__(self, label: str) -> None:
        self.label = label


class RestoreException(ControlFlow):
    """A rollback or a load. `resume` plays on, once the story that was running has unwound."""

    def __init__(self, resume: Callable[[], None]) -> None:
        self.resume = resume


class FullRestartException(ControlFlow):
    pass


class QuitException(ControlFlow):
    pass


class IgnoreEvent(Exception):
    """Raised by a displayable that has used an event up."""


def error(msg: str) -> None:
    raise GameError(msg)
