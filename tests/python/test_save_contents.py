"""What a save holds of the engine's own objects, of functions, and of what cannot be kept."""
import json
import zipfile

from saved_game import SavedGameTest

# One of each kind of thing that a story may put in a variable, or hand to a screen.
STOCK = """
init python:
    def stock():
        return [
            style.default, Text("a", style=style.say_label), AudioData(b"RIFF", "a.wav"), Color("#123"), absolute(1.5),
            position(1, 0.5), im.matrix.hue(20), im.scale("a.png", 2, 2, xalign=0.5), SepiaMatrix(), Matrix.identity(),
            SetVariable("gold", 2), ToggleField(persistent, "flag"), IncrementScreenVariable("n"),
            Confirm("Sure?", Quit()), Function(renpy.notify, "a"), Preference("text speed"), Preference("skip", "all"),
            VariableValue("gold", 9), VariableInputValue("name"), FileSave(1), Skip(),
            Play("music", "a.ogg"), Language(None), ShowMenu("save"), Replay("start"),
            Composite((2, 2), (0, 0), "a.png"), ConditionSwitch("True", "a.png"), DynamicImage("[name]"), Movie(),
            Transform(Solid("#000"), rotate=3), Fade(1, 0, 1), CropMove(1), MoveTransition(1), SnowBlossom("a.png"),
            Dissolve(1, time_warp=_warper.ease), VBox(Null(), Bar(1, 0)), renpy.audio.filter.Reverb(),
            Alpha(0, 1, 2), Frame("a.png", Borders(1, 2, 3, 4)),
        ]

    def unstock():
        return [Character("A", who_style=style.say_label), ui.adjustment(3, 1), Drag(Null()), Tooltip("a"),
                FontGroup().add("a.ttf", None, None), Style("default"), SpriteManager(), renpy.random.Random(1)]

label start:
    $ equal, others = stock(), unstock()
    $ renpy.context().chapter = 2
    "One."
"""

CHECKS = """
    $ assert [was for was, now in zip(stock(), equal) if was != now] == []
    $ assert list(map(type, others)) == list(map(type, unstock()))
    assert eval (equal[2].data == b"RIFF" and others[0].who_args["style"] == style.say_label)
    assert eval (renpy.context().chapter == 2)
"""


class SaveContentsTest(SavedGameTest):
    def test_stock_objects_come_back_here_and_on_another_computer(self):
        self.write("script.rpy", STOCK)
        self.assertNotIn("leaves out", self.steps('$ renpy.save("1-1")'))
        self.write("script.rpy", STOCK.replace("stock(), unstock()", "0, 0").replace("chapter = 2", "page = 0"))
        self.steps('    $ renpy.load("1-1")' + CHECKS)
        (self.saves / "signing_key").unlink()
        self.steps('    $ renpy.load("1-1")\n    click "Yes"' + CHECKS)

    def test_a_deque_is_saved_past_its_class_s_own_iteration(self):
        self.write("script.rpy", """
            init python:
                import collections
                class NewestFirst(collections.deque):
                    def __iter__(self):
                        return reversed(self)
            default notes = NewestFirst([1, 2, 3])
            label start:
                "One."
            """)
        self.steps('$ renpy.save("1-1")')
        self.steps('$ renpy.load("1-1")\nassert eval (list(notes) == [3, 2, 1])')

    def test_a_store_that_only_the_story_names_is_loaded_in_a_later_run(self):
        self.write("script.rpy", """
            label start:
                "One."
                python in shop:
                    gold = 5
                "Two."
            """)
        self.steps('advance\n$ renpy.save("1-1")')
        self.steps('$ renpy.load("1-1")\nassert eval (shop.gold == 5)')

    def test_what_a_screen_s_arguments_lose_is_reported(self):
        self.write("script.rpy", """
            screen sign(action):
                null
            label start:
                show screen sign((each for each in "ab"))
                "One."
            """)
        self.assertIn("leaves out part of what is shown", self.steps('$ renpy.save("1-1")'))

    def test_what_cannot_be_kept_is_named_and_its_default_runs_again(self):
        self.write("script.rpy", """
            default log = open(os.devnull)
            default write = log.write
            default bag = {"kept": 1, "lost": (each for each in "ab")}
            label start:
                python:
                    chain = None
                    for depth in range(50000):
                        chain = [chain]
                "One."
                "Two."
            """)
        output = self.steps('advance\n$ renpy.save("1-1")')
        for told in ("out the variable 'log'", "part of the variable 'bag'"):
            self.assertIn(told, output)
        self.steps("""
            $ renpy.load("1-1")
            assert eval (not log.closed and write.__self__ is log and bag == {"kept": 1, "lost": None})
            assert eval (depth == 49999 and type(chain[0][0]) is list)
            keysym "rollback"
            assert eval (line() == "One." and not log.closed)
            """)

    def test_explore_reports_what_a_save_would_leave_out(self):
        self.write("script.rpy", """
            default log = open(os.devnull)
            label start:
                "One."
                $ fine = lambda: 1
                "Two."
                $ cards = (each for each in "ab")
                "Three."
            """)
        errors = json.loads(self.emaki("explore", "--json").stdout)["errors"]
        self.assertEqual([(each["kind"], each["line"]) for each in errors], [("unsaved", 1), ("unsaved", 6)])
        self.assertIn("'cards'", errors[1]["message"])

    def test_nosave_is_honoured(self):
        self.write("script.rpy", """
            init python:
                class Lamp(renpy.Displayable):
                    nosave = ["cache"]

                    def after_setstate(self):
                        self.cache = "made again"
            label start:
                $ lamp = Lamp()
                $ lamp.cache, lamp.oil = open(os.devnull), 1
                "One."
                $ lamp.cache, lamp.oil = open(os.devnull), 2
                "Two."
            """)
        self.assertNotIn("warning", self.steps('advance\n$ renpy.save("1-1")'))
        self.steps('$ renpy.load("1-1")\nkeysym "rollback"\nassert eval ((lamp.cache, lamp.oil) == ("made again", 1))')

    def test_functions_and_classes_of_the_story_are_found_in_an_updated_game(self):
        story = """
            init python:
                def adder(amount):
                    {}
                    return lambda number: number + amount

            screen sign(word):
                default shout = lambda: word.upper()
                text shout()

            label start:
                show screen sign("stop")
                python:
                    rules = [lambda: "a", lambda: "b", adder(2)]

                    class Pet(object):
                        legs = 4

                        def __init__(self):
                            super().__init__()

                        name = property(lambda self: "Rex")

                    def bark(times=2):
                        return "{}" * times
                    pet = Pet()
                python hide:
                    own = 5
                    store.hidden = lambda: own
                "One."
            """
        self.write("script.rpy", story.format("pass", "Wuff"))
        self.assertNotIn("warning", self.steps('$ renpy.save("1-1")'))
        self.assertNotIn(b"Wuff", zipfile.ZipFile(self.slot("1-1")).read("state"))
        self.write("script.rpy", story.format("spare = lambda number: amount", "Woof"))
        checks = """
            assert "STOP"
            assert eval ((rules[0](), rules[1](), rules[2](1), bark(), hidden()) == ("a", "b", 3, "WoofWoof", 5))
            assert eval (type(pet) is Pet and (pet.legs, Pet().name) == (4, "Rex"))
            """
        self.steps('            $ renpy.load("1-1")' + checks)
        (self.saves / "signing_key").unlink()
        self.steps('            $ renpy.load("1-1")\n            click "Yes"' + checks)

    def test_a_function_that_an_update_has_changed_or_removed_leaves_the_save_whole(self):
        story = """
            init python:
                def greeter(word, mark):
                    return lambda: {}

            default spare = {}
            screen sign():
                {}
            label start:
                show screen sign
                $ rules, greet = [{}lambda n: n + 1, lambda n: n - 1], greeter("Hi", "!")
                $ import collections
                $ names = collections.OrderedDict(a=1).keys()
                "One."
            """
        self.write("script.rpy", story.format("word + mark", "lambda: 1", "default tick = lambda: 2", ""))
        self.assertNotIn("warning", self.steps('$ renpy.save("1-1")'))
        self.write("script.rpy", story.format("word", "5", "null", "lambda n: 0, "))
        self.assertIn("no longer has the function '<lambda>'", self.steps("""
            $ renpy.load("1-1")
            assert eval (([rule(5) for rule in rules], greet(), spare, list(names)) == ([6, 4], "Hi", 5, ["a"]))
            """))

    def test_a_picture_that_the_story_made_from_bytes_is_in_the_save(self):
        self.write("script.rpy", """
            label start:
                scene expression "#0f0"
                pause
                $ picture = im.scale(im.Data(renpy.screenshot_to_bytes(None), "a.png"), 40, 40)
                scene expression picture
                $ persistent.picture = picture
                pause
            """)
        self.steps('advance\n$ renpy.save("1-1")')
        self.steps("assert eval (im.size(im.flip(persistent.picture, True)) == (40, 40))")
        (self.saves / "persistent").unlink()
        self.steps('$ renpy.load("1-1")\nassert eval (emaki.pixel(160, 170) == (0, 255, 0))')

    def test_every_class_and_public_function_of_the_engine_has_an_id(self):
        self.write("script.rpy", '''
            init python:
                import types

                def without_ids():
                    names = emaki.core.lazy.load("emaki.persistence.graphs.engine_names")
                    assert all(names.find(id) is not None for id in names.index().homes)
                    public = [value for owner in (renpy, store, im, ui, gui, smooth_changes)
                              for name, value in vars(owner).items()
                              if isinstance(value, (type, types.FunctionType)) and not name.startswith("_")
                              and value.__module__.startswith("emaki") and "<" not in value.__qualname__]
                    for base in (Action, BarValue, InputValue, renpy.Displayable, DictEquality):
                        pending = [base]
                        while pending:
                            public.append(pending.pop())
                            pending += [each for each in public[-1].__subclasses__()
                                        if each.__module__.startswith("emaki")]
                    return [value for value in public if names.id_of(value) is None]
            label start:
                pause
            ''')
        self.steps("$ assert not without_ids(), without_ids()")
