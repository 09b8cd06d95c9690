"""`emaki serve`: a site for browsers, on the loopback address."""

from __future__ import annotations

import functools
import http.server
import math
import os
import signal
import tempfile
from typing import Any

from emaki.core.errors import GameError
from emaki.language.script import not_infinite_loop
from emaki.tools.pack import pack_site
from emaki.tools.pack.engine_files import Engine

_ADDRESS = "127.0.0.1"
_USUAL_PORT = 8042


class _Handler(http.server.SimpleHTTPRequestHandler):
    # Windows' registry may say otherwise.
    extensions_map = {".html": "text/html", ".js": "text/javascript", ".webmanifest": "application/manifest+json"}

    def send_head(self) -> Any:
        # Another site could point a name of its own at this address, and read the game.
        if self.headers.get("Host", "").partition(":")[0] not in (_ADDRESS, "localhost"):
            return self.send_error(403)
        return super().send_head()

    def end_headers(self) -> None:
        self.send_header("Cache-Control", "no-cache")
        super().end_headers()

    def log_message(self, format: str, *args: Any) -> None:
        pass


def _listen(site: str, port: int) -> http.server.ThreadingHTTPServer:
    handler = functools.partial(_Handler, directory=site)
    try:
        return http.server.ThreadingHTTPServer((_ADDRESS, port or _USUAL_PORT), handler)
    except OSError as error:
        if port:
            raise GameError(f"cannot listen on port {port}: {error.strerror}") from None
        return http.server.ThreadingHTTPServer((_ADDRESS, 0), handler)


def serve(engine: Engine, site: str, port: int) -> None:
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, signal.default_int_handler)  # So that the site is removed.
    not_infinite_loop(math.inf)
    try:
        with tempfile.TemporaryDirectory(prefix="emaki-") as folder:
            with _listen(site or pack_site(engine, folder), port) as server:
                os.write(1, f"Open http://{_ADDRESS}:{server.server_port}/ in a browser. Ctrl+C stops.\n".encode())
                server.serve_forever()
    except KeyboardInterrupt:
        return
