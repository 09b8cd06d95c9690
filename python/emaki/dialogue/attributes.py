"""Image attributes in say and show statements, and those of speakers who are not on stage."""

from __future__ import annotations

import _emaki
from emaki.core.config import config
from emaki.core.errors import GameError
from emaki.core.stores import store
from emaki.runtime import interaction, staging
from emaki.runtime.interaction import with_statement
from emaki.runtime.staging import can_show, get_attributes, showing

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Sequence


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
    if not showing(tag, layer):
        _remember(tag, _off_stage(tag, changes))


def _change(tag: str, mode: str, steps: list[Any]) -> Any:
    """Applies each list of changes in turn. Returns the attributes as they were before the last."""
    before = earlier = get_attributes(tag, if_hidden=())
    on_stage = showing(tag)
    wants_transition = on_stage and (config.say_attribute_transition_callback or config.say_attribute_transition)
    if wants_transition:
        with_statement(None)
    for changes in steps:
        earlier = get_attributes(tag, if_hidden=())
        if changes and on_stage:
            staging.show((tag, *changes))
        elif changes:
            set_tag_attributes((tag, *changes))
    after = get_attributes(tag, if_hidden=())
    if wants_transition and set(before) != set(after):
        choose = config.say_attribute_transition_callback
        transition, layer = (choose(tag, mode, set(before), set(after)) if choose
                             else (config.say_attribute_transition, config.say_attribute_transition_layer))
        if transition is not None and layer is not None:
            interaction.transition(transition, layer)
        elif transition is not None:
            with_statement(transition)
    return earlier


def apply(tag: str, lasting: Sequence[str], temporary: Sequence[str]) -> Any:
    """Returns what to give to `restore` after the line, or None."""
    speaking = config.speaking_attribute
    if speaking and (not showing(tag) or can_show((tag, *lasting, *temporary, speaking))):
        temporary = (*temporary, speaking)
    if not (lasting or temporary):
        return None
    earlier = _change(tag, "permanent" if not temporary else "both" if lasting else "temporary", [lasting, temporary])
    return earlier if temporary else None


def restore(tag: str, attributes: Sequence[str]) -> None:
    if not showing(tag):
        return _remember(tag, attributes)
    added = [f"-{word}" for word in get_attributes(tag) if word not in attributes]
    _change(tag, "restore", [(*attributes, *added)])


def _for_tag(functions: Any, tag: str) -> Any:
    return functions and (functions.get(tag) or functions.get(None))


def adjust_attributes(name: tuple[str, ...], is_new: bool) -> tuple[Any, Any]:
    """The name to look for, and the one whose attributes it starts from if the tag is not showing."""
    if adjust := _for_tag(config.adjust_attributes, name[0]):
        name = tuple(adjust(name))
    if is_new and (kept := kept_off_stage(name[0])):
        return name, (name[0], *kept)
    defaults = is_new and _for_tag(config.default_attribute_callbacks, name[0])
    return name, (name[0], *(defaults and defaults(name) or ()))


def tag_defaults(tag: str) -> tuple[Any, int]:
    """The transforms and the zorder of a tag that is newly shown."""
    enter_stage(tag)
    transforms = config.tag_transform.get(tag) or ()
    return transforms if isinstance(transforms, (list, tuple)) else [transforms], config.tag_zorder.get(tag, 0)


def get_hidden_tags(layer: str = "master") -> set[str]:
    return {tag for tag in store._tag_attributes if _emaki.layer_of(tag) == layer and not showing(tag, layer)}


def clear_attributes(tag: str, layer: str | None = None) -> None:
    """A picture that is showing stays as it is."""
    _remember(tag, ())
    if showing(tag, layer) and (attributes := get_attributes(tag, layer)):
        staging.show(tag, layer=layer, what=" ".join((tag, *attributes)))
