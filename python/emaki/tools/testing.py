"""What `emaki test` keeps in Python: the `_test` settings, and the parts of steps that act on the game's state."""

from __future__ import annotations

import os

import _emaki
from emaki.core import errors
from emaki.core.action import is_sensitive
from emaki.core.config import config
from emaki.core.interpolation import filter_text_tags, substitute
from emaki.core.stores import evaluate, store
from emaki.runtime.reading import skipping
from emaki.tools.state import tooling

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_LONGEST_VALUE = 500


class Settings:
    """`_test`. Only the first two have an effect, since tests run on a clock of their own."""

    _rolls_back = False

    def __init__(self) -> None:
        self.timeout = 120.0
        self.screenshot_directory: str | None = "tests/screenshots"
        self.maximum_framerate = True
        self.force = False
        self.transition_timeout = 5.0
        self.focus_trials = 100
        self.vc_revision = os.environ.get("RENPY_TEST_VC_REVISION", "")

    def __reduce__(self) -> str:
        return "settings"


settings = Settings()


def watch_labels() -> None:
    config.label_callbacks.append(lambda name, jumped: tooling.labels_reached.add(name))


def was_reached(label: str) -> bool:
    if not _emaki.has_label(label):
        raise errors.GameError(f"there is no label '{label}'")
    return label in tooling.labels_reached


def is_ready(action: Any) -> bool:
    """For a list the first decides, since it may be what makes the others sensitive."""
    return bool(is_sensitive(action[:1] if isinstance(action, (list, tuple)) else action))


def skip(fast: bool) -> Any:
    """Read or not, since a test's player has read nothing. Returns True to leave the game menu."""
    skipping.set_skipping("fast" if fast else "slow", unseen_too=True)
    return True if store._menu and config.skipping else None


stop_skipping = skipping.stop_skipping


def as_shown(text: str) -> str:
    """Translated, filled in and without tags, as far as that can be done for a piece of a text."""
    try:
        return str(filter_text_tags(substitute(text), allow=()))
    except Exception:
        return text


def values_in(expression: str) -> str:
    """Of what a failed `assert eval` compares or tests. Each part is evaluated again."""
    import ast

    def parts(node: ast.expr) -> list[ast.expr]:
        if isinstance(node, ast.BoolOp):
            return [part for value in node.values for part in parts(value)]
        if isinstance(node, ast.UnaryOp) and isinstance(node.op, ast.Not):
            return parts(node.operand)
        return [node.left, *node.comparators] if isinstance(node, ast.Compare) else [node]

    lines: dict[str, None] = {}
    for part in parts(ast.parse(f"({expression}\n)", mode="eval").body):
        source = ast.unparse(part)
        try:
            value = repr(evaluate(source))
        except Exception:
            continue  # An `and` or an `or` may have spared it.
        if value != source:
            lines[f"  {source} is {value[:_LONGEST_VALUE]}{'...' * (len(value) > _LONGEST_VALUE)}"] = None
    return "\n".join(lines)
