"""Speech, through speech-dispatcher or espeak."""

from __future__ import annotations

import _emaki

TYPE_CHECKING = False
if TYPE_CHECKING:
    from subprocess import Popen

# Each program, with its options and its option for a voice. The text follows as one argument.
_SPEAKERS: dict[str, tuple[list[str], str]] = {
    "spd-say": (["--wait"], "--synthesis-voice"), "espeak-ng": ([], "-v"), "espeak": ([], "-v")}
# In characters, which keeps an argument within the system's limit.
_LONGEST = 20_000


class Speech:
    def __init__(self) -> None:
        self._process: Popen[bytes] | None = None

    def has_spoken(self) -> bool:
        return self._process is not None

    def is_speaking(self) -> bool:
        return self._process is not None and self._process.poll() is None

    def _stop(self) -> None:
        if self._process is not None:
            self._process.kill()
            self._process.wait()
            self._process = None

    def speak(self, text: str, voice: str | None) -> None:
        """Cuts short what is being said, and does not wait. Warns if it cannot speak."""
        import re
        import shutil
        import subprocess
        self._stop()
        name = next((name for name in _SPEAKERS if shutil.which(name)), None)
        if name is None:
            return _emaki.warn("self-voicing needs speech-dispatcher or espeak-ng, and neither is installed")
        options, voice_option = _SPEAKERS[name]
        # espeak reads what stands in double brackets as phonemes.
        words = re.sub(r"\[(?=\[)", "[ ", text[:_LONGEST].replace("\0", " "))
        try:
            self._process = subprocess.Popen([name, *options, *([voice_option, voice] if voice else []), "--", words],
                                             stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL)
        except OSError as error:
            _emaki.warn(f"self-voicing cannot run {name}: {error}")
