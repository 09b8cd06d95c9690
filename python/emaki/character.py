"""`Character`, and the say statement."""

from __future__ import annotations

import _emaki
from _emaki.translation import translate
from emaki import dialogue_window, renpy
from emaki.config import config
from emaki.stores import evaluate, store
from emaki.verbatim import Verbatim

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

__all__ = ["ADVCharacter", "Character", "DynamicCharacter", "HistoryEntry", "adv", "centered", "extend", "name_only",
           "narrator"]

_OPTIONS: dict[str, Any] = dict(
    who_prefix="", who_suffix="", what_prefix="", what_suffix="", dynamic=False, condition=None, interact=True,
    advance=True, callback=None, image=None, screen="say", statement_name="say", kind=None)
_WITHOUT_EFFECT = ("voice_tag", "ctc", "ctc_pause", "ctc_timedpause", "ctc_position", "retain", "mode", "type",
                   "multiple")


class HistoryEntry:
    kind = "adv"
    voice = None

    def __init__(self, who: str | None, what: str, speaker: ADVCharacter) -> None:
        self.who = who
        self.what = what
        self.who_args = speaker.who_args
        self.what_args = speaker.what_args
        self.window_args = speaker.window_args
        self.show_args = speaker.show_args
        self.image_tag = speaker.image


def finished(text: str) -> Verbatim:
    return Verbatim(_emaki.interpolate(text, None))


def _framed(prefix: str, text: str, suffix: str) -> str:
    return translate(prefix) + translate(text) + translate(suffix)


def filtered(text: str) -> str:
    """What a say or menu statement does to its text before interpolation. A lone % stays as it is."""
    if config.say_menu_text_filter is not None:
        text = config.say_menu_text_filter(text)
    if not config.old_substitutions or "%" not in text:
        return text
    pieces = text.split("%%")
    for index, piece in enumerate(pieces):
        if "%(" in piece:
            try:
                pieces[index] = piece % vars(store)
            except (KeyError, TypeError, ValueError):
                continue
    return "%".join(pieces)


class ADVCharacter:
    """Calling it says a line."""

    if TYPE_CHECKING:
        def __getattr__(self, name: str) -> Any: ...

    def __init__(self, name: Any = ..., kind: Any = None, **arguments: Any) -> None:
        kind = getattr(kind, "character", kind)
        self.__dict__.update({option: getattr(kind, option, default) for option, default in _OPTIONS.items()})
        self.name = getattr(kind, "name", None) if name is ... else name
        self.properties: dict[str, dict[str, Any]] = {"who": {}, "what": {}, "window": {}, "show": {}, "cb": {}}
        for prefix, inherited in getattr(kind, "properties", {}).items():
            self.properties[prefix] = dict(inherited)
        for key, value in arguments.items():
            self._take(key, value)

    def _take(self, key: str, value: Any) -> None:
        prefix, _, rest = key.partition("_")
        if key in _OPTIONS:
            setattr(self, key, value)
        elif key in _WITHOUT_EFFECT:
            _emaki.warn(f"Character({key}=...) has no effect")
        elif rest and (prefix in self.properties or prefix in config.character_id_prefixes or prefix == "namebox"):
            self.properties.setdefault(prefix, {})[rest] = value
        else:
            self.properties["who"][key] = value

    who_args = property(lambda self: self.properties["who"])
    what_args = property(lambda self: self.properties["what"])
    window_args = property(lambda self: self.properties["window"])
    show_args = property(lambda self: self.properties["show"])

    def copy(self, name: Any = ..., **arguments: Any) -> ADVCharacter:
        return type(self)(name, kind=self, **arguments)

    def _raw_name(self) -> Any:
        if not self.dynamic:
            return self.name
        return self.name() if callable(self.name) else evaluate(self.name)

    def __str__(self) -> str:
        name = self._raw_name()
        return "" if name is None else finished(translate(name))

    def __format__(self, specification: str) -> str:
        return format(str(self), specification)

    def _announce(self, event: str, interact: bool) -> None:
        own = self.callback or config.character_callback or []
        for callback in [*config.all_character_callbacks, *(own if isinstance(own, list) else [own])]:
            callback(event, interact=interact, type="say", **self.properties["cb"])

    def __call__(self, what: str, interact: bool = True, **arguments: Any) -> None:
        if arguments:
            return self.copy(**arguments)(what, interact)
        if self.condition is not None and not evaluate(self.condition):
            return None
        if not isinstance(what, str):
            raise TypeError(f"a character says a string, not {what!r}")
        interact = interact and self.interact
        name = self._raw_name()
        who = None if name is None else finished(_framed(self.who_prefix, name, self.who_suffix))
        entry = HistoryEntry(who, finished(_framed(self.what_prefix, what, self.what_suffix)), self)
        if interact:
            dialogue_window.before(self.statement_name)
        self._announce("begin", interact)
        self._show(entry, interact)
        if interact:
            renpy.interact(dismissable=self.advance)
        self._announce("end", interact)
        store._last_said = (self, what)
        if interact:
            store._current_line = None
            _add_history(entry)
        return None

    def _show(self, entry: HistoryEntry, interact: bool) -> None:
        self._announce("show", interact)
        ids = {"who": {"style": "say_label"}, "window": {"style": "say_window"},
               "what": {"style": "say_dialogue" if entry.who else "say_thought", "dialogue": interact, "slow": interact,
                        "slow_done": lambda: self._announce("slow_done", interact)}}
        for prefix, properties in self.properties.items():
            if prefix not in ("show", "cb"):
                ids[prefix] = ids.get(prefix, {}) | properties  # type: ignore[operator]
        arguments = dict(self.show_args)
        store._current_line = entry
        renpy.show_screen(self.screen, _layer=arguments.pop("layer", config.say_layer), _transient=True,
                          _widget_properties=ids, who=entry.who, what=entry.what, **arguments)
        self._announce("show_done", interact)


def _add_history(entry: HistoryEntry) -> None:
    if not config.history_length or not store._history:
        return
    for callback in config.history_callbacks:
        callback(entry)
    store._history_list.append(entry)
    del store._history_list[:-config.history_length]


def Character(name: Any = ..., kind: Any = None, **arguments: Any) -> ADVCharacter:
    kind = getattr(kind, "character", kind) or store.adv
    made: ADVCharacter = type(kind)(name, kind=kind, **arguments)
    return made


def DynamicCharacter(name_expr: Any, **arguments: Any) -> ADVCharacter:
    return Character(name_expr, dynamic=True, **arguments)


def extend(what: str, interact: bool = True, **arguments: Any) -> None:
    """Goes on from the last line, in the same window."""
    speaker, earlier = store._last_said or (store.narrator, "")
    if earlier and store._history_list:
        store._history_list.pop()
    speaker(earlier + "{fast}" + what, interact, **arguments)


def say(who: Any, what: str, *args: Any, **kwargs: Any) -> None:
    if who is None:
        who = store.narrator
    elif isinstance(who, str):
        who = Character(who, kind=store.name_only)
    who = getattr(who, "character", who)
    if not callable(who):
        raise TypeError(f"{who!r} cannot speak: it is not a Character")
    who(what, *args, **{"interact": True, **kwargs})


def _show_attributes(tag: str, attributes: Any) -> None:
    renpy.show((tag, *attributes))
    if config.say_attribute_transition is not None:
        renpy.transition(config.say_attribute_transition)


def say_statement(who: Any, what: str, interact: bool, attributes: Any, temporary: Any, transition: Any,
                  arguments: Any) -> None:
    tag = getattr(who, "image", None)
    on_stage = tag is not None and renpy.showing(tag)
    if on_stage and attributes:
        _show_attributes(str(tag), attributes)
    lasting = renpy.get_attributes(str(tag)) if on_stage and temporary else None
    if lasting is not None:
        _show_attributes(str(tag), temporary)
    if transition is not None:
        renpy.transition(transition)
    say(who, filtered(what), *arguments[0], **{"interact": interact, **arguments[1]})
    if lasting is not None and renpy.showing(str(tag)):
        renpy.show((tag, *lasting))


adv = ADVCharacter(None)
name_only = ADVCharacter(None)
narrator = ADVCharacter(None)
centered = ADVCharacter(None, what_style="centered_text", window_style="centered_window", statement_name="say-centered")
