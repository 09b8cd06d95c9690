"""`renpy.input`."""

from __future__ import annotations

from emaki.core.config import config
from emaki.core.interpolation import substitute
from emaki.core.verbatim import Verbatim
from emaki.dialogue import dialogue_window
from emaki.runtime import modes
from emaki.runtime.interaction import interact
from emaki.runtime.reading import skipping
from emaki.runtime.rollback import timeline

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def input(prompt: str, default: str = "", allow: Any = None, exclude: Any = "{}", length: int | None = None,
          pixel_width: int | None = None, screen: str = "input", mask: str | None = None, copypaste: bool = True,
          multiline: bool = False, **kwargs: Any) -> Any:
    """What it returns is always shown as it was typed, never read as brackets or tags."""
    if config.disable_input:
        return default
    modes.mode("input")
    skipping.choice_for_skipping()
    default = timeline.roll_forward_info() or default
    field = dict(default=default, allow=allow, exclude=exclude or "", length=length, pixel_width=pixel_width, mask=mask,
                 copypaste=copypaste, multiline=multiline)
    shown = {name.removeprefix("show_"): value for name, value in kwargs.items()}
    dialogue_window.show(screen, prompt=Verbatim(substitute(prompt)), _transient=True,
                         _widget_properties={"input": field}, **shown)
    return interact(kind="input")
