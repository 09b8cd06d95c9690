# The files in saves/ were made from this script by its testcase on Python 3.11, and those of ../format_2_python_3_14 on
# 3.14. They hold what differs between versions of Python. They are frozen: never make them again.
init python:
    import datetime, itertools, pathlib

    def make_iterators():
        return [itertools.count(3, 2), itertools.cycle("ab"), itertools.chain("a", "bcde"), itertools.repeat(1, 5),
                itertools.islice(itertools.count(), 1, 20, 3), itertools.product("ab", "cd"), itertools.tee("abcde")[0],
                itertools.combinations("abcd", 2), itertools.combinations_with_replacement("ab", 3),
                itertools.permutations("abc"), itertools.accumulate([1, 2, 3, 4], initial=5),
                itertools.zip_longest("a", "bcde", fillvalue=0), itertools.starmap(pow, [(2, 1), (2, 2), (2, 3), (2, 4)]),
                itertools.compress("abcde", [1, 0, 1, 1, 1]), itertools.takewhile(bool, [1, 2, 3, 4, 0, 5]),
                itertools.dropwhile(bool, [1, 0, 2, 3, 4]), itertools.filterfalse(None, [0, 1, "", (), None]),
                map(lambda pair: pair[0], itertools.groupby("aabccde")), iter(xrange(2, 20, 3)), reversed(xrange(5)),
                enumerate("abcd"), iter([1]), reversed([1]), iter("a"), iter((1,))]

    def make_functions():
        return [lambda: "inner" for _ in (lambda: [1])()] + [lambda: "last"]

    def step():
        for each in iterators:
            next(each, None)

    def have_taken(count):
        """Reading uses them up, which the rollback after it must undo."""
        return ([list(itertools.islice(each, 9)) for each in iterators]
                == [list(itertools.islice(each, count, count + 9)) for each in make_iterators()])

    def is_whole():
        return (have_taken(2) and [each() for each in functions] == ["inner", "last", 0, 1]
                and paths == [pathlib.Path("a/b"), pathlib.PureWindowsPath("c:/a")] and type(day) is datetime.datetime
                and note.twice() == 4 and type(note).__annotations__ == {"size": int} and level == 3)

    def is_one_line_back():
        return have_taken(1)

label start:
    python:
        iterators, day = make_iterators(), datetime.datetime.today()
        functions = make_functions() + [lambda number=number: number for number in range(2)]
        paths = [pathlib.Path("a/b"), pathlib.PureWindowsPath("c:/a")]
        level: int = 3

        class Note:
            size: int = 2

            def twice(self) -> int:
                return 2 * self.size

        note = Note()
        step()
    "One."
    $ step()
    "Two."

testcase make:
    advance
    $ renpy.save("1-1")
    assert eval (is_whole())
