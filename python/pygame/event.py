"""Events, as the `event` method of a displayable gets them."""

from emaki.graphics.events import Event as Event

EventType = Event
