"""Displayables made of whole layers and scenes."""

from __future__ import annotations

import _emaki
from emaki.core.config import config
from emaki.graphics.base import Stock
from emaki.graphics.dynamic import DynamicDisplayable
from emaki.graphics.images import AlphaMask

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def _layer_node(st: float, at: float, layer: str) -> tuple[Any, None]:
    return _emaki.shown_node(layer, ""), None


def Layer(layer: str, *, clipping: bool = True, **properties: Any) -> Stock:
    if layer not in config.detached_layers:
        raise ValueError(f"Layer shows a layer of config.detached_layers, which {layer!r} is not")
    box = config.layer_clipping.get(layer)
    room = Stock("fixed", [DynamicDisplayable(_layer_node, layer)], style=None, xysize=box[2:] if box else (1.0, 1.0))
    return Stock("transform", [room], crop=(0.0, 0.0, 1.0, 1.0) if clipping or box else None, **properties)


def AlphaBlend(control: Any, old: Any, new: Any, alpha: bool = False) -> Stock:
    """`new` where `control` is opaque, over `old` where it is not."""
    mask = Stock("fixed", [control], style=None)
    return Stock("fixed", [AlphaMask(old, mask, invert=True), AlphaMask(new, mask)], style=None, fit_first=True)
