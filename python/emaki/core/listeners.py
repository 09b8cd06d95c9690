"""How a lower layer reaches a higher one: it calls these in order. api/startup.py says who listens to each."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Callable, Sequence


class Listeners:
    def __init__(self) -> None:
        # The name, and whether the value differs from the last.
        self.preference_set: Sequence[Callable[[str, bool], None]] = ()
        self.language_set_up: Sequence[Callable[[], None]] = ()
        self.mode_changing: Sequence[Callable[[str, str], None]] = ()  # The old mode and the new.
        # A displayable, or a sound with its channel, that an object keeps for later. Only `emaki check` listens.
        self.asset_listed: Sequence[Callable[[Any, str | None], None]] = ()
        self.context_left: Sequence[Callable[[], None]] = ()

        # The steps of an interaction. The first has its kind, and is told even of one that a rollback replays.
        self.interaction_asked: Sequence[Callable[[str | None], None]] = ()
        self.story_interaction: Sequence[Callable[[], None]] = ()  # One that is neither a menu's nor a transition.
        # Also before a transition's old scene is noted. They have `suppress_overlay` and `suppress_window`.
        self.filling_scene: Sequence[Callable[[bool, bool], None]] = ()
        self.interaction_begins: Sequence[Callable[[], None]] = ()

        # The first of each of these that returns True has dealt with it.
        self.any_key: Sequence[Callable[[Any], bool]] = ()  # Even over a modal screen.
        self.story_key: Sequence[Callable[[Any], bool]] = ()
        self.game_starting: Sequence[Callable[[], bool]] = ()
        self.uncaught_error: Sequence[Callable[[Exception], bool]] = ()  # One that no statement is around.


listeners = Listeners()
