"""Writing a set of files as a tar or zip file, a folder, or an .rpa archive."""

from __future__ import annotations

import contextlib
import gzip
import io
import os
import pathlib
import pickle
import shutil
import stat
import tarfile
import time
import zipfile
import zlib
from typing import IO, Any, Iterator, NamedTuple

from emaki.core.errors import GameError

FORMATS = ("tar.gz", "tar.xz", "tar.bz2", "zip", "directory")
_EARLIEST_ZIP_DATE = (1980, 1, 1, 0, 0, 0)


class Entry(NamedTuple):
    source: pathlib.Path | bytes | None  # None for a folder.
    mode: int

    def open(self) -> IO[bytes]:
        return self.source.open("rb") if isinstance(self.source, pathlib.Path) else io.BytesIO(self.source or b"")

    def read(self) -> bytes:
        with self.open() as file:
            return file.read()

    def size(self) -> int:
        return self.source.stat().st_size if isinstance(self.source, pathlib.Path) else len(self.source or b"")


_FOLDER = Entry(None, 0o755)


class Contents(dict[str, Entry]):
    """By path. The author's own modes are not kept: a read-only folder would be hard for a player to remove."""

    def add(self, name: str, source: pathlib.Path | bytes | None, executable: bool = False) -> None:
        entry = _FOLDER if source is None else Entry(source, 0o755 if executable else 0o644)
        if self.get(name, entry) != entry:
            raise GameError(f"the packed game needs the name '{name}': rename yours, or classify it as None")
        if (above := os.path.dirname(name)) and self.get(above) is not _FOLDER:
            self.add(above, None)
        self[name] = entry

    def take(self, name: str) -> bytes:
        return self.pop(name).read()

    def add_missing(self, other: Contents) -> None:
        """Two players may both bring a font or a licence."""
        for name, entry in other.items():
            self.setdefault(name, entry)


def is_utf8(name: str) -> bool:
    return not any("\ud800" <= char <= "\udfff" for char in name)


@contextlib.contextmanager
def _open_tar(path: pathlib.Path, kind: str) -> Iterator[tarfile.TarFile]:
    with contextlib.ExitStack() as stack:
        file: Any = stack.enter_context(path.open("wb"))
        if kind == "tar.gz":  # By tarfile it would hold the draft's name and the present time.
            file, kind = stack.enter_context(gzip.GzipFile("", "wb", 6, file, mtime=0)), "tar."
        yield stack.enter_context(tarfile.open(None, kind.replace("tar.", "w:"), file, format=tarfile.GNU_FORMAT))


def _write_tar(entries: list[tuple[str, Entry]], path: pathlib.Path, kind: str, now: int) -> None:
    with _open_tar(path, kind) as archive:
        for name, entry in entries:
            member = tarfile.TarInfo(name)
            member.type = tarfile.DIRTYPE if entry.source is None else tarfile.REGTYPE
            member.size, member.mode, member.mtime = entry.size(), entry.mode, now
            with entry.open() as source:
                archive.addfile(member, source)


def _write_zip(entries: list[tuple[str, Entry]], path: pathlib.Path, now: int) -> None:
    if odd := [name for name, _ in entries if not is_utf8(name)]:
        raise GameError(f"a zip file cannot hold the name {os.fsencode(odd[0])!r}, which is not UTF-8: use tar.gz")
    with zipfile.ZipFile(path, "w") as archive:
        for name, entry in entries:
            is_folder = entry.source is None
            member = zipfile.ZipInfo(name + "/" * is_folder, max(time.gmtime(now)[:6], _EARLIEST_ZIP_DATE))
            member.external_attr = (entry.mode | (stat.S_IFDIR if is_folder else stat.S_IFREG)) << 16
            member.compress_type = zipfile.ZIP_STORED if is_folder else zipfile.ZIP_DEFLATED
            member.file_size = entry.size()
            with entry.open() as source, archive.open(member, "w") as copy:
                shutil.copyfileobj(source, copy)


def _write_folder(contents: Contents, path: pathlib.Path) -> None:
    path.mkdir()
    for name, entry in sorted(contents.items()):
        if entry.source is None:
            (path / name).mkdir()
        else:
            with entry.open() as source, (path / name).open("wb") as copy:
                shutil.copyfileobj(source, copy)
        (path / name).chmod(entry.mode)


def write(contents: Contents, path: pathlib.Path, kind: str, prefix: str, now: int) -> None:
    """In an archive, each name begins with `prefix`."""
    if kind == "directory":
        return _write_folder(contents, path)
    entries = [(prefix.rstrip("/"), _FOLDER)] * bool(prefix)
    entries += [(prefix + name, entry) for name, entry in sorted(contents.items())]
    return _write_zip(entries, path, now) if kind == "zip" else _write_tar(entries, path, kind, now)


def write_rpa(files: dict[str, pathlib.Path], path: pathlib.Path) -> None:
    """Of version 2: a line that says where the index is, the files' bytes, and the index."""
    header = b"RPA-2.0 %016x\n"
    index = {}
    with path.open("wb") as archive:
        archive.write(header % 0)
        for name, source in sorted(files.items()):
            start = archive.tell()
            with source.open("rb") as file:
                shutil.copyfileobj(file, archive)
            index[name] = [(start, archive.tell() - start)]
        start = archive.tell()
        archive.write(zlib.compress(pickle.dumps(index, 2)))
        archive.seek(0)
        archive.write(header % start)
