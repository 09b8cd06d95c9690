"""Keys and clicks that nothing on screen has used."""

from __future__ import annotations

import _emaki
from emaki.core.action import is_sensitive, run
from emaki.core.config import config
from emaki.core.listeners import listeners
from emaki.core.preferences import preferences
from emaki.core.stores import store
from emaki.interface.actions.files import QuickLoad, QuickSave
from emaki.interface.actions.menu import Help, Quit
from emaki.interface.actions.preference import Preference
from emaki.interface.actions.reading import HideInterface, Skip
from emaki.interface.actions.screenshot import Screenshot
from emaki.interface.game_menu import show_menu
from emaki.interface.look.contents import has_quick_keys
from emaki.interface.sliding import history, pause_screen
from emaki.language.script import reload_script
from emaki.runtime.confirm import confirm_screen
from emaki.runtime.events import get_mouse_pos
from emaki.runtime.reading import accessibility, skipping
from emaki.runtime.rollback import timeline
from emaki.runtime.screens import get_screen, has_screen
from emaki.runtime.state import runtime
from emaki.runtime.window import set_fullscreen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Callable

_QUICK_ACTIONS: dict[str, Callable[[], Any]] = dict(
    quick_save=QuickSave, quick_load=QuickLoad, quick_skip=Skip,
    quick_auto=lambda: Preference("auto-forward", "toggle"))


def _release_of(keysym: str) -> str:
    if "mousedown_" in keysym:
        return keysym.replace("mousedown_", "mouseup_")
    return "keyup_anymod_" + keysym[max(keysym.find("K_"), 0):]


def answer_any_key(fields: Any) -> bool:
    """The keys that work even over a modal screen. Returns whether the event was one."""
    if _emaki.event_matches(fields, [_release_of(keysym) for keysym in config.keymap.get("skip", ())]):
        skipping.stop_skipping()
    elif _emaki.event_matches(fields, "screenshot"):
        Screenshot()()
    elif preferences.self_voicing and _emaki.event_matches(fields, "extra_voicing"):
        accessibility.alt(getattr(_emaki.focused_node(), "extra_alt", None) or "")
    else:
        for name in ("debug voicing", "clipboard voicing", "self voicing"):
            if _emaki.event_matches(fields, name.replace(" ", "_")):
                run(Preference(name, "toggle"))
                return True
        return False
    return True


def answer_story_key(fields: Any) -> None:
    def pressed(name: str) -> bool:
        return _emaki.event_matches(fields, name)

    if store._menu or store.main_menu:
        return
    if pressed("skip"):
        skipping.set_skipping("slow")
    elif pressed("toggle_skip"):
        skipping.set_skipping(None if config.skipping else "slow")
    elif pressed("fast_skip") and (config.fast_skipping or config.developer):
        skipping.set_skipping("fast")
    elif pressed("stop_skipping"):
        skipping.stop_skipping()
    elif pressed("toggle_afm"):
        run(Preference("auto-forward", "toggle"))
    elif pressed("hide_windows"):
        HideInterface()()
    elif has_quick_keys() and (name := next((each for each in _QUICK_ACTIONS if pressed(each)), "")):
        if is_sensitive(action := _QUICK_ACTIONS[name]()):
            run(action)
    else:
        any(listener(fields) for listener in listeners.story_key)


def quit_requested() -> None:
    """The window's close button. While a question is open, as at a second press, it asks no other."""
    may_ask = store._confirm_quit and not get_screen(confirm_screen())
    run(config.quit_action or Quit(None if may_ask else False))


def _game_menu() -> Any:
    if store.main_menu:
        return show_menu("main_menu") if not get_screen("main_menu") and get_screen("menu") else None
    if store._menu:
        return True
    if config.game_menu_action is not None:
        return run(config.game_menu_action)
    if store._game_menu_screen is None:
        return None
    if config.brings_own_look and has_screen(store._game_menu_screen):
        return show_menu(store._game_menu_screen)
    return pause_screen.show()


def _on_rollback_side(fields: Any) -> bool:
    share = get_mouse_pos()[0] / config.screen_width
    distance = {"left": share, "right": 1 - share}.get(preferences.desktop_rollback_side, 1)
    return bool(distance < config.rollback_side_size) and _emaki.event_matches(fields, ["mouseup_1"])


def unused_event(fields: Any, blocked: bool) -> Any:
    """Returns what ends the interaction, or None. Little gets past a modal screen."""
    def pressed(name: str) -> bool:
        return _emaki.event_matches(fields, name)

    if pressed("toggle_fullscreen"):
        return set_fullscreen(not _emaki.is_fullscreen())
    if pressed("quit"):
        return quit_requested()
    if pressed("reload_game") and config.developer:
        return reload_script()
    if pressed("accessibility"):
        return accessibility.toggle_options()
    if any(listener(fields) for listener in listeners.any_key) or answer_any_key(fields) or blocked:
        return None
    if pressed("dismiss") and _on_rollback_side(fields):
        return timeline.rollback()
    if pressed("dismiss") and timeline.in_fixed_rollback() and config.fix_rollback_without_choice:
        return timeline.roll_forward_result()
    if pressed("dismiss"):
        return runtime.paces[-1].dismiss()
    if store._windows_hidden:
        return pressed("hide_windows") or pressed("game_menu") or None
    for keymap in reversed(config.underlay):
        used, result = keymap.answer(fields)
        if used:
            return result
    if pressed("help"):
        return Help()()
    if pressed("rollback"):
        return timeline.rollback()
    if pressed("rollforward"):
        return timeline.roll_forward_result()
    if pressed("game_menu"):
        return _game_menu()
    if pressed("history") and not (config.brings_own_look or store.main_menu or store._menu):
        history.show()
    answer_story_key(fields)
    return None
