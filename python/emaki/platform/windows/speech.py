"""Speech, through SAPI."""

from __future__ import annotations

import _emaki

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_SP_VOICE, _I_SP_VOICE = "96749377-3391-11D2-9EE3-00C04F797396", "6C44DF74-72B9-4992-A1EC-EF996E0422D4"
_SPEAK, _WAIT_UNTIL_DONE = 20, 32  # Their places among the methods of ISpVoice.
_ASYNC, _PURGE_BEFORE_SPEAK, _IS_XML = 1, 2, 8
_IN_PROCESS, _TIMED_OUT = 1, 1


def _make_voice() -> Any:
    import ctypes
    import uuid
    voice = ctypes.c_void_p()
    ctypes.windll.ole32.CoInitialize(None)
    ctypes.oledll.ole32.CoCreateInstance(uuid.UUID(_SP_VOICE).bytes_le, None, _IN_PROCESS,
                                         uuid.UUID(_I_SP_VOICE).bytes_le, ctypes.byref(voice))
    return voice


class Speech:
    def __init__(self) -> None:
        self._voice: Any = None

    def has_spoken(self) -> bool:
        return self._voice is not None

    def is_speaking(self) -> bool:
        if self._voice is None:
            return False
        import ctypes
        wait = ctypes.WINFUNCTYPE(ctypes.c_long, ctypes.c_ulong)(_WAIT_UNTIL_DONE, "WaitUntilDone")
        return bool(wait(self._voice, 0) == _TIMED_OUT)

    def speak(self, text: str, voice: str | None) -> None:
        """Cuts short what is being said, and does not wait. Warns if it cannot speak."""
        import ctypes
        from html import escape
        markup = escape(text.replace("\0", " "), quote=False)
        if voice:
            markup = f'<voice optional="Name={escape(voice)}">{markup}</voice>'
        speak = ctypes.WINFUNCTYPE(ctypes.HRESULT, ctypes.c_wchar_p, ctypes.c_ulong, ctypes.c_void_p)(_SPEAK, "Speak")
        try:
            self._voice = self._voice or _make_voice()
            speak(self._voice, markup, _ASYNC | _PURGE_BEFORE_SPEAK | _IS_XML, None)
        except OSError as error:
            _emaki.warn(f"self-voicing cannot use the system's speech: {error}")
