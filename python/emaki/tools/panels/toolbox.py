"""Opens one tool at a time in the panel."""

from __future__ import annotations

from emaki.runtime.reading.skipping import stop_skipping
from emaki.tools.panels.panel import Tool
from emaki.tools.state import tooling


def _load(key: str) -> Tool:
    if key == "motion_tuner":
        from emaki.tools.panels import tuner
        return tuner.tool
    if key == "inspector":
        from emaki.tools.panels import inspector
        return inspector.tool
    if key == "performance":
        from emaki.tools.panels import cache_view
        return cache_view.tool
    from emaki.tools.panels import console
    return console.tool


def open_tool(key: str) -> None:
    if tooling.open_tool:
        tooling.open_tool.close()
    tool = _load(key)
    tooling.open_tool, tooling.last_tool, tool.message, tool.open_tool = tool, key, "", open_tool
    stop_skipping()
    tool.opened()
    tool.keep_showing()


def toggle(key: str) -> None:
    if tooling.open_tool and tooling.last_tool == key:
        tooling.open_tool.close()
    elif not tooling.error_screen:
        open_tool(key)
