"""`LayeredImageHooks` of src/scene/hooks.h."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

__all__ = ["attribute_hint", "choose_attributes", "compose_image"]


def choose_attributes(image: Any, required: tuple[str, ...], optional: tuple[str, ...]) -> Any:
    return image._choose(required, optional)


def compose_image(image: Any, attributes: tuple[str, ...]) -> Any:
    return image._compose(attributes)


def attribute_hint(image: Any, name: str, attributes: tuple[str, ...]) -> Any:
    return image._hint(name, attributes) if hasattr(image, "_hint") else ""
