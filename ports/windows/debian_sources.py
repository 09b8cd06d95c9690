"""Fetches and unpacks source packages of a release of Debian, with no change to the system's own lists."""

from __future__ import annotations

import contextlib
import shutil
import sys
from pathlib import Path
from typing import Iterator

from builder import Builder

_SUITE_ENDINGS = {"Debian": "", "Debian-Security": "-security"}


class DebianSources:
    def __init__(self, builder: Builder, release: str) -> None:
        self._builder, self._release = builder, release
        self._state = builder.root / "apt" / release
        self._has_lists = False

    def _apt(self, *words: str) -> None:
        options = {"Etc::SourceList": self._state / "sources.list", "Etc::SourceParts": "-",
                   "State::Lists": self._state / "lists", "Cache": self._state}
        self._builder.run("apt-get", "-qq", *(f"-oDir::{name}={value}" for name, value in options.items()), *words)

    def _fetch_lists(self) -> None:
        (self._state / "lists/partial").mkdir(parents=True, exist_ok=True)
        # The archives that this system takes its packages from.
        keys = "/usr/share/keyrings/debian-archive-keyring.gpg"
        lines = [f"deb-src [signed-by={keys}] {address} {self._release}{ending} main\n"
                 for label, ending in _SUITE_ENDINGS.items()
                 for address in self._builder.run("apt-get", "indextargets", "--format", "$(REPO_URI)",
                                                  "Origin: Debian", f"Label: {label}").split()[:1]]
        (self._state / "sources.list").write_text("".join(lines))
        self._apt("update")
        self._has_lists = True

    def _untar(self, archive: Path, folder: Path) -> None:
        folder.mkdir(exist_ok=True)
        self._builder.run("tar", "-xf", archive, "-C", folder, "--strip-components=1", "--no-same-owner")

    @contextlib.contextmanager
    def unpacked(self, name: str, version: str) -> Iterator[None]:
        """Meanwhile the builder works in it. Debian's own revisions, which are security fixes, are not pinned."""
        builder, work = self._builder, self._builder.root / "work"
        if not self._has_lists:
            self._fetch_lists()
        shutil.rmtree(work, ignore_errors=True)
        work.mkdir()
        builder.folder = work
        # Not the whole source, since an archive may lack the signature that it lists.
        for option in ("--tar-only", "--diff-only"):
            self._apt("source", "--download-only", option, name)
        main = next(work.glob(f"{name}_{version}*.orig.tar.*[zx2]"), None)
        if main is None:
            sys.exit(f"Debian no longer has {name} {version}: change its version in ports/windows/recipes.py")
        builder.folder = work / name
        self._untar(main, builder.folder)
        for part in work.glob("*.orig-*.tar.*[zx2]"):
            self._untar(part, builder.folder / part.name.partition(".orig-")[2].partition(".")[0])
        changes = next(work.glob("*.debian.tar.*"))
        self._untar(changes, builder.folder / "debian")
        series = builder.folder / "debian/patches/series"
        for line in series.read_text().splitlines() if series.exists() else ():
            if patch := line.partition("#")[0].split():
                builder.run("patch", "-p1", "-i", series.parent / patch[0])
        builder.note_licence(name, f"Debian's source package {changes.name.partition('.debian.')[0]}",
                             [builder.folder / "debian/copyright"])
        yield
        builder.folder = builder.root
        shutil.rmtree(work)
