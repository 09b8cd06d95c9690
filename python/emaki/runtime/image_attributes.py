"""Asking which attributes the images of a tag have."""

from __future__ import annotations

import _emaki

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def get_available_image_tags() -> list[str]:
    return list(dict.fromkeys(name.partition(" ")[0] for name in _emaki.image_names()))


def get_available_image_attributes(tag: str, attributes: Any = ()) -> list[tuple[str, ...]]:
    """Those of each image that has the tag and all of `attributes`."""
    names = (name.split() for name in _emaki.image_names())
    return [tuple(own) for first, *own in names if first == tag and set(attributes) <= set(own)]


def _possible_attributes(tag: str, attributes: Any) -> list[tuple[str, ...]]:
    """For each image that can have `attributes`, all that it can have with them."""
    found = []
    for own in get_available_image_attributes(tag):
        others = [attribute for attribute in attributes if attribute not in own]
        image = _emaki.find_image(" ".join((tag, *own)))
        if not hasattr(type(image), "_compose"):
            found += [] if others else [own]
        elif image._choose(others, ()) is not None:
            found.append((*own, *image._compatible(others)))
    return found


def get_ordered_image_attributes(tag: str, attributes: Any = (), sort: Any = None) -> list[str]:
    """By where each usually stands in a name; `sort` breaks ties."""
    places: dict[str, list[int]] = {}
    for possible in _possible_attributes(tag, attributes):
        for place, attribute in enumerate(possible):
            places.setdefault(attribute, []).append(place)
    return sorted(places, key=lambda name: (sum(places[name]) / len(places[name]), sort(name) if sort else name))


def check_image_attributes(tag: str, attributes: Any) -> tuple[str, ...] | None:
    possible = _possible_attributes(tag, attributes)
    if not possible:
        return None
    chosen = _emaki.match_image((tag, *attributes), ())
    return tuple(chosen[1:]) if chosen else possible[0] if len(possible) == 1 else None


def copy_images(old: Any, new: Any) -> None:
    old, new = (name.split() if isinstance(name, str) else list(name) for name in (old, new))
    for name in _emaki.image_names():
        if name.split()[:len(old)] == old:
            _emaki.define_image(new + name.split()[len(old):], _emaki.find_image(name))
