"""`Gallery`. Its screens are in resources/gallery.rpy."""

from __future__ import annotations

from emaki.core.action import StockAction
from emaki.core.config import config
from emaki.core.listeners import listeners
from emaki.core.stores import evaluate
from emaki.graphics.base import Stock, displayable
from emaki.graphics.transform import At, Transform
from emaki.graphics.widgets import Button, Fixed
from emaki.interface.actions.control import Return
from emaki.runtime import interaction
from emaki.runtime.contexts import invoke_in_new_context
from emaki.runtime.events import restart_interaction
from emaki.runtime.interaction import interact
from emaki.runtime.rollback.tracking import NoRollback
from emaki.runtime.screens import show_screen
from emaki.runtime.seen import seen_image

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def _list_assets(displayables: Any) -> None:
    for listener in listeners.asset_listed:
        for each in displayables:
            listener(each, None)


class _Lockable:
    def __init__(self) -> None:
        self.expressions: list[str] = []
        self.seen: list[str] = []

    def conditions_hold(self) -> bool:
        return all(map(seen_image, self.seen)) and all(map(evaluate, self.expressions))


class _Image(_Lockable):
    def __init__(self, displayables: Any, arguments: dict[str, Any]) -> None:
        super().__init__()
        self.displayables = displayables
        self.transforms: Any = [None] * len(displayables)
        self.arguments = arguments
        self.needs_all_prior = False

    def placed(self) -> list[Any]:
        return [At(d, transform or config.default_transform)
                for d, transform in zip(self.displayables, self.transforms)]


class _Button(_Lockable):
    def __init__(self) -> None:
        super().__init__()
        self.images: list[_Image] = []

    def open_images(self) -> list[bool]:
        """Whether each is unlocked."""
        states: list[bool] = []
        for image in self.images:
            states.append(image.conditions_hold() and (all(states) or not image.needs_all_prior))
        return states

    def check_unlock(self) -> bool:
        return self.conditions_hold() and (any(self.open_images()) or not self.images)


class _View(StockAction):
    def __init__(self, gallery: Gallery, name: Any) -> None:
        self.gallery = gallery
        self.name = name

    def __call__(self) -> None:
        invoke_in_new_context(self.gallery.show, self.name)
        interaction.transition(self.gallery.exit_transition or self.gallery.transition)
        restart_interaction()


class _ToggleSlideshow(StockAction):
    def __init__(self, gallery: Gallery) -> None:
        self.gallery = gallery

    def __call__(self) -> tuple[int, bool]:
        self.gallery.slideshow = not self.gallery.slideshow
        return 0, False

    def get_selected(self) -> bool:
        return self.gallery.slideshow


class Gallery(NoRollback):
    transition: Any = None
    enter_transition: Any = None
    intra_transition: Any = None
    exit_transition: Any = None
    locked_button: Any = None
    hover_border: Any = None
    idle_border: Any = None
    unlocked_advance = False
    navigation = False
    span_buttons = False
    slideshow = False
    slideshow_delay = 5.0
    image_screen = "_gallery"

    def __init__(self) -> None:
        self.buttons: dict[Any, _Button] = {}
        self._button: _Button | None = None

    def button(self, name: Any) -> None:
        self._button = self.buttons[name] = _Button()

    def _last_button(self) -> _Button:
        if self._button is None:
            raise ValueError("a Gallery needs a button first: call its button(name)")
        return self._button

    def _last_image(self) -> _Image:
        if not self._last_button().images:
            raise ValueError("this needs an image first: call the Gallery's image(...)")
        return self._last_button().images[-1]

    def _last(self) -> _Lockable:
        return self._last_image() if self._last_button().images else self._last_button()

    def _named(self, name: Any) -> _Button:
        if name not in self.buttons:
            raise LookupError(f"the Gallery has no button {name!r}")
        return self.buttons[name]

    def image(self, *displayables: Any, **properties: Any) -> None:
        arguments = {name[5:]: value for name, value in properties.items() if name.startswith("show_")}
        self._last_button().images.append(_Image(displayables, arguments))
        _list_assets(displayables)

    display = image

    def transform(self, *transforms: Any) -> None:
        self._last_image().transforms[:len(transforms)] = transforms

    def unlock(self, *images: str) -> None:
        self._last().seen += images
        _list_assets(images)

    def condition(self, expression: str) -> None:
        self._last().expressions.append(expression)

    def allprior(self) -> None:
        self._last_image().needs_all_prior = True

    def unlock_image(self, *images: str, **properties: Any) -> None:
        self.image(*images, **properties)
        self.unlock(*images)

    def get_fraction(self, name: Any, format: str = "{seen}/{total}") -> str:
        buttons = self.buttons.values() if name is None else [self._named(name)]
        states = [state for button in buttons for state in button.open_images()]
        return format.format(seen=sum(states), total=len(states), locked=states.count(False))

    def Action(self, name: Any) -> Any:
        """None while the button is locked."""
        return _View(self, name) if self._named(name).check_unlock() else None

    def make_button(self, name: Any, unlocked: Any, locked: Any = None, hover_border: Any = None,
                    idle_border: Any = None, style: Any = None, **properties: Any) -> Stock:
        action = self.Action(name)
        locked = locked or self.locked_button
        if action is not None:
            properties = {"hover_foreground": hover_border or self.hover_border,
                          "idle_foreground": idle_border or self.idle_border, **properties}
        face = unlocked if action else locked or Fixed(At(unlocked, Transform(alpha=0.0)), fit_first=True)
        return Button(displayable(face), action=action, style=style or "empty", **properties)

    # What ends a picture's showing is the way to go, and whether to pass over locked ones.
    def Next(self, unlocked: bool = False) -> Any:
        return Return((1, unlocked))

    def Previous(self, unlocked: bool = False) -> Any:
        return Return((-1, unlocked))

    def Return(self) -> Any:
        return Return("return")

    def ToggleSlideshow(self) -> Any:
        return _ToggleSlideshow(self)

    def show(self, name: Any) -> None:
        first = self._named(name)
        buttons = [each for each in self.buttons.values() if each.check_unlock()] if self.span_buttons else [first]
        pages = [(button, index, is_open) for button in buttons for index, is_open in enumerate(button.open_images())]
        at = next((place for place, (button, _, is_open) in enumerate(pages)
                   if button is first and (is_open or not self.unlocked_advance)), -1)
        self.slideshow = False
        interaction.transition(self.enter_transition or self.transition)
        while 0 <= at < len(pages):
            answer = self._show_page(*pages[at])
            if answer == "return":
                return
            step, only_open = answer if isinstance(answer, tuple) else (1, self.unlocked_advance or self.slideshow)
            at += step
            while only_open and 0 <= at < len(pages) and not pages[at][2]:
                at += step
            if step:
                interaction.transition(self.intra_transition or self.transition)

    def _show_page(self, button: _Button, index: int, is_open: bool) -> Any:
        image = button.images[index]
        show_screen(self.image_screen, locked=not is_open, displayables=image.placed(), index=index + 1,
                    count=len(button.images), gallery=self, _transient=True, **image.arguments)
        return interact(True, self.slideshow_delay if self.slideshow else None, skippable=False,
                        suppress_overlay=True)
