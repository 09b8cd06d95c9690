"""The layers of a layered image."""

from __future__ import annotations

from emaki.core import stores
from emaki.core.errors import GameError
from emaki.graphics.dynamic import ConditionSwitch
from emaki.graphics.im.op_string import is_name
from emaki.graphics.images import Null
from emaki.graphics.transform import At, Transform
from emaki.language.layered.when import holds, parse_test

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

__all__ = ["Attribute", "Condition", "ConditionGroup"]


def listed(value: Any) -> list[Any]:
    return [] if value is None else list(value) if isinstance(value, (list, tuple, set)) else [value]


def transformed(child: Any, at: list[Any], properties: dict[str, Any]) -> Any:
    child = At(child, *at)
    return Transform(child, **properties) if properties else child


def format_function(what: str, name: str | None, group: str | None, variant: str | None, attribute: str | None,
                    image: Any, image_format: str | None, **kwargs: Any) -> Any:
    if image is None:
        if name is None or attribute is None:
            raise GameError(f"{what} has no picture, and one can be found only for an attribute of a named image")
        image = "_".join(part for part in (name.replace(" ", "_"), group, variant, attribute) if part is not None)
    return image_format.format(name=name, image=image) if image_format and is_name(image) else image


class Always:
    """A layer that no attribute turns on. The other kinds build on it."""

    def __init__(self, image: Any, *, at: Any = (), when: Any = None, if_all: Any = (), if_any: Any = (),
                 if_not: Any = (), **transform_args: Any) -> None:
        self.image = image
        self.at = listed(at)
        self.transform_args = transform_args
        self.test = ["and", *listed(if_all), ("not", *listed(if_not))]
        if if_any:
            self.test.append(("or", *listed(if_any)))
        if when:
            self.test.append(parse_test(when) if isinstance(when, str) else when)

    def _format(self, owner: Any) -> Any:
        return owner.format("a layer", self.image)

    def attach(self, owner: Any) -> None:
        """Works out the displayable, once."""
        self.displayable = transformed(self._format(owner), self.at, self.transform_args)

    def shown(self, attributes: set[str]) -> Any:
        """None if it is left out."""
        return self.displayable if holds(self.test, attributes) else None


class Attribute(Always):
    def __init__(self, group: str | None, attribute: str, image: Any = None, default: bool = False, *,
                 prefix: str | None = None, variant: str | None = None, **kwargs: Any) -> None:
        super().__init__(image, **kwargs)
        self.group = group
        self.raw_attribute = attribute
        self.attribute = f"{prefix}_{attribute}" if prefix else attribute
        self.variant = variant
        self.default = default
        self.test.append(self.attribute)

    def _format(self, owner: Any) -> Any:
        return owner.format(f"the attribute '{self.attribute}'", self.image, self.group, self.variant,
                            self.raw_attribute)


class Condition(Always):
    def __init__(self, condition: str, image: Any, **kwargs: Any) -> None:
        super().__init__(Null() if image is None else image, **kwargs)
        self.condition = condition

    def shown(self, attributes: set[str]) -> Any:
        return ConditionGroup([self]).shown(attributes)


class ConditionGroup:
    def __init__(self, conditions: Any) -> None:
        self.conditions = list(conditions)

    def attach(self, owner: Any) -> None:
        for condition in self.conditions:
            condition.attach(owner)

    def shown(self, attributes: set[str]) -> Any:
        cases = [part for case in self.conditions if holds(case.test, attributes)
                 for part in (case.condition, case.displayable)]
        return ConditionSwitch(*cases, None, Null(), predict_all=stores.namespace("layeredimage").predict_all)
