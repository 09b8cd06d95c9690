"""Image attributes in say statements, and those of speakers who are not on stage."""

from __future__ import annotations

import _emaki
from emaki import renpy
from emaki.config import config
from emaki.errors import GameError
from emaki.stores import store

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Sequence

__all__ = ["set_tag_attributes"]


def best_image(wanted: Sequence[str], present: Sequence[str]) -> tuple[str, ...] | None:
    """The image with all that is `wanted` and most of what is `present`. None if there is none, or a tie."""
    try:
        name = _emaki.match_image(wanted, present)
    except GameError:
        return None
    return None if name is None else tuple(name)


def _remember(tag: str, attributes: Any) -> None:
    others = {other: kept for other, kept in store._tag_attributes.items() if other != tag}
    store._tag_attributes = others | ({tag: tuple(attributes)} if attributes else {})


def kept_off_stage(tag: str) -> Any:
    """What say statements gave a tag that was not showing. `show` starts from it."""
    return store._tag_attributes.get(tag, ())


def enter_stage(tag: str) -> None:
    if tag in store._tag_attributes:
        _remember(tag, ())


def _off_stage(tag: str, changes: Sequence[str]) -> tuple[str, ...]:
    """Earlier attributes last if an image, or a side image, has them together with the new ones."""
    old = store._tag_attributes.get(tag, ())
    for stem in ([tag], [store._side_image_prefix_tag or config.side_image_prefix_tag, tag]):
        if name := best_image([*stem, *changes], [*stem, *old]):
            return tuple(word for word in name[1:] if word != tag)
    return tuple(word for word in changes if word[0] != "-") or tuple(word for word in old if f"-{word}" not in changes)


def set_tag_attributes(name: Any, layer: str | None = None) -> None:
    tag, *changes = name.split() if isinstance(name, str) else name
    if not renpy.showing(tag, layer):
        _remember(tag, _off_stage(tag, changes))


def _change(tag: str, mode: str, steps: list[Any]) -> Any:
    """Applies each list of changes in turn. Returns the attributes as they were before the last."""
    before = earlier = renpy.get_attributes(tag, if_hidden=())
    on_stage = renpy.showing(tag)
    wants_transition = on_stage and (config.say_attribute_transition_callback or config.say_attribute_transition)
    if wants_transition:
        renpy.with_statement(None)
    for changes in steps:
        earlier = renpy.get_attributes(tag, if_hidden=())
        if changes and on_stage:
            renpy.show((tag, *changes))
        elif changes:
            set_tag_attributes((tag, *changes))
    after = renpy.get_attributes(tag, if_hidden=())
    if wants_transition and set(before) != set(after):
        choose = config.say_attribute_transition_callback
        transition, layer = (choose(tag, mode, set(before), set(after)) if choose
                             else (config.say_attribute_transition, config.say_attribute_transition_layer))
        if transition is not None and layer is not None:
            renpy.transition(transition, layer)
        elif transition is not None:
            renpy.with_statement(transition)
    return earlier


def apply(tag: str, lasting: Sequence[str], temporary: Sequence[str]) -> Any:
    """Returns what to give to `restore` after the line, or None."""
    speaking = config.speaking_attribute
    if speaking and (not renpy.showing(tag) or renpy.can_show((tag, *lasting, *temporary, speaking))):
        temporary = (*temporary, speaking)
    if not (lasting or temporary):
        return None
    earlier = _change(tag, "permanent" if not temporary else "both" if lasting else "temporary", [lasting, temporary])
    return earlier if temporary else None


def restore(tag: str, attributes: Sequence[str]) -> None:
    if not renpy.showing(tag):
        return _remember(tag, attributes)
    added = [f"-{word}" for word in renpy.get_attributes(tag) if word not in attributes]
    _change(tag, "restore", [(*attributes, *added)])
