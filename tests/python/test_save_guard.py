"""An honest save loads on another computer, and a dishonest one changes nothing."""
import io
import itertools
import pickle
import struct

from saved_game import SavedGameTest

STORY = """
init python:
    import collections

    class Thing:
        pass

    class Lamp:
        def __setstate__(self, state):
            vars(self).update(state)

    class Alarm:
        def __init__(self, *arguments):
            touch()

    def touch(*arguments):
        open(os.path.join(config.savedir, "marker"), "w")

    def is_untouched():
        getattr(config, "name")
        return (config.name == "" and style.default.size != 99 and ann.name == "Ann" and gold == 1 and shelf == [1]
                and not os.path.exists(os.path.join(config.savedir, "marker")))

define ann = Character("Ann")
define shelf = [1]
default gold = 1
label start:
    "Open the door, eval, exec, system."
"""


def named(module, name):
    return b"".join(pickle.SHORT_BINUNICODE + bytes([len(part)]) + part.encode()
                    for part in (module, name)) + pickle.STACK_GLOBAL


def plain(value):
    """The steps that push a value."""
    buffer = io.BytesIO()
    pickler = pickle.Pickler(buffer, 4)
    pickler.fast = True
    pickler.dump(value)
    return buffer.getvalue()[2:-1]


def call(maker, *arguments):
    return maker + pickle.MARK + b"".join(arguments) + pickle.TUPLE + pickle.REDUCE


def new(kind, state=None):
    return kind + pickle.EMPTY_TUPLE + pickle.NEWOBJ + (state + pickle.BUILD if state else b"")


def table(**fields):
    return pickle.EMPTY_DICT + b"".join(plain(name) + value + pickle.SETITEM for name, value in fields.items())


class Record:
    """Of format 2: see docs/save_format.md."""

    def __init__(self, kind, *head, parts=None):
        self.kind, self.head, self.parts = kind, head, parts


def recipe(*head, state=None, parts=()):
    return Record(12, *head, parts=[*parts, *([(15, [state])] if state else [])])


def number(value):
    return bytes([value]) if value < 128 else bytes([value & 127 | 128]) + number(value >> 7)


def graph(*roots):
    records = [Record(7, *root) for root in (*roots, ())]

    def value(item):
        if item is None or isinstance(item, (int, float)):
            return b"\2" if item is None else number(item * 8 + 1) if isinstance(item, int) else (
                b"\3" + struct.pack("<d", item))
        if not any(item is each for each in records):
            records.append(item)
        return number(4 * next(at for at, each in enumerate(records) if each is item))

    data = b"G"
    for item in records:
        if isinstance(item, str):
            data += b"\0" + number(len(item)) + item.encode()
            continue
        if not isinstance(item, Record):
            items = itertools.chain(*item.items()) if isinstance(item, dict) else item
            item = Record({tuple: 4, list: 8, dict: 9}[type(item)], *items)
        data += bytes([item.kind]) + number(len(item.head))
        if item.parts is not None:
            data += number(len(item.parts)) + b"".join(bytes([part]) + number(len(row)) for part, row in item.parts)
        data += b"".join(map(value, itertools.chain(item.head, *(row for _, row in item.parts or ()))))
    return data


def name(module, word):
    return recipe("global", module, word)


def make(module, word, *arguments, state=None):
    return recipe("call", None, name(module, word), *arguments, state=state)


class SaveGuardTest(SavedGameTest):
    def setUp(self):
        super().setUp()
        self.write("script.rpy", STORY)
        self.steps('$ renpy.save("good")')

    def assert_refused(self, states, **entries):
        for at, state in enumerate(states):
            self.rewrite("good", at, state=state, **entries)
        self.steps("".join(f"""
            $ renpy.load("{at}")
            click "Yes"
            $ assert message().startswith("The save cannot be loaded") and is_untouched(), ({at}, message())
            click "OK"
            """ for at in range(len(states))))

    def test_pickles_of_format_1_call_nothing(self):
        code = plain("touch()")
        evaluate = named("emaki.extras.functions", "eval")
        thing = named("store", "Thing")
        bomb = call(named("collections", "defaultdict"), call(named("functools", "partial"), evaluate, code))
        chain = new(named("collections", "ChainMap"),
                    table(maps=pickle.EMPTY_LIST + bomb + pickle.APPEND + plain({"key": 1}) + pickle.APPEND))
        restyle = table(name=plain("default")) + table(__class__=named("emaki.display.style", "Style"), size=plain(99))
        attempts = [
            call(named("builtins", "eval"), code),
            named("builtins", "eval"),
            named("os", "system"),
            call(evaluate, code),
            call(named("store", "touch")),
            call(named("store", "Alarm")),
            named("store", "os"),
            named("store", "touch.__globals__"),
            named("random", "_os"),
            named("emaki.state.disk", "os.remove"),
            call(named("emaki.state.naming", "module"), plain("subprocess")),
            call(named("emaki.state.naming", "method"), new(thing), plain("__setattr__")),
            call(call(named("functools", "partial"), evaluate, code)),
            new(thing, restyle + pickle.TUPLE2),
            new(named("store", "Lamp"), chain),
            named("emaki.config", "config") + plain({"name": "changed"}) + pickle.BUILD,
            call(named("emaki.state.naming", "defined"), plain(""), plain("ann")) + plain({"name": "x"}) + pickle.BUILD,
            call(named("collections", "OrderedDict"), chain),
            call(named("builtins", "set"), call(named("builtins", "range"), plain(10 ** 12))),
            call(named("builtins", "bytearray"), plain(10 ** 12)),
            pickle.GLOBAL + b"store\ntouch\n",
        ]
        self.assert_refused([pickle.PROTO + b"\5" + each + pickle.STOP for each in attempts], format=b"1")

    def test_recipes_call_nothing(self):
        touch, thing, evaluate = name("store", "touch"), name("store", "Thing"), recipe("engine", "eval")
        action = Record(11, recipe("engine", "Function"),
                        parts=[(2, [dict(callable=touch, args=(), kwargs={}, update_screens=0)])])

        def read_through(factory):
            hiding = recipe("new", name("collections", "defaultdict"), state=(None, None, None, None, factory))
            chain = Record(11, name("collections", "ChainMap"), parts=[(2, [{"maps": [hiding, {"key": 1}]}])])
            return make("collections", "OrderedDict", chain)

        attempts = [
            recipe("call", thing, touch),
            recipe("call", name("store", "Alarm"), name("store", "Alarm")),
            recipe("call", None, evaluate, "touch()"),
            recipe("call", name("enum", "Enum"), name("builtins", "getattr"), recipe("module", "random"), "_os"),
            recipe("new", thing, state=({}, None, None, touch)),
            recipe("new", thing, state=((None, {"__class__": recipe("engine", "Style")}),)),
            recipe("inherit", name("store", "Alarm")),
            recipe("engine", "config", parts=[(2, [{"name": "changed"}])]),
            recipe("variables", "", parts=[(1, ["gold", 2])]),
            recipe("call", None, name("builtins", "iter"), recipe("method", recipe("engine", "Style"), "clear"), 0,
                   state=(None, (1,))),
            make("builtins", "set", make("builtins", "map", evaluate, ["touch()"])),
            make("builtins", "set", make("builtins", "map", make("operator", "methodcaller", "clear"), [[1]])),
            make("builtins", "set", make("itertools", "count")),
            make("itertools", "product", make("builtins", "range", 10 ** 12)),
            make("itertools", "permutations", (), 10 ** 9),
            make("fractions", "Fraction", "1e999999999"),
            read_through(action),
            read_through(touch),
            Record(10, Record(11, recipe("class", name("builtins", "type"), "store", "Key", (thing,), None,
                                         state={"__hash__": action}), parts=[])),
            recipe("function", "os", ("os", "getenv", (), 0, 0, 0, 1)),
            recipe("method", make("pathlib", "Path", "a"), "unlink"),
            recipe("module", "antigravity"),
        ]
        self.assert_refused([graph(("variable", "", "gold", each)) for each in attempts])

    def test_a_key_that_would_take_for_ever_to_hash_is_refused(self):
        wide = deep = ()
        for _ in range(60):
            wide = (wide, wide)
        for _ in range(6000):
            deep = (deep,)
        for at, key in enumerate((wide, deep)):
            self.rewrite("good", at, state=graph(("variable", "", "gold", Record(10, key))))
            self.steps(f'$ renpy.load("{at}")\nclick "Yes"\nassert eval ("nested too deeply" in message())')

    def test_a_save_may_name_what_the_scripts_name(self):
        self.write("script.rpy", """
            init python:
                import logging, shutil as tools
                from xml.etree import ElementTree
            screen door(on_click):
                textbutton "Knock" action on_click
            label start:
                show screen door(Function(renpy.music.stop))
                $ held = [Function(setattr, store, "gold", 2), os.remove, tools.copy, logging.getLogger("game"), tools]
                $ tree = ElementTree.fromstring("<a><b/></a>")
                "One."
                "Two."
            """)
        self.assertNotIn("warning", self.steps('advance\n$ renpy.save("1-1")'))
        (self.saves / "signing_key").unlink()
        self.assertNotIn("warning", self.steps("""
            $ renpy.load("1-1")
            click "Yes"
            run held[0]
            assert eval (gold == 2 and held[1:] == [os.remove, tools.copy, logging.getLogger("game"), tools])
            assert eval (line() == "Two." and tree[0].tag == "b" and renpy.can_rollback())
            """))
