"""The game's clock."""

import _emaki


def get_ticks() -> int:
    """In milliseconds."""
    return int(_emaki.now() * 1000)
