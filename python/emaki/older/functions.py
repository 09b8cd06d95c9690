"""Functions of `renpy` that have left the manual, or were never in it."""

from __future__ import annotations

import _emaki
from emaki import renpy
from emaki.actions.running import run_periodic, run_unhovered
from emaki.config import config
from emaki.controls.input_values import caret
from emaki.dialogue import dialogue_window
from emaki.dialogue.character import ADVCharacter
from emaki.dialogue.choices import MenuEntry
from emaki.stores import store

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

__all__ = ["MenuEntry", "bits", "count_displayables_in_layer", "current_interact_type", "display_say",
           "easy_displayable", "get_editable_input_value", "get_reshow_say", "get_roll_forward", "last_interact_type",
           "macapp", "menu", "movie_start_displayable", "movie_start_fullscreen", "movie_stop", "music_start",
           "music_stop", "predict", "predict_screen", "predict_show", "reshow_say", "run_periodic", "run_unhovered",
           "set_editable_input_value", "show_display_say", "toggle_music"]

bits, macapp = 64, False
easy_displayable, get_roll_forward, menu = renpy.displayable, renpy.roll_forward_info, renpy.display_menu
current_interact_type = last_interact_type = renpy.get_mode
set_editable_input_value = caret.choose


class _Shown(ADVCharacter):
    """Says a line that a function of the game's puts on the screen."""

    speaking: _Shown | None = None
    show_function: Any = None

    def do_show(self, who: Any, what: str, multiple: Any = None) -> None:
        _Shown.speaking = self
        try:
            self.show_function(who, what)
        finally:
            _Shown.speaking = None


def display_say(who: Any, what: str, show_function: Any, *args: Any, cb_args: Any = None, **options: Any) -> None:
    """`show_function(who, what)` shows the line, as `show_display_say` does."""
    in_order = "interact slow afm ctc ctc_pause ctc_position all_at_once cb_args with_none callback type".split()
    options.update(zip(in_order, args))
    speaker = _Shown(None, store.adv)
    speaker.show_function, speaker.cb_args = show_function, options.pop("cb_args", cb_args) or {}
    speaker.do_display(who, what, **speaker.display_args | options)


def show_display_say(who: Any, what: str, who_args: Any = (), what_args: Any = (), window_args: Any = (), *,
                     screen: str | None = None, layer: str | None = None, **arguments: Any) -> None:
    widgets = (_Shown.speaking or store.adv).widget_properties()
    for id, given in dict(who=who_args, what=what_args, window=window_args).items():
        widgets[id].update(given)
    dialogue_window.show(screen or "say", _layer=layer or config.say_layer, _transient=True,
                         _widget_properties=widgets, who=who, what=what, **arguments)


def get_reshow_say(**kwargs: Any) -> Any:
    last = renpy.last_say()
    return renpy.partial(renpy.say, last.who, "{fast}".join((last.what or "", "")), **{"interact": False, **kwargs})


def reshow_say(**kwargs: Any) -> None:
    get_reshow_say(**kwargs)()


def count_displayables_in_layer(layer: str) -> int:
    return len(_emaki.shown(layer))


def get_editable_input_value() -> tuple[Any, bool]:
    holder = caret.holder()
    return holder or caret.chosen, holder is not None


def movie_start_displayable(filename: str, size: Any = None, loops: int = 0) -> None:
    renpy.music.play(filename, "movie", loop=loops != 0)


movie_start_fullscreen = movie_start_displayable


def movie_stop(clear: bool = True, only_fullscreen: bool = False) -> None:
    renpy.music.stop("movie")


def music_start(filename: str, loops: bool = True, fadeout: float | None = None, fadein: float = 0) -> None:
    renpy.music.play(filename, loop=bool(loops), fadeout=fadeout, fadein=fadein)


def music_stop(fadeout: float | None = None) -> None:
    renpy.music.stop(fadeout=fadeout)


def toggle_music() -> None:
    store.ToggleMute("music")()


def predict(d: Any, *args: Any, **kwargs: Any) -> None:
    """For prediction callbacks, which Emaki never runs: it reads the script instead."""


predict_screen = predict_show = predict
