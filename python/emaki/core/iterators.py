"""The classes of `itertools`, for Python 3.14, whose own cannot be read or set back.

Each reduces just as Python 3.11's does, since that is how saves hold it.
"""

from __future__ import annotations

import sys
from _operator import index

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_END: Any = object()
_TEE_BLOCK = 57  # As in CPython, which refuses a saved block of another length.


class Resumable:
    """An iterator whose whole state is in its slots."""

    __slots__: tuple[str, ...] = ()
    # Each class has some of these.
    _source: Any
    _sources: Any
    _active: Any
    _function: Any
    _item: Any
    _next: Any
    _step: Any
    _at: Any

    def __iter__(self) -> Any:
        return self

    @classmethod
    def _of(cls, **fields: Any) -> Any:
        made = object.__new__(cls)
        for name, value in fields.items():
            object.__setattr__(made, name, value)
        return made

    def _take_state(self, other: Any) -> None:
        for name in (name for base in type(self).__mro__[:-1] for name in vars(base)["__slots__"]):
            setattr(self, name, getattr(other, name))


def _size(number: Any, name: str) -> int:
    if index(number) < 0:
        raise ValueError(f"{name} must be non-negative")
    return int(index(number))


class count(Resumable):
    __slots__ = ("_next", "_step")

    def __new__(cls, start: Any = 0, step: Any = 1) -> Any:
        for number in (start, step):
            if not any(hasattr(type(number), name) for name in ("__index__", "__int__", "__float__", "__complex__")):
                raise TypeError("a number is required")
        return cls._of(_next=start, _step=step)

    def __next__(self) -> Any:
        number = self._next
        self._next = number + self._step
        return number

    def __reduce__(self) -> Any:
        return type(self), (self._next,) if type(self._step) is int and self._step == 1 else (self._next, self._step)

    def __repr__(self) -> str:
        return f"{type(self).__name__}({', '.join(map(repr, count.__reduce__(self)[1]))})"


class repeat(Resumable):
    __slots__ = ("_item", "_left")
    _left: Any

    def __new__(cls, object: Any, times: Any = _END) -> Any:
        return cls._of(_item=object, _left=None if times is _END else max(index(times), 0))

    def __next__(self) -> Any:
        if self._left == 0:
            raise StopIteration
        if self._left:
            self._left -= 1
        return self._item

    def __length_hint__(self) -> Any:
        return NotImplemented if self._left is None else self._left

    def __reduce__(self) -> Any:
        return type(self), (self._item,) if self._left is None else (self._item, self._left)

    def __repr__(self) -> str:
        return f"{type(self).__name__}({', '.join(map(repr, repeat.__reduce__(self)[1]))})"


class cycle(Resumable):
    __slots__ = ("_source", "_seen", "_has_all")
    _seen: Any
    _has_all: Any

    def __new__(cls, iterable: Any, /) -> Any:
        return cls._of(_source=iter(iterable), _seen=[], _has_all=False)

    def __next__(self) -> Any:
        item = next(self._source, _END)
        if item is _END:
            self._source, self._has_all = iter(self._seen), True
            return next(self._source)
        if not self._has_all:
            self._seen.append(item)
        return item

    def __reduce__(self) -> Any:
        return type(self), (self._source,), (self._seen, self._has_all)

    def __setstate__(self, state: Any) -> None:
        self._seen, self._has_all = state


class chain(Resumable):
    __slots__ = ("_sources", "_active")
    __class_getitem__: Any = classmethod(type(list[int]))

    def __new__(cls, *iterables: Any) -> Any:
        return cls._of(_sources=iter(iterables), _active=None)

    @classmethod
    def from_iterable(cls, iterable: Any, /) -> Any:
        return cls._of(_sources=iter(iterable), _active=None)

    def __next__(self) -> Any:
        while self._sources is not None:
            if self._active is None:
                try:
                    self._active = iter(next(self._sources))
                except BaseException:
                    self._sources = None
                    raise
            for item in self._active:
                return item
            self._active = None
        raise StopIteration

    def __reduce__(self) -> Any:
        if self._sources is None:
            return type(self), ()
        return type(self), (), (self._sources,) if self._active is None else (self._sources, self._active)

    def __setstate__(self, state: Any) -> None:
        self._sources, self._active = (*state, None)[:2]


class islice(Resumable):
    __slots__ = ("_source", "_next", "_stop", "_step", "_taken")
    _stop: Any
    _taken: Any

    def __new__(cls, iterable: Any, /, *bounds: Any) -> Any:
        given = slice(*bounds)
        parts = (given.start, given.stop, given.step)
        if given.step == 0 or not all(each is None or hasattr(each, "__index__") and 0 <= index(each) <= sys.maxsize
                                      for each in parts):
            raise ValueError("the arguments of islice() must be None or integers: 0 <= x <= sys.maxsize, step > 0")
        start, stop, step = (None if each is None else index(each) for each in parts)
        return cls._of(_source=iter(iterable), _next=start or 0, _stop=stop, _step=step or 1, _taken=0)

    def __next__(self) -> Any:
        source, self._source = self._source, None  # It stays so if the source ends or fails.
        if source is None:
            raise StopIteration
        while self._taken < self._next:
            next(source)
            self._taken += 1
        if self._stop is not None and self._taken >= self._stop:
            raise StopIteration
        item = next(source)
        self._source = source
        self._taken += 1
        self._next = min(self._next + self._step, sys.maxsize if self._stop is None else self._stop)
        return item

    def __reduce__(self) -> Any:
        if self._source is None:
            return type(self), ((), 0), 0
        return type(self), (self._source, self._next, self._stop, self._step), self._taken

    def __setstate__(self, state: Any) -> None:
        self._taken = index(state)


class _Applying(Resumable):
    __slots__ = ("_function", "_source")

    def __new__(cls, function: Any, iterable: Any, /) -> Any:
        return cls._of(_function=function, _source=iter(iterable))


class starmap(_Applying):
    __slots__ = ()

    def __next__(self) -> Any:
        return self._function(*next(self._source))

    def __reduce__(self) -> Any:
        return type(self), (self._function, self._source)


class filterfalse(_Applying):
    __slots__ = ()

    def __next__(self) -> Any:
        while True:
            item = next(self._source)
            if not (item if self._function is None else self._function(item)):
                return item

    def __reduce__(self) -> Any:
        return type(self), (self._function, self._source)


class _While(Resumable):
    __slots__ = ("_function", "_source", "_has_failed")
    _has_failed: bool

    def __new__(cls, predicate: Any, iterable: Any, /) -> Any:
        return cls._of(_function=predicate, _source=iter(iterable), _has_failed=False)

    def __setstate__(self, state: Any) -> None:
        self._has_failed = bool(state)


class takewhile(_While):
    __slots__ = ()

    def __next__(self) -> Any:
        if not self._has_failed and self._function(item := next(self._source)):
            return item
        self._has_failed = True
        raise StopIteration

    def __reduce__(self) -> Any:
        return type(self), (self._function, self._source), int(self._has_failed)


class dropwhile(_While):
    __slots__ = ()

    def __next__(self) -> Any:
        item = next(self._source)
        while not self._has_failed and self._function(item):
            item = next(self._source)
        self._has_failed = True
        return item

    def __reduce__(self) -> Any:
        return type(self), (self._function, self._source), int(self._has_failed)


class compress(Resumable):
    __slots__ = ("_data", "_selectors")
    _data: Any
    _selectors: Any

    def __new__(cls, data: Any, selectors: Any) -> Any:
        return cls._of(_data=iter(data), _selectors=iter(selectors))

    def __next__(self) -> Any:
        while True:
            item = next(self._data)
            if next(self._selectors):
                return item

    def __reduce__(self) -> Any:
        return type(self), (self._data, self._selectors)


class accumulate(Resumable):
    __slots__ = ("_source", "_function", "_total")
    _total: Any

    def __new__(cls, iterable: Any, func: Any = None, *, initial: Any = None) -> Any:
        source = iter(iterable)
        return cls._of(_source=source if initial is None else chain((initial,), source), _function=func, _total=_END)

    def __next__(self) -> Any:
        item = next(self._source)
        if self._total is not _END:
            item = self._total + item if self._function is None else self._function(self._total, item)
        self._total = item
        return item

    def __reduce__(self) -> Any:
        if self._total is None:  # As a state, that would mean that it has not begun.
            return islice, (type(self)(chain((None,), self._source), self._function), 1, None)
        return type(self), (self._source, self._function), None if self._total is _END else self._total

    def __setstate__(self, state: Any) -> None:
        self._total = state


class zip_longest(Resumable):
    __slots__ = ("_sources", "_filler")
    _filler: Any

    def __new__(cls, *iterables: Any, fillvalue: Any = None) -> Any:
        return cls._of(_sources=tuple(map(iter, iterables)), _filler=fillvalue)

    def __next__(self) -> Any:
        items = [next(source, _END) for source in self._sources]
        if all(item is _END for item in items):
            raise StopIteration
        if any(item is _END for item in items):
            self._sources = tuple(iter(()) if item is _END else each for each, item in zip(self._sources, items))
        return tuple(self._filler if item is _END else item for item in items)

    def __reduce__(self) -> Any:
        return type(self), self._sources, self._filler

    def __setstate__(self, state: Any) -> None:
        self._filler = state


class product(Resumable):
    __slots__ = ("_pools", "_at")
    _pools: Any

    def __new__(cls, *iterables: Any, repeat: Any = 1) -> Any:
        return cls._of(_pools=tuple(map(tuple, iterables)) * _size(repeat, "repeat"), _at=None)

    def __next__(self) -> Any:
        pools, at = self._pools, self._at
        if at is None:
            at = (0,) * len(pools) if all(pools) else None
        else:
            at = next(((*at[:place], at[place] + 1, *(0,) * (len(at) - place - 1)) for place in reversed(range(len(at)))
                       if at[place] + 1 < len(pools[place])), None)
        self._at = at
        if at is None:
            self._pools = ((),)
            raise StopIteration
        return tuple(map(tuple.__getitem__, pools, at))

    def __reduce__(self) -> Any:
        return (type(self), self._pools) if self._at is None else (type(self), self._pools, self._at)

    def __setstate__(self, state: Any) -> None:
        self._at = tuple(state)


class _Choosing(Resumable):
    """`_at` has the numbers of the items that it gave last. `_first` and `_after` give None at the end."""

    __slots__ = ("_pool", "_length", "_at")
    _pool: Any
    _length: int
    _after: Any

    def __new__(cls, iterable: Any, r: Any) -> Any:
        return cls._of(_pool=tuple(iterable), _length=_size(r, "r"), _at=None)

    def _first(self) -> Any:
        return tuple(range(self._length)) if self._length <= len(self._pool) else None

    def __next__(self) -> Any:
        self._at = self._first() if self._at is None else self._after(self._at)
        if self._at is None:
            self._pool, self._length = (), 1
            raise StopIteration
        return tuple(map(self._pool.__getitem__, self._at))

    def _reduced(self, state: Any) -> Any:
        made = type(self), (self._pool, self._length)
        return made if self._at is None else (*made, state)

    def __setstate__(self, state: Any) -> None:
        self._at = tuple(state)


class combinations(_Choosing):
    __slots__ = ()

    def _after(self, at: tuple[int, ...]) -> Any:
        for place in reversed(range(len(at))):
            if at[place] < len(self._pool) - len(at) + place:
                return *at[:place], *range(at[place] + 1, at[place] + 1 + len(at) - place)
        return None

    def __reduce__(self) -> Any:
        return self._reduced(self._at)


class combinations_with_replacement(_Choosing):
    __slots__ = ()

    def _first(self) -> Any:
        return (0,) * self._length if self._pool or not self._length else None

    def _after(self, at: tuple[int, ...]) -> Any:
        for place in reversed(range(len(at))):
            if at[place] + 1 < len(self._pool):
                return at[:place] + (at[place] + 1,) * (len(at) - place)
        return None

    def __reduce__(self) -> Any:
        return self._reduced(self._at)


class permutations(_Choosing):
    __slots__ = ()

    def __new__(cls, iterable: Any, r: Any = None) -> Any:
        pool = tuple(iterable)
        return super().__new__(cls, pool, len(pool) if r is None else r)

    def _unused(self, at: tuple[int, ...]) -> list[int]:
        return sorted(set(range(len(self._pool))).difference(at))

    def _after(self, at: tuple[int, ...]) -> Any:
        free = self._unused(at)
        for place in reversed(range(len(at))):
            for rank, number in enumerate(free):
                if number > at[place]:
                    free[rank] = at[place]
                    return *at[:place], number, *free[:len(at) - place - 1]
            free.append(at[place])
        return None

    def __reduce__(self) -> Any:
        """The state has the order of the whole pool, and how many items each place has yet to show."""
        at = self._at or ()
        order = (*at, *self._unused(at))
        return self._reduced((order, tuple(sum(later >= number for later in order[place:])
                                           for place, number in enumerate(at))))

    def __setstate__(self, state: Any) -> None:
        self._at = tuple(state[0][:self._length])


class groupby(Resumable):
    __slots__ = ("_source", "_function", "_key", "_item", "_group_key", "_group")
    _key: Any
    _group_key: Any
    _group: Any

    def __new__(cls, iterable: Any, key: Any = None) -> Any:
        return cls._of(_source=iter(iterable), _function=key, _key=_END, _item=_END, _group_key=_END, _group=None)

    def _fetch(self) -> None:
        item = next(self._source)
        self._key, self._item = item if self._function is None else self._function(item), item

    def _is_in(self, key: Any) -> bool:
        return key is self._key or key is not _END and bool(key == self._key)

    def __next__(self) -> Any:
        self._group = None
        while self._key is _END or self._is_in(self._group_key):
            self._fetch()
        self._group_key = self._key
        return self._key, _grouper(self, self._key)

    def __reduce__(self) -> Any:
        made, state = (type(self), (self._source, self._function)), (self._key, self._item, self._group_key)
        return made if any(each is _END for each in state) else (*made, state)

    def __setstate__(self, state: Any) -> None:
        self._key, self._item, self._group_key = state


class _grouper(Resumable):
    __slots__ = ("_parent", "_key", "_mark")
    _parent: Any
    _key: Any
    _mark: Any

    def __new__(cls, parent: Any, key: Any, /) -> Any:
        mark = object()
        if isinstance(parent, groupby):  # A trial load gives it a dummy.
            parent._group = mark
        return cls._of(_parent=parent, _key=key, _mark=mark)

    def __next__(self) -> Any:
        parent = self._parent
        if parent._group is not self._mark:
            raise StopIteration
        if parent._item is _END:
            parent._fetch()
        if not parent._is_in(self._key):
            raise StopIteration
        item, parent._item, parent._key = parent._item, _END, _END
        return item

    def __reduce__(self) -> Any:
        return (type(self), (self._parent, self._key)) if self._parent._group is self._mark else (iter, ((),))


class _tee_dataobject:
    """Items that the copies of one iterator share, and the block that follows."""

    __slots__ = ("source", "items", "following")

    def __init__(self, source: Any, items: list[Any], following: Any) -> None:
        self.source, self.items, self.following = source, list(items), following

    def __reduce__(self) -> Any:
        return type(self), (self.source, list(self.items), self.following)


class _tee(Resumable):
    __slots__ = ("_block", "_at")
    _block: Any

    def __new__(cls, iterable: Any, /) -> Any:
        source = iter(iterable)
        if isinstance(source, _tee):
            return source.__copy__()
        return cls._of(_block=_tee_dataobject(source, [], None), _at=0)

    def __copy__(self) -> Any:
        return self._of(_block=self._block, _at=self._at)

    def __next__(self) -> Any:
        if self._at == _TEE_BLOCK:
            self._block.following = self._block.following or _tee_dataobject(self._block.source, [], None)
            self._block, self._at = self._block.following, 0
        if self._at == len(self._block.items):
            self._block.items.append(next(self._block.source))
        self._at += 1
        return self._block.items[self._at - 1]

    def __reduce__(self) -> Any:
        return type(self), ((),), (self._block, self._at)

    def __setstate__(self, state: Any) -> None:
        self._block, self._at = state


def tee(iterable: Any, n: Any = 2, /) -> tuple[Any, ...]:
    first = _tee(iterable)
    return tuple(first.__copy__() for _ in range(_size(n, "n")))


def install() -> None:
    """Puts them in place of Python's own, before the game or the library has taken those."""
    import itertools
    for each in (count, repeat, cycle, chain, islice, starmap, filterfalse, takewhile, dropwhile, compress, accumulate,
                 zip_longest, product, combinations, combinations_with_replacement, permutations, groupby, _grouper,
                 _tee_dataobject, _tee, tee):
        each.__module__ = "itertools"
        setattr(itertools, getattr(each, "__name__"), each)
