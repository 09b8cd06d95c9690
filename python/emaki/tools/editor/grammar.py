"""What a game's Python would add to the language. It goes by the text, so that half-written code still counts."""

from __future__ import annotations

import re
from typing import Iterator

_COMMENT = re.compile(r"^[ \t]*#.*", re.MULTILINE)
_REGISTRATION = re.compile(r"\bregister_(statement|sl_statement|sl_displayable)\s*\(")
_NAME = re.compile(r"""\s*(?:name\s*=\s*)?u?["']([\w ]*)["']\s*[,)]""")
_TAG = re.compile(r"""\b(self_closing_)?custom_text_tags\s*(?:\[\s*u?["'](\w+)["']\s*\])?""")


def _statements(source: str) -> Iterator[str]:
    pieces = _REGISTRATION.split(source)
    for what, rest in zip(pieces[1::2], pieces[2::2]):
        if not (found := _NAME.match(rest)):
            yield "unknown statements"
        elif what != "statement":
            yield f"widget {found[1].replace(' ', '')} {rest.count('.add_positional(')}"
        else:
            name = " ".join(found[1].split())
            yield f"statement {name}"
            if re.search(r"""\bblock\s*=\s*["']script""", rest):
                yield f"holds_script {name}"
            if re.search(r"\btranslatable\s*=\s*True", rest):
                yield f"translatable {name}"


def read_grammar(source: str) -> list[str]:
    source = _COMMENT.sub("", source)
    additions = list(_statements(source))
    additions += [f"warper {name}" for name in re.findall(r"atl_warper\s+def\s+(\w+)", source)]
    additions += [f"warper {name}" for name in re.findall(r"atl_warper\(\s*(\w+)", source)]
    additions += [f"{closing}text_tag {name}" if name else "unknown text" for closing, name in _TAG.findall(source)]
    if re.search(r"\bsay_menu_text_filter\s*=(?!=|\s*None)", source):
        additions.append("unknown text")
    return additions
