# Every kind of thing that a save must hold. A kind is made empty, and then filled, so that it can be part of a cycle.
init python:
    import array, collections, dataclasses, datetime, decimal, enum, fractions, functools, io, itertools, operator
    import pathlib, random, re, string, types, uuid
    from loose import parts

    class Plain(object):
        def method(self):
            return self.tag

    class Slotted(python_object):
        __slots__ = ("tag", "a", "b", "unset")

    class Named(object):
        def __hash__(self):
            return hash(self.tag)

        def __eq__(self, other):
            return type(other) is type(self) and self.tag == other.tag

    class NamedWithState(Named):
        def __getstate__(self):
            return [self.tag, {name: value for name, value in vars(self).items() if name != "tag"}]

        def __setstate__(self, state):
            self.tag = state[0]
            vars(self).update(state[1])

    class Copying(object):
        """Its state is derived from what it holds."""

        def __getstate__(self):
            state = self.__dict__
            state["bag"] = tuple(state.pop("bag"))
            return state

        def __setstate__(self, state):
            vars(self).update(state, bag=list(state["bag"]))

    def remake(tag):
        made = Reduced.__new__(Reduced)
        made.tag = tag
        return made

    class Reduced(object):
        def __reduce__(self):
            return remake, (self.tag,), vars(self)

    class NeedsArguments(object):
        def __new__(cls, needed):
            return super().__new__(cls)

    class Log(list):
        def __init__(self, tag):
            self.tag = tag

        def append(self, item):
            raise AssertionError("only the game may call this")

    class Table(dict):
        def __init__(self, tag):
            self.__dict__ = self
            self.tag = tag

    class Tally(collections.defaultdict):
        def __init__(self, tag):
            super().__init__(list)
            self.tag = tag

    class Order(collections.OrderedDict):
        def __init__(self, tag):
            self.tag = tag

    class Trail(collections.deque):
        def __init__(self, tag):
            super().__init__(maxlen=5)
            self.tag = tag

    class Club(set):
        def __init__(self, tag):
            self.tag = tag

    class Pair(tuple):
        def __new__(cls, first, second):
            return super().__new__(cls, (first, second))

    class Word(str):
        def __new__(cls, first, second):
            return super().__new__(cls, first + second)

    class Coins(int):
        def __new__(cls):
            return super().__new__(cls, 7)

    class Day(datetime.date):
        def __new__(cls, number):
            return super().__new__(cls, 2020, 1, number)

    class Mishap(Exception):
        def __init__(self, who, why):
            super().__init__(f"{who}: {why}")
            self.who = who

    class Mood(enum.Flag):
        CALM = 1
        SHY = 2

    @dataclasses.dataclass(frozen=True)
    class Key:
        tag: str

    Spot = collections.namedtuple("Spot", "x y")

    def first(*things, **named):
        return things[0]

    def closures(held):
        def get():
            return held

        def put(value, spare=held):
            nonlocal held
            held = value

        return get, put

    def tagged(kind, tag):
        made = kind.__new__(kind, 1) if kind is NeedsArguments else kind()
        made.tag = tag
        if kind is Copying:
            made.bag = []
        return made

    SHELLS = [lambda tag, kind=kind: tagged(kind, tag) for kind in (
        Plain, Slotted, Named, NamedWithState, Copying, Reduced, NeedsArguments, types.SimpleNamespace)]
    SHELLS += [Log, Table, Tally, Order, Trail, Club, parts.Gear]
    SHELLS += [lambda tag, kind=kind: kind() for kind in (
        list, list, dict, dict, set, collections.deque, collections.OrderedDict, collections.Counter,
        collections.UserDict, collections.UserList, lambda: collections.defaultdict(lambda: 0))]

    # These take what they hold when they are made.
    WRAPPERS = [
        lambda a, b: (a, b), lambda a, b: ((a,), b), Pair, Spot, lambda a, b: closures(a),
        lambda a, b: lambda: (a, b), lambda a, b: parts.make_counter(a), lambda a, b: functools.partial(first, a, key=b),
        lambda a, b: Function(first, a), lambda a, b: iter([a, b, 3]), lambda a, b: iter((a, b)),
        lambda a, b: reversed([a, b]), lambda a, b: enumerate([a, b]), lambda a, b: zip([a, 1], "xyz"),
        lambda a, b: map(first, [a, b]), lambda a, b: filter(lambda each: each != 1, [1, 2, 1, 3]),
        lambda a, b: iter({1: a, 2: b}.values()), lambda a, b: iter({1: a, 2: b}.items()),
        lambda a, b: itertools.cycle([a, b]), lambda a, b: itertools.chain([a], (b, 1)), lambda a, b: itertools.repeat(a, 3),
        lambda a, b: itertools.islice(itertools.count(5), 1, 9, 2), lambda a, b: itertools.product([a, b], "xy"),
        lambda a, b: itertools.combinations([a, b, 1], 2), lambda a, b: itertools.permutations([a, b, 1]),
        lambda a, b: itertools.zip_longest([a], [b, 1], fillvalue=0), lambda a, b: itertools.accumulate([1, 2, 3]),
        lambda a, b: itertools.starmap(first, [(a,), (b,)]), lambda a, b: itertools.compress([a, b], [0, 1]),
        lambda a, b: itertools.takewhile(bool, [1, 2, 0]), lambda a, b: itertools.dropwhile(bool, [1, 0, 2]),
        lambda a, b: [a].append, lambda a, b: {1: a}.keys(), lambda a, b: slice(a, b), lambda a, b: KeyError(a),
        lambda a, b: collections.ChainMap({1: a}, {2: b}), lambda a, b: types.MethodType(first, [a]),
    ]

    LEAVES = [lambda value=value: value for value in (
        None, True, 0, -3, 2 ** 70, -2 ** 61, 0.1, float("inf"), 2j, "", "naïve ☺", "\ud800", b"\0\xff", Ellipsis,
        NotImplemented, len, setattr, int, type(None), math.floor, operator.add, str.upper, os.path.join, Plain,
        Plain.method, Mood.CALM | Mood.SHY, Mood.SHY, math, store, renpy.random.randint, random.choice, renpy.music.stop,
        time.time, renpy.notify, ui.text, Text, persistent, dissolve)]
    LEAVES += [
        lambda: xrange(1, 9, 2), lambda: iter(xrange(5)), lambda: iter("aé"), lambda: bytearray(b"ab"), Coins,
        lambda: array.array("d", [1.5]), lambda: random.Random(3), lambda: Word("a", "b"), lambda: Day(3),
        lambda: Mishap("Ann", "late"), lambda: Key("k"), lambda: decimal.Decimal("1.50"), lambda: fractions.Fraction(1, 3),
        lambda: datetime.datetime(2020, 1, 2, tzinfo=datetime.timezone.utc), lambda: pathlib.Path("a/b"),
        lambda: pathlib.PureWindowsPath("c:/a"), lambda: re.compile("a+", re.I), lambda: uuid.UUID(int=5),
        lambda: operator.itemgetter(1), lambda: operator.methodcaller("strip"), lambda: string.Template("$a"),
        lambda: io.StringIO("text"), lambda: time.gmtime(0), lambda: Solid("#123"), lambda: absolute(1.5),
    ]
