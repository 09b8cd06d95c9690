"""The menu statement."""

from __future__ import annotations

from _emaki.translation import translate
from emaki import dialogue_window, renpy
from emaki.actions.base import StockAction
from emaki.character import filtered, finished, say
from emaki.config import config
from emaki.stores import store

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class Choose(StockAction):
    def __init__(self, value: Any) -> None:
        self.value = value

    def __call__(self) -> Any:
        return self.value


class MenuEntry(tuple):  # type: ignore[type-arg]
    """One item for the `choice` screen. Older screens unpack it as (caption, action, chosen)."""

    args: tuple[Any, ...] = ()
    kwargs: dict[str, Any] = {}
    caption = property(lambda self: self[0])
    action = property(lambda self: self[1])
    chosen = property(lambda self: self[2])


class _Choice:
    def __init__(self, value: Any, is_open: bool, arguments: Any) -> None:
        self.value = value
        self.is_open = is_open
        self.arguments = arguments


def _entry(caption: str, value: Any) -> MenuEntry:
    choice = value if isinstance(value, _Choice) else _Choice(value, value is not None, ((), {}))
    entry = MenuEntry((finished(translate(caption)), Choose(choice.value) if choice.is_open else None, False))
    entry.args, entry.kwargs = choice.arguments
    return entry


def display_menu(items: Any, *args: Any, interact: bool = True, screen: str = "choice", **kwargs: Any) -> Any:
    """`items` holds captions with their values. One whose value is None cannot be chosen."""
    captions = [caption for caption, value in items if value is None]
    if captions and config.narrator_menu:
        say(None, "\n".join(map(translate, captions) if len(captions) > 1 else captions), interact=False)
        items = [item for item in items if item[1] is not None]
    renpy.show_screen(screen, *args, items=[_entry(*item) for item in items], _transient=True,
                      _layer=config.choice_layer, **kwargs)
    return renpy.interact() if interact else None


def menu_statement(items: Any, prompt: Any, chosen_set: Any, transition: Any, arguments: Any) -> int | None:
    """Returns the number of the item that was chosen, or None if none was open."""
    shown: list[tuple[str, _Choice | None]] = []
    for number, (text, is_caption, is_open, item_arguments) in enumerate(items):
        if is_caption:
            shown.append((filtered(text), None))
        elif (chosen_set is None or text not in chosen_set) and (is_open or config.menu_include_disabled):
            shown.append((filtered(text), _Choice(number, is_open, item_arguments)))
    if not any(choice and choice.is_open for _, choice in shown):
        return None
    dialogue_window.before("menu-with-caption" if prompt or any(item[1] for item in items) else "menu")
    if prompt:
        prompt()
    if transition is not None:
        renpy.transition(transition)
    chosen = store.menu(shown, *arguments[0], **arguments[1])
    store._current_line = None
    if type(chosen) is not int or not 0 <= chosen < len(items):
        return None
    if chosen_set is not None:
        (chosen_set.append if isinstance(chosen_set, list) else chosen_set.add)(items[chosen][0])
    return chosen
