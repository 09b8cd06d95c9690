"""Dialogue as a page to print."""

from __future__ import annotations

import os
from html import escape
from typing import Iterator

from emaki.core.config import config
from emaki.tools.sheets.rows import DialogueLine

_STYLE = """
@page { margin: 18mm; @bottom-center { content: counter(page); font: 9pt sans-serif } }
body { font: 12pt/1.35 "Courier Prime", "Courier New", monospace; color: #000; background: #fff;
       max-width: 180mm; margin: 2em auto }
h1 { text-align: center; margin-bottom: .2em }
.about { text-align: center; margin: 0 0 3em }
h2 { font-size: 1em; margin: 2em 0 1em; border-bottom: 1px solid; break-after: avoid }
h2 small { float: right; font-weight: normal }
.line { display: grid; grid-template-columns: 3em minmax(0, 1fr) 48mm; column-gap: 1em; margin-bottom: 1em;
        break-inside: avoid }
.who { text-transform: uppercase; font-weight: bold; text-align: center }
.text { white-space: pre-wrap; overflow-wrap: anywhere }
.who + .text { margin: 0 2.5em }
.facts { font: 7.5pt/1.35 sans-serif; color: #444; overflow-wrap: anywhere }
.cue { color: #666; font-style: italic; font-size: 10pt; margin-bottom: .4em; break-after: avoid }
@media print { body { margin: 0 auto } }
"""


def _speech(line: DialogueLine) -> str:
    name = line.name or (line.speaker if line.speaker != "narrator" else "")
    who = f'<div class="who">{escape(name)}</div>' if name else ""
    return f'<div>{who}<div class="text" dir="auto">{escape(line.text)}</div></div>'


def _facts(line: DialogueLine) -> str:
    voice = line.voice + " (to record)" * (not line.recorded) if line.voice else ""
    return "<br>".join(escape(fact) for fact in (line.id, f"{line.file}:{line.line}", voice) if fact)


def _body(lines: list[DialogueLine], wanted: list[bool]) -> Iterator[str]:
    """A line keeps its number in every actor's copy. Where the one before it is left out, that stands as its cue."""
    scene = None
    for at, line in enumerate(lines):
        if not wanted[at]:
            continue
        if scene != (line.label, line.file):
            scene = (line.label, line.file)
            yield f"<h2>{escape(line.label) or '&nbsp;'} <small>{escape(line.file)}</small></h2>"
        if at and not wanted[at - 1] and lines[at - 1].label == line.label:
            yield f'<div class="line cue"><div></div>{_speech(lines[at - 1])}</div>'
        yield f'<div class="line"><div>{at + 1}</div>{_speech(line)}<div class="facts">{_facts(line)}</div></div>'


def page(lines: list[DialogueLine], wanted: list[bool], about: list[str]) -> str:
    title = escape(str(config.name or os.path.basename(config.basedir)))
    count = f"{sum(wanted):,} line{'s' * (sum(wanted) != 1)}"
    return "\n".join([f'<!doctype html>\n<meta charset="utf-8">\n<title>{title}</title>\n<style>{_STYLE}</style>',
                      f'<h1>{title}</h1>\n<p class="about">{escape(" · ".join([*about, count]))}</p>',
                      *_body(lines, wanted), ""])
