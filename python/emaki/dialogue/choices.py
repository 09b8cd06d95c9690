"""The menu statement."""

from __future__ import annotations

from _emaki.translation import translate
from emaki.core.config import config
from emaki.core.stores import store
from emaki.dialogue import dialogue_window
from emaki.dialogue.choice_actions import ChoiceReturn
from emaki.dialogue.say import filtered, speak
from emaki.dialogue.state import conversation
from emaki.runtime import interaction, modes
from emaki.runtime.reading.skipping import choice_for_skipping
from emaki.runtime.screens import show_screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class MenuEntry(tuple):  # type: ignore[type-arg]
    """One item for the `choice` screen. Older screens unpack it as (caption, action, chosen)."""

    args: tuple[Any, ...] = ()
    kwargs: dict[str, Any] = {}
    caption = property(lambda self: self[0])
    action = property(lambda self: self[1])
    chosen = property(lambda self: self[2])


class Choice:
    """A value for `renpy.display_menu`, with arguments for its item."""

    is_open = True

    def __init__(self, value: Any, /, *args: Any, **kwargs: Any) -> None:
        self.value = value
        self.args = args
        self.kwargs = kwargs


def get_menu_args() -> tuple[Any, Any]:
    return conversation.menu_arguments


def _entry(caption: str, value: Any) -> MenuEntry:
    choice = value if isinstance(value, Choice) else Choice(value)
    action = None if choice.value is None else ChoiceReturn(caption, choice.value, sensitive=choice.is_open)
    entry = MenuEntry((caption, action, action is not None and action.get_chosen()))
    entry.args, entry.kwargs = choice.args, choice.kwargs
    return entry


def display_menu(items: Any, *args: Any, interact: bool = True, screen: str | None = None, type: str = "menu",
                 _layer: str | None = None, _args: Any = None, _kwargs: Any = None, **kwargs: Any) -> Any:
    """`items` holds captions with their values. One whose value is None cannot be chosen."""
    from emaki.dialogue import nvl
    if interact:
        modes.mode("nvl_menu" if type == "nvl" else "menu")
        choice_for_skipping()
    items = list(items)
    entries = [_entry(*item) for item in items]
    args, kwargs = (*args, *(_args or ())), {**kwargs, **(_kwargs or {}), "items": entries, "_transient": True}
    if type == "nvl":
        arguments = nvl.page_arguments() | kwargs | {"_layer": _layer or config.nvl_choice_layer}
        dialogue_window.show(screen or nvl.menu_screen(), *args, **arguments)
    else:
        show_screen(screen or "choice", *args, _layer=_layer or config.choice_layer, **kwargs)
    if not interact:
        return None
    chosen = interaction.interact(timeout=config.auto_choice_delay, kind="menu", offered=items)
    if chosen is False and config.auto_choice_delay is not None:
        import random
        return random.choice([entry.action for entry in entries if entry.action and entry.action.get_sensitive()])()
    return chosen


def _offered(items: Any, chosen_set: Any) -> list[tuple[str, Choice | None]]:
    offered: list[tuple[str, Choice | None]] = []
    for number, (text, is_caption, is_open, (args, kwargs)) in enumerate(items):
        is_open = is_open and (chosen_set is None or text not in chosen_set)
        if is_caption:
            offered.append((filtered(text), None))
        elif is_open or config.menu_include_disabled:
            choice = Choice(number, *args, **kwargs)
            choice.is_open = is_open
            offered.append((filtered(text), choice))
    return offered


def _show_prompt(prompt: Any, captions: list[str], is_nvl: bool) -> None:
    fills_window = not (prompt or captions or is_nvl) and config.choice_empty_window is not None
    dialogue_window.before("menu" + "-nvl" * is_nvl + "-with-caption" * bool(prompt or captions or fills_window))
    if prompt:
        prompt()
    if captions:
        speak(None, "\n".join(map(translate, captions) if len(captions) > 1 else captions), (), {"interact": False})
    if fills_window:
        config.choice_empty_window("", interact=False)


def menu_statement(items: Any, prompt: Any, chosen_set: Any, transition: Any, arguments: Any) -> int | None:
    """Returns the number of the item that was chosen, or None if none was open."""
    args, kwargs = arguments
    if config.menu_arguments_callback is not None:
        args, kwargs = config.menu_arguments_callback(*args, **kwargs)
    offered = _offered(items, chosen_set)
    if not any(choice and choice.is_open for _, choice in offered):
        return None
    kwargs = dict(kwargs)
    show = store.nvl_menu if kwargs.pop("nvl", False) else store.menu
    captions = [text for text, choice in offered if choice is None and config.narrator_menu]
    _show_prompt(prompt, captions, show is store.nvl_menu)
    if transition is not None:
        interaction.transition(transition)
    conversation.menu_arguments = args, kwargs
    try:
        chosen = show([item for item in offered if item[1] or not captions], *args, **kwargs)
    finally:
        conversation.menu_arguments = (), {}
    chosen = chosen.value if isinstance(chosen, Choice) else chosen
    if type(chosen) is not int or not 0 <= chosen < len(items):
        return None
    if chosen_set is not None:
        (chosen_set.append if isinstance(chosen_set, list) else chosen_set.add)(items[chosen][0])
    return chosen
