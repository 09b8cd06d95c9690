"""Work on other threads. The scene belongs to the main one."""

from __future__ import annotations

from _thread import get_ident

import _emaki
from emaki.core.state import process

TYPE_CHECKING = False
if TYPE_CHECKING:
    from threading import Thread
    from typing import Any, Callable

_MAIN = get_ident()


def handed_over(function: Callable[..., Any], /, *args: Any, **kwargs: Any) -> bool:
    """On another thread, leaves the call for the main one, and returns True."""
    if get_ident() == _MAIN:
        return False
    invoke_in_main_thread(lambda: function(*args, **kwargs))
    return True


def start(work: Callable[[], object], daemon: bool = False) -> Thread | None:
    """Where the program has no threads, the work is done before this returns None."""
    if not _emaki.has_threads:
        work()
        return None
    import threading
    thread = threading.Thread(target=work, daemon=daemon)
    thread.start()
    return thread


def invoke_in_thread(fn: Any, *args: Any, **kwargs: Any) -> None:
    def run() -> None:
        try:
            fn(*args, **kwargs)
        finally:
            _emaki.restart()
            _emaki.script.wake()

    start(run, daemon=True)


def invoke_in_main_thread(fn: Any, *args: Any, **kwargs: Any) -> None:
    process.after_frame.append(lambda: fn(*args, **kwargs))
    _emaki.restart()
    _emaki.script.wake()
