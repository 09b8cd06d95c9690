"""Which files are the voices of a game's lines, as far as that is known without playing."""

from __future__ import annotations

import ast
import posixpath
import re
import unicodedata
from typing import Any

import _emaki
from emaki.core.config import config
from emaki.core.files import loadable, open_file
from emaki.core.stores import store

Cue = tuple[str, str]  # `VoiceCue` of src/analysis/hooks.h.

_SOUNDS = (".ogg", ".opus", ".mp2", ".mp3", ".m4a", ".wav", ".flac")
# A comment, the head of a translation, a string or a word.
_TOKEN = re.compile(r"""#.*|^translate .*|"((?:[^"\\\n]|\\.)*)"|'((?:[^'\\\n]|\\.)*)'|\b([^\W\d]\w*)""", re.MULTILINE)


def _constant(node: ast.expr) -> Any:
    name = ast.unparse(node).removeprefix("audio.")
    if name.isidentifier() and name in vars(store.audio):
        return vars(store.audio)[name]
    return ast.literal_eval(node)


def _without_range(name: str) -> str:
    return re.sub(r"^<.*?>", "", name)


def _files_of(cue: Cue) -> list[str] | None:
    """None if only a game in play can tell."""
    kind, code = cue
    if not code:
        return []
    try:
        node = ast.parse(f"({code}\n)", mode="eval").body
        value = _constant(node.args[0] if kind == "call" and isinstance(node, ast.Call) else node)
    except (IndexError, SyntaxError, TypeError, ValueError):
        return None
    names = value if isinstance(value, (list, tuple)) else [value]
    if not all(isinstance(name, str) for name in names):
        return None
    named = (name if kind == "play" else config.voice_filename_format.format(filename=name) for name in names)
    return [name for name in map(_without_range, named) if name]


def _automatic_file(identifier: str) -> str | None:
    if not callable(config.auto_voice):
        return config.auto_voice.format(id=identifier) if config.auto_voice else ""
    try:
        return _without_range(config.auto_voice(identifier) or "")
    except Exception:
        return None  # It needs a game that is under way.


def is_voiced(cues: list[Cue]) -> bool:
    return bool(config.has_voice and (config.auto_voice or any(kind in ("voice", "call") for kind, _ in cues)))


def recording_of(identifier: str, cue: Cue, language: str, is_own: bool) -> tuple[str, bool]:
    named = _files_of(cue)
    name = None if named is None else named[0] if named else _automatic_file(identifier)
    if not name:
        return "", name is None
    if language:
        versions = (f"tl/{language}/{name}", f"tl/{language}/audio/{name}")
        found = next(filter(loadable, versions), None)
        if found or not (named and is_own):
            return found or versions[0], found is not None
    return name, loadable(name, "audio")


def _key(name: str) -> str:
    """The same for all the names that find one file, and for its versions in other languages."""
    name = posixpath.normpath(unicodedata.normalize("NFC", name).casefold().replace("\\", "/")).lstrip("/")
    return re.sub(r"^(tl/[^/]+/)?(audio/)?", "", name)


def _stem(name: str) -> str:
    name = posixpath.basename(_key(_without_range(name)))
    return posixpath.splitext(name)[0] if name.endswith(_SOUNDS) else name


def _named_otherwise(names: list[str]) -> set[str]:
    """Those that the scripts name in some other way: as music, as a sample, or by their name in `audio`."""
    mentioned: set[str] = set()
    for script in _emaki.list_files():
        if script.endswith((".rpy", ".rpym", ".py")):
            with open_file(script, encoding=False) as file:
                tokens = set(_TOKEN.findall(file.read().decode(errors="replace")))
            mentioned.update(_key(_without_range("".join(token))) for token in tokens)
    return {name for name in names if mentioned & {_key(name), _stem(name), posixpath.basename(_key(name))}}


def unused_recordings(cues: list[Cue], identifiers: list[str]) -> list[str]:
    """In the folders that voices come from. There are none if some voice's name is worked out in play."""
    played = [*map(_files_of, set(cues)),
              *(None if name is None else [name] for name in map(_automatic_file, identifiers))]
    if None in played:
        return []
    used = {_key(name) for names in played for name in names or () if name}
    folders = {posixpath.dirname(name) for name in used}
    # A function may choose another folder in each language.
    own = {identifier.casefold() for identifier in identifiers} if callable(config.auto_voice) else set()
    spare = [name for name in _emaki.list_files() if name.lower().endswith(_SOUNDS) and _key(name) not in used
             and _stem(name) not in own
             and (posixpath.dirname(_key(name)) in folders or {"voice", "voices"} & set(_key(name).split("/")[:-1]))]
    return sorted(set(spare) - _named_otherwise(spare)) if spare else []
