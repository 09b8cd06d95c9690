"""The state of the line or the menu that is being shown. What saves hold of dialogue is in the store."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class ComingWindow:
    """What has been shown for the next interaction."""

    def __init__(self) -> None:
        self.has_window = False
        self.last: Any = None
        self.empty: Any = None


class Conversation:
    def __init__(self) -> None:
        self.coming = ComingWindow()
        self.speaker_tag: str | None = None  # The image tag of the line that is shown, until its interaction begins.
        self.waiting_tags: dict[int, str | None] = {}  # The same for each interaction under way, by its depth.
        self.say_attributes: tuple[str, ...] | None = None
        self.menu_arguments: tuple[Any, Any] = ((), {})
        self.voice: Any = None  # The VoiceInfo that the voice channel was last given.
        self.own_speaker: Any = None  # One whose line a function of the game's is putting on the screen.
        self.bubble: Any = None  # The BubbleLine that is being said.
        self.bubble_file_version: Any = None
        self.bubble_places: dict[str, Any] = {}


conversation = Conversation()
