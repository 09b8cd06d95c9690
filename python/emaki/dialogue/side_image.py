"""The picture of the speaker in the dialogue window."""

from __future__ import annotations

from emaki.core.config import config
from emaki.core.stores import speaker_named, store
from emaki.dialogue.attributes import best_image
from emaki.dialogue.state import conversation
from emaki.graphics.base import displayable
from emaki.graphics.images import Null
from emaki.runtime.staging import get_attributes, showing
from emaki.runtime.state import runtime

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def get_say_image_tag() -> str | None:
    return conversation.speaker_tag or conversation.waiting_tags.get(len(runtime.paces))


def get_side_image(prefix_tag: str, image_tag: str | None = None, not_showing: bool | None = None,
                   layer: str | None = None) -> tuple[str, ...] | None:
    tag = image_tag or get_say_image_tag()
    only_hidden = config.side_image_only_not_showing if not_showing is None else not_showing
    if tag is None or (only_hidden and showing(tag, layer)):
        return None
    return best_image([prefix_tag], [prefix_tag, tag, *get_attributes(tag, layer, if_hidden=())])


def _present() -> tuple[str, ...] | None:
    return get_side_image(store._side_image_prefix_tag or config.side_image_prefix_tag,
                          store._side_image_tag or config.side_image_tag)


def images_of_line(speaker: str, attributes: Any) -> list[str]:
    """The names of the images that a coming line is likely to need."""
    who = speaker_named(speaker)
    tag = getattr(getattr(who, "character", who), "image_tag", None)
    if not tag:
        return []
    present = get_attributes(tag, if_hidden=())
    own = best_image([tag, *attributes], [tag, *present]) if attributes else None
    prefix = store._side_image_prefix_tag or config.side_image_prefix_tag
    side = best_image([prefix], [prefix, tag, *(own[1:] if own else attributes or present)])
    return [" ".join(name) for name in (own, side) if name]


def begin_interaction() -> None:
    if config.side_image_same_transform or config.side_image_change_transform:
        store._side_images = (store._side_images[1], _present())


def take_speaker() -> None:
    """For the interaction that is about to begin."""
    conversation.waiting_tags[len(runtime.paces) + 1], conversation.speaker_tag = conversation.speaker_tag, None


def _displayable(name: tuple[str, ...] | None) -> Any:
    return displayable(" ".join(name)) if name else config.side_image_null or Null()


def HasSideImage() -> bool:
    return _present() is not None


def SideImage() -> Any:
    old, new = store._side_images[0], _present()
    same = old and new and old[:2] == new[:2]
    transform = config.side_image_same_transform if same else config.side_image_change_transform
    if transform is None or old == new:
        return _displayable(new)
    return transform(_displayable(old), _displayable(new))
