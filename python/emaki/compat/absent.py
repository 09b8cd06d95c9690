"""The functions of `renpy` that do nothing here but warn."""

from __future__ import annotations

from emaki.core.notice import warn

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

# What is missing, and the functions that need it.
BY_FEATURE = {
    "a memory profiler": "diff_memory profile_memory profile_rollback profile_screen",
    "access to SDL": "get_sdl_dll get_sdl_window_pointer",
    "an editor to launch": "launch_editor",
    "gestures": "cancel_gesture",
    "tailored line breaks": "language_tailor",
    "a list of a font's axes": "variable_font_info",
    "docstrings of screens": "get_screen_docstring",
    "drawing to a file or a surface": "render_to_file render_to_surface",
    "watched expressions": "watch unwatch",
    "a way to reset every context": "reset_all_contexts",
    "Ren'Py's reloading": "get_autoreload set_autoreload",
}


class Absent:
    """A function that gives `result`."""

    def __init__(self, name: str, feature: str, result: Any = None) -> None:
        self.problem = f"{name} does nothing: Emaki does not have {feature}"
        self.result = result

    def __call__(self, *args: Any, **kwargs: Any) -> Any:
        warn(self.problem)
        return self.result


def find(name: str) -> Absent | None:
    return next((Absent(f"renpy.{name}", feature) for feature, names in BY_FEATURE.items() if name in names.split()),
                None)
