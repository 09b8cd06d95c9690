"""Questions to the player, on the `confirm` screen."""

from __future__ import annotations

from emaki.core.config import config
from emaki.core.messages import as_worded
from emaki.runtime import interaction
from emaki.runtime.interaction import call_screen
from emaki.runtime.screen_actions import Hide
from emaki.runtime.screens import has_screen, show_screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def confirm_screen() -> str:
    """Only a game from before `gui` has the older one."""
    is_older = not (config.brings_own_look and config.confirm_screen)
    return "yesno_prompt" if is_older and has_screen("yesno_prompt") else "confirm"


def ask(message: str, yes: Any, no: Any = None, **kwargs: Any) -> None:
    """Shows the `confirm` screen over whatever is going on."""
    close = Hide(confirm_screen(), config.exit_yesno_transition)
    interaction.transition(config.enter_yesno_transition)
    show_screen(confirm_screen(), message=as_worded(message), yes_action=[close, yes], no_action=[close, no],
                _unsaved=True, **kwargs)


def confirm(message: str, **kwargs: Any) -> bool:
    return bool(call_screen(confirm_screen(), message=as_worded(message), yes_action=lambda: True,
                            no_action=lambda: False, **kwargs))
