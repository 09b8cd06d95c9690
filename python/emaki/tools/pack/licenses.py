"""The licences of what a packed game takes along, from Debian's packages."""

from __future__ import annotations

import os
import pathlib
import re
import shutil
import subprocess

import _emaki
from emaki.tools.pack.containers import Contents

_DOCUMENTS = pathlib.Path("/usr/share/doc")
_COMMON = pathlib.Path("/usr/share/common-licenses")
_INTRODUCTION = """This game carries libraries and fonts from the packages below.
Each package's terms are in the file of its name, and the texts that those refer to are in common/.
For a package of Debian, `apt-get source` gives the source code.

Package, source package=version
"""


def _query(*words: str) -> list[str]:
    """It fails if any one thing is unknown, but still tells of the rest."""
    if not shutil.which("dpkg-query"):
        return []
    result = subprocess.run(["dpkg-query", *words], capture_output=True, text=True, errors="surrogateescape",
                            env=os.environ | {"LC_ALL": "C"})
    return result.stdout.splitlines()


def _owners(files: list[pathlib.Path]) -> dict[pathlib.Path, str]:
    # A package may list under /lib what lies in /usr/lib.
    spellings = {name: file for file in files for real in [str(file.resolve())]
                 for name in (real, real.removeprefix("/usr"))}
    lines = (line.partition(": ") for line in _query("--search", *spellings) if not line.startswith("diversion "))
    return {spellings[path]: re.split("[:,]", packages)[0] for packages, _, path in lines if path in spellings}


def add(contents: Contents, files: list[pathlib.Path], resources: pathlib.Path) -> list[str]:
    """Returns lines for `add_list`. `resources` lists the packages whose code is in the program, and in an installed
    copy has their licences."""
    owners = _owners(files)
    packages = sorted({*owners.values(), *(resources / "built_in.txt").read_text().split()})
    lacking = sorted(file.name for file in files if file not in owners)
    for package in packages:
        places = (resources / f"licenses/{package}.txt", _DOCUMENTS / package / "copyright")
        if terms := next((path for path in places if path.is_file()), None):
            contents.add(f"emaki/licenses/{package}.txt", terms)
        else:
            lacking.append(package)
    for path in sorted(_COMMON.glob("*")):
        contents.add("emaki/licenses/common/" + path.name, path)
    if lacking:
        _emaki.warn("no licence was found for these, so see to their terms yourself: " + ", ".join(lacking))
    return _query("--show", "--showformat=${Package}, ${source:Package}=${source:Version}\n", *packages)


def add_list(contents: Contents, sources: list[str]) -> None:
    contents.add("emaki/licenses/README.txt", "\n".join([_INTRODUCTION, *sorted(set(sources)), ""]).encode())
