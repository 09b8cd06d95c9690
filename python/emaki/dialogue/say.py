"""The say statement, its equivalents, and the speakers that stand in for others."""

from __future__ import annotations

from emaki.core.config import config
from emaki.core.errors import CallException, ControlFlow, JumpException, ReturnException
from emaki.core.preferences import preferences
from emaki.core.stores import store
from emaki.dialogue import attributes, dialogue_window, history
from emaki.dialogue.character import ADVCharacter, Character
from emaki.dialogue.last_line import last_speaker, last_say, note_said
from emaki.dialogue.state import conversation
from emaki.runtime import interaction
from emaki.runtime.state import runtime

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

# These go back for a line that is left in order to be said again, as when the language changes.
_UNDONE = ("nvl_list", "_last_say_who", "_last_say_what", "_multiple_shown", "_next_voice")


def filtered(text: str) -> str:
    """What a say or menu statement does to its text before interpolation."""
    if config.say_menu_text_filter is not None:
        text = config.say_menu_text_filter(text)
    return _with_percents(text)


def _with_percents(text: str) -> str:
    """A lone % stays as it is."""
    if not config.old_substitutions or "%" not in text or type(text) is not str:
        return text
    if "%(" not in text:
        return text.replace("%%", "%")
    import re
    return re.sub(r"%%|%\(\w+\)[-+#0]*\d*(?:\.\d+)?[a-zA-Z]", _fill_percent, text)


def _fill_percent(field: Any) -> str:
    try:
        return str(field[0] % vars(store))
    except (KeyError, TypeError, ValueError):
        return str(field[0])


def get_say_attributes() -> tuple[str, ...] | None:
    return conversation.say_attributes


def say_by_name(who: str, what: str, *args: Any, **kwargs: Any) -> None:
    """The store's `say`, which a game may replace."""
    Character(who, kind=store.name_only)(what, *args, **kwargs)


def speak(who: Any, what: str, args: Any, kwargs: dict[str, Any]) -> None:
    who = store.narrator if who is None else getattr(who, "character", who)
    if not (callable(who) or isinstance(who, str)):
        raise TypeError(f"{who!r} cannot speak: it is not a Character")
    kwargs = {"interact": True, **kwargs}
    if config.say_arguments_callback is not None:
        args, kwargs = config.say_arguments_callback(who, *args, **kwargs)
    if isinstance(who, str):
        store.say(who, what, *args, **kwargs)
    else:
        who(what, *args, **kwargs)
    # A character has noted the line already, but without its arguments, or the function that stood in for it.
    if not (isinstance(who, str) or who is extend or who is alt) and _will_speak(who):
        note_said(who, what, args,
                  {name: value for name, value in kwargs.items() if name not in ("interact", "multiple")})


def say(who: Any, what: str, *args: Any, **kwargs: Any) -> None:
    speak(who, _with_percents(what), args, kwargs)


def extend(what: str, interact: bool = True, *args: Any, **kwargs: Any) -> None:
    """Goes on from the last line, in the same window."""
    last = last_say()
    if last.what is None:
        return speak(None, what, args, dict(kwargs, interact=interact))
    history.end_line()
    lines, before = store._history_list, list(store._history_list)
    getattr(last.who, "do_extend", store.adv.do_extend)()
    taken = before[len(lines):]
    try:
        speak(last.who, last.what + config.extend_interjection + what, args or last.args,
              {**last.kwargs, **kwargs, "interact": interact})
    except ControlFlow:
        lines += taken  # The longer line has not come to stand for it.
        raise


def alt(what: str, *args: Any, **kwargs: Any) -> None:
    """Narrates only for a player who uses self-voicing."""
    if preferences.self_voicing:
        speak(config.descriptive_text_character, what, args, kwargs)


def _will_speak(who: Any) -> bool:
    return bool(preferences.self_voicing) if who is alt else not isinstance(who, ADVCharacter) or who.will_speak()


def _voice_of(who: Any) -> Any:
    """The character whose image and kind of window a statement goes by."""
    if who is extend:
        who = last_speaker()
    if isinstance(who, str):
        return store.name_only
    return store.narrator if who is None or who is alt else getattr(who, "character", who)


def _moves_on(leaving: ControlFlow) -> bool:
    if isinstance(leaving, CallException):
        return not leaving.from_current
    return isinstance(leaving, (JumpException, ReturnException))


def say_statement(who: Any, what: str, interact: bool, lasting: Any, temporary: Any, transition: Any,
                  arguments: Any) -> None:
    if not _will_speak(getattr(who, "character", who)):
        return
    speaker = _voice_of(who)
    # A menu has seen to the window for its prompt.
    if interact:
        dialogue_window.before(getattr(speaker, "statement_name", "say"))
    tag = arguments[1].get("image", getattr(speaker, "image_tag", None))
    conversation.say_attributes = tuple(lasting) or None
    before = [vars(store)[name] for name in _UNDONE]
    language = runtime.translation.language
    try:
        earlier = attributes.apply(tag, lasting, temporary) if tag else None
        if transition is not None:
            interaction.transition(transition)
        speak(who, filtered(what), arguments[0], {"interact": interact, **arguments[1]})
    except ControlFlow as leaving:
        if not _moves_on(leaving):
            vars(store).update(zip(_UNDONE, before))
            if runtime.translation.language != language:
                store.nvl_list = []  # The page from before the line is in the old language.
        raise
    finally:
        conversation.say_attributes = None
    if earlier is not None and interact:
        attributes.restore(tag, earlier)
    elif earlier is not None:
        runtime.after_interaction.append(lambda: attributes.restore(tag, earlier))
