"""Saves are never lost."""
import pathlib
import resource
import shutil
import signal
import subprocess
import sys

from game_folder import EMAKI, ROOT
from saved_game import SavedGameTest

STORY = """
default gold = 1
label start:
    "One."
    $ gold = 2
    "Two."
"""


class SaveSafetyTest(SavedGameTest):
    def setUp(self):
        super().setUp()
        self.write("script.rpy", STORY)

    def test_a_kill_at_any_moment_leaves_the_old_save_or_the_new(self):
        result = subprocess.run([sys.executable, ROOT / "tests/soak/kills.py", "--emaki", EMAKI, "--kills", "200"],
                                env=self.environment, capture_output=True, text=True)
        self.assertEqual(result.returncode, 0, result.stdout + result.stderr)
        self.assertIn("200 kills lost nothing", result.stdout)

    def test_what_earlier_loads_have_read_is_let_go(self):
        self.assert_passes("""
            init python:
                import gc
                class Book:
                    def __init__(self):
                        self.pages = list(range(10000))
                def books():
                    gc.collect()
                    return sum(type(each) is Book for each in gc.get_objects())
            default book = Book()
            label start:
                "One."
            testcase loads:
                $ renpy.save("slot")
                $ [renpy.get_save_data("slot") and None for _ in range(20)]
                assert eval books() == 1
            """ + """    $ renpy.load("slot")
            """ * 20 + """    assert eval books() < 8
            """)

    def test_a_file_system_that_refuses_times_locks_and_syncing_still_saves(self):
        self.write("refusing.rpy", """
            python early:
                import errno, fcntl

                def refuse(*arguments, **named):
                    raise OSError(errno.ENOTSUP, "Operation not supported")

                os.utime = os.fsync = os.chmod = fcntl.flock = refuse
            """)
        self.assertNotIn("warning", self.steps('advance\n$ persistent.won = True\n$ renpy.save("1-1")'))
        self.steps('$ renpy.load("1-1")\nassert eval (gold == 2 and persistent.won)')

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
        middle = whole.index(b"state") + 60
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

    def test_a_state_over_the_limit_is_refused(self):
        self.steps('$ renpy.save("good")')
        self.rewrite("good", "large", state=bytes((256 << 20) + 1))
        self.steps('$ renpy.load("large")\nassert eval ("256 MB" in message())')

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
