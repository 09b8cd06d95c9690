"""A line while it is read: its halts, its callbacks, the click-to-continue mark and auto-forward."""

from __future__ import annotations

import _emaki
from emaki.core.config import config
from emaki.core.preferences import preferences
from emaki.dialogue import voice
from emaki.graphics.base import displayable
from emaki.runtime.reading.pace import Pace
from emaki.runtime.screens import get_displayable, has_screen, hide_screen, show_screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_VOICE_POLL_SECONDS = 0.1
_WORD_JOINER = "\u2060"


def _seconds(argument: str) -> float | None:
    try:
        return max(0.0, float(argument))
    except ValueError:
        return None


def split_line(what: str) -> list[tuple[int, int, float | None]]:
    """The start and end of each segment, and the seconds to wait after it; None waits for the player."""
    segments: list[tuple[int, int, float | None]] = []
    start, end, last_delay = 0, len(what), None
    opening = what.find("{")
    while opening >= 0:
        after = opening + 2 if what.startswith("{{", opening) else what.find("}", opening) + 1
        if after == 0:
            break
        name, _, argument = what[opening + 1:after - 1].partition("=")
        if name in ("w", "p"):
            segments.append((start, after, _seconds(argument)))
            start = after
        elif name == "fast":
            segments, start, last_delay = [], after, None
        elif name == "nw":
            last_delay = _seconds(argument) or 0.0
        elif name == "done":
            end = opening
            break
        opening = what.find("{", after)
    return [*segments, (start, end, last_delay)]


class Line(Pace):
    """The text that shows the line calls it whenever typing halts. `options` are a character's `display_args`."""

    def __init__(self, what: str, options: dict[str, Any], callback_arguments: dict[str, Any], multiple: Any) -> None:
        self.interact = bool(options["interact"])
        # All but the last of several lines that are shown together leave the waiting to that one.
        self.waits = self.interact and (multiple is None or multiple[0] == multiple[1])
        super().__init__(options["advance"], skippable=self.waits and options["advance"])
        self.options = options
        self.screen: Any = None
        self._what = what
        self._arguments = dict(callback_arguments, interact=self.waits, type=options["type"], what=what,
                               multiple=multiple)
        self._types = options["slow"] and not self.is_skipped()
        self._segments = split_line(what)
        if not self.waits or options["all_at_once"] or self.is_skipped():
            self._segments = [(self._segments[0][0], *self._segments[-1][1:])]
        self._number = 0
        self._typed_at: float | None = None
        self._voice_heard_at = -config.afm_voice_delay
        self._ctc_screen: str | None = None

    def is_leapt(self) -> bool:
        return False  # Its character has seen to that, before the line was shown.

    def text_properties(self) -> dict[str, Any]:
        return {"dialogue": True, "slow": bool(self._types), "slow_done": self}

    def announce(self, event: str) -> None:
        own = self.options["callback"] or config.character_callback or []
        arguments = self._arguments
        if event not in ("begin", "end"):
            start, end, delay = self._segments[self._number]
            arguments = dict(arguments, start=start, end=end, delay=delay, last_segment=self._is_last())
        for callback in [*config.all_character_callbacks, *(own if isinstance(own, (list, tuple)) else [own])]:
            callback(event, **arguments)

    def _is_last(self) -> bool:
        return self._number == len(self._segments) - 1

    def _delay(self) -> float | None:
        return self._segments[self._number][2]

    def _ctc_kind(self) -> str | None:
        if not self.waits or self._delay() == 0:
            return None
        return "last" if self._is_last() else "pause" if self._delay() is None else "timedpause"

    def _ctc(self) -> Any:
        kind, options = self._ctc_kind(), self.options
        if kind == "timedpause" and options["ctc_timedpause"] is not None:
            return options["ctc_timedpause"]
        return None if kind is None else options["ctc" if kind == "last" else "ctc_pause"]

    def place(self) -> tuple[int, Any]:
        """For its text: the number of the halt to type up to, and what stands there."""
        position, ctc = self.options["ctc_position"], self._ctc()
        mark = None
        if ctc is not None and position.startswith("nestled"):
            mark = [_WORD_JOINER if position == "nestled-close" else "", displayable(ctc)]
        # The last segment of several still has to say where it starts.
        return self._number if len(self._segments) > 1 else -1, mark

    def __call__(self) -> None:
        if self._typed_at is not None:
            return
        self._typed_at = _emaki.story_time()
        self._show_ctc()
        self.announce("slow_done")
        if self.waits and (self._delay() is not None or preferences.afm_enable):
            _emaki.restart()

    def _show_ctc(self) -> None:
        ctc, options = self._ctc(), self.options
        if self._ctc_kind() is None:
            return
        if options["ctc_position"] == "screen-variable" and self.screen is not None:
            self.screen.scope["ctc"] = ctc and displayable(ctc)
            _emaki.restart()
        if has_screen("ctc"):
            self._ctc_screen = "ctc"
        elif ctc is not None and options["ctc_position"] == "fixed":
            self._ctc_screen = "emaki_ctc"
        else:
            return
        offered = dict(ctc_kind=self._ctc_kind(), ctc_last=options["ctc"], ctc_pause=options["ctc_pause"],
                       ctc_timedpause=options["ctc_timedpause"])
        wanted = _emaki.screen_parameters(self._ctc_screen)
        show_screen(self._ctc_screen, *([ctc] if ctc is not None and wanted else []), _transient=True,
                    **{name: value for name, value in offered.items() if name in wanted})

    def _go_on(self) -> None:
        self()
        if self._is_last():
            return _emaki.finish(True)
        if self._ctc_screen is not None:
            hide_screen(self._ctc_screen)
        if self.options["ctc_position"] == "screen-variable" and self.screen is not None:
            self.screen.scope["ctc"] = None
        self._number += 1
        self._typed_at = None
        for callback in config.say_sustain_callbacks:
            callback()
        self.announce("show")
        _emaki.restart()
        self.announce("show_done")

    def _skip(self) -> None:
        self()
        _emaki.finish(True)

    def dismiss(self) -> bool | None:
        if self.skippable and config.skipping:
            return super().dismiss()
        if self.dismissable and preferences.afm_enable and not preferences.afm_after_click:
            preferences.afm_enable = False
            _emaki.restart()
        elif config.say_allow_dismiss is not None and not config.say_allow_dismiss():
            return None
        elif not _emaki.finish_typing() and (self.dismissable or not self._is_last()):
            self._go_on()
        return None

    def next_step(self, now: float) -> float | None:
        if self.is_skipped():
            return super().next_step(now)
        delay = self._delay()
        forwards = self.dismissable and self.options["afm"] and preferences.afm_enable and preferences.afm_time
        if delay is None and not forwards:
            return None
        if self._typed_at is None and not self._has_text():
            self()
        if self._typed_at is None:
            return None
        if delay is not None:
            return self._at(now, self._typed_at + delay, self._go_on)
        return self._forward(now, self._typed_at)

    def _has_text(self) -> bool:
        """A screen without a "what" never says that typing has ended."""
        return self.screen is not None and bool(get_displayable(self.screen.tag, "what", self.screen.layer))

    def _forward(self, now: float, typed_at: float) -> float | None:
        start, end, _ = self._segments[self._number]
        due = typed_at + preferences.afm_time * (config.afm_bonus + end - start) / config.afm_characters
        if config.afm_callback is not None:
            if now >= due and not config.afm_callback():
                return now + _VOICE_POLL_SECONDS
        elif preferences.wait_voice and self._is_last():
            if voice.is_speaking() or _is_read_aloud():
                self._voice_heard_at = now
                return now + _VOICE_POLL_SECONDS
            due = max(due, self._voice_heard_at + config.afm_voice_delay)
        return self._at(now, due, self._go_on)


def _is_read_aloud() -> bool:
    if not preferences.self_voicing:
        return False
    from emaki.runtime.reading import self_voicing
    return self_voicing.is_speaking()
