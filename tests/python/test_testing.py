"""`emaki test` itself: suites, results, screenshots and reports. tests/games/test_steps has the steps that pass."""
import json
from xml.etree import ElementTree

from PIL import Image

from game_folder import BARE, GameTest

STORY = """
default color = "#00f"
default coins = 0
screen card():
    add Solid("#fff")
    add Solid(color) xysize (10, 10) pos (20, 30)
    textbutton "Begin" action NullAction() align (1.0, 1.0)
label start:
    show screen card
    pause
label crash:
    $ 1 / 0
"""


class TestingTest(GameTest):
    def setUp(self):
        super().setUp()
        self.write("bare.rpy", BARE)
        self.write("story.rpy", STORY)

    def results(self, tests, *arguments):
        """Sets `self.printed` to the lines that the game printed, and `self.messages` to the failures'."""
        self.write("tests.rpy", tests)
        result = self.emaki("test", "--json", *arguments)
        report = json.loads(result.stdout)
        self.assertEqual(result.returncode, 1 if report["findings"] else 0, result.stderr)
        self.printed = result.stderr.splitlines()
        self.messages = [f"{one['line']}: {one['message']}" for one in report["findings"]]
        return [(one["name"], one["result"]) for one in report["tests"]]


class Suites(TestingTest):
    def test_hooks_run_in_order_and_to_their_depth(self):
        results = self.results("""
            testsuite global:
                setup:
                    $ print("setup")
                before testsuite:
                    $ print("before suite")
                before testcase:
                    $ print("before case")
                after testcase:
                    depth 0
                    $ print("after own case")
                after testsuite:
                    $ print("after suite")
                teardown:
                    $ print("teardown")
                    exit
                testsuite shop:
                    after testcase:
                        $ print("after shop case")
                    testcase buy:
                        $ coins = 5
                    testcase closed:
                        enabled False
                        $ print("never")
                    testsuite inner:
                        testcase deep:
                            pass
                testsuite empty:
                    setup:
                        $ print("never")
                    testcase off:
                        enabled False
            testcase outside:
                assert eval coins == 5
        """)
        self.assertEqual(results, [("shop.buy", "passed"), ("shop.closed", "skipped"), ("shop.inner.deep", "passed"),
                                   ("empty.off", "skipped"), ("outside", "passed")])
        self.assertEqual(self.printed, ["setup", "before suite", "before case", "after shop case", "before case",
                                        "after shop case", "after suite", "before case", "after own case", "teardown"])

    def test_a_suite_goes_on_after_a_failure_or_a_crash_but_not_after_its_hook_fails(self):
        results = self.results("""
            testsuite rough:
                after testcase:
                    $ print("after")
                testcase wrong:
                    assert eval coins == 1
                    $ print("never")
                testcase crashes:
                    run Jump("crash")
                    pause 1
                testcase quits:
                    run Quit(confirm=False)
                    pause 1
                testsuite hooked:
                    before testcase:
                        assert False
                    teardown:
                        $ print("teardown")
                    testcase unplayed:
                        pass
                testcase last:
                    assert screen "card"
        """)
        self.assertEqual(results, [("rough.wrong", "failed"), ("rough.crashes", "failed"), ("rough.quits", "failed"),
                                   ("rough.hooked (before testcase)", "failed"), ("rough.hooked.unplayed", "skipped"),
                                   ("rough.last", "passed")])
        self.assertEqual(self.printed, ["after", "after", "after", "teardown", "after"])
        self.assertEqual(self.messages[:3], ["5: this is not true", "11: ZeroDivisionError: division by zero",
                                             "12: the game ended before this step"])

    def test_parameters_combine_and_stay_out_of_the_game(self):
        results = self.results("""
            testsuite sums:
                parameter coins = [1, 2]
                testcase add:
                    parameter (b, total) = [(1, 2), (coins, 2 * coins)]
                    xfail coins + b != total
                    assert eval all(coins + b == total for _ in "x")
            testcase fresh:
                parameter word = "ab"
                assert eval coins == 0
                $ coins += 1
        """)
        self.assertEqual(results, [
            ("sums[coins=1].add[b=1, total=2]", "passed"), ("sums[coins=1].add[b=1, total=2]", "passed"),
            ("sums[coins=2].add[b=1, total=2]", "xfailed"), ("sums[coins=2].add[b=2, total=4]", "passed"),
            ("fresh[word='a']", "passed"), ("fresh[word='b']", "passed")])

    def test_only_and_names_choose_tests(self):
        tests = """
            testcase plain:
                pass
            testsuite shop:
                testcase buy:
                    only True
                testcase sell:
                    pass
        """
        self.assertEqual(self.results(tests), [("plain", "skipped"), ("shop.buy", "passed"), ("shop.sell", "skipped")])
        self.assertEqual(self.results(tests, "shop.sell"), [("shop.sell", "passed")])

    def test_a_broken_test_spoils_only_itself(self):
        results = self.results("""
            testsuite mixed:
                testcase typo:
                    clik "Begin"
                testcase endless:
                    parameter n = __import__("itertools").count()
                testcase lucky:
                    xfail True
                testcase unseen:
                    click "Begn" timeout 1
                testcase waits:
                    advance until label strat
                testcase fine:
                    pass
            testcase dies:
                $ os._exit(0)
        """)
        self.assertEqual([result for _, result in results],
                         ["failed", "failed", "xpassed", "failed", "failed", "passed", "failed"])
        for message, words in zip(self.messages, ["Did you mean 'click'?", "limit of 10000", "expected to fail",
                                                  "Did you mean 'Begin'?", "no label 'strat'", "process ended"]):
            self.assertIn(words, message)


class Screenshots(TestingTest):
    def shoot(self, color, clauses="", *arguments):
        return self.results(f'testcase look:\n    $ color = "{color}"\n    screenshot "menus/card" {clauses}\n',
                            *arguments)[0][1]

    def files(self, folder):
        return sorted(path.name for path in folder.rglob("*.png"))

    def test_the_first_is_stored_and_a_change_is_drawn(self):
        stored = self.folder / "tests/screenshots/menus"
        self.assertEqual(self.shoot("#00f"), "passed")
        self.assertEqual(self.shoot("#0f0"), "failed")
        self.assertRegex(self.messages[0], "3: 100 pixels differ .*card.diff.png")
        with Image.open(stored / "card.diff.png") as difference, Image.open(stored / "card.new.png") as new:
            red = [(x, y) for y in range(180) for x in range(320) if difference.getpixel((x, y))[:3] == (255, 0, 0)]
            self.assertEqual((len(red), red[0], red[-1], new.getpixel((25, 35))[:3]),
                             (100, (20, 30), (29, 39), (0, 255, 0)))
        self.assertEqual(self.shoot("#0f0", "max_pixel_difference 99"), "failed")
        self.assertEqual(self.shoot("#0f0", "max_pixel_difference 0.002"), "passed")
        self.assertEqual(self.files(stored), ["card.png"])
        self.assertEqual(self.shoot("#0f0", "crop (20, 30, 12, 11)"), "failed")
        self.assertEqual(self.shoot("#0f0", "crop (20, 30, 12, 11)", "--overwrite-screenshots"), "passed")
        with Image.open(stored / "card.png") as card:
            self.assertEqual((card.size, card.getpixel((0, 0))[:3]), ((12, 11), (0, 255, 0)))

    def test_another_folder_keeps_the_game_s_as_it_is(self):
        shots = self.home / "shots"
        self.assertEqual(self.shoot("#00f", "", "--screenshots", shots), "passed")
        self.assertEqual((self.files(self.folder), self.files(shots)), ([], ["card.png"]))
        self.shoot("#00f")
        self.assertEqual(self.shoot("#0f0", "", "--screenshots", shots), "failed")
        self.assertEqual((self.files(self.folder), self.files(shots)), (["card.png"], ["card.diff.png", "card.png"]))

    def test_a_name_cannot_leave_the_folder(self):
        self.assertEqual(self.results('testcase look:\n    screenshot "a/../../b"\n'), [("look", "failed")])
        self.assertEqual(self.files(self.folder.parent), [])


class Reports(TestingTest):
    def test_text_and_junit(self):
        self.write("tests.rpy", """
            testcase good:
                description "Opens <b> & shuts"
            testcase bad:
                $ raise ValueError("<a href='x'>\\x07 & é")
            testcase off:
                enabled False
        """)
        result = self.emaki("test", "--junit", self.home / "out/results.xml")
        self.assertEqual((result.returncode, result.stdout),
                         (1, "ok   good: Opens <b> & shuts\nFAIL bad\nskip off\n1 passed, 1 failed, 1 skipped\n"))
        self.assertRegex(result.stderr, r"^tests.rpy:4:\d+: ValueError")
        suite = ElementTree.parse(self.home / "out/results.xml").find("testsuite")
        self.assertEqual([suite.get(count) for count in ("tests", "failures", "skipped")], ["3", "1", "1"])
        self.assertEqual([[child.tag for child in case] for case in suite], [[], ["failure"], ["skipped"]])
        self.assertIn("ValueError: <a href='x'>  & é", suite.find("testcase/failure").get("message"))
