"""What the manual says of one of the engine's names."""

from __future__ import annotations

import functools
import pathlib
import re

_ENGINE = pathlib.Path(__file__).resolve().parents[4]
# In a checkout, in a release's archive, and installed.
_FOLDERS = (_ENGINE / "docs", _ENGINE.parent / "docs", _ENGINE.parent / "doc/emaki/docs")


@functools.cache
def _pages() -> dict[pathlib.Path, str]:
    folder = next((each for each in _FOLDERS if (each / "reference.md").is_file()), None)
    return {page: page.read_text(encoding="utf-8") for page in sorted(folder.glob("*.md"))} if folder else {}


def _link(page: pathlib.Path) -> str:
    return f"[{_pages()[page].partition(chr(10))[0].lstrip('# ')}]({page.as_uri()})"


def manual_entry(name: str) -> str:
    """The row of a table that explains it, or else its topic in the reference."""
    row = re.compile(rf"^\|[^|\n]*`{re.escape(name)}[`(=].*\| ([^|\n]+) \|$", re.MULTILINE)
    for page, text in _pages().items():
        if page.name not in ("properties.md", "architecture.md", "commands.md") and (found := row.search(text)):
            meaning = re.sub(r"\[([^\]]+)\]\([\w.#-]+\)", r"\1", found[1])
            return f"{meaning}\n\nIn the manual: {_link(page)}"
    entry = re.compile(rf"(?:^|, |`){re.escape(name)}(?:[(,`=]|$)", re.MULTILINE)
    for page, text in _pages().items():
        for topic in text.split("\n## ")[1:] if page.name == "reference.md" else ():
            if entry.search(topic):
                target = re.match(r"\[.*?\]\(([\w.]+)", topic)
                return f"In the manual: {_link(page.with_name(target[1]) if target else page)}"
    return ""
