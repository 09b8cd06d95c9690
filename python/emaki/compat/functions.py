"""Functions of `renpy` that have left the manual, were never in it, or have nothing to do in Emaki."""

from __future__ import annotations

import os

import _emaki
from emaki.compat.containers import Container
from emaki.core.action import run, run_periodic, run_unhovered
from emaki.core.config import config
from emaki.core.functions import curry, partial
from emaki.core.stores import store
from emaki.dialogue import dialogue_window, say
from emaki.dialogue.character import ADVCharacter
from emaki.dialogue.choices import MenuEntry, display_menu
from emaki.dialogue.last_line import last_say
from emaki.dialogue.state import conversation
from emaki.graphics.base import displayable
from emaki.graphics.custom import load_image
from emaki.graphics.images import Crop
from emaki.interface import ui
from emaki.interface.actions.audio import ToggleMute
from emaki.interface.controls.input_values import caret
from emaki.runtime.audio import music
from emaki.runtime.contexts import call_in_new_context, invoke_in_new_context
from emaki.runtime.flow import pop_call
from emaki.runtime.modes import get_mode
from emaki.runtime.prediction import start_predict, stop_predict
from emaki.runtime.rollback.timeline import roll_forward_info
from emaki.runtime.staging import has_image

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

__all__ = ["Container", "MenuEntry", "bits", "cache_pin", "cache_unpin", "check_permission", "const",
           "curried_call_in_new_context", "curried_invoke_in_new_context", "fsdecode", "fsencode", "has_live2d",
           "image_exists", "imagemap", "load_surface", "maximum_framerate", "not_const", "pop_return", "predicting",
           "request_permission", "run_action", "vibrate",
           "count_displayables_in_layer", "current_interact_type", "display_say",
           "easy_displayable", "get_editable_input_value", "get_reshow_say", "get_roll_forward", "last_interact_type",
           "macapp", "menu", "movie_start_displayable", "movie_start_fullscreen", "movie_stop", "music_start",
           "music_stop", "predict", "predict_screen", "predict_show", "reshow_say", "run_periodic", "run_unhovered",
           "set_editable_input_value", "show_display_say", "toggle_music"]

bits, macapp = 64, False
easy_displayable, get_roll_forward, menu = displayable, roll_forward_info, display_menu
current_interact_type = last_interact_type = get_mode
set_editable_input_value = caret.choose


class _Shown(ADVCharacter):
    """Says a line that a function of the game's puts on the screen."""

    show_function: Any = None

    def do_show(self, who: Any, what: str, multiple: Any = None) -> None:
        conversation.own_speaker = self
        try:
            self.show_function(who, what)
        finally:
            conversation.own_speaker = None


def display_say(who: Any, what: str, show_function: Any, *args: Any, cb_args: Any = None, **options: Any) -> None:
    """`show_function(who, what)` shows the line, as `show_display_say` does."""
    in_order = "interact slow afm ctc ctc_pause ctc_position all_at_once cb_args with_none callback type".split()
    options.update(zip(in_order, args))
    speaker = _Shown(None, store.adv)
    speaker.show_function, speaker.cb_args = show_function, options.pop("cb_args", cb_args) or {}
    speaker.do_display(who, what, **speaker.display_args | options)


def show_display_say(who: Any, what: str, who_args: Any = (), what_args: Any = (), window_args: Any = (), *,
                     screen: str | None = None, layer: str | None = None, **arguments: Any) -> None:
    widgets = (conversation.own_speaker or store.adv).widget_properties()
    for id, given in dict(who=who_args, what=what_args, window=window_args).items():
        widgets[id].update(given)
    dialogue_window.show(screen or "say", _layer=layer or config.say_layer, _transient=True,
                         _widget_properties=widgets, who=who, what=what, **arguments)


def get_reshow_say(**kwargs: Any) -> Any:
    last = last_say()
    return partial(say.say, last.who, "{fast}".join((last.what or "", "")), **{"interact": False, **kwargs})


def reshow_say(**kwargs: Any) -> None:
    get_reshow_say(**kwargs)()


def count_displayables_in_layer(layer: str) -> int:
    return len(_emaki.shown(layer))


def get_editable_input_value() -> tuple[Any, bool]:
    holder = caret.holder()
    return holder or caret.chosen, holder is not None


def movie_start_displayable(filename: str, size: Any = None, loops: int = 0) -> None:
    music.play(filename, "movie", loop=loops != 0)


movie_start_fullscreen = movie_start_displayable


def movie_stop(clear: bool = True, only_fullscreen: bool = False) -> None:
    music.stop("movie")


def music_start(filename: str, loops: bool = True, fadeout: float | None = None, fadein: float = 0) -> None:
    music.play(filename, loop=bool(loops), fadeout=fadeout, fadein=fadein)


def music_stop(fadeout: float | None = None) -> None:
    music.stop(fadeout=fadeout)


def toggle_music() -> None:
    ToggleMute("music")()


def predict(d: Any, *args: Any, **kwargs: Any) -> None:
    """For prediction callbacks, which Emaki never runs: it reads the script instead."""


predict_screen = predict_show = predict

cache_pin, cache_unpin, image_exists = start_predict, stop_predict, has_image
pop_return, run_action, load_surface = pop_call, run, load_image
curried_call_in_new_context = curry(call_in_new_context)
curried_invoke_in_new_context = curry(invoke_in_new_context)
fsdecode = fsencode = os.fsdecode


def imagemap(ground: Any, selected: Any, hotspots: Any, unselected: Any = None, **properties: Any) -> Any:
    """Each hotspot is its left, top, right and bottom, and the value that a click on it gives."""
    ui.fixed(fit_first=True, **{name: value for name, value in properties.items() if _emaki.is_style_property(name)})
    ui.add(ground)
    for left, top, right, bottom, value in hotspots:
        box = (left, top, right - left, bottom - top)
        ui.imagebutton(Crop(box, unselected or ground), Crop(box, selected), pos=(left, top),
                       action=ui.returns(value))
    ui.close()
    return ui.interact()


def _no(*args: Any, **kwargs: Any) -> bool:
    return False


def _needless(*args: Any, **kwargs: Any) -> None:
    """Advice that Emaki's screens and frames do not need, or something that only a phone can do."""


# Emaki never runs a game's screens or statements to predict them.
predicting = has_live2d = check_permission = request_permission = _no
const = not_const = maximum_framerate = vibrate = _needless
