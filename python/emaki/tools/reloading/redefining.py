"""Runs around definitions that an edit has changed, and carries the game's variables over to the new ones."""

from __future__ import annotations

import gc
import sys

import _emaki
from _emaki import audio
from emaki.core.config import config
from emaki.core.preferences import preferences
from emaki.core.state import definitions, namespaces, process
from emaki.graphics.transform import Transform
from emaki.interface import sliding
from emaki.lifecycle import init, sound_names
from emaki.persistence.state import storage
from emaki.runtime import screens, translation
from emaki.runtime.rollback import tracking
from emaki.runtime.rollback.tracking import GONE
from emaki.tools.reloading import blank_slate, live_reload
from emaki.tools.state import tooling

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Iterator

    Definitions = dict[str, dict[str, Any]]

# As in src/story/redefinition.h.
_LOOKS, _VARIABLES, _INIT, _LANGUAGE = range(4)
_pass = tooling.redefinition


def _modules() -> Definitions:
    return {name: vars(module) for name, module in live_reload.game_modules().items()}


def _written_zorder(screen: screens.ShownScreen) -> Any:
    return _emaki.screen_property(screen.name, "zorder", screen.scope) if _emaki.has_screen(screen.name) else None


def _start_afresh(with_language: bool) -> None:
    volumes = {mixer: audio.mixer_volume(mixer) for mixer in audio.mixers()}
    _pass.settings = _pass.settings or (dict(vars(preferences)), volumes)
    modules, texts = _pass.last_good or ({}, {})
    _pass.last_good = _pass.last_good or (live_reload.game_modules(), dict(definitions.module_texts))
    blank_slate.restore(with_language)
    sys.modules.update(modules)
    definitions.module_texts.update(texts)


def before_redefining(reach: int) -> None:
    _pass.reach = reach
    _pass.zorders = _pass.zorders or [(screen, _written_zorder(screen)) for layer in screens.all_layers()
                                      for _, _, screen in _emaki.shown(layer) if screen is not None]
    process.initialising = True
    if reach == _LOOKS:
        return
    if namespaces.after_init:
        _pass.earlier.append(({name: dict(each) for name, each in namespaces.after_init.items()}, _modules()))
    if reach == _VARIABLES:
        tracking.put_variables({})
    else:
        _start_afresh(with_language=reach == _LANGUAGE)
    sound_names.name_sounds()


def _finish_init() -> None:
    """The player's own settings win over those that init code has made."""
    init.apply_config()
    if _pass.settings is not None:
        vars(preferences).update(_pass.settings[0])
        for mixer, volume in _pass.settings[1].items():
            audio.set_mixer_volume(mixer, volume)
    _pass.settings = None
    init.apply_preferences()
    sliding.check_motions()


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


def _renamed_classes(old: Definitions, new: Definitions) -> Iterator[tuple[type, type]]:
    """Each class whose name is gone, with the one of a new name that has most of its members."""
    def only_in(these: Definitions, others: Definitions) -> list[type]:
        return list({value: None for owner, variables in these.items() for name, value in variables.items()
                     if naming.is_game_class(value) and value.__name__ == name and name not in others.get(owner, {})})

    def likeness(one: type, other: type) -> float:
        names = [{name for name in vars(kind) if callable(getattr(kind, name, None)) or name[0] != "_"}
                 for kind in (one, other)]
        return (len(names[0] & names[1]) + 1) / (len(names[0] | names[1]) + 1)

    from emaki.persistence.graphs import naming
    fresh = only_in(new, old)
    for kind in only_in(old, new):
        heir = max(fresh, key=lambda other: likeness(kind, other), default=None)
        if heir is not None and likeness(kind, heir) >= 0.5:
            fresh.remove(heir)
            yield kind, heir
        elif any(type(thing) is kind for thing in gc.get_referrers(kind)):
            _emaki.warn(f"the class {kind.__name__} is gone, so saves may leave its objects out")


def _is_definition(value: Any) -> bool:
    """Whether the game's state holds it by name, as a save does. Other objects are its own data."""
    from emaki.persistence.graphs import naming
    return (isinstance(value, (type, type(_modules), type(sys))) or hasattr(type(value), "_member_map_")
            or naming.is_known_by_name(value))


def _change_classes(successors: dict[type, type]) -> None:
    for thing in gc.get_referrers(*successors) if successors else ():
        if type(thing) in successors and not hasattr(type(thing), "_member_map_"):
            try:
                object.__setattr__(thing, "__class__", successors[type(thing)])
            except TypeError:
                _emaki.warn(f"objects of {type(thing).__name__} keep their old class, whose slots or bases differ")


def find_successors() -> tuple[list[tuple[Any, Any]], list[tuple[Any, Any]]]:
    """When the definitions have run. Returns what to replace in the game's state, and the transforms among that."""
    if _pass.reach >= _INIT:
        _finish_init()
    tracking.note_end_of_init()
    _pass.changes = []
    for store, variables in namespaces.after_init.items():
        olds = [definitions.get(store, {}) for definitions, _ in _pass.earlier]
        for name in set(variables).union(*olds):
            if olds[-1].get(name, GONE) is not variables.get(name, GONE):
                _pass.changes.append((store, name, [old.get(name, GONE) for old in olds], variables.get(name, GONE)))
    in_use = {id(value) for variables in namespaces.after_init.values() for value in variables.values()}
    pairs = [(old, new) for definitions, modules in _pass.earlier
             for old, new in (*_namesakes(definitions, namespaces.after_init), *_namesakes(modules, _modules()),
                              *_renamed_classes(definitions, namespaces.after_init),
                              *_renamed_classes(modules, _modules()))
             if id(old) not in in_use and _is_definition(old) and not _is_shared(old)]
    _change_classes({old: new for old, new in pairs if isinstance(old, type) and isinstance(new, type)})
    return pairs, [(old, new) for old, new in pairs if isinstance(old, Transform) and isinstance(new, Transform)]


def _is_shared(value: Any) -> bool:
    """After `define kind = list` is edited, `list` is not out of date."""
    home = sys.modules.get(getattr(value, "__module__", None) or "")
    return getattr(home, "__dict__", {}).get(getattr(value, "__name__", None)) is value


def take_new_definitions() -> None:
    """For the variables of one moment: those that the story has not set follow the edit."""
    for store, name, olds, new in _pass.changes:
        variables = namespaces.every[store]
        present = variables.get(name, GONE)
        # A language sets these after init, and will again.
        is_translated = _pass.reach >= _INIT and store in config.translate_clean_stores and (
            store, name) not in namespaces.every[""].get("_defaults_set", ())
        if is_translated or any(present is old for old in olds):
            variables[name] = new
            if new is GONE:
                del variables[name]


def after_redefining(changes_styles: bool) -> None:
    process.initialising = False
    storage.graphs.forget_places()
    if changes_styles or _pass.reach >= _INIT:
        translation.set_up()
    if _pass.reach >= _INIT and _emaki.has_screen("_tool_panel"):
        from emaki.tools.panels import styles
        styles.define()
    for screen, zorder in _pass.zorders:
        if (written := _written_zorder(screen)) != zorder and screen.layer in screens.all_layers():
            screen.zorder = written or 0
            _emaki.change_zorder(screen.layer, screen.tag, screen.zorder)
    _pass.zorders = []


def after_edit() -> None:
    _pass.earlier, _pass.changes, _pass.last_good = [], [], None
    live_reload.drop_lost_moments()
