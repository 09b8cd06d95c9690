"""The version of Ren'Py whose manual Emaki follows: games compare against it to choose what to use."""

from __future__ import annotations


class _Version(tuple[int, ...]):
    major = property(lambda self: self[0])
    minor = property(lambda self: self[1])
    patch = property(lambda self: self[2])
    commit = property(lambda self: self[3])


version_tuple = _Version((8, 5, 0, 0))
version_only = ".".join(map(str, version_tuple))
version_string = f"Ren'Py {version_only}"
version_name = "Emaki"


def version(tuple: bool = False) -> str | _Version:
    return version_tuple if tuple else version_string
