"""What dialogue and reading put in the store."""

from __future__ import annotations

from emaki import stores
from emaki.dialogue import bubble, character, dialogue_window, history, nvl, say, side_image, voice
from emaki.reading import actions

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_MODULES: tuple[Any, ...] = (actions, character, dialogue_window, history, nvl, say, side_image, voice)


def stock_names() -> dict[str, Any]:
    namespace = stores.namespace("bubble")
    vars(namespace).update(bubble.namespace_defaults())
    names = {name: getattr(module, name) for module in _MODULES for name in module.__all__}
    return dict(names, bubble=namespace, say=say.say_by_name)
