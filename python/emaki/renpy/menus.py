"""The game menu, the confirm screen, and keys that nothing on screen has used."""

from __future__ import annotations

import _emaki
from emaki import renpy, tools
from emaki.actions import Help, Hide, Quit
from emaki.actions.running import run
from emaki.config import config
from emaki.dialogue import voice
from emaki.interface.messages import as_worded
from emaki.preferences import preferences
from emaki.reading import accessibility
from emaki.reading.actions import answer_any_key, answer_story_key
from emaki.reading.pace import paces
from emaki.state import keeper, saving, timeline
from emaki.stores import store

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

__all__ = ["ask", "confirm", "show_menu"]


def _menu_label(screen: str) -> str | None:
    """The label that stands in for a menu that has no screen."""
    labels = [name for name in (screen + "_screen", screen) if renpy.has_label(name)]
    # The engine has screens of these names, which an older game's labels replace.
    if screen in ("save", "load", "preferences") and screen + "_screen" in labels:
        return labels[0]
    return labels[0] if labels and not renpy.has_screen(screen) else None


def _run_menu(screen: str, args: Any, kwargs: Any) -> None:
    renpy.stop_skipping()
    if not preferences.voice_after_game_menu:
        voice.stop()
    renpy.play(config.enter_sound)
    renpy.music.play(config.game_menu_music, if_changed=True)
    store._menu = True
    for layer in (*config.clear_layers, *config.menu_clear_layers):
        _emaki.clear_layer(layer)
    try:
        renpy.transition(config.enter_transition)
        if label := _menu_label(screen):
            _emaki.run_label(label, (), {})
        else:
            renpy.call_screen(screen, *args, **kwargs)
    finally:
        store._menu = False
        renpy.play(config.exit_sound)
    renpy.transition(config.exit_transition)


def show_menu(screen: str, *args: Any, **kwargs: Any) -> None:
    """Opens a screen of the game menu, in a context of its own unless the menu is open already."""
    # Older games ask for "save_screen" and the like, which were labels.
    if screen in ("save_screen", "load_screen", "preferences_screen") and not renpy.has_screen(screen):
        screen = screen.removesuffix("_screen")
    usual = config.intra_transition
    if store.main_menu and (screen == "main_menu") != bool(renpy.get_screen("main_menu")):
        usual = (config.game_main_transition if screen == "main_menu" else config.main_game_transition) or usual
    transition = kwargs.pop("_transition", usual)
    if not (store._menu or store.main_menu) and (renpy.has_screen(screen) or _menu_label(screen)):
        saving.before_menu()
        renpy.invoke_in_new_context(_run_menu, screen, args, kwargs)
        _emaki.set_paused(renpy.get_screen("pause") is not None)
        keeper.keep_soon()
        timeline.run_deferred()
    elif label := _menu_label(screen):
        renpy.call_in_new_context(label)
    else:
        renpy.transition(transition)
        renpy.show_screen(screen, *args, _transient=True, **kwargs)


def _confirm_screen() -> str:
    """Only a game from before `gui` has the older one."""
    is_older = not (config.brings_own_look and config.confirm_screen)
    return "yesno_prompt" if is_older and renpy.has_screen("yesno_prompt") else "confirm"


def ask(message: str, yes: Any, no: Any = None, **kwargs: Any) -> None:
    """Shows the `confirm` screen over whatever is going on."""
    close = Hide(_confirm_screen(), config.exit_yesno_transition)
    renpy.transition(config.enter_yesno_transition)
    renpy.show_screen(_confirm_screen(), message=as_worded(message), yes_action=[close, yes], no_action=[close, no],
                      _unsaved=True, **kwargs)


def confirm(message: str, **kwargs: Any) -> bool:
    return bool(renpy.call_screen(_confirm_screen(), message=as_worded(message), yes_action=lambda: True,
                                  no_action=lambda: False, **kwargs))


def quit_requested() -> None:
    """The window's close button. A second press does not ask again."""
    if config.quit_action is None and renpy.get_screen(_confirm_screen()):
        renpy.quit()
    run(config.quit_action or Quit(None if store._confirm_quit else False))


def _game_menu() -> Any:
    if store.main_menu:
        return show_menu("main_menu") if not renpy.get_screen("main_menu") and renpy.get_screen("menu") else None
    if store._menu:
        return True
    if config.game_menu_action is not None:
        return run(config.game_menu_action)
    if store._game_menu_screen is None:
        return None
    if config.brings_own_look and renpy.has_screen(store._game_menu_screen):
        return show_menu(store._game_menu_screen)
    from emaki.interface.sliding import pause_screen
    return pause_screen.show()


def _on_rollback_side(fields: Any) -> bool:
    share = renpy.get_mouse_pos()[0] / config.screen_width
    distance = {"left": share, "right": 1 - share}.get(preferences.desktop_rollback_side, 1)
    return bool(distance < config.rollback_side_size) and _emaki.event_matches(fields, ["mouseup_1"])


def unused_event(fields: Any, blocked: bool) -> Any:
    """Returns what ends the interaction, or None. Little gets past a modal screen."""
    def pressed(name: str) -> bool:
        return _emaki.event_matches(fields, name)

    if pressed("toggle_fullscreen"):
        return renpy.set_fullscreen(not _emaki.is_fullscreen())
    if pressed("quit"):
        return quit_requested()
    if pressed("reload_game") and config.developer:
        return renpy.reload_script()
    if pressed("accessibility"):
        return accessibility.toggle_options()
    if tools.answer_key(fields) or answer_any_key(fields) or blocked:
        return None
    if pressed("dismiss") and _on_rollback_side(fields):
        return renpy.rollback()
    if pressed("dismiss") and timeline.in_fixed_rollback() and config.fix_rollback_without_choice:
        return timeline.roll_forward_result()
    if pressed("dismiss"):
        return paces[-1].dismiss()
    if store._windows_hidden:
        return pressed("hide_windows") or pressed("game_menu") or None
    for keymap in reversed(config.underlay):
        used, result = keymap.answer(fields)
        if used:
            return result
    if pressed("help"):
        return Help()()
    if pressed("rollback"):
        return renpy.rollback()
    if pressed("rollforward"):
        return timeline.roll_forward_result()
    if pressed("game_menu"):
        return _game_menu()
    if pressed("history") and not (config.brings_own_look or store.main_menu or store._menu):
        from emaki.interface.sliding import history
        history.show()
    answer_story_key(fields)
    return None
