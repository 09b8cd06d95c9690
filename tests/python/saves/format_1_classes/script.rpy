# The files in saves/ were made from this script by its testcase. They are frozen: never make them again.
# They hold one of every class of the engine's that a game can put in a variable, and every public function.
init python:
    import array, collections, datetime, decimal, enum, fractions, functools, pathlib, pygame, random, re, types, uuid

    class Mood(enum.Flag):
        CALM = 1
        SHY = 2

    class Slotted(python_object):
        __slots__ = ("a", "b")

    class Lamp(object):
        def __getstate__(self):
            return ["lit"]

        def __setstate__(self, state):
            self.state = state

        def shine(self):
            return self.state

    class Log(list):
        pass

    class Drawn(renpy.Displayable):
        def render(self, width, height, st, at):
            return renpy.Render(1, 1)

    Spot = collections.namedtuple("Spot", "x y")

    def double(number, *rest):
        return 2 * number

    def note_line(*arguments, **named):
        renpy.session.update(info=renpy.get_translation_info())

    def actions():
        table, members, owner = {"k": 1}, {1}, object()
        places = [("Variable", "gold"), ("ScreenVariable", "n"), ("LocalVariable", "n"), ("Field", owner, "f"),
                  ("Dict", table, "k")]
        made = [getattr(store, verb + kind)(*place, *rest) for kind, *place in places
                for verb, *rest in (("Set", 2), ("Toggle",), ("Cycle", [1, 2]), ("Increment",))]
        made += [getattr(store, kind + "Value")(*place, 9) for kind, *place in places]
        made += [getattr(store, kind + "InputValue")(*place) for kind, *place in places]
        tip, typed = Tooltip("a"), VariableInputValue("name")
        return made + [
            AddToSet(members, 1), RemoveFromSet(members, 1), ToggleSetMembership(members, 1), Action(), BarValue(),
            InputValue(), typed.Enable(), DisableAllInputValues(), StaticValue(1, 2), AnimatedValue(1, 2),
            AudioPositionValue(), MixerValue("music"), XScrollValue("v"), YScrollValue("v"), ui.adjustment(3, 1),
            Queue("music", "a.ogg"), Play("music", "a.ogg"), Stop("music"), PauseAudio("music"), SetMixer("music", 1),
            SetMute("music", True), ToggleMute("music"), NullAction(), Return(1), Jump("start"), Call("start", 1),
            Show("a", dissolve, 1), ShowTransient("a"), ToggleScreen("a"), Hide("a"), FilePage(2), FilePageNext(),
            FilePagePrevious(), FilePageNameInputValue(), FileSave(1), FileLoad(1), FileDelete(1), FileTakeScreenshot(),
            QuickSave(), QuickLoad(), Continue(), CaptureFocus(), ClearFocus(), ToggleFocus(), tip, tip.Action("b"),
            Language(None), ShowMenu("save"), Start(), MainMenu(), Quit(), Help(), GamepadCalibrate(),
            Function(renpy.notify, "a"), InvertSelected(Quit()), Confirm("Sure?", Quit()), Notify("a"), With(fade),
            OpenURL("a"), OpenDirectory("a"), CopyToClipboard("a"), QueueEvent("dismiss"), Scroll("v", "increase"),
            MouseMove(1, 2), Rollback(), RollbackToIdentifier(1), RollForward(), RestartStatement(), Replay("start"),
            EndReplay(), ui.ChoiceReturn("a", 1), ui.ChoiceJump("a", "start"), SelectedIf(True), SensitiveIf(True),
            VoiceReplay(), SetVoiceMute("a", True), ToggleVoiceMute("a"), SetCharacterVolume("a", 1),
            SetCharacterVolume("a"), PlayCharacterVoice("a", "a.ogg"), gui.SetPreference("a", 1),
            gui.TogglePreference("a", 1, 2), Skip(), HideInterface(), Screenshot(), StylePreference("size", "large"),
            Preference("text speed"), Preference("skip", "all"), Preference("display", 2), Preference("reset"),
            Preference("display", "fullscreen"), Preference("self voicing", "toggle"), Preference("music volume"),
            Preference("gl powersave", True), Preference("accessibility menu"), Preference("begin skipping"),
            Preference("all mute", "toggle"), Preference("font transform", "dejavusans"), EditFile("a"),
        ]

    def pictures():
        red = Solid("#f00")
        sprites = SpriteManager()
        layers = [Attribute("face", "happy", "a.png"), Condition("True", "a.png"), "b.png",
                  ConditionGroup([Condition("True", "a.png")])]
        return [
            red, red.style, Null(), Frame("a.png", Borders(1, 2, 3, 4)), Tile("a.png"), Flatten(red), AlphaMask(red, red),
            Placeholder(), renpy.displayable("a.png"), renpy.Displayable(), Drawn(), Composite((2, 2), (0, 0), "a.png"),
            Crop((0, 0, 1, 1), red), ConditionSwitch("True", "a.png"), ShowingSwitch("a", red), DynamicImage("[name]"),
            DynamicDisplayable(double), Movie(), Text("a", style=style.say_label), ParameterizedText(), Model(),
            Transform(red, rotate=3, function=double), aside(3), sprites, sprites.create(red), SnowBlossom("a.png"),
            Particles(double), MouseDisplayable("a.png", 0, 0), Fixed(red), HBox(red), VBox(Null(), Bar(1, 0)),
            renpy.display.layout.MultiBox(), Grid(1, 1, red), Side("c", red), Window(red), Viewport(red), Button(red), TextButton("a"),
            ImageButton("a.png"), Input(), Drag(Null()), DragGroup(), LayeredImage(layers), LayeredImageProxy("a"),
            Layer("apart"), AlphaBlend(red, red, red), Live2D("a"), renpy.Keymap(a=Quit()),
            renpy.display.layout.Container(red),
            im.scale("a.png", 2, 2, xalign=0.5), im.matrix.hue(20), FontGroup().add("a.ttf", None, None),
            Dissolve(1, time_warp=_warper.ease), ImageDissolve("a.png", 1), AlphaDissolve(red), Pixellate(1, 2),
            Pause(1), MultipleTransition([False, fade, True]), ComposeTransition(fade), Fade(1, 0, 1), CropMove(1),
            PushMove(1), MoveTransition(1), Swing(), Dissolve(1)(old_widget=red, new_widget=red), vars(blinds).copy(),
            Matrix.identity(), IdentityMatrix(), BrightnessMatrix(), ContrastMatrix(), InvertMatrix(), OpacityMatrix(),
            HueMatrix(), SepiaMatrix(), TintMatrix("#123") * HueMatrix(), ColorizeMatrix("#000", "#fff"), ColorMatrix(),
            TransformMatrix(), OffsetMatrix(1, 2, 3), RotateMatrix(1, 2, 3), ScaleMatrix(1, 2, 3), Camera(),
            SplineMatrix(HueMatrix(), [0, 1]), Alpha(0, 1, 2), Motion(double, 1), Revolve(0, 90, 1, red),
            Zoom((2, 2), (0, 0, 1, 1), (0, 0, 2, 2), 1), Move((0, 0), (1, 1), 1), MoveFactory(), MoveIn((0, 0, 0, 0)),
            ZoomInOut(0, 1), anim.State("a", red), anim.Edge("a", 1, "a"), anim.Blink(red),
            anim.SMAnimation("a", anim.State("a", red), anim.Edge("a", 1, "a")),
        ]

    def others():
        filters = renpy.audio.filter
        gallery, room = Gallery(), MusicRoom()
        gallery.button("a")
        gallery.image("a.png")
        room.add("a.ogg", always_unlocked=True)
        return [
            style.default, style, _warper, AudioData(b"RIFF", "a.wav"), Color("#123"), absolute(1.5), position(1, 0.5),
            filters.Reverb(), filters.Null(), filters.Lowpass(), filters.WetDry(filters.Multiply(2)), filters.Comb(1),
            filters.Delay(1), filters.Sequence(filters.Mix(filters.Null())), Character("A", who_style=style.say_label),
            Character(None, kind=nvl), Character(None, kind=bubble), HistoryEntry(who="A"), renpy.Choice(1, 2),
            _get_voice_info(), gallery,
            gallery.buttons["a"], gallery.Action("a"), gallery.ToggleSlideshow(), room,
            room.Play(), room.Next(), room.Stop(), room.TogglePlay(), room.TogglePause(), room.ToggleLoop(),
            notes["a"], notes, config.keymap["dismiss"], object(), DictEquality(), FieldEquality(),
            NoRollback(), SlottedNoRollback(), MultiRevertable(), renpy.version_tuple,
            pygame.Rect(1, 2, 3, 4), pygame.event.Event(1, key=2), achievement.Backend(),
            config, persistent, preferences, preferences.volume, build, _test, renpy.random, renpy.music, renpy.sound,
            pause_screen, renpy, im, ui, emaki, smooth_changes, pygame, store, gui, math, renpy.music.stop,
            Borders(1, 2, 3, 4), filters.Mix(filters.Null()), filters.Multiply(2), room.Play("a.ogg"), _warper.ease,
            renpy.Render(2, 2), renpy.Render(2, 2).canvas(), renpy.display.core.Interface, JSONDB("more.json"),
            pygame.key.get_pressed(), Preference("renderer menu"),
            Matrix.offset, Text, Gallery, Drawn, double, renpy.context(),
        ]

    def library():
        slotted, log, lamp = Slotted(), Log([1]), Lamp()
        slotted.a, log.owner, lamp.state = [1], "me", ["lit"]
        return [
            slotted, log, lamp, lamp.shine, log.append, Mood.CALM | Mood.SHY, Spot(1, [2]), 2 ** 70, 1j, b"\0",
            frozenset([1]), {(1, 2)}, bytearray(b"a"), array.array("d", [1.5]), xrange(3), slice(1, 2), Ellipsis, len,
            int, collections.Counter("ab"), collections.OrderedDict(b=1, a=2), collections.defaultdict(list, a=[1]),
            collections.deque([1], 3), collections.ChainMap({"a": 1}), collections.UserDict(a=1),
            collections.UserList([1]), collections.UserString("a"), datetime.timedelta(1), datetime.time(1, 2),
            datetime.datetime(2020, 1, 2, tzinfo=datetime.timezone.utc), decimal.Decimal("1.5"),
            fractions.Fraction(1, 3), functools.partial(double, 1), pathlib.PurePosixPath("a/b"), random.Random(1),
            re.compile("a+"), time.gmtime(0), types.SimpleNamespace(a=1), uuid.UUID(int=5),
        ]

    def everything():
        return actions() + pictures() + others() + library()

    def public_functions():
        """By the name that a game knows each by."""
        owners = dict(renpy=renpy, store=store, im=im, ui=ui, gui=gui, emaki=emaki, smooth_changes=smooth_changes)
        return {f"{owner}.{name}": value for owner, names in owners.items() for name, value in vars(names).items()
                if isinstance(value, types.FunctionType) and value.__module__.startswith("emaki")
                and "<" not in value.__qualname__ and (owner == "store" or not name.startswith("_"))}

    def differences(loaded, fresh, path, seen):
        if loaded is fresh or id(fresh) in seen:
            return []
        seen[id(fresh)] = fresh
        if type(loaded) is not type(fresh):
            return [f"{path}: {type(loaded)} is not {type(fresh)}"]
        if isinstance(fresh, types.MethodType):
            return [] if loaded.__func__ is fresh.__func__ else [path]
        if isinstance(fresh, types.BuiltinMethodType):
            return [] if loaded.__name__ == fresh.__name__ else [path]
        if isinstance(fresh, (types.FunctionType, type, types.ModuleType)):
            return [] if loaded.__name__ == fresh.__name__ else [path]
        if isinstance(fresh, random.Random):
            return [] if loaded.getstate() == fresh.getstate() else [path]
        package = type(fresh).__module__.partition(".")[0]
        is_value = package in ("array", "builtins", "datetime", "decimal", "functools", "pathlib", "re")
        if is_value and not isinstance(fresh, (dict, list, tuple)):
            return [] if repr(loaded) == repr(fresh) else [f"{path}: {loaded!r} is not {fresh!r}"]
        if isinstance(fresh, (str, float)) and loaded != fresh:
            return [f"{path}: {loaded!r} is not {fresh!r}"]
        sides = []
        for each in (loaded, fresh):
            parts = {name: value for name, value in getattr(each, "__dict__", {}).items()
                     if name not in ("_node", "_missing")}
            parts.update({name: getattr(each, name, None) for kind in type(each).__mro__
                          for name in vars(kind).get("__slots__", ()) if name != "__weakref__"})
            if isinstance(each, (dict, list, tuple, collections.deque)):
                parts.update(each.items() if isinstance(each, dict) else enumerate(each))
            sides.append(parts)
        if sides[0].keys() != sides[1].keys():
            return [f"{path}: {list(sides[0])} is not {list(sides[1])}"]
        return [each for key in sides[1] for each in differences(sides[0][key], sides[1][key], f"{path}/{key}", seen)]

    def is_whole():
        fresh = everything()
        wrong = differences(things[:-1], fresh[:-1], "things", {})
        wrong += [name for name, function in functions.items() if function is not eval(name)]
        assert not wrong, wrong
        assert met[0] == "[a]" and met[1] == "[a]b" and met[2].what == "One." and met[3][1] == "Zero.", met
        assert met[4].caption == "On" and None not in met and met[-1].won, met
        return (line() == "Two." and len(functions) > 300 and things[-1] == fresh[-1] and gold == 2
                and differences(persistent.things, library(), "persistent", {}) == [])

    def is_one_line_back():
        return line() == "One." and gold == 1 and bag == [1]

    renpy.register_style_preference("size", "large", style.default, "size", 30)

define config.detached_layers = ["apart"]
define page = Character(None, kind=nvl)
define notes = JSONDB("notes.json", default={"x": 1})
default gold = 1
default bag = [1]

transform aside(x):
    xpos x

screen choice(items):
    textbutton "On" action items[0].action as button
    $ renpy.session.update(entry=items[0], widget=button)

screen sign():
    null

label start:
    show screen sign
    page "Zero." (callback=note_line)
    $ name = renpy.input("Name?")
    menu:
        "On":
            pass
    "One."
    $ met = [name, name + "b", renpy.last_say(), nvl_list[0], renpy.session["entry"], renpy.session["widget"],
             renpy.scry(), renpy.get_screen("sign"), renpy.session["info"], MultiPersistent("series")]
    $ met[-1].won = True
    $ gold = 2
    $ bag.append(2)
    $ things, functions = everything(), public_functions()
    "Two."

testcase make:
    advance
    type "[a]\n"
    click "On"
    $ rare = emaki.lazy.load("emaki.extras.functions:__all__") + emaki.lazy.load("emaki.older.functions:__all__")
    $ rare = [getattr(renpy, each) for each in rare] and None
    advance
    $ persistent.things = library()
    $ renpy.save("1-1")
