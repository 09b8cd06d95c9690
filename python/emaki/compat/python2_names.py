"""The names by which Ren'Py keeps older code, and Python 2's, working."""

from __future__ import annotations

import builtins
import sys

import _emaki

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def listed_range(*bounds: int) -> list[int]:
    """In Ren'Py `range` gives a list, which games shuffle, join and change."""
    return list(range(*bounds))


class Object:
    """In Ren'Py `object()` takes attributes, and games keep records in it."""


def cmp(a: Any, b: Any) -> int:
    return int(a > b) - int(a < b)


def reduce(*arguments: Any) -> Any:
    import functools
    return functools.reduce(*arguments)


def reload(module: Any) -> Any:
    import importlib
    return module if module is sys else importlib.reload(module)


class _OtherModules:
    """Comes after Python's own finders, so a game's module of such a name wins."""

    _NOW = dict(__builtin__="builtins", ConfigParser="configparser", cPickle="pickle", cStringIO="io",
                HTMLParser="html.parser", httplib="http.client", Queue="queue", StringIO="io", thread="_thread",
                urllib2="urllib.request", urlparse="urllib.parse")

    def find_spec(self, name: str, path: Any = None, target: Any = None) -> Any:
        from importlib.machinery import ModuleSpec
        if name in self._NOW:
            return ModuleSpec(name, self)  # type: ignore[arg-type]
        from emaki.compat import libraries
        return libraries.find_spec(name)

    def create_module(self, spec: Any) -> None:
        return None

    def exec_module(self, module: Any) -> None:
        import importlib
        sys.modules[module.__name__] = importlib.import_module(self._NOW[module.__name__])


def from_python_2(source: str) -> str:
    from emaki.language import python2
    return python2.rewritten(source)


def install() -> dict[str, Any]:
    """Returns the names for the stores."""
    # Python 3 remarks on `is "text"` and the like, with no line of script. `warnings` is slow to import.
    __import__("_warnings").filters.insert(0, ("ignore", None, SyntaxWarning, None, 0))
    methods: dict[str, Any] = dict(has_key=dict.__contains__, iteritems=dict.items, iterkeys=dict.keys,
                                   itervalues=dict.values)
    for name, method in methods.items():
        _emaki.script.add_method(dict, name, method)
    # Among the built-in names, so that the game's own modules have them too.
    vars(builtins).update(unicode=str, basestring=(str,), xrange=range, unichr=chr, long=int, cmp=cmp, reduce=reduce,
                          StandardError=Exception, reload=reload)
    vars(sys).update(maxint=sys.maxsize, setdefaultencoding=lambda encoding: None)  # It is UTF-8 already.
    sys.meta_path.append(_OtherModules())
    return dict(object=Object, range=listed_range, sys=sys, PY2=False, pystr=str, raw_input=input,
                bchr=lambda code: bytes([code]),
                bord=lambda byte: byte if isinstance(byte, int) else byte[0],
                tobytes=lambda text: text.encode("latin-1") if isinstance(text, str) else bytes(text),
                python_list=list, python_dict=dict, python_set=set,
                python_object=object, _list=list, _dict=dict, _set=set, _object=object, _type=type, Set=set)
