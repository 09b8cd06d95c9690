"""`renpy.fetch`."""

from __future__ import annotations

import json as json_format
import time
from urllib import parse

from emaki.core import threads
from emaki.core.state import process
from emaki.core.system import emscripten, is_init_phase
from emaki.runtime.interaction import interact
from emaki.runtime.state import runtime

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_POLL_SECONDS = 0.05
_READERS: dict[str, Any] = {"bytes": bytes, "text": bytes.decode, "json": json_format.loads}


class FetchError(Exception):
    pass


def _through_sockets(url: str, method: str, headers: Any, data: bytes | None, timeout: float) -> bytes:
    from urllib import request
    with request.urlopen(request.Request(url, data, headers, method=method), timeout=timeout) as response:
        return bytes(response.read())


def _through_page(url: str, method: str, headers: Any, data: bytes | None, timeout: float) -> bytes:
    import pathlib
    import tempfile
    from emaki.platform.web.page import ask
    with tempfile.TemporaryDirectory() as folder:
        body = pathlib.Path(folder, "body")
        if data is not None:
            body.write_bytes(data)
        ask("fetch", url, method, headers, str(body), timeout)
        return body.read_bytes()


def _download(asked: Any, reader: Any, outcome: list[Any]) -> None:
    try:
        outcome.append(reader((_through_page if emscripten else _through_sockets)(*asked)))
    except Exception as error:
        outcome.append(FetchError(f"{asked[0]}: {error}"))


def fetch(url: str, method: str | None = None, data: bytes | None = None, json: Any = None,
          content_type: str | None = None, timeout: float = 5, result: str = "bytes", params: Any = None,
          headers: Any = None) -> Any:
    if result not in _READERS:
        raise ValueError(f"the result of renpy.fetch is one of {', '.join(_READERS)}, not {result!r}")
    if parse.urlsplit(url).scheme not in ("http", "https"):
        raise FetchError(f"{url} is not an HTTP or HTTPS address")
    if process.opened_urls is not None:
        raise FetchError(f"{url}: a game that is being tested has no network")
    if params:
        url += ("&" if "?" in url else "?") + parse.urlencode(params, doseq=True)
    if json is not None:
        data, content_type = json_format.dumps(json).encode(), content_type or "application/json"
    kind = {} if data is None else {"Content-Type": content_type or "application/octet-stream"}
    asked = url, method or ("GET" if data is None else "POST"), kind | (headers or {}), data, timeout
    outcome: list[Any] = []
    worker = threads.start(lambda: _download(asked, _READERS[result], outcome), daemon=True)
    deadline = time.monotonic() + timeout
    while worker and not outcome and time.monotonic() < deadline:
        worker.join(_POLL_SECONDS)
        if not (outcome or runtime.paces or is_init_phase()):
            interact(timeout=0)
    if not outcome:
        raise FetchError(f"{url}: no answer in {timeout} seconds")
    if isinstance(outcome[0], FetchError):
        raise outcome[0]
    return outcome[0]
