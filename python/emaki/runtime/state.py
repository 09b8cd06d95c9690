"""The state of the game in play that no save holds."""

from __future__ import annotations

from os import urandom

from emaki import platform
from emaki.runtime.rollback.moments import Timeline

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Callable


class Language:
    """It is the player's choice, so rollback leaves it alone."""

    def __init__(self) -> None:
        self.language: str | None = None
        self.strings: dict[str, dict[str, str]] = {}  # By language, with "" for None.
        self.translatable: set[str] = set()
        self.started = False
        self.rebuilds = 0
        self.clean_stores: dict[str, dict[str, Any]] = {}  # As they were before any `translate python` block.


class Skipping:
    def __init__(self) -> None:
        self.unshown = 0
        self.line_due = 0.0
        self.has_indicator = False
        self.unseen_too = False


class SelfVoicing:
    def __init__(self) -> None:
        self.speech = platform.Speech()
        self.last_read = ""
        self.last_group: Any = None
        self.queued = ""


class Seen:
    def __init__(self) -> None:
        self.ever: dict[str, set[str]] = {kind: set() for kind in ("lines", "labels", "images", "audio", "choices")}
        self.in_this_run: set[str] = set()
        self.first_in_this_run: set[str] = set()
        self.counted: tuple[int, int, int] | None = None  # Seen statements, dialogue, and seen dialogue.


class Chance:
    def __init__(self) -> None:
        # Gives the list for the readings that are made now, or None if the story is not making them.
        self.current_readings: Callable[[], list[tuple[str, Any]] | None] = lambda: None
        self.to_replay: dict[str, list[Any]] = {}  # With the next last.
        self.random: Any = None  # The module, once it has been imported.
        self.new_seed: Callable[[], int] = lambda: int.from_bytes(urandom(16), "little")
        self.first_seed = self.new_seed()
        self.seeded: set[int] = set()  # The generators that the game has seeded since the last rollback or load.
        # Weak references to the generators that init code has made, which no save holds and a class may keep.
        self.of_init: dict[int, Any] = {}
        self.init_seedings = 0
        self.dice_methods: Any = None


class Runtime:
    def __init__(self) -> None:
        self.timeline = Timeline()
        self.chance = Chance()
        self.seen = Seen()
        self.translation = Language()
        self.skipping = Skipping()
        self.voicing = SelfVoicing()

        self.paces: list[Any] = []  # The `Pace` of each interaction under way, outermost first.
        self.after_interaction: list[Callable[[], None]] = []  # To be called when the next one has ended.
        self.is_restarting = False
        self.hurries = False  # The next interaction stands for one that was edited, so its text is not typed.
        self.periodic_due = 0.0
        self.window_title: str | None = None

        self.captured_focus: dict[str, Any] = {}
        self.tooltip: Any = None  # What the screens last ran with.
        self.last_tooltips: dict[str | None, Any] = {}  # By the screen that had it, or None for any.
        # By the function that sets the numbers: where they start and end, when they started, and how long they take.
        self.glides: dict[Any, tuple[Any, Any, float, float]] = {}

        self.pinned: dict[str, list[str]] = {}  # The pictures that are kept loaded, by who has asked.
        self.queue_callbacks: dict[str, Any] = {}
        self.audio_data: dict[str, list[Any]] = {}  # Weak references, by digest.

        # For the motion tuner, oldest first: the states, times and `res_props` of each change as the script started it.
        self.recent_changes: dict[Any, tuple[list[dict[str, Any]], list[float], Any]] = {}
        self.init_dicts: dict[int, Any] = {}  # The path to each dict that init has made. It is filled at first use.


runtime = Runtime()
