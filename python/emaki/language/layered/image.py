"""`LayeredImage` and its proxy."""

from __future__ import annotations

import _emaki
from emaki.core import stores
from emaki.core.config import config
from emaki.core.errors import GameError
from emaki.graphics.base import Stock
from emaki.graphics.transform import At
from emaki.language.layered import layers
from emaki.language.layered.layers import Always, Attribute, ConditionGroup, listed

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Iterable, Sequence


class Composed:
    """An image that takes attributes after its name. The engine's image table calls the first two methods."""

    def _choose(self, required: Sequence[str], optional: Sequence[str]) -> list[str] | None:
        """`required`, and those of `optional` that go with them. None if they cannot be shown."""
        raise NotImplementedError

    def _compose(self, attributes: Sequence[str]) -> Any:
        """The displayable, or None if an attribute is unknown."""
        raise NotImplementedError

    def _compatible(self, attributes: Sequence[str]) -> list[str]:
        """Every attribute that can be shown with these."""
        raise NotImplementedError

    def _hint(self, name: str, attributes: Sequence[str]) -> str:
        """Why it cannot have them, or what may be meant."""
        raise NotImplementedError


class LayeredImage(Composed):
    def __init__(self, attributes: Iterable[Any], at: Any = (), name: str | None = None,
                 image_format: str | None = None, format_function: Any = None, attribute_function: Any = None,
                 offer_screen: bool | None = None, **kwargs: Any) -> None:
        self.at = listed(at)
        self.name = name
        self.image_format = image_format
        self.format_function = format_function or layers.format_function
        self.attribute_function = attribute_function
        self.offer_screen = offer_screen
        self.transform_args = {key: kwargs.pop(key) for key in list(kwargs) if _emaki.is_transform_property(key)}
        self.fixed_args = {"xfit": True, "yfit": True, **kwargs}
        self.layers: list[Always | ConditionGroup] = []
        self.attributes: list[Attribute] = []
        self._groups: dict[str, set[str]] = {}  # Of each attribute, in the order defined.
        for layer in attributes:
            self.add(layer)

    def format(self, what: str, image: Any, group: str | None = None, variant: str | None = None,
               attribute: str | None = None) -> Any:
        return self.format_function(what=what, name=self.name, group=group, variant=variant, attribute=attribute,
                                    image=image, image_format=self.image_format)

    def add(self, a: Any) -> None:
        layer = a if isinstance(a, (Always, ConditionGroup)) else Always(a)
        layer.attach(self)
        self.layers.append(layer)
        if isinstance(layer, Attribute):
            self.attributes.append(layer)
            self._groups.setdefault(layer.attribute, set()).update(listed(layer.group))

    def _rival(self, attribute: str, others: Iterable[str]) -> str | None:
        """The first of `others` that shares a group with it."""
        groups = self._groups[attribute]
        return next((other for other in others if other != attribute and groups & self._groups[other]), None)

    def _choose(self, required: Sequence[str], optional: Sequence[str]) -> list[str] | None:
        if not self._groups.keys() >= set(required) or any(self._rival(each, required) for each in required):
            return None
        chosen = list(dict.fromkeys(required))
        for attribute in optional:
            if attribute in self._groups and attribute not in chosen and not self._rival(attribute, chosen):
                chosen.append(attribute)
        return chosen

    def _compatible(self, attributes: Sequence[str]) -> list[str]:
        return [attribute for attribute in self._groups if not self._rival(attribute, attributes)]

    def _clash(self, attributes: Sequence[str]) -> str | None:
        for attribute in attributes:
            if rival := self._rival(attribute, attributes):
                group = min(self._groups[attribute] & self._groups[rival])
                return f"'{attribute}' and '{rival}' are both of the group '{group}', which shows one at a time"
        return None

    def _hint(self, name: str, attributes: Sequence[str]) -> str:
        given = [each for each in attributes if not each.startswith("-")]
        if unknown := next((each for each in given if each not in self._groups), None):
            return f" '{name}' has no attribute '{unknown}'.{_emaki.suggestion(unknown, list(self._groups))}"
        return f" {clash}." if (clash := self._clash(given)) else ""

    def _with_defaults(self, attributes: Iterable[str]) -> set[str]:
        given = set(attributes)
        known = given & self._groups.keys()
        return given | {each.attribute for each in self.attributes
                        if each.default and not self._rival(each.attribute, known)}

    def _compose(self, attributes: Sequence[str]) -> Any:
        active = self._with_defaults(attributes)
        if self.attribute_function is not None:
            active = set(self.attribute_function(active))
        if any(attribute in active and attribute not in self._groups for attribute in attributes):
            return None
        given = [attribute for attribute in attributes if attribute in active]
        if clash := self._clash(given):
            raise GameError(f"the image '{self.name}' cannot be shown so: {clash}")
        shown = [child for layer in self.layers if (child := layer.shown(active)) is not None]
        offered = config.layeredimage_offer_screen if self.offer_screen is None else self.offer_screen
        room = dict(width=config.screen_width, height=config.screen_height) if offered else {}
        whole = Stock("effect", [Stock("fixed", shown, **self.fixed_args)], effect="layers", **room)
        return layers.transformed(whole, self.at, self.transform_args)


class LayeredImageProxy(Composed):
    def __init__(self, name: str, transform: Any = None) -> None:
        self.name = name
        self.transform = listed(transform)

    @property
    def image(self) -> Composed:
        name = _emaki.interpolate(self.name, None)
        image = _emaki.find_image(" ".join(name.split()))
        if not isinstance(image, Composed):
            raise GameError(f"there is no layered image '{name}' to stand in for")
        return image

    def _choose(self, required: Sequence[str], optional: Sequence[str]) -> list[str] | None:
        return self.image._choose(required, optional)

    def _compatible(self, attributes: Sequence[str]) -> list[str]:
        return self.image._compatible(attributes)

    def _hint(self, name: str, attributes: Sequence[str]) -> str:
        return self.image._hint(name, attributes)

    def _compose(self, attributes: Sequence[str]) -> Any:
        composed = self.image._compose(attributes)
        return None if composed is None else At(composed, *self.transform)


def make_namespace() -> Any:
    namespace = stores.namespace("layeredimage")
    vars(namespace).update({name: getattr(layers, name) for name in (*layers.__all__, "Always", "format_function")},
                           LayeredImage=LayeredImage, LayeredImageProxy=LayeredImageProxy, predict_all=None)
    return namespace


def define_layered_image() -> None:
    from emaki.language.layered import statement
    statement.define(_emaki.script.current_line())
