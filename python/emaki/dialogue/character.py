"""`Character`, and the stock characters of ADV mode."""

from __future__ import annotations

import _emaki
from _emaki.translation import translate
from emaki.core.config import config
from emaki.core.interpolation import check_text_tags
from emaki.core.stores import evaluate, store
from emaki.core.verbatim import Verbatim
from emaki.dialogue import dialogue_window, history, voice
from emaki.dialogue.dialogue_window import RETAINED
from emaki.dialogue.last_line import note_said
from emaki.dialogue.line import Line
from emaki.dialogue.state import conversation
from emaki.runtime import modes
from emaki.runtime.interaction import interact
from emaki.runtime.reading import skipping
from emaki.runtime.screens import has_screen
from emaki.runtime.staging import get_showing_tags

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_FIELDS: dict[str, Any] = dict(
    who_prefix="", who_suffix="", what_prefix="", what_suffix="", dynamic=False, condition=None, image_tag=None,
    voice_tag=None, screen="say", mode="say", statement_name="say", retain=False)
_DISPLAY: dict[str, Any] = dict(
    interact=True, advance=True, slow=True, afm=True, all_at_once=False, with_none=None, callback=None, type="say",
    ctc=None, ctc_pause=None, ctc_timedpause=None, ctc_position="nestled")
_CTC_POSITIONS = ("nestled", "nestled-close", "fixed", "screen-variable")
_STYLES = {"who": "say_label", "what": "say_dialogue", "window": "say_window"}


def finished(*parts: str) -> Verbatim:
    return Verbatim("".join([str.__str__(_emaki.interpolate(translate(part), None)) for part in parts if part]))


def _with_room_for_extensions(what: str) -> str:
    """So that the text stays where it is when `extend` adds to it."""
    coming = _emaki.script.coming_extensions()
    if not coming or "{done}" in what:
        return what
    try:
        whole = Verbatim(str.__str__(what) + "{done}" + str.__str__(finished(*coming)))
    except Exception:
        return what  # It may name a variable that has yet to be set.
    return what if check_text_tags(whole) else whole


def _block_style(name: Any, multiple: tuple[int, int]) -> str:
    from emaki.graphics.style import name_of
    style = name_of(name)
    for prefix in (f"multiple{multiple[1]}_", f"block{multiple[0]}_"):
        if not _emaki.has_style(prefix + style):
            _emaki.set_style_parent(prefix + style, style)
        style = prefix + style
    return style


def _next_block(count: int | None) -> tuple[int, int] | None:
    number = store._multiple_shown + 1
    store._multiple_shown = number if count is not None and number < count else 0
    return None if count is None else (min(number, count), count)


class ADVCharacter:
    """Calling it says a line. A subclass may add to `do_add`, `do_show`, `do_done` and `do_extend`."""

    history_kind = "adv"
    _line: Line | None = None

    if TYPE_CHECKING:
        def __getattr__(self, name: str) -> Any: ...

    def __init__(self, name: Any = ..., kind: Any = None, **arguments: Any) -> None:
        kind = getattr(kind, "character", kind) or getattr(store, "adv", None)
        vars(self).update({field: getattr(kind, field, default) for field, default in _FIELDS.items()})
        self.name = getattr(kind, "name", None) if name is ... else name
        self.display_args: dict[str, Any] = dict(getattr(kind, "display_args", _DISPLAY))
        self.show_args: dict[str, Any] = dict(getattr(kind, "show_args", {}))
        self.cb_args: dict[str, Any] = dict(getattr(kind, "cb_args", {}))
        inherited = getattr(kind, "properties", None) or {id: {"style": style} for id, style in _STYLES.items()}
        self.properties: dict[str, dict[str, Any]] = {id: dict(given) for id, given in inherited.items()}
        for key, value in arguments.items():
            self._take(key, value)

    def _take(self, key: str, value: Any) -> None:
        prefix, _, rest = key.partition("_")
        if key == "ctc_position" and value not in _CTC_POSITIONS:
            raise ValueError(f"ctc_position is one of {', '.join(map(repr, _CTC_POSITIONS))}, not {value!r}")
        if key in _FIELDS or key == "image":
            setattr(self, "image_tag" if key == "image" else key, value)
        elif key in _DISPLAY or key == "_with_none":
            self.display_args[key.lstrip("_")] = value
        elif key in ("slow_abortable", "slow_cps", "slow_cps_multiplier"):
            self.what_args[key] = value
        elif rest and prefix in ("show", "cb"):
            getattr(self, f"{prefix}_args")[rest] = value
        else:
            ids = (*config.character_id_prefixes, *_STYLES, "namebox")
            id = next((id for id in ids if key.startswith(id + "_")), None)
            self.properties.setdefault(id or "who", {})[key.removeprefix(f"{id}_")] = value

    who_args = property(lambda self: self.properties["who"])
    what_args = property(lambda self: self.properties["what"])
    window_args = property(lambda self: self.properties["window"])

    def copy(self, name: Any = ..., **arguments: Any) -> ADVCharacter:
        """It does not call a subclass's `__init__`, whose parameters may be any."""
        twin = object.__new__(type(self))
        vars(twin).update(vars(self))
        ADVCharacter.__init__(twin, name, self, **arguments)
        return twin

    def _raw_name(self) -> Any:
        if not self.dynamic:
            return self.name
        return self.name() if callable(self.name) else evaluate(self.name)

    def __str__(self) -> str:
        name = self._raw_name()
        return "" if name is None else finished(str(name))

    def __format__(self, specification: str) -> str:
        return format(str(self), specification)

    def __repr__(self) -> str:
        return f"<Character: {self.name!r}>"

    def __call__(self, what: str, interact: bool = True, multiple: int | None = None, **arguments: Any) -> None:
        if arguments:
            return ADVCharacter.__call__(self.copy(**arguments), what, interact, multiple)
        if not self.will_speak():
            return None
        if not isinstance(what, str):
            raise TypeError(f"a character says a string, not {what!r}")
        name = self._raw_name()
        who = None if name is None else finished(self.who_prefix, name if isinstance(name, str) else str(name),
                                                 self.who_suffix)
        text = finished(self.what_prefix, what, self.what_suffix)
        block = _next_block(multiple)
        options = dict(self.display_args, interact=interact and self.display_args["interact"])
        if options["interact"]:
            modes.mode(self.mode)
        note_said(self, what)
        voice.prepare_line(self.voice_tag, continues="{fast}" in text)
        # Only when there is one, since a subclass's methods may not take it.
        together = {} if block is None else {"multiple": block}
        self.do_add(who, text, **together)
        if options["interact"] and options["advance"] and block is None and self.is_leapt():
            _pass_undrawn()
        else:
            self.do_display(who, text, **together, **options)
        self.do_done(who, text, **together)
        return None

    def empty_window(self) -> None:
        self.copy(retain=False).do_show(None, "")

    def will_speak(self) -> bool:
        return self.condition is None or bool(evaluate(self.condition))

    def is_leapt(self) -> bool:
        """Whether skipping leaves this line undrawn."""
        has_callbacks = self.display_args["callback"] or config.character_callback or config.all_character_callbacks
        return not self.retain and (skipping.leaps() or (not has_callbacks and skipping.is_overdue()))

    def do_add(self, who: Any, what: str, multiple: Any = None) -> None:
        """Before a line is shown."""

    def do_display(self, who: Any, what: str, multiple: Any = None, **options: Any) -> None:
        """Shows a line, and waits for the player."""
        line = Line(what, options, self.cb_args, multiple)
        conversation.speaker_tag = self.image_tag
        line.announce("begin")
        line.announce("show")
        self._line = line
        try:
            self.do_show(who, _with_room_for_extensions(what), **({} if multiple is None else {"multiple": multiple}))
            shown = line.screen = dialogue_window.last_shown()
        finally:
            del self._line
        line.announce("show_done")
        try:
            if line.waits:
                history.begin_line(self._history_entry(who, what, multiple))
                interact(pace=line, kind="line" if options.get("checkpoint", True) else "timed pause",
                         with_none=options["with_none"])
        finally:
            history.end_line()
            if self.retain and shown is not None:
                _keep_still(shown)
        conversation.speaker_tag = self.image_tag
        line.announce("end")
        if line.waits:
            conversation.speaker_tag = None

    def widget_properties(self, multiple: Any = None) -> dict[str, dict[str, Any]]:
        """By the ids of its screen's widgets."""
        ids = {id: dict(given) for id, given in self.properties.items()}
        if multiple is not None:
            if _emaki.has_style("namebox"):
                ids.setdefault("namebox", {}).setdefault("style", "namebox")
            for given in ids.values():
                if "style" in given:
                    given["style"] = _block_style(given["style"], multiple)
        if self._line is not None:
            ids["what"].update(self._line.text_properties())
        return ids

    def do_show(self, who: Any, what: str, multiple: Any = None) -> None:
        arguments = dict(self.show_args)
        layer = arguments.pop("layer", None) or config.say_layer
        screen, tag = self.screen, None
        if multiple is not None:
            tag = f"block{multiple[0]}_multiple{multiple[1]}_{screen}"
            if has_screen(f"multiple_{screen}"):
                screen, arguments["multiple"] = f"multiple_{screen}", multiple
        if self.retain:
            tag = f"{RETAINED}_{sum(tag.startswith(RETAINED) for tag in get_showing_tags(layer))}"
        dialogue_window.show(screen, _layer=layer, _tag=tag, _transient=not self.retain,
                             _widget_properties=self.widget_properties(multiple), who=who, what=what, **arguments)

    def _history_entry(self, who: Any, what: str, multiple: Any) -> history.HistoryEntry:
        return history.HistoryEntry(
            kind=self.history_kind, who=who, what=what, who_args=self.who_args, what_args=self.what_args,
            window_args=self.window_args, show_args=self.show_args, image_tag=self.image_tag,
            voice=voice._get_voice_info(), multiple=multiple)

    def do_done(self, who: Any, what: str, multiple: Any = None) -> None:
        """After a line has been read."""
        if "{done}" not in what:
            self.add_history(self.history_kind, who, what, multiple)

    def add_history(self, kind: str, who: Any, what: str, multiple: Any = None, **fields: Any) -> None:
        entry = self._history_entry(who, what, multiple)
        vars(entry).update(fields, kind=kind)
        history.add(entry)

    def pop_history(self) -> None:
        history.pop()

    def do_extend(self) -> None:
        """Takes back the last line, which is about to be said again with more to it."""
        if "{done}" not in (store._last_say_what or ""):
            self.pop_history()


def _pass_undrawn() -> None:
    """The line still counts as read, and rollback stops at it."""
    from emaki.runtime.rollback import timeline
    voice.begin_interaction()
    timeline.wait(lambda: True, "line")


def _keep_still(shown: Any) -> None:
    """A retained screen becomes part of the game's state, which the line that was read must not."""
    shown.widget_properties["what"].update(dialogue=False, slow=False, slow_done=None, alt="")
    shown.widget_properties["who"]["alt"] = ""
    shown.scope["ctc"] = None


def Character(name: Any = ..., kind: Any = None, **arguments: Any) -> ADVCharacter:
    kind = getattr(kind, "character", kind) or store.adv
    if not isinstance(kind, ADVCharacter):
        raise TypeError(f"a character's kind is another character, not {kind!r}")
    return kind.copy(name, **arguments)


def DynamicCharacter(name_expr: Any, **arguments: Any) -> ADVCharacter:
    return Character(name_expr, dynamic=True, **arguments)


adv = ADVCharacter(None)
name_only = adv.copy()
narrator = adv.copy(what_style="say_thought")
centered = adv.copy(what_style="centered_text", window_style="centered_window", statement_name="say-centered")
vcentered = centered.copy(what_style="centered_vtext")
