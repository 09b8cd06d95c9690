"""What the engine's screens list."""

from __future__ import annotations

from emaki.core.config import config
from emaki.core.stores import store
from emaki.core.system import emscripten
from emaki.core.translatable import _
from emaki.graphics.transform import Transform
from emaki.interface.actions.file_pages import FilePage
from emaki.interface.actions.input import QueueEvent
from emaki.interface.actions.language import Language
from emaki.interface.actions.menu import Help, Quit, ShowMenu, Start
from emaki.interface.actions.preference import Preference
from emaki.interface.actions.reading import HideInterface, Skip
from emaki.interface.actions.rollback import Rollback
from emaki.interface.look.settings import fit, height, is_small, px, variable
from emaki.interface.look.skin import art
from emaki.interface.sliding import history
from emaki.runtime.staging import has_image
from emaki.runtime.translation import known_languages

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    Options = list[tuple[str, Any]]

_FONT_NAMES = dict(dejavusans="DejaVu Sans", opendyslexic="OpenDyslexic")

# Made once, since the quick menu runs with every line.
_QUICK = ((_("Back"), Rollback()), (_("History"), history.show), (_("Skip"), Skip()),
          (_("Auto"), Preference("auto-forward", "toggle")), (_("Save"), ShowMenu("save")),
          (_("Menu"), QueueEvent("game_menu")))
_QUICK_FOR_TOUCH = (*_QUICK[:-1], (_("Hide"), HideInterface()), _QUICK[-1])


class MainMenuScreen:
    __slots__ = ("items",)
    _rolls_back = False

    def __init__(self) -> None:
        self.reset()

    def reset(self) -> None:
        self.items = [(_("Start"), Start()), (_("Load"), ShowMenu("load")), (_("Preferences"), ShowMenu("preferences")),
                      (_("About"), ShowMenu("about")), (_("Help"), Help()),
                      *[(_("Quit"), Quit(confirm=False))] * (not emscripten)]


main_menu_screen = MainMenuScreen()


def quick_buttons() -> tuple[tuple[str, Any], ...]:
    return _QUICK_FOR_TOUCH if "touch" in config.variants else _QUICK


def has_quick_keys() -> bool:
    return bool(vars(store).get("quick_menu", True)) and not config.brings_own_look


def wants_quick_menu() -> bool:
    return has_quick_keys() and "quick_menu" not in config.overlay_screens


def background(menu: str) -> Any:
    """Of the "main_menu" or the "game_menu", covering the picture or the canvas. None if the game has none."""
    picture = variable(f"{menu}_background") or art(menu) or (menu if menu == "main_menu" and has_image(menu) else None)
    size = config.screen_width, config.screen_height if menu == "main_menu" else height()
    return picture and Transform(picture, xysize=size, fit="cover", align=(0.5, 0.5 if size[1] == height() else 0.0))


def history_lines() -> list[Any]:
    return [*store._history_list, *filter(None, [store._current_line])]


def languages() -> Options:
    from emaki.core.language_names import own_name
    names = variable("language_names")
    return [(names.get(None, _("Original")), Language(None)),
            *((names.get(name) or own_name(name), Language(name)) for name in sorted(known_languages()))]


def fonts() -> Options:
    return [(_("The game's own"), Preference("font transform", None)),
            *((_FONT_NAMES.get(name, name), Preference("font transform", name)) for name in config.font_transforms)]


def save_pages() -> Options:
    return [*[(_("Auto"), FilePage("auto"))] * bool(config.has_autosave),
            *[(_("Quick"), FilePage("quick"))] * bool(config.has_quicksave),
            *((str(page), FilePage(page)) for page in range(1, 10))]


def slots() -> range:
    return range(1, variable("file_slot_cols") * variable("file_slot_rows") + 1)


def thumbnail_size() -> tuple[int, int]:
    """So that the slots fit under the tabs, with room for captions."""
    wide, high, rows = config.screen_width, config.screen_height, variable("file_slot_rows")
    # On a phone the slots scroll.
    tallest = high if is_small() else max((high - px(180 + 70 * rows)) / rows, px(60))
    zoom = min((fit(1160) / variable("file_slot_cols") - px(46 if is_small() else 40)) / wide, tallest / high)
    return max(round(wide * zoom), 1), max(round(high * zoom), 1)


def reading_time(message: Any) -> float:
    return 3 + len(str(message)) / 50
