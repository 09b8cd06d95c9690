"""Extending the script language, loading more script, and asking about it."""

from __future__ import annotations

import os
import sys

import _emaki
from emaki import errors, language, stores
from emaki.config import config
from emaki.renpy.system import open_file
from emaki.language.announcing import get_statement_name
from emaki.language.statements import register_statement

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

__all__ = ["add_python_directory", "add_to_all_stores", "atl_warper", "get_statement_name", "include_module",
           "invoke_in_thread", "is_init_phase", "lex_string", "load_module", "load_string", "munge",
           "not_infinite_loop", "register_statement", "reload_script", "scry", "try_compile", "try_eval"]

initialising = True
module_texts: dict[str, bytes] = {}  # Of the .rpym files that have been loaded, by name.


def is_init_phase() -> bool:
    return initialising


def atl_warper(function: Any) -> Any:
    language.custom_warpers[function.__name__] = function
    return function


def lex_string(text: str, filename: str = "<string>", linenumber: int = 1, advance: bool = True) -> Any:
    from emaki.language import lexer
    return lexer.lex_string(text, filename, linenumber, advance)


def scry() -> Any:
    from emaki.language.scry import Scry
    name = _emaki.script.current_name()
    return Scry(name) if name else None


def load_string(s: str, filename: str = "<string>") -> str | None:
    return _emaki.script.add_script(filename, s) or None


def reload_script() -> None:
    """Reads every script again, and runs init code again. Does nothing outside developer mode."""
    _emaki.reload.catch_up(True)


def load_module(name: str) -> None:
    if name not in module_texts:
        if _emaki.find_file(name + ".rpym", "") is None:
            raise errors.GameError(f"there is no module '{name}.rpym'")
        with open_file(name + ".rpym", encoding=False) as module:
            module_texts[name] = module.read()
    shown = os.path.relpath(os.path.join(config.gamedir, name + ".rpym"), config.basedir)
    _emaki.script.add_script(shown, module_texts[name])


include_module = load_module


def munge(name: str, filename: str | None = None) -> str:
    return _emaki.script.make_private(filename or _emaki.script.script_of(sys._getframe(1).f_code.co_filename), name)


def not_infinite_loop(delay: float) -> None:
    _emaki.script.allow_running(delay)


def invoke_in_thread(fn: Any, *args: Any, **kwargs: Any) -> None:
    import threading

    def run() -> None:
        try:
            fn(*args, **kwargs)
        finally:
            _emaki.restart()
            _emaki.script.wake()

    threading.Thread(target=run, daemon=True).start()


def add_python_directory(path: str) -> None:
    sys.path.append(os.path.join(config.gamedir, path.lstrip("/")))


def add_to_all_stores(name: str, value: Any) -> None:
    vars(stores.store).setdefault(name, value)
    stores.shared_names.setdefault(name, value)


def _attempt(work: Any, where: str, expr: str, additional: str | None) -> None:
    try:
        work()
    except Exception:
        _emaki.warn(f"could not evaluate {expr!r} in {where}. {additional or ''}".strip())


def try_compile(where: str, expr: str, additional: str | None = None) -> None:
    _attempt(lambda: compile(expr.strip(), where, "eval"), where, expr, additional)


def try_eval(where: str, expr: str, additional: str | None = None) -> None:
    _attempt(lambda: stores.evaluate(expr), where, expr, additional)
