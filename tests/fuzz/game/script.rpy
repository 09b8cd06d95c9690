# The game whose saves and persistent data are fuzzed. Its testcase makes seeds.
define config.screen_width = 32
define config.screen_height = 18
define config.has_autosave = False
define ann = Character("Ann")
define shelf = [1]

init python:
    import collections, enum, functools, itertools, zlib

    touched = []

    class Mood(enum.Enum):
        CALM = 1

    class Room(object):
        def __hash__(self):
            return hash(self.name)

    class Lamp(python_object):
        __slots__ = ("oil",)

        def __getstate__(self):
            return [self.oil]

        def __setstate__(self, state):
            self.oil, = state

    def touch(*arguments):
        touched.append(arguments)

    def things():
        room, lamp = Room(), Lamp()
        room.name, lamp.oil = "hall", 2 ** 70
        room.doors = {room}
        return [room, lamp, Mood.CALM, ann, touch, style.default, Function(touch), functools.partial(touch, 1.5),
                collections.defaultdict(list, a=[b"b"]), collections.deque([1], 2), room.doors.add, config, shelf]

    def live_state():
        return [dict(vars(each)) for each in (store, config, ann, Room, persistent)], list(shelf), style.default.size

    def changes_nothing(read, data):
        before = live_state()
        read(data)
        assert live_state() == before and not touched, "reading has changed the game"

    def read_save(data):
        def read(data):
            try:
                game = emaki.core.lazy.load("emaki.persistence.saves.saved_game:SavedGame")(data, is_foreign=True)
                game.check_place()
            except emaki.core.lazy.load("emaki.persistence.saves.save_file:Unreadable"):
                pass

        changes_nothing(read, data)

    def read_persistent(entries):
        """With a checksum that is right, or nothing would get past that."""
        def read(data):
            path = os.path.join(config.savedir, "fuzzed")
            with open(path, "wb") as file:
                file.write(b"Emaki persistent data\n\2\0\0\0" + zlib.crc32(data).to_bytes(4, "little") + data)
            mergers = emaki.core.lazy.load("emaki.persistence.shared.merger")
            merger = mergers.PersistentMerger(path, {"field": mergers.Section({})})
            merger.load()
            merger.restore_set_aside()

        changes_nothing(read, entries)

label main_menu:
    return

label start:
    $ held = things()
    pause
    $ held[0].name = "attic"
    $ held.pop()
    $ persistent.things, persistent.plain = things()[:3] + things()[4:], {"a": [1, (2.5, None)], "b": {"c"}}
    pause
    $ held += [itertools.cycle("ab"), map(touch, [1]), (lambda word: lambda: word)("a")]
    pause

testcase seeds:
    advance
    $ renpy.save("some")
    advance
    $ renpy.save("more")
