"""Turns a packed game into a site: a page, and the files that it fetches."""

from __future__ import annotations

import functools
import html
import itertools
import json
import os
import pathlib
import re
import sys

import _emaki
from emaki.core.config import config
from emaki.core.stores import store
from emaki.graphics import im
from emaki.interface.look.settings import variable
from emaki.interface.look.skin import art
from emaki.lifecycle.build import build
from emaki.tools.pack import web_chunks
from emaki.tools.pack.containers import Contents
from emaki.tools.pack.game_files import SITE_MARK
from emaki.tools.pack.icons import square
from emaki.tools.pack.web_chunks import File

GAME_FOLDER = "games/game/"
_FORMAT = 1
_ICON_SIZES = (192, 512)
_NIGHT = "#0b1220"
_SCRIPTS = (".rpy", ".rpym", ".py", "params.conf", "emaki_pack.json")
_SOON_IMPORTED = """json re enum functools collections operator reprlib keyword types copyreg contextlib __future__ hmac
    hashlib warnings""".split()
# What comes later is needed later, or by fewer players.
_KINDS = (r"^emaki/fonts/|\.(ttf|otf|ttc)$", r"/gui/", r"\.(png|jpe?g|webp|avif|gif|bmp|svg)$",
          r"\.(ogg|opus|mp3|wav|flac|m4a)$", r"^games/", r"\.pyc$", r"")
_NO_BROWSER_PLAYS = tuple(".ogv .avi .mpg .mpeg .flv .wmv .wma .ac3 .wv .ape .tta .au .amr .mpc .spx .aiff".split())


@functools.cache
def _first_modules() -> set[str]:
    """Those that init code has imported, which came before the tools, and those that any packed game soon needs."""
    at_init = itertools.takewhile(lambda name: name != "emaki.hooks.tools", sys.modules)
    return {name.partition(".")[0] for name in at_init} | set(_SOON_IMPORTED)


def _is_needed_first(name: str) -> bool:
    """The page fetches these side by side, where the engine would ask for one after another."""
    if module := re.match(r"emaki/python_library/(encodings/)?(\w+)(?!\w|/(metadata|resources|_bootstrap))", name):
        return module[2] in (("__init__", "aliases", "utf_8", "cp437") if module[1] else _first_modules())
    if name.startswith("emaki/icu/"):
        return bool(re.search(r"/(brkitr/(\w+\.res|line\.brk|char\.brk|word\.brk)|uemoji\.icu)$", name))
    if name.startswith("emaki/"):
        return name.endswith((".pyc", ".rpy", ".conf"))
    return name.endswith(_SCRIPTS)


def _menu_files() -> set[str]:
    """A guess at what the first screen needs, which the page fetches while the engine starts."""
    own_look = (getattr(store.gui, name, None) for name in ("interface_text_font", "main_menu_background"))
    stock_look = (*map(variable, ("interface_text_font", "title_text_font", "main_menu_background")), art("main_menu"))
    names = [config.main_menu_music, config.window_icon, *(own_look if config.brings_own_look else stock_look)]
    return {os.path.splitext(os.path.basename(name.rpartition(">")[2]))[0] for name in names
            if isinstance(name, str)} | {"main_menu"}


def _by_kind(files: list[File]) -> list[list[File]]:
    kinds: dict[tuple[str, int], list[File]] = {}
    for name, entry in files:
        language = re.match(GAME_FOLDER + r"(game/)?tl/([^/]+)/", name)
        kind = next(number for number, pattern in enumerate(_KINDS) if re.search(pattern, name, re.IGNORECASE))
        kinds.setdefault((language[2], 0) if language else ("", kind), []).append((name, entry))
    return [kinds[key] for key in sorted(kinds)]


def _add_icons(site: Contents, scratch: pathlib.Path) -> None:
    """From Ren'Py's web-icon.png, or else from the window's icon."""
    own = os.path.join(config.basedir, "web-icon.png")
    picture = own if os.path.exists(own) else config.window_icon or im.circle("#ffc86b", 512)
    for size in _ICON_SIZES:
        _emaki.save_image(square(picture, size), str(scratch / f"icon-{size}.png"))
        site.add(f"icon-{size}.png", scratch / f"icon-{size}.png")


def _manifest(title: str) -> bytes:
    icons = [dict(src=f"icon-{size}.png", sizes=f"{size}x{size}", type="image/png") for size in _ICON_SIZES]
    return json.dumps(dict(name=title, start_url="./", scope="./", display="fullscreen", background_color=_NIGHT,
                           theme_color="#000", icons=icons), indent=2).encode()


def _storage_name() -> str:
    if not config.save_directory:
        _emaki.warn("the game has no config.save_directory, so its saves go by its name. On a host such as itch.io, "
                    "another game of that name would share them")
    return str(config.save_directory or config.name or os.path.basename(config.basedir))


def make_site(packed: Contents, scratch: pathlib.Path, now: int) -> Contents:
    """`packed` has the player's own files under web/, the engine's under emaki/, and the game's."""
    site = Contents()
    page = packed.take("web/index.html").decode()
    site.add("worker.js", packed.take("web/worker.js"))
    players = {kind: {part: web_chunks.add_download(site, scratch, packed.take(f"web/{kind}.{suffix}.gz"), True)
                      for part, suffix in (("script", "js"), ("program", "wasm"))}
               for kind in ("jspi", "asyncify") if f"web/{kind}.js.gz" in packed}
    if "asyncify" not in players:
        _emaki.warn("this copy of Emaki lacks the player for older browsers, which `./dev web` builds")
    for name in [name for name in packed if name.startswith("emaki/licenses/")]:
        site.add(name.removeprefix("emaki/"), packed.pop(name).source)
    _add_icons(site, scratch)

    files = [(name, entry) for name, entry in sorted(packed.items()) if entry.source is not None]
    first = [[file for file in files if _is_needed_first(file[0]) and file[0].startswith(folder)]
             for folder in ("emaki/", GAME_FOLDER)]
    menu = _menu_files()
    rest = [file for file in files if not _is_needed_first(file[0])]
    soon = [file for file in rest if pathlib.PurePath(file[0]).stem in menu and "/tl/" not in file[0]]
    later = _by_kind([file for file in rest if file not in soon])
    still_to_add = len(first) + len(soon) + len(("index.html", "index", "manifest", SITE_MARK))
    room = web_chunks.MOST_FILES - len(site) - still_to_add
    groups = first + [[file] for file in soon] + web_chunks.grouped(later, room)
    chunks = [web_chunks.add_chunk(site, scratch, group) for group in groups]

    title = str(build.display_name or config.name or "A visual novel")
    facts = dict(id=_storage_name(), folder="/" + GAME_FOLDER, time=now, players=players, soon=len(soon),
                 index=web_chunks.add_index(site, scratch, chunks),
                 first=[{key: chunk[key] for key in ("url", "size", "gzip")} for chunk in chunks[:len(first)]])
    words = dict(TITLE=html.escape(title), SITE=json.dumps(facts).replace("<", "\\u003c"))
    site.add("index.html", re.sub("@(TITLE|SITE)@", lambda match: words[match[1]], page).encode(errors="replace"))
    site.add("manifest.webmanifest", _manifest(title))
    site.add(SITE_MARK, json.dumps(dict(format=_FORMAT, emaki=_emaki.version)).encode())

    if unplayable := [os.path.basename(name) for name, _ in files if name.lower().endswith(_NO_BROWSER_PLAYS)]:
        _emaki.warn(f"browsers cannot play these, so convert them to WebM or Opus: {', '.join(unplayable[:5])}")
    for limit in web_chunks.limits_passed(site, files):
        _emaki.warn(f"the game is past a limit of itch.io: {limit}")
    return site
