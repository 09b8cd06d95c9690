"""The state of saving, loading and persistent data."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from threading import Thread
    from typing import Any, Callable


class Folders:
    def __init__(self) -> None:
        self.root: str | None = None  # Stands for both of the user's folders, in tests.
        self.game = ""  # The name of the game's folder in those, which save_folder.py chooses.
        self.unnamed_game = ""  # For a packed game, the folder that it was made from: its own changes with its version.
        self.chosen: str | None = None  # A folder that the game has named for its saves.

        self.foreseen: dict[str, str] = {}  # What init code is going to set.
        self.is_computed = False  # Whether init code may name the game in a way that cannot be foreseen.
        self.expected = ""
        self.first = ""  # The folder by what is known before init, which is where format 1 kept the game's data.
        self.is_settled = False


class PersistentData:
    def __init__(self) -> None:
        self.merger: Any = None  # The PersistentMerger, from when the file is first read.
        self.path = ""
        # What init code has set for the fields that cannot be read yet, as an `is None` test or a `default` does.
        self.stand_ins: dict[str, Any] = {}
        self.at_exit: list[Callable[[], None]] = []
        self.next_look = 0.0
        self.next_progress = 0.0
        self.progress_kept = 0


class Saves:
    def __init__(self) -> None:
        self.thumbnail: bytes | None = None  # Of the story, from before a menu covered it.
        self.interactions = 0  # Since the last automatic save.
        self.failure: str | None = None  # Of a write in the background.
        self.is_terminating = False
        self.awaits_replay_end = False  # The program is ending, and the game around a replay is yet to be saved.
        self.jobs: list[Any] = []  # The automatic saves that are on their way.
        self.is_working = False  # The game's own `__getstate__` may ask about saves.

        self.summaries: dict[str, Any] = {}
        # A screen asks for the newest save at each of its buttons, so the order is kept until the folder changes.
        self.folder_time: int | None = None
        self.orders: dict[str | None, list[str]] = {}


class Graphs:
    """What writing and reading have found out, so that they need not do so again."""

    def __init__(self) -> None:
        self.class_traits: dict[Any, Any] = {}
        self.atl_keys: dict[int, Any] = {}
        self.function_places: dict[int, tuple[Any, tuple[Any, ...]]] = {}
        self.id_table = ""  # Start-up gives these two: see api/save_ids.py.
        self.module_ids: dict[str, str] = {}
        self.id_index: Any = None
        # By address, while a trial load is on: each dummy, what it stands for, and the list that takes its uses.
        self.dummies: dict[int, tuple[Any, Any, list[str]]] = {}

    def forget_places(self) -> None:
        """After an edit."""
        self.atl_keys.clear()
        self.function_places.clear()


class Storage:
    def __init__(self) -> None:
        self.folders = Folders()
        self.persistent = PersistentData()
        self.saves = Saves()
        self.graphs = Graphs()
        self.worker: Thread | None = None
        self.started_logs: set[str] = set()


storage = Storage()
