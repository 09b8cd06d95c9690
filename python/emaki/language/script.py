"""Extending the script language, loading more script, and asking about it."""

from __future__ import annotations

import builtins
import os
import sys

import _emaki
from emaki.core import errors, stores
from emaki.core.config import config
from emaki.core.files import open_file
from emaki.core.state import definitions, namespaces
from emaki.core.stores import store

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def atl_warper(function: Any) -> Any:
    definitions.warpers[function.__name__] = function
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
    if name not in definitions.module_texts:
        if _emaki.find_file(name + ".rpym", "") is None:
            raise errors.GameError(f"there is no module '{name}.rpym'")
        with open_file(name + ".rpym", encoding=False) as module:
            definitions.module_texts[name] = module.read()
    shown = os.path.relpath(os.path.join(config.gamedir, name + ".rpym"), config.basedir).replace(os.sep, "/")
    _emaki.script.add_script(shown, definitions.module_texts[name])


include_module = load_module


def munge(name: str, filename: str | None = None) -> str:
    return _emaki.script.make_private(filename or _emaki.script.script_of(sys._getframe(1).f_code.co_filename), name)


def not_infinite_loop(delay: float) -> None:
    _emaki.script.allow_running(delay)


def add_python_directory(path: str) -> None:
    sys.path.append(os.path.join(config.gamedir, path.lstrip("/")))


def add_to_all_stores(name: str, value: Any) -> None:
    vars(stores.store).setdefault(name, value)
    namespaces.shared_names.setdefault(name, value)


def _attempt(work: Any, where: str, expr: str, additional: str | None) -> None:
    try:
        work()
    except Exception:
        _emaki.warn(f"could not evaluate {expr!r} in {where}. {additional or ''}".strip())


def try_compile(where: str, expr: str, additional: str | None = None) -> None:
    _attempt(lambda: compile(expr.strip(), where, "eval"), where, expr, additional)


def try_eval(where: str, expr: str, additional: str | None = None) -> None:
    _attempt(lambda: stores.evaluate(expr), where, expr, additional)


def eval(code: str, globals: Any = None, locals: Any = None) -> Any:
    return builtins.eval(code, vars(store) if globals is None else globals, locals)
