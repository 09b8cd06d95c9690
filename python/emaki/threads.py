"""Games call the engine from timers and workers of their own. The scene belongs to the main thread."""

from __future__ import annotations

from _thread import get_ident

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Callable

_MAIN = get_ident()


def handed_over(function: Callable[..., Any], /, *args: Any, **kwargs: Any) -> bool:
    """On another thread, leaves the call for the main one, and returns True."""
    if get_ident() == _MAIN:
        return False
    from emaki.extras.functions import invoke_in_main_thread
    invoke_in_main_thread(lambda: function(*args, **kwargs))
    return True
