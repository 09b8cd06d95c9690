"""Actions for reading, and the keys that run them."""

from __future__ import annotations

import os

import _emaki
from emaki import im, renpy
from emaki.actions.base import StockAction
from emaki.actions.preference import Preference
from emaki.actions.running import run
from emaki.config import config
from emaki.preferences import preferences
from emaki.reading import skipping
from emaki.reading.pace import Pace, after_frame
from emaki.state import disk
from emaki.stores import store
from emaki.translatable import _

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

__all__ = ["HideInterface", "Screenshot", "Skip"]

# Games' translations are keyed by these words.
SLOW_SKIP = _("Are you sure you want to begin skipping?")
FAST_SKIP_SEEN = _("Are you sure you want to skip to the next choice?")
FAST_SKIP_UNSEEN = _("Are you sure you want to skip unseen dialogue to the next choice?")


class Skip(StockAction):
    """Starts or stops skipping, and leaves the game menu. `fast` goes straight to the next choice."""

    def __init__(self, fast: bool = False, confirm: bool = False) -> None:
        self.fast = fast
        self.confirm = confirm

    def __call__(self) -> bool | None:
        if self.get_selected():
            skipping.stop_skipping()
        elif self.confirm and self.get_sensitive():
            fast_question = FAST_SKIP_UNSEEN if preferences.skip_unseen else FAST_SKIP_SEEN
            renpy.ask(fast_question if self.fast else SLOW_SKIP, Skip(self.fast))
        elif self.get_sensitive():
            skipping.set_skipping("fast" if self.fast else "slow")
            return True if store._menu else None
        return None

    def get_selected(self) -> bool:
        return bool(config.skipping == ("fast" if self.fast else "slow"))

    def get_sensitive(self) -> bool:
        return skipping.may_skip_here(only_if_seen=not (config.skipping or store._menu))


class HideInterface(StockAction):
    """Shows the scene without its screens, until the player clicks."""

    def __call__(self) -> None:
        if store._menu or store.main_menu or store._windows_hidden:
            return
        if renpy.has_label("hide_windows") and renpy.call_in_new_context("hide_windows"):
            return
        skipping.stop_skipping()
        store._windows_hidden = True
        try:
            renpy.invoke_in_new_context(renpy.interact, pace=Pace(dismissable=True), suppress_overlay=True)
        finally:
            store._windows_hidden = False


class Screenshot(StockAction):
    """Saves the window's picture in the player's pictures folder, and says where."""

    def __call__(self) -> None:
        renpy.hide_screen("notify", immediately=True)
        run(config.pre_screenshot_actions)
        after_frame.append(_save_screenshot)
        _emaki.restart()


def _unused_path() -> str:
    game = "".join(letter if letter.isalnum() else " " for letter in config.name).strip() or "Emaki"
    folder = os.path.join(os.environ.get("XDG_PICTURES_DIR") or os.path.expanduser("~/Pictures"), game)
    pattern = store._screenshot_pattern or config.screenshot_pattern
    try:
        disk.own_path(folder, pattern % 1)
    except OSError as error:
        _emaki.warn(f"screenshots go to '{folder}', since {error.strerror}")
        pattern = os.path.basename(pattern)
    number = 1
    while os.path.exists(path := os.path.join(folder, pattern % number)):
        number += 1
    return path


def _save_screenshot() -> None:
    from emaki.errors import GameError
    path = _unused_path()
    try:
        os.makedirs(os.path.dirname(path), exist_ok=True)
        _emaki.save_screenshot(path)
        if config.screenshot_crop:
            with open(path, "rb") as whole:
                _emaki.save_image(im.crop(im.Data(whole.read(), path), config.screenshot_crop), path)
    except (OSError, GameError) as error:
        _emaki.warn(f"cannot save a screenshot: {error}", code="bad_file", severity="error")
        return _notify(_("Failed to save screenshot as %s."), path)
    if config.screenshot_callback is None:
        return _notify(_("Saved screenshot as %s."), path)
    config.screenshot_callback(path)


def _notify(message: str, path: str) -> None:
    from emaki.verbatim import Typed
    renpy.notify(Typed(store.__(message) % path))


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
        renpy.alt(getattr(_emaki.focused_node(), "extra_alt", None) or "")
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
    elif pressed("bubble_editor") and config.developer:
        from emaki.dialogue import bubble_editor
        bubble_editor.toggle()
