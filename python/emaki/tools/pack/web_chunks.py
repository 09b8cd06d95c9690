"""Joins a game's files into the few that a site has. docs/web.md gives the format."""

from __future__ import annotations

import gzip
import hashlib
import json
import os
import pathlib
from typing import Any, Iterator

from emaki.tools.pack.containers import Contents, Entry

# itch.io's, which are the tightest among the usual hosts.
MOST_FILES, MOST_BYTES, MOST_BYTES_IN_A_FILE = 1000, 500_000_000, 200_000_000
_LEAST_CHUNK_BYTES = 256 << 10
_COMPRESSED = tuple(".png .jpg .jpeg .webp .avif .gif .ogg .opus .mp3 .m4a .flac .webm .mp4 .mkv .ogv .zip".split())

File = tuple[str, Entry]


def add_download(site: Contents, scratch: pathlib.Path, data: bytes, is_gzip: bool) -> dict[str, Any]:
    """Its suffix is not .gz, which some hosts would unpack on the way."""
    name = hashlib.sha256(data).hexdigest()[:20] + ".bin"
    (scratch / name).write_bytes(data)
    site.add("data/" + name, scratch / name)
    return dict(url="data/" + name, size=len(data), gzip=is_gzip)


def add_chunk(site: Contents, scratch: pathlib.Path, files: list[File]) -> dict[str, Any]:
    parts = [entry.read() for _, entry in files]
    is_gzip = not all(name.lower().endswith(_COMPRESSED) for name, _ in files)
    data = gzip.compress(b"".join(parts), mtime=0) if is_gzip else b"".join(parts)
    return add_download(site, scratch, data, is_gzip) | dict(
        files=[("/" + name, len(part)) for (name, _), part in zip(files, parts)])


def add_index(site: Contents, scratch: pathlib.Path, chunks: list[dict[str, Any]]) -> dict[str, Any]:
    return add_download(site, scratch, gzip.compress(json.dumps(chunks).encode(), mtime=0), True)


def _joined(files: list[File], size: int) -> Iterator[list[File]]:
    group: list[File] = []
    total = 0
    for file in files:
        if group and total + file[1].size() > size:
            yield group
            group, total = [], 0
        group.append(file)
        total += file[1].size()
    yield from [group] * bool(group)


def grouped(kinds: list[list[File]], most: int) -> list[list[File]]:
    """In order, as small as `most` groups allow. Files of two kinds are never joined."""
    size = _LEAST_CHUNK_BYTES
    while len(groups := [group for files in kinds for group in _joined(files, size)]) > max(most, len(kinds)):
        size += size // 2
    return groups


def limits_passed(site: Contents, files: list[File]) -> list[str]:
    total = sum(entry.size() for entry in site.values())
    passed = [f"{os.path.basename(name)} has {entry.size() // 10**6} MB, and a file may have "
              f"{MOST_BYTES_IN_A_FILE // 10**6}" for name, entry in files if entry.size() > MOST_BYTES_IN_A_FILE]
    return passed + [f"it has {total // 10**6} MB in all, and may have {MOST_BYTES // 10**6}"] * (total > MOST_BYTES)
