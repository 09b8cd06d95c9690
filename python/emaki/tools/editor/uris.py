"""The URIs of files and of pictures."""

from __future__ import annotations

import base64
import os
import pathlib
import urllib.parse


def path_of_uri(uri: str) -> str:
    parts = urllib.parse.urlsplit(uri)
    if parts.scheme != "file":
        return ""
    path = urllib.parse.unquote(parts.path)
    if parts.netloc not in ("", "localhost"):
        return f"//{parts.netloc}{path}"
    # Editors differ in the case of a drive's letter.
    return path[1].upper() + path[2:] if os.path.splitdrive(path[1:])[0].endswith(":") else path


def uri_of_path(path: str) -> str:
    return pathlib.Path(path).as_uri()


def base64_of(data: bytes) -> str:
    return base64.b64encode(data).decode()
