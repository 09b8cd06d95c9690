"""Files, the window and the platform."""

from __future__ import annotations

import _emaki
from emaki.config import config
from emaki.preferences import preferences

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

__all__ = ["is_in_test", "android", "curry", "emscripten", "error", "file", "get_clipboard_text",
           "get_physical_size", "ios", "linux", "list_files", "loadable", "macintosh", "mobile",
           "open_file", "open_url", "partial", "pure", "put_clipboard_text", "screenshot", "set_fullscreen",
           "set_physical_size", "windows"]

linux = True
windows = macintosh = android = ios = emscripten = mobile = False

# A scripted test must not open a browser.
opened_urls: list[str] | None = None


def loadable(filename: str, directory: str | None = None, tl: bool = True) -> bool:
    return _emaki.find_file(filename, directory or "images") is not None or bool(
        config.loadable_callback and config.loadable_callback(filename))


def open_file(fn: str, encoding: Any = None, directory: str | None = None) -> Any:
    if config.file_open_callback and (supplied := config.file_open_callback(fn)) is not None:
        return supplied
    path = _emaki.find_file(fn, directory or "images")
    if path is None:
        raise FileNotFoundError(f"the game has no file {fn!r}")
    encoding = config.open_file_encoding if encoding is None else encoding
    if (archived := _emaki.read_archived(fn, directory or "images")) is not None:
        import io
        return io.TextIOWrapper(io.BytesIO(archived), encoding) if encoding else io.BytesIO(archived)
    return open(path, encoding=encoding) if encoding else open(path, "rb")


file = open_file


def list_files(common: bool = False) -> list[str]:
    return list(_emaki.list_files())


def open_url(url: str) -> None:
    if opened_urls is not None:
        opened_urls.append(url)
    elif not _emaki.open_url(url):
        _emaki.warn(f"cannot open {url}", code="bad_file", severity="error")


def put_clipboard_text(text: str) -> None:
    _emaki.set_clipboard(text)


def get_clipboard_text() -> str:
    return _emaki.get_clipboard()


def set_fullscreen(fullscreen: bool) -> None:
    preferences.fullscreen = fullscreen
    _emaki.set_fullscreen(fullscreen)
    _emaki.restart()


def get_physical_size() -> tuple[int, int]:
    return _emaki.window_size()


def set_physical_size(size: Any) -> None:
    set_fullscreen(False)
    _emaki.resize_window(int(size[0]), int(size[1]))


def screenshot(filename: str) -> bool:
    _emaki.save_screenshot(filename)
    return True


def error(msg: str) -> None:
    from emaki.errors import GameError
    raise GameError(msg)


def pure(fn: Any) -> Any:
    """Emaki folds only its own functions, so this has nothing to record."""
    return fn


def partial(function: Any, *args: Any, **kwargs: Any) -> Any:
    import functools
    return functools.partial(function, *args, **kwargs)


def curry(function: Any) -> Any:
    return partial(partial, function)


def is_in_test() -> bool:
    from emaki import testing
    return testing.is_running
