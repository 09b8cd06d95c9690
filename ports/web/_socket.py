"""Stands in for Python's own in a page, so that a game which imports a network library fails only if it uses it."""

from __future__ import annotations

from typing import Any, NoReturn

AF_UNSPEC, AF_INET, AF_INET6, SOCK_STREAM, SOCK_DGRAM, IPPROTO_TCP, TCP_NODELAY, SOL_SOCKET = 0, 2, 10, 1, 2, 6, 1, 1
AI_PASSIVE = 1
has_ipv6 = False
error, timeout = OSError, TimeoutError


class gaierror(OSError):
    pass


def getaddrinfo(*arguments: Any, **keywords: Any) -> NoReturn:
    raise OSError("a game in a browser has no sockets: use renpy.fetch")


class socket:
    __slots__ = ()

    def __init__(self, *arguments: Any, **keywords: Any) -> None:
        getaddrinfo()


def getdefaulttimeout() -> None:
    return None


def gethostname() -> str:
    return "localhost"


gethostbyname = inet_aton = getaddrinfo
