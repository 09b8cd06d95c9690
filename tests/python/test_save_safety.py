"""Saves are never lost, always possible, and safe to share."""
import io
import pathlib
import pickle
import resource
import shutil
import signal
import zipfile

from saved_game import SavedGameTest

STORY = """
default gold = 1
label start:
    "One."
    $ gold = 2
    "Two."
"""


def named(module, name):
    return b"".join(pickle.SHORT_BINUNICODE + bytes([len(part)]) + part.encode()
                    for part in (module, name)) + pickle.STACK_GLOBAL


def plain(value):
    """The steps that push a value."""
    buffer = io.BytesIO()
    pickler = pickle.Pickler(buffer, 3)
    pickler.fast = True
    pickler.dump(value)
    return buffer.getvalue()[2:-1]


def call(maker, *arguments):
    return maker + pickle.MARK + b"".join(arguments) + pickle.TUPLE + pickle.REDUCE


class SaveSafetyTest(SavedGameTest):
    def setUp(self):
        super().setUp()
        self.write("script.rpy", STORY)

    def rewrite(self, source, target, **entries):
        with zipfile.ZipFile(self.slot(source)) as old:
            contents = {name: old.read(name) for name in old.namelist()}
        with zipfile.ZipFile(self.slot(target), "w", zipfile.ZIP_DEFLATED, compresslevel=1) as new:
            for name, data in contents.items():
                new.writestr(name, entries.get(name.partition(".")[0], data))

    def test_a_kill_at_any_moment_leaves_the_old_save_or_the_new(self):
        # Each copy of the process saves for ever, and is killed after a random time.
        self.write("script.rpy", """
            default pages = [list(range(2000))]
            init python:
                import itertools, random, signal

                def kill_while_saving(times):
                    dice, rewritten = random.Random(1), 0
                    for attempt in range(times):
                        began = time.perf_counter()
                        renpy.save("slot", "old")
                        seconds = time.perf_counter() - began
                        child = os.fork()
                        if child == 0:
                            signal.signal(signal.SIGALRM, signal.SIG_DFL)
                            signal.setitimer(signal.ITIMER_REAL, dice.uniform(0.0001, 3 * seconds))
                            while True:
                                renpy.save("slot", "new")
                        dice.random()
                        assert os.WTERMSIG(os.waitpid(child, 0)[1]) == signal.SIGALRM
                        assert renpy.get_save_data("slot")["pages"] == pages, attempt
                        rewritten += renpy.slot_json("slot")["_save_name"] == "new"
                    return rewritten
            label start:
                "One."
            """)
        self.steps("""
            $ renpy.take_screenshot()
            assert eval (0 < kill_while_saving(200) < 200)
            $ renpy.load("slot")
            assert "One."
            """)

    def test_a_full_disk_keeps_the_old_save_and_tells_the_player(self):
        self.steps('$ renpy.save("1-1")')
        before = self.slot("1-1").read_bytes()

        def fill_disk():
            signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
            resource.setrlimit(resource.RLIMIT_FSIZE, (len(before) // 2,) * 2)

        self.environment["MESA_SHADER_CACHE_DISABLE"] = "true"
        self.steps("""
            advance
            run FileSave(1, confirm=False, action=SetVariable("gold", 99))
            assert eval ("could not be saved" in message() and gold == 2)
            click "OK"
            $ renpy.load("1-1")
            assert "One."
            """, preexec_fn=fill_disk)
        self.assertEqual(self.slot("1-1").read_bytes(), before)
        self.assertEqual(self.leftovers(), [])

    def test_a_damaged_save_shows_as_damaged_and_harms_nothing(self):
        self.steps('$ renpy.save("1-1")')
        whole = self.slot("1-1").read_bytes()
        self.slot("1-2").write_bytes(whole[:len(whole) // 2])
        self.slot("1-3").write_bytes(b"")
        middle = whole.index(b"state.pickle") + 60
        self.slot("1-4").write_bytes(whole[:middle] + bytes([whole[middle] ^ 1]) + whole[middle + 1:])
        self.rewrite("1-1", "1-5", format=b"999")
        self.steps("""
            advance
            assert eval ([FileTime(n) == "Damaged save" for n in range(1, 7)] == [False, True, True, True, True, False])
            assert eval (renpy.newest_slot() == "1-1" and not renpy.can_load("1-4"))
            run FileLoad(4)
            assert eval (message() == "The save is damaged." and gold == 2 and line() == "Two.")
            run FileLoad(5)
            assert eval ("newer version" in message())
            $ renpy.load("1-1")
            assert eval (line() == "One." and gold == 1)
            """)

    def test_a_save_from_another_computer_asks_first(self):
        self.steps('advance\n$ renpy.save("1-1")')
        (self.saves / "signing_key").unlink()
        self.steps("""
            $ renpy.load("1-1")
            assert "another computer"
            click "No"
            assert eval (gold == 1 and renpy.get_save_data("1-1") is None)
            $ renpy.load("1-1")
            click "Yes"
            assert eval (gold == 2)
            """)

    def test_loading_calls_nothing(self):
        marker = self.home / "marker"
        code = plain(f"open({str(marker)!r}, 'w')")
        evaluate = named("emaki.stores", "evaluate")
        empty = named("store", "Thing") + pickle.EMPTY_TUPLE + pickle.NEWOBJ

        def with_attribute(name):
            return empty + pickle.EMPTY_DICT + plain(name) + evaluate + pickle.SETITEM + pickle.BUILD

        bomb = call(named("collections", "defaultdict"), call(named("functools", "partial"), evaluate, code))
        chain = call(named("collections", "ChainMap"), bomb, plain({"key": 1}))
        huge = call(named("builtins", "range"), plain(10 ** 12))
        attempts = [
            call(named("builtins", "eval"), code),
            call(evaluate, code),
            call(named("store", "touch")),
            named("store", "os"),
            named("store", "touch.__globals__"),
            named("emaki.state.disk", "os.remove"),
            call(named("emaki.state.naming", "module"), plain("os")),
            call(named("emaki.state.naming", "method"), empty, plain("__setattr__")),
            call(call(named("functools", "partial"), evaluate, code)),
            with_attribute("__setstate__") + code + pickle.BUILD,
            with_attribute("append") + code + pickle.APPEND,
            named("emaki.config", "config") + plain({"name": "changed"}) + pickle.BUILD,
            call(named("collections", "OrderedDict"), chain),
            call(named("builtins", "set"), huge),
            call(named("builtins", "bytearray"), plain(10 ** 12)),
        ]
        self.write("things.rpy", f"""
            init python:
                class Thing:
                    pass

                def touch():
                    open({str(marker)!r}, "w")
            """)
        self.steps('$ renpy.save("good")')
        for number, attempt in enumerate(attempts):
            self.rewrite("good", number, state=pickle.PROTO + b"\5" + attempt + pickle.STOP)
        self.steps("".join(f"""
            $ renpy.load("{number}")
            click "Yes"
            assert eval (message().startswith("The save cannot be loaded") and config.name == "")
            click "OK"
            """ for number in range(len(attempts))))
        self.assertFalse(marker.exists())

    def test_a_state_over_the_limit_is_refused(self):
        self.steps('$ renpy.save("good")')
        self.rewrite("good", "large", state=bytes((256 << 20) + 1))
        self.steps('$ renpy.load("large")\nassert eval ("256 MB" in message())')

    def test_what_cannot_be_saved_is_left_out_and_named(self):
        self.write("script.rpy", """
            default gold = 1
            label start:
                python:
                    import datetime, decimal
                    log = open(os.devnull)
                    rule = lambda: 1
                    shop.mixed = {"kept": [datetime.date(2020, 1, 2), decimal.Decimal("1.5")], "lost": iter("ab")}
                    chain = None
                    for gold in range(50000):
                        chain = [chain]
                "One."
            init python in shop:
                pass
            """)
        output = self.steps('$ renpy.save("1-1")')
        for told in ("out the variable 'log'", "out the variable 'rule'", "part of the variable 'shop.mixed'",
                     "'chain': it is nested too deeply"):
            self.assertIn(told, output)
        self.write("script.rpy", 'init python in shop:\n    pass\nlabel start:\n    "One."\n')
        self.steps("""
            $ renpy.load("1-1")
            assert eval (gold == 49999 and not hasattr(store, "log") and shop.mixed["lost"] is None)
            assert eval (shop.mixed["kept"] == [datetime.date(2020, 1, 2), decimal.Decimal("1.5")])
            """)

    def test_a_slot_name_stays_in_the_folder(self):
        self.steps('$ renpy.save("../../out")\nassert eval (renpy.list_slots() == ["../../out"])')
        self.assertEqual([path.parent for path in self.home.parent.rglob("*.save")], [self.saves])

    def test_saves_of_every_format_still_open(self):
        for sample in pathlib.Path(__file__).parent.glob("saves/format_*"):
            with self.subTest(sample.name):
                shutil.rmtree(self.saves, ignore_errors=True)
                shutil.copytree(sample / "saves", self.saves)
                shutil.copy(sample / "script.rpy", self.folder)
                self.steps('$ renpy.load("1-1")\nclick "Yes"\nassert eval (is_whole())\n'
                           'keysym "rollback"\nassert eval (is_one_line_back())')
        self.assertTrue(self.slot("1-1").exists())
