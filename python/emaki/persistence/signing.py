"""Telling what this user has written on this computer from what has come from elsewhere."""

from __future__ import annotations

import hmac
import os

from emaki import platform
from emaki.persistence import disk

SIGNATURE_BYTES = 64


def _key() -> bytes:
    path = os.path.join(disk.user_data(), "signing_key")
    if not os.path.exists(path):
        disk.write(path, os.urandom(32))
        platform.make_private(path)
    with open(path, "rb") as file:
        return file.read()


def sign(data: bytes) -> bytes:
    """With no key to be had, it gives a signature that is true of nothing."""
    try:
        return hmac.new(_key(), data, "sha256").hexdigest().encode()
    except OSError:
        return b"-" * SIGNATURE_BYTES


def is_signed(data: bytes, signature: bytes) -> bool:
    return not signature.startswith(b"-") and hmac.compare_digest(signature, sign(data))
