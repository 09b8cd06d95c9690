"""The mark by which `emaki translate` finds a string, in a game or in the engine."""


def _(s: str) -> str:
    """Gives `s` back: it is translated when it is shown."""
    return s
