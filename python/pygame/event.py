"""Events, as the `event` method of a displayable gets them."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class Event:
    """A `type`, and whatever fields are given."""

    def __init__(self, type: int, dict: Any = None, **fields: Any) -> None:
        self.__dict__.update(dict or {}, **fields)
        self.type = type

    if TYPE_CHECKING:
        def __getattr__(self, name: str) -> Any: ...

    _type = property(lambda self: self.type)

    @property
    def dict(self) -> Any:
        return self.__dict__

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Event) and self.__dict__ == other.__dict__

    def __repr__(self) -> str:
        return f"<Event {self.__dict__}>"


EventType = Event
