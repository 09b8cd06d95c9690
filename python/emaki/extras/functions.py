"""Functions of `renpy` that few games call."""

from __future__ import annotations

import builtins
import os

import _emaki
from emaki import im, renpy, ui
from emaki.absent.notice import warn
from emaki.config import config
from emaki.controls import pointer
from emaki.display.text import ParameterizedText
from emaki.older.containers import Container
from emaki.reading.pace import after_frame, paces
from emaki.state import disk
from emaki.stores import store

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

__all__ = ["Container", "ParameterizedText", "add_layer", "cache_pin", "cache_unpin", "can_fullscreen",
           "check_permission", "clear_attributes", "const", "curried_call_in_new_context",
           "curried_invoke_in_new_context", "eval", "exists", "flush_cache_file", "force_full_redraw", "free_memory",
           "fsdecode", "fsencode", "game_menu", "get_hidden_tags", "get_image_load_log", "get_mouse_name",
           "get_on_battery", "get_refresh_rate", "get_renderer_info", "has_live2d", "iconify", "image_exists",
           "imagemap", "invoke_in_main_thread", "is_mouse_visible", "is_start_interact", "license", "load_surface",
           "log", "maximum_framerate", "not_const", "notl_file", "platform", "pop_return", "predicting", "quit_event",
           "request_permission", "reset_physical_size", "run_action", "screenshot_to_bytes", "session",
           "split_properties", "toggle_fullscreen", "vibrate", "write_log"]

license = "This program contains free software, such as Python, SDL2, FreeType and HarfBuzz, under their own licenses."
platform = f"linux-{os.uname().machine}"
session: dict[str, Any] = {}
cache_pin, cache_unpin, image_exists = renpy.start_predict, renpy.stop_predict, renpy.has_image
pop_return, run_action, load_surface = renpy.pop_call, renpy.run, renpy.load_image
curried_call_in_new_context = renpy.curry(renpy.call_in_new_context)
curried_invoke_in_new_context = renpy.curry(renpy.invoke_in_new_context)
fsdecode = fsencode = os.fsdecode
_log_started: set[str] = set()


def eval(code: str, globals: Any = None, locals: Any = None) -> Any:
    return builtins.eval(code, vars(store) if globals is None else globals, locals)


def add_layer(layer: str, above: str | None = None, below: str | None = None, menu_clear: bool = True,
              sticky: bool | None = None) -> None:
    if layer in config.layers:
        return
    if (above is None) == (below is None) or (above or below) not in config.layers:
        raise ValueError(f"add_layer takes either `above` or `below`, with one of {', '.join(config.layers)}")
    config.layers.insert(config.layers.index(above or below) + (above is not None), layer)
    if menu_clear:
        config.menu_clear_layers.append(layer)
    if sticky or sticky is None and config.sticky_layers:
        config.sticky_layers.append(layer)


def get_hidden_tags(layer: str = "master") -> set[str]:
    return {tag for tag in store._tag_attributes if _emaki.layer_of(tag) == layer and not renpy.showing(tag, layer)}


def clear_attributes(tag: str, layer: str | None = None) -> None:
    store._tag_attributes = {other: kept for other, kept in store._tag_attributes.items() if other != tag}


def imagemap(ground: Any, selected: Any, hotspots: Any, unselected: Any = None, **properties: Any) -> Any:
    """Each hotspot is its left, top, right and bottom, and the value that a click on it gives."""
    ui.fixed(fit_first=True, **{name: value for name, value in properties.items() if _emaki.is_style_property(name)})
    ui.add(ground)
    for left, top, right, bottom, value in hotspots:
        box = (left, top, right - left, bottom - top)
        ui.imagebutton(store.Crop(box, unselected or ground), store.Crop(box, selected), pos=(left, top),
                       action=ui.returns(value))
    ui.close()
    return ui.interact()


def game_menu(screen: str | None = None) -> None:
    store.ShowMenu(screen)()


def split_properties(properties: dict[str, Any], *prefixes: str) -> list[dict[str, Any]]:
    parts: list[dict[str, Any]] = [{} for _ in prefixes]
    for name, value in properties.items():
        at = next((index for index, prefix in enumerate(prefixes) if name.startswith(prefix)), None)
        if at is None:
            raise ValueError(f"the property {name!r} starts with none of {prefixes}")
        parts[at][name[len(prefixes[at]):]] = value
    return parts


def exists(filename: str) -> bool:
    path = _emaki.find_file(filename, "")
    return path is not None and os.path.isfile(path)


def notl_file(fn: str) -> Any:
    """The file itself, and never a language's version of it."""
    path = os.path.join(config.gamedir, fn)
    return open(path, "rb") if os.path.isfile(path) else renpy.open_file(fn, False)


def flush_cache_file(fn: str) -> None:
    _emaki.forget_picture(fn)


def log(msg: Any) -> None:
    if config.log is None or msg is None:
        return
    import textwrap
    mode = "w" if config.clear_log and config.log not in _log_started else "a"
    _log_started.add(config.log)
    try:
        with open(disk.own_path(config.basedir, config.log), mode, encoding="utf-8") as file:
            file.write("\n".join(textwrap.fill(line, config.log_width) for line in str(msg).split("\n")) + "\n")
    except OSError as error:
        warn(f"cannot write to config.log: {error.strerror}")


def write_log(message: str, *args: Any) -> None:
    print(message % args if args else message)


def screenshot_to_bytes(size: Any) -> bytes:
    import tempfile
    with tempfile.TemporaryDirectory() as folder:
        path = os.path.join(folder, "shot.png")
        _emaki.save_screenshot(path)
        width, height = im.size(path)
        scale = min(width / config.screen_width, height / config.screen_height)
        inner = round(config.screen_width * scale), round(config.screen_height * scale)
        picture = im.crop(path, ((width - inner[0]) // 2, (height - inner[1]) // 2, *inner))
        _emaki.save_image(im.scale(picture, *size or inner), path)
        with open(path, "rb") as file:
            return file.read()


def invoke_in_main_thread(fn: Any, *args: Any, **kwargs: Any) -> None:
    after_frame.append(renpy.partial(fn, *args, **kwargs))
    _emaki.restart()
    _emaki.script.wake()


def is_start_interact() -> bool:
    return not (paces and paces[-1].restarted)


def quit_event() -> None:
    renpy.queue_event("quit")


def iconify() -> None:
    _emaki.minimize_window()


def toggle_fullscreen() -> None:
    renpy.set_fullscreen(not _emaki.is_fullscreen())


def reset_physical_size() -> None:
    renpy.set_physical_size((config.physical_width or config.screen_width,
                             config.physical_height or config.screen_height))


def get_refresh_rate(precision: int = 5) -> float:
    return float(round((_emaki.refresh_rate() or 60) / precision) * precision)


def get_on_battery() -> bool:
    return _emaki.on_battery()


def get_renderer_info() -> dict[str, Any]:
    return dict(renderer="gles2", resizable=bool(config.gl_resize), additive=True, model=True)


def is_mouse_visible() -> bool:
    return pointer.is_visible() and min(renpy.get_mouse_pos()) >= 0


def get_mouse_name(interaction: bool = False) -> str:
    known = getattr(config.mouse_displayable, "cursors", None) or config.mouse or ()
    return pointer.occasion() if interaction else pointer.chosen_name(known, False) or "default"


def force_full_redraw() -> None:
    _emaki.restart()


def free_memory() -> None:
    import gc
    gc.collect()


def can_fullscreen() -> bool:
    return True


def get_image_load_log(age: float | None = None) -> Any:
    warn("renpy.get_image_load_log is empty: emaki.stats() counts the pictures that are loaded")
    return iter(())


def _no(*args: Any, **kwargs: Any) -> bool:
    return False


def _needless(*args: Any, **kwargs: Any) -> None:
    """Advice that Emaki's screens and frames do not need, or something that only a phone can do."""


# Emaki never runs a game's screens or statements to predict them.
predicting = has_live2d = check_permission = request_permission = _no
const = not_const = maximum_framerate = vibrate = _needless
