"""Speech bubbles, and the `bubble` namespace."""

from __future__ import annotations

from emaki import renpy
from emaki.config import config
from emaki.dialogue.character import ADVCharacter, clear_retain
from emaki.errors import GameError
from emaki.stores import store

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

# Each file's places, by the identifiers of lines.
_files: dict[str, dict[str, Any]] = {}


def _places() -> dict[str, Any]:
    name = store.bubble.db_filename
    if name not in _files:
        _files[name] = _read_places(name) if renpy.loadable(name) else {}
    return _files[name]


def _read_places(name: str) -> dict[str, Any]:
    import json
    try:
        with renpy.open_file(name, "utf-8-sig") as file:
            places = json.load(file)
    except json.JSONDecodeError as error:
        raise GameError(f"{name}:{error.lineno}: {error.msg}") from None
    except UnicodeDecodeError:
        raise GameError(f"{name} is not UTF-8") from None
    if not isinstance(places, dict) or not all(map(_is_place, places.values())):
        raise GameError(f'{name} must give each line an object, whose "area" is [x, y, width, height]')
    return places


def _is_place(place: Any) -> bool:
    area = place.get("area", [0] * 4) if isinstance(place, dict) else None
    return isinstance(area, list) and len(area) == 4 and all(isinstance(number, (int, float)) for number in area)


def _default_place(tag: str | None) -> dict[str, Any]:
    bubble = store.bubble
    cell = (config.screen_width / bubble.cols, config.screen_height / bubble.rows)
    order = bubble.properties_callback(tag) if bubble.properties_callback else bubble.properties_order
    return {"area": [cells * size for cells, size in zip(bubble.default_area, cell * 2)],
            "properties": next(iter(order or sorted(bubble.properties)), None)}


class BubbleCharacter(ADVCharacter):
    """Its bubble stays where the last line with its image tag put it, until the next `scene`."""

    def do_add(self, who: Any, what: str, multiple: Any = None) -> None:
        given = _places().get(renpy.get_translation_identifier() or "", {})
        if given.get("clear_retain"):
            clear_retain(store.bubble.retain_layer)
        kept = {key: given[key] for key in ("area", "properties") if key in given}
        store._bubble_places = store._bubble_places | {
            self.image_tag: store._bubble_places.get(self.image_tag, {}) | kept}

    def do_show(self, who: Any, what: str, multiple: Any = None) -> None:
        bubble = store.bubble
        place = _default_place(self.image_tag) | store._bubble_places.get(self.image_tag, {})
        x, y, width, height = map(int, place["area"])
        left, top, right, bottom = bubble.expand_area.get(place["properties"], (0, 0, 0, 0))
        placed = self.copy(**{"show_layer": bubble.retain_layer if self.retain else bubble.layer,
                              "window_area": (x - left, y - top, width + left + right, height + top + bottom),
                              **bubble.properties.get(place["properties"], {})})
        ADVCharacter.do_show(placed, who, what, multiple)


def namespace_defaults() -> dict[str, Any]:
    below, above = (0, 0, 0, 22), (0, 22, 0, 0)
    return dict(
        character=BubbleCharacter(None, screen="bubble", type="bubble", statement_name="say-bubble",
                                  who_style="bubble_who", what_style="bubble_what", window_style="bubble_window"),
        BubbleCharacter=BubbleCharacter, db_filename="bubble.json", cols=24, rows=24, default_area=(15, 1, 8, 5),
        layer="screens", retain_layer="screens", properties={}, properties_order=[], properties_callback=None,
        expand_area=dict(bottom_left=below, bottom_right=below, top_left=above, top_right=above),
        clear_retain_statements=["call screen", "menu", "menu-with-caption", "say", "say-centered", "say-nvl", "scene"])
