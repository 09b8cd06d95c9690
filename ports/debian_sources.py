"""Fetches and unpacks source packages of Debian, with no change to the system's own lists."""

from __future__ import annotations

import contextlib
import shutil
import sys
import threading
from pathlib import Path
from typing import Iterator

from ports.builder import Builder

_SUITE_ENDINGS = {"Debian": "", "Debian-Security": "-security"}
# Those before it fit the package to Debian's own folders, and those from it on are fixes.
_FIRST_PATCH = {"python3.11": "shutdown-deadlock.diff"}
# Not every mirror has the source of its security updates.
_ONLY_FROM = {"python3.11": "/bookworm"}


def _apt(builder: Builder, release: str, *words: str) -> None:
    state = builder.root / "apt" / release
    options = {"Etc::SourceList": state / "sources.list", "Etc::SourceParts": "-", "State::Lists": state / "lists",
               "Cache": state}
    builder.run("apt-get", "-qq", *(f"-oDir::{name}={value}" for name, value in options.items()), *words)


def _fetch_lists(builder: Builder, release: str) -> None:
    state = builder.root / "apt" / release
    (state / "lists/partial").mkdir(parents=True, exist_ok=True)
    # The archives that this system takes its packages from.
    keys = "/usr/share/keyrings/debian-archive-keyring.gpg"
    lines = [f"deb-src [signed-by={keys}] {address} {release}{ending} main\n"
             for label, ending in _SUITE_ENDINGS.items()
             for address in builder.run("apt-get", "indextargets", "--format", "$(REPO_URI)", "Origin: Debian",
                                        f"Label: {label}").split()[:1]]
    (state / "sources.list").write_text("".join(lines))
    _apt(builder, release, "update")


def _untar(builder: Builder, archive: Path, folder: Path) -> None:
    folder.mkdir(exist_ok=True)
    builder.run("tar", "-xf", archive, "-C", folder, "--strip-components=1", "--no-same-owner")


def _patch(builder: Builder, name: str) -> None:
    series = builder.folder / "debian/patches/series"
    lines = series.read_text().splitlines() if series.exists() else []
    patches = [words[0] for line in lines if (words := line.partition("#")[0].split())]
    for patch in patches[patches.index(_FIRST_PATCH[name]) if name in _FIRST_PATCH else 0:]:
        builder.run("patch", "-p1", "-i", series.parent / patch)


class DebianSources:
    def __init__(self) -> None:
        self._listed: set[str] = set()
        self._apt_lock = threading.Lock()

    def _download(self, builder: Builder, name: str, release: str) -> None:
        with self._apt_lock:
            if release not in self._listed:
                _fetch_lists(builder, release)
                self._listed.add(release)
            # Not the whole source, since an archive may lack the signature that it lists.
            for option in ("--tar-only", "--diff-only"):
                _apt(builder, release, "source", "--download-only", option, name + _ONLY_FROM.get(name, ""))

    @contextlib.contextmanager
    def unpacked(self, builder: Builder, name: str, version: str, release: str) -> Iterator[None]:
        """Meanwhile the builder works in it. Debian's own revisions, which are security fixes, are not pinned."""
        work = builder.folder = builder.root / "work" / name
        shutil.rmtree(work, ignore_errors=True)
        work.mkdir(parents=True)
        self._download(builder, name, release)
        main = next(work.glob(f"{name}_{version}*.orig.tar.*[zx2]"), None)
        if main is None:
            sys.exit(f"Debian no longer has {name} {version}: change its version in ports/")
        builder.folder = work / name
        _untar(builder, main, builder.folder)
        for part in work.glob("*.orig-*.tar.*[zx2]"):
            _untar(builder, part, builder.folder / part.name.partition(".orig-")[2].partition(".")[0])
        changes = next(work.glob("*.debian.tar.*"))
        _untar(builder, changes, builder.folder / "debian")
        _patch(builder, name)
        builder.note_licence(name, f"Debian's source package {changes.name.partition('.debian.')[0]}",
                             [builder.folder / "debian/copyright"])
        yield
        builder.folder = builder.root
        shutil.rmtree(work)
