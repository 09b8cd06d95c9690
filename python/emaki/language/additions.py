"""What `python early` adds to the script language. The scripts are parsed again once it has."""

from __future__ import annotations

from emaki.core.state import definitions

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def language_additions() -> tuple[Any, ...]:
    return definitions.statement_kinds, definitions.warpers, definitions.screen_statement_shapes
