"""Speech, in the browser's own voices."""

from __future__ import annotations

import _emaki
from emaki.platform.web.page import ask


class Speech:
    def __init__(self) -> None:
        self._has_spoken = False

    def has_spoken(self) -> bool:
        return self._has_spoken

    def is_speaking(self) -> bool:
        return self._has_spoken and bool(ask("is_speaking"))

    def speak(self, text: str, voice: str | None) -> None:
        """Cuts short what is being said, and does not wait. Warns if it cannot speak."""
        try:
            ask("speak", text, voice)
            self._has_spoken = True
        except OSError as error:
            _emaki.warn(f"this browser cannot speak: {error.strerror}")
