"""Tells a game's callbacks which statement is about to run."""

from __future__ import annotations

import _emaki
from emaki.core.config import config
from emaki.core.state import process


def announce_statement(name: str) -> None:
    process.statement_name = name
    for callback in config.statement_callbacks:
        callback(name)


def get_statement_name() -> str:
    return _emaki.script.current_kind() or process.statement_name


def layer_cleared(layer: str) -> None:
    for callback in config.scene_callbacks:
        callback(layer)
