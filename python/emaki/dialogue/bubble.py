"""Speech bubbles, and the `bubble` namespace."""

from __future__ import annotations

from emaki.core.config import config
from emaki.core.stores import store
from emaki.dialogue import bubble_file, dialogue_window
from emaki.dialogue.character import ADVCharacter
from emaki.dialogue.dialogue_window import clear_retain
from emaki.dialogue.state import conversation
from emaki.runtime.translation import get_translation_identifier

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def area_of_cells(cells: Any) -> list[int]:
    size = (config.screen_width / store.bubble.cols, config.screen_height / store.bubble.rows)
    return [int(count * length) for count, length in zip(cells, size * 2)]


def property_names(tag: str | None) -> list[str]:
    bubble = store.bubble
    order = bubble.properties_callback(tag) if bubble.properties_callback else bubble.properties_order
    return list(order or sorted(bubble.properties))


class BubbleLine:
    """A bubble stays where the last line with its image tag put it, until the next `scene`."""

    def __init__(self, character: ADVCharacter, multiple: Any) -> None:
        self.identifier = get_translation_identifier() or ""
        self.tag = character.image_tag
        self._character = character.copy()
        self._multiple = multiple
        self._inherited = store._bubble_places.get(self.tag, {})
        self._screen: Any = None

    def place(self) -> dict[str, Any]:
        usual = {"area": area_of_cells(store.bubble.default_area),
                 "properties": next(iter(property_names(self.tag)), None)}
        return {**usual, **store._bubble_places.get(self.tag, {})}

    def _placed_character(self) -> ADVCharacter:
        bubble, place = store.bubble, self.place()
        x, y, width, height = map(int, place["area"])
        left, top, right, bottom = bubble.expand_area.get(place["properties"], (0, 0, 0, 0))
        return self._character.copy(**{
            "show_layer": bubble.retain_layer if self._character.retain else bubble.layer,
            "window_area": (x - left, y - top, width + left + right, height + top + bottom),
            **bubble.properties.get(place["properties"], {})})

    def move(self, given: dict[str, Any]) -> None:
        kept = {key: given[key] for key in ("area", "properties") if key in given}
        store._bubble_places = store._bubble_places | {self.tag: self._inherited | kept}
        if self._screen is not None:
            self._screen.widget_properties.update(self._placed_character().widget_properties(self._multiple))

    def show(self, who: Any, what: str) -> None:
        given = bubble_file.places().get(self.identifier, {})
        if given.get("clear_retain"):
            clear_retain(store.bubble.retain_layer)
        self.move(given)
        ADVCharacter.do_show(self._placed_character(), who, what, self._multiple)
        self._screen = dialogue_window.last_shown()


class BubbleCharacter(ADVCharacter):
    def do_show(self, who: Any, what: str, multiple: Any = None) -> None:
        conversation.bubble = BubbleLine(self, multiple)
        conversation.bubble.show(who, what)

    def do_display(self, who: Any, what: str, multiple: Any = None, **options: Any) -> None:
        try:
            super().do_display(who, what, multiple, **options)
        finally:
            conversation.bubble = None

    def is_leapt(self) -> bool:
        """Later lines depend on this one's place, and on its bubble if that is retained."""
        return False


def namespace_defaults() -> dict[str, Any]:
    below, above = (0, 0, 0, 22), (0, 22, 0, 0)
    return dict(
        character=BubbleCharacter(None, screen="bubble", type="bubble", statement_name="say-bubble",
                                  who_style="bubble_who", what_style="bubble_what", window_style="bubble_window"),
        BubbleCharacter=BubbleCharacter, db_filename="bubble.json", cols=24, rows=24, default_area=(15, 1, 8, 5),
        layer="screens", retain_layer="screens", properties={}, properties_order=[], properties_callback=None,
        expand_area=dict(bottom_left=below, bottom_right=below, top_left=above, top_right=above),
        clear_retain_statements=["call screen", "menu", "menu-with-caption", "say", "say-centered", "say-nvl", "scene"])
