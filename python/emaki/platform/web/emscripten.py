"""`renpy.emscripten`: a game's own JavaScript."""

from __future__ import annotations

import json

from emaki.platform.web.page import ask


def run_script(script: str) -> None:
    ask("run_script", script)


def run_script_string(script: str) -> str:
    return str(ask("run_script", script))


def run_script_int(script: str) -> int:
    return int(ask("run_script", f"globalThis.eval({json.dumps(script)}) | 0"))
