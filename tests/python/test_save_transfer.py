"""Saves that are dropped on the window. tests/web has the browser's side."""
import shutil
import zipfile

from game_folder import GameTest

STORY = """
default persistent.found = set()
default persistent.has_won = False
default persistent.chapter = 1
default persistent.endings = dict(good=False, bad=False, order=[])
init python:
    from emaki.hooks.interaction import file_dropped
    def told():
        return renpy.get_screen("emaki_message").scope["message"]
label start:
    "One."
testcase steps:
"""


class Transfer(GameTest):
    def setUp(self):
        super().setUp()
        self.assert_passes(STORY + """
    $ persistent.found.add("there"), setattr(persistent, "has_won", True), setattr(preferences, "afm_time", 3)
    $ setattr(persistent, "chapter", 5), persistent.endings.update(good=True, order=["good"])
    $ renpy.save("1-1", "far"), renpy.save("1-2", "further")
    $ __import__("emaki.persistence.saves.transfer", fromlist="_").export("out.zip")
""")

    def test_nothing_is_replaced_and_progress_is_merged(self):
        self.assert_passes(STORY + """
    $ persistent.found.add("here"), persistent.endings.update(bad=True, order=["bad"]), renpy.save("1-1", "near")
    $ file_dropped("out.zip")
    assert eval [renpy.slot_json(f"1-{n}")["_save_name"] for n in (1, 2, 3)] == ["near", "further", "far"]
    assert eval persistent.found == {"here", "there"} and persistent.has_won and preferences.afm_time != 3
    assert eval persistent.chapter == 5 and persistent.endings == dict(good=True, bad=True, order=["good", "bad"])
    assert eval renpy.get_save_data("1-3") is None
    $ file_dropped("out.zip")
    assert eval told().startswith("New saves: 0.")
""")

    def test_progress_is_merged_in_any_container_and_in_objects_of_a_module(self):
        self.write("album.py", "class Album:\n    def __init__(self):\n        self.pages = set()\n")
        story = """
init -1 python:
    import album, collections
    class Notes(list):
        pass
default persistent.wins = collections.Counter()
default persistent.notes = Notes()
default persistent.album = album.Album()
default persistent.route = ()
""" + STORY + """
    $ persistent.wins.update("{0}"), persistent.notes.append("{0}"), persistent.album.pages.add("{0}")
"""
        self.assert_passes(story.format("ab") + """
    $ __import__("emaki.persistence.saves.transfer", fromlist="_").export("out.zip")
""")
        self.assert_passes(story.format("bbc") + """
    $ persistent.route = ("north",)
    $ file_dropped("out.zip")
    assert eval persistent.wins == collections.Counter("abbc") and persistent.notes == ["ab", "bbc"]
    assert eval persistent.album.pages == {"ab", "bbc"} and persistent.route == ("north",)
""")

    def test_rows_of_scores_are_merged_by_place_and_gathered_numbers_are_joined(self):
        self.assert_passes(STORY + """
    $ persistent.scores, persistent.seen = [5, 3, 0], [1, 2]
    $ __import__("emaki.persistence.saves.transfer", fromlist="_").export("out.zip")
""")
        self.assert_passes(STORY + """
    $ persistent.scores, persistent.seen = [0, 0, 7], [3, 4]
    $ file_dropped("out.zip")
    assert eval persistent.scores == [5, 3, 7] and sorted(persistent.seen) == [1, 2, 3, 4]
""")

    def test_objects_that_hold_one_another_are_merged(self):
        story = """
init -1 python:
    class Room:
        visits = 0
    def house():
        rooms = dict((name, Room()) for name in "abcdef")
        for room in rooms.values():
            room.exits = dict(rooms)
        return rooms
default persistent.rooms = house()
""" + STORY
        self.assert_passes(story + """
    $ persistent.rooms["a"].visits = 1
    $ __import__("emaki.persistence.saves.transfer", fromlist="_").export("out.zip")
""")
        self.assert_passes(story + """
    $ persistent.rooms["b"].visits = 2
    $ file_dropped("out.zip")
    assert eval [room.visits for room in persistent.rooms.values()] == [1, 2, 0, 0, 0, 0]
    assert eval all(room.exits == persistent.rooms for room in persistent.rooms.values())
""")

    def test_names_stay_in_the_save_folder_and_bad_files_are_named(self):
        with zipfile.ZipFile(self.folder / "out.zip") as good, zipfile.ZipFile(self.folder / "odd.zip", "w") as odd:
            odd.writestr("../..%2Faway.save", good.read("1-1.save"))
            odd.writestr("{b}cut.save", good.read("1-2.save")[:200])
        with zipfile.ZipFile(self.folder / "dense.zip", "w", zipfile.ZIP_LZMA) as dense:
            dense.writestr("1-1.save", b"")
        shutil.copy(self.folder / "out.zip", self.folder / "picture.png")
        self.assert_passes(STORY + """
    $ file_dropped("picture.png")
    assert not screen "emaki_message"
    $ file_dropped("odd.zip")
    assert eval renpy.list_slots("(?!auto)") == ["../away"] and told().endswith("read: {b}cut.save.")
    $ file_dropped("dense.zip")
    assert eval told().endswith("read: dense.zip.")
""")
