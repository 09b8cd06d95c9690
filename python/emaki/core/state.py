"""The state that every layer shares. Each layer above that has state of its own keeps it in a `state.py` too."""

from __future__ import annotations

import builtins
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Callable


class Namespaces:
    """The stores, and what they hold when the game has not changed them."""

    def __init__(self) -> None:
        # The variables of each store by its name, which is empty for the main one, and copies from the end of init.
        self.every: dict[str, dict[str, Any]] = {"": vars(sys.modules["store"])}
        self.after_init: dict[str, dict[str, Any]] = {}
        self.shared_names: dict[str, Any] = dict(vars(builtins))  # What a named store sees without defining it.
        self.stock: dict[str, Any] = {}  # The engine's own among those.
        self.stock_exports: dict[str, Any] = {}  # The same for `renpy`.
        self.special: dict[str, Any] = {}  # Namespaces that are objects and not stores, such as `config`.
        self.defaulted: set[tuple[str, str]] = set()  # The preferences and persistent fields that a `default` has set.
        # For a store whose stock names load at first use: what gives them.
        self.late_names: dict[str, Callable[[], dict[str, Any]]] = {}
        self.other_roots: list[dict[str, Any]] = []  # What a tool wants snapshots to hold besides the stores.


class Definitions:
    """What the game's init code has registered."""

    def __init__(self) -> None:
        self.statement_kinds: dict[str, Any] = {}
        self.warpers: dict[str, Callable[[float], float]] = {}
        self.screen_statements: dict[str, Any] = {}
        # For each screen statement, its number of positional arguments and of children: 0, 1, or 2 for many.
        self.screen_statement_shapes: dict[str, tuple[int, int]] = {}

        # Screens that are Python functions: each with its `modal`, `zorder` and `tag`.
        self.function_screens: dict[str, tuple[Any, str, str, str | None]] = {}
        self.gui_preferences: dict[str, Any] = {}
        self.gui_variants: list[Any] = []
        self.room_below = 0  # How much taller than the game its canvas is.
        # By preference and then by alternative: each style, property and value.
        self.style_preferences: dict[str, dict[str, list[tuple[str, str, Any]]]] = {}
        self.speaker_names: dict[int, str] = {}  # Where each speaker was last found in the store, by its id.
        self.module_texts: dict[str, bytes] = {}  # Of the .rpym files that have been loaded, by name.
        # By a smooth change's identity: its first state or None, its other states, its times, and how many states the
        # script has it go through.
        self.retuned: dict[Any, tuple[dict[str, Any] | None, list[dict[str, Any]], list[float], int]] = {}
        self.gui_art: dict[str, object] = {}  # What the default interface found in `gui/`, by the names it tried.
        self.auto_groups: dict[str, list[str]] = {}  # How the names of a group's images start, and those it found.
        self.has_theme = False

        # The rest outlasts a reload, since the story may be using it or may have added to it.
        self.shader_parts: dict[str, dict[str, str]] = {}
        self.text_shaders: dict[str, Any] = {}  # Those in GLSL.
        self.shader_places: dict[str, tuple[str, int] | None] = {}
        self.channel_aliases: dict[str, str] = {}
        self.persistent_mergers: dict[str, Any] = {}
        self.achievement_goals: dict[str, int] = {}
        self.achievement_backends: list[Any] = []
        self.preferences: dict[str, Any] = {}  # As init left them, for when the player resets them.
        self.volumes: dict[str, float] = {}

    def forget(self, with_language: bool) -> None:
        """Before init code runs again. The engine holds some of these tables, so they are emptied in place."""
        tables: list[Any] = [self.function_screens, self.gui_preferences, self.gui_variants, self.style_preferences,
                             self.speaker_names, self.module_texts, self.retuned, self.auto_groups, self.gui_art]
        self.has_theme = False
        if with_language:
            tables += [self.statement_kinds, self.warpers, self.screen_statements, self.screen_statement_shapes]
        for table in tables:
            table.clear()


class Process:
    """How this run of the program was started, and where it has got to."""

    def __init__(self) -> None:
        self.is_test = False
        self.fixed_seed: int | None = None  # Of `renpy.random`, for runs that must repeat.
        self.opened_urls: list[str] | None = None  # A list in a scripted run, which must not open a browser.
        self.tells_of_idle_settings = True
        self.initialising = True
        self.statement_name = ""  # The last that was announced to the game's callbacks.
        # For each context but the outermost, the values that its own variables had before it.
        self.contexts: list[dict[str, Any]] = []
        self.effects = 0  # Counts what actions have done besides giving an interaction its result.
        self.after_frame: list[Callable[[], Any]] = []  # To be called once the screens have run and been drawn.
        self.leaving: dict[str, Any] = {}  # What `quit` or `full_restart` was asked for, until the story has unwound.
        self.session: dict[str, Any] = {}  # `renpy.session`


namespaces = Namespaces()
definitions = Definitions()
process = Process()
