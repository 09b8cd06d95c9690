"""Runs around definitions that an edit has changed, and carries the game's variables over to the new ones."""

from __future__ import annotations

import sys

import _emaki
from _emaki import audio
from emaki import lifecycle, reloading, stores
from emaki.config import config
from emaki.display.transform import Transform
from emaki.preferences import preferences
from emaki.reloading import blank_slate
from emaki.renpy import screens, script, translation
from emaki.state import tracking
from emaki.state.tracking import GONE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Iterator

    Definitions = dict[str, dict[str, Any]]

# As in src/story/redefinition.h.
_LOOKS, _VARIABLES, _INIT, _LANGUAGE = range(4)


class _Pass:
    """From `before_redefining` to `after_redefining`. An edit that fails and is undone has two."""

    reach = _LOOKS
    # What variables may still hold: the stores and the game's modules as init left them, and as a failed edit did.
    earlier: list[tuple[Definitions, Definitions]] = []
    changes: list[tuple[str, str, list[Any], Any]] = []  # A store, a name, its old values and its new one.
    settings: tuple[dict[str, Any], dict[str, float]] | None = None
    # The game's Python modules and the text of its .rpym files, from before an edit that may have broken them.
    last_good: tuple[dict[str, Any], dict[str, bytes]] | None = None
    zorders: list[tuple[screens.ShownScreen, Any]] = []


def _modules() -> Definitions:
    return {name: vars(module) for name, module in reloading.game_modules().items()}


def _written_zorder(screen: screens.ShownScreen) -> Any:
    return _emaki.screen_property(screen.name, "zorder", screen.scope) if _emaki.has_screen(screen.name) else None


def _start_afresh(with_language: bool) -> None:
    volumes = {mixer: audio.mixer_volume(mixer) for mixer in audio.mixers()}
    _Pass.settings = _Pass.settings or (dict(vars(preferences)), volumes)
    modules, texts = _Pass.last_good or ({}, {})
    _Pass.last_good = _Pass.last_good or (reloading.game_modules(), dict(script.module_texts))
    blank_slate.restore(with_language)
    sys.modules.update(modules)
    script.module_texts.update(texts)


def before_redefining(reach: int) -> None:
    _Pass.reach = reach
    _Pass.zorders = _Pass.zorders or [(screen, _written_zorder(screen)) for layer in screens.all_layers()
                                      for _, _, screen in _emaki.shown(layer) if screen is not None]
    script.initialising = True
    if reach == _LOOKS:
        return
    if stores.after_init:
        _Pass.earlier.append(({name: dict(each) for name, each in stores.after_init.items()}, _modules()))
    if reach == _VARIABLES:
        tracking.put_variables({})
    else:
        _start_afresh(with_language=reach == _LANGUAGE)
    lifecycle.name_sounds()


def _finish_init() -> None:
    """The player's own settings win over those that init code has made."""
    lifecycle.apply_config()
    if _Pass.settings is not None:
        vars(preferences).update(_Pass.settings[0])
        for mixer, volume in _Pass.settings[1].items():
            audio.set_mixer_volume(mixer, volume)
    _Pass.settings = None
    lifecycle.apply_preferences()


def _namesakes(old: Definitions, new: Definitions) -> Iterator[tuple[Any, Any]]:
    """Each old value that has a different one under its name now, and the same within classes."""
    def within(was: Any, now: Any, depth: int) -> Iterator[tuple[Any, Any]]:
        for name, value in was.items():
            successor = now.get(name, value)
            if successor is value or name.startswith("__"):
                continue
            yield value, successor
            if isinstance(value, type) and isinstance(successor, type) and depth < 3:
                yield from within(vars(value), vars(successor), depth + 1)
                yield from within(vars(value).get("_member_map_", {}), vars(successor).get("_member_map_", {}), 3)

    for owner, variables in old.items():
        yield from within(variables, new.get(owner, {}), 0)


def _is_definition(value: Any) -> bool:
    """Whether the game's state holds it by name, as a save does. Other objects are its own data."""
    from emaki.state import naming
    return (isinstance(value, (type, type(_modules), type(sys))) or hasattr(type(value), "_member_map_")
            or naming.is_known_by_name(value))


def _change_classes(successors: dict[type, type]) -> None:
    import gc
    for thing in gc.get_referrers(*successors) if successors else ():
        if type(thing) in successors and not hasattr(type(thing), "_member_map_"):
            try:
                object.__setattr__(thing, "__class__", successors[type(thing)])
            except TypeError:
                _emaki.warn(f"objects of {type(thing).__name__} keep their old class, whose slots or bases differ")


def find_successors() -> tuple[list[tuple[Any, Any]], list[tuple[Any, Any]]]:
    """When the definitions have run. Returns what to replace in the game's state, and the transforms among that."""
    if _Pass.reach >= _INIT:
        _finish_init()
    tracking.note_end_of_init()
    _Pass.changes = []
    for store, variables in stores.after_init.items():
        olds = [definitions.get(store, {}) for definitions, _ in _Pass.earlier]
        for name in set(variables).union(*olds):
            if olds[-1].get(name, GONE) is not variables.get(name, GONE):
                _Pass.changes.append((store, name, [old.get(name, GONE) for old in olds], variables.get(name, GONE)))
    in_use = {id(value) for variables in stores.after_init.values() for value in variables.values()}
    pairs = [(old, new) for definitions, modules in _Pass.earlier
             for old, new in (*_namesakes(definitions, stores.after_init), *_namesakes(modules, _modules()))
             if id(old) not in in_use and _is_definition(old) and not _is_shared(old)]
    _change_classes({old: new for old, new in pairs if isinstance(old, type) and isinstance(new, type)})
    return pairs, [(old, new) for old, new in pairs if isinstance(old, Transform) and isinstance(new, Transform)]


def _is_shared(value: Any) -> bool:
    """After `define kind = list` is edited, `list` is not out of date."""
    home = sys.modules.get(getattr(value, "__module__", None) or "")
    return getattr(home, "__dict__", {}).get(getattr(value, "__name__", None)) is value


def take_new_definitions() -> None:
    """For the variables of one moment: those that the story has not set follow the edit."""
    for store, name, olds, new in _Pass.changes:
        variables = stores.every[store]
        present = variables.get(name, GONE)
        # A language sets these after init, and will again.
        is_translated = _Pass.reach >= _INIT and store in config.translate_clean_stores and (
            store, name) not in stores.every[""].get("_defaults_set", ())
        if is_translated or any(present is old for old in olds):
            variables[name] = new
            if new is GONE:
                del variables[name]


def after_redefining(changes_styles: bool) -> None:
    script.initialising = False
    for module in filter(None, map(sys.modules.get, ("emaki.state.describer", "emaki.state.function_places"))):
        module.forget()
    if changes_styles or _Pass.reach >= _INIT:
        translation.set_up_again()
    for screen, zorder in _Pass.zorders:
        if (written := _written_zorder(screen)) != zorder and screen.layer in screens.all_layers():
            screen.zorder = written or 0
            _emaki.change_zorder(screen.layer, screen.tag, screen.zorder)
    _Pass.zorders = []


def after_edit() -> None:
    _Pass.earlier, _Pass.changes, _Pass.last_good = [], [], None
    reloading.drop_lost_moments()
