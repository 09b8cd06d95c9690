"""Interpolation and text tags."""

from __future__ import annotations

import _emaki
from _emaki.translation import translate as translate_text
from emaki.core.config import config
from emaki.core.stores import store
from emaki.core.verbatim import Verbatim, markup_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def substitute(s: str, scope: dict[str, Any] | None = None, translate: bool = True) -> str:
    return _emaki.interpolate(translate_text(s) if translate else s, scope)


def filter_text_tags(s: str, allow: Any = None, deny: Any = None) -> str:
    if (allow is None) == (deny is None):
        raise TypeError("filter_text_tags takes either allow or deny")
    kept = _emaki.filter_text_tags(markup_of(s), allow is not None, list(deny if allow is None else allow))
    return Verbatim(kept) if isinstance(s, Verbatim) else kept


def transform_text(s: str, function: Any) -> str:
    """Passes each run of text between tags and interpolations through `function`."""
    import re
    parts = re.split(r"(\{\{|\[\[|\{[^}]*\}|\[(?:[^][]|\[[^]]*\])*\])", markup_of(s))
    changed = "".join(function(part) if part and index % 2 == 0 else part for index, part in enumerate(parts))
    return Verbatim(changed) if isinstance(s, Verbatim) else changed


def check_text_tags(s: str, check_unclosed: bool = False) -> str | None:
    return _emaki.check_text_tags(s, list(config.custom_text_tags), list(config.self_closing_custom_text_tags),
                                  bool(check_unclosed))


def read_old_field(source: str, scope: dict[str, Any] | None) -> Any:
    """A field as `str.format` reads it, where a word in brackets is a key."""
    import string
    return string.Formatter().get_field(source, (), vars(store) | (scope or {}))[0]
