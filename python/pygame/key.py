"""The state of the keyboard."""

import _emaki


class _Pressed:
    def __getitem__(self, key: int) -> bool:
        return bool(_emaki.is_key_down(key))


def get_pressed() -> _Pressed:
    """Index the result with a K_ constant."""
    return _Pressed()


def get_mods() -> int:
    return int(_emaki.key_modifiers())


def name(key: int) -> str:
    return next((known[2:].lower() for known, code in _emaki.key_names().items() if code == key), "")
