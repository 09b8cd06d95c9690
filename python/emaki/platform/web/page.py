"""The page's services, which are in ports/web/page/services.ts."""

from __future__ import annotations

import errno
import json

import _emaki

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def ask(service: str, *arguments: Any) -> Any:
    """Waits for the answer. Raises OSError."""
    answer = json.loads(_emaki.ask_page(service, json.dumps(arguments)))
    if "error" in answer:
        raise OSError(errno.EIO, answer["error"])
    return answer["value"]
