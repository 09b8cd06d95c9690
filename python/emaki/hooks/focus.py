"""`FocusHooks` of src/scene/hooks.h."""

from __future__ import annotations

from emaki.core.preferences import preferences
from emaki.runtime.focus import follow_tooltip, get_focus_rect as focus_rect

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

__all__ = ["alternative_text", "focus_rect", "follow_tooltip", "is_self_voicing", "test_focus_mask"]


def test_focus_mask(mask: Any, x: float, y: float, width: float, height: float) -> bool:
    answer = mask(x, y)
    return bool(answer(x, y, width, height) if callable(answer) else answer)


def is_self_voicing() -> bool:
    return bool(preferences.self_voicing)


def alternative_text(alt: Any, control: Any, text: str) -> str:
    from emaki.runtime.reading.self_voicing import alternative_text as spoken
    return spoken(alt, control, text)
