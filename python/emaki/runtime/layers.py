"""Transforms and transitions of whole layers, and the order of what is on them."""

from __future__ import annotations

import _emaki
from emaki.core.config import config
from emaki.core.units import whole_if_so
from emaki.graphics.transform import Transform

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def show_layer_at(at_list: Any, layer: str = "master", reset: bool = True, camera: bool = False) -> None:
    """A camera always starts from the values of the one that it replaces."""
    transforms = at_list if isinstance(at_list, (list, tuple)) else [at_list]
    _emaki.transform_layer(layer, transforms, camera, reset and not camera)


layer_at_list = show_layer_at


def layer_options(layer: str) -> tuple[int | None, Any, list[Any]]:
    """Whether it lies below or above the transitions of the whole scene, or with None is detached; the box that it is
    cut to; and the transforms that it always has."""
    tier = (layer in config.top_layers) - (layer in config.bottom_layers)
    transforms = [*config.layer_transforms.get(layer, ()),
                  *(config.layer_transforms.get(None, ()) if layer in config.layers else ()),
                  *([Transform(nearest=True)] if config.nearest_neighbor else ())]
    return None if layer in config.detached_layers else tier, config.layer_clipping.get(layer), transforms


def change_zorder(layer: str, tag: str, zorder: float) -> None:
    _emaki.change_zorder(layer, tag, zorder)
    _emaki.restart()


def get_zorder_list(layer: str) -> list[tuple[str, float]]:
    return [(tag, whole_if_so(zorder)) for tag, zorder, _ in _emaki.placings(layer)]


def get_at_list(name: Any, layer: str | None = None) -> list[Any] | None:
    wanted = (name.split() if isinstance(name, str) else name)[0]
    placings = _emaki.placings(layer or _emaki.layer_of(wanted))
    return next((list(at_list) for tag, _, at_list in placings if tag == wanted), None)


def get_transition(layer: str | None = None) -> Any:
    return _emaki.get_transition(layer or "", False)


def get_ongoing_transition(layer: str | None = None) -> Any:
    return _emaki.get_transition(layer or "", True)


def add_layer(layer: str, above: str | None = None, below: str | None = None, menu_clear: bool = True,
              sticky: bool | None = None) -> None:
    if layer in config.layers:
        return
    if (above is None) == (below is None) or (above or below) not in config.layers:
        raise ValueError(f"add_layer takes either `above` or `below`, with one of {', '.join(config.layers)}")
    config.layers.insert(config.layers.index(above or below) + (above is not None), layer)
    if menu_clear:
        config.menu_clear_layers.append(layer)
    if sticky or sticky is None and config.sticky_layers:
        config.sticky_layers.append(layer)
