"""Slots, pages, quick and automatic saves."""
from saved_game import SavedGameTest

STORY = """
image red = Solid("#f00")
image blue = Solid("#00f")
define ann = Character("Ann", callback=lambda event, **rest: None)

transform drift(distance=10):
    linear 1 xoffset distance

screen slot():
    add FileScreenshot(1) xysize (40, 40) xalign 1.0

screen tally():
    default count = 0
    textbutton "Count [count]" action SetScreenVariable("count", count + 1)

label start:
    scene red
    "One."
    scene blue
    "Two."
    menu:
        "Stay":
            pass
    "Three."

label staged:
    scene red
    show expression Solid("#0f0", xysize=(10, 10)) as dot at drift(100):
        pos (0, 40)
    show screen tally
    $ speaker = ann
    "Staged."
    speaker "Still staged."
"""


class SaveSlotsTest(SavedGameTest):
    def setUp(self):
        super().setUp()
        self.write("script.rpy", STORY)

    def test_an_overwritten_slot_shows_its_new_picture(self):
        self.steps("""
            run FileSave(1)
            advance
            run Show("slot")
            assert eval (emaki.pixel(300, 5) == (255, 0, 0) and "?" in FileScreenshot(1))
            run Hide("slot")
            run FileSave(1)
            assert screen "confirm"
            click "Yes"
            run Show("slot")
            $ renpy.hide("blue")
            assert eval (emaki.pixel(300, 5)[2] > 80 and emaki.pixel(300, 5)[0] == 0)
            """)

    def test_what_a_save_says_of_itself_stays_text(self):
        self.write("more.rpy", """
            define config.save_json_callbacks = [lambda about: about.update(hero="[1 / 0] {oops}")]
            screen input(prompt):
                input id "input"
            screen about():
                text FileJson(1, "hero")
                text FileSaveName(1) ypos 50
            label naming:
                $ save_name = "{i}Day of " + renpy.input("Name?", exclude="")
                "Named."
            """)
        self.steps("""
            run Jump("naming")
            type "{b}[x]{\\n"
            $ renpy.save("1-1", save_name)
            run Show("about")
            assert "[1 / 0] {oops}" raw
            assert "Day of {b}[x]{" raw
            """)

    def test_the_newest_save_is_found_without_listing_the_folder_again(self):
        self.steps("""
            $ renpy.save("1-1")
            $ renpy.save("1-2")
            $ os.utime(config.savedir, (1, 1))
            assert eval FileNewest(2)
            $ listdir, os.listdir = os.listdir, None
            assert eval (FileNewest(2) and not FileNewest(1))
            $ os.listdir = listdir
            $ del listdir
            $ renpy.save("1-1")
            assert eval (FileNewest(1) and not FileNewest(2))
            """)

    def test_the_main_menu_imports_nothing_that_only_saves_and_tools_need(self):
        self.steps('$ renpy.save("1-1")')
        self.write("bare.rpy", "")
        self.steps("""
            assert "Continue"
            $ heavy = "zipfile json hashlib random typing inspect emaki.tools.reloading.redefining"
            $ heavy += " emaki.tools.exploring emaki.compat.functions"
            $ assert not sys.modules.keys() & heavy.split(), sys.modules.keys() & heavy.split()
            """)

    def test_quick_saves_take_turns(self):
        self.write("options.rpy", "define config.quicksave_slots = 2")
        self.steps("""
            $ save_name = "a"
            run QuickSave()
            advance
            $ save_name = "b"
            run QuickSave()
            $ save_name = "c"
            run QuickSave()
            assert eval ([FileSaveName(n, page="quick") for n in (1, 2, 3)] == ["c", "b", ""])
            advance
            run QuickLoad()
            click "Yes"
            assert "Two."
            """)

    def test_saves_take_turns_from_a_later_slot(self):
        self.steps("""
            $ for save_name in "ab": FileSave(2, page=1, cycle=True)()
            assert eval ([FileSaveName(n, page=1) for n in (1, 2, 3)] == ["", "b", "a"])
            """)

    def test_closing_the_window_over_a_question_saves(self):
        self.write("options.rpy", """
            define 1 config.has_autosave = True
            define config.keymap["quit"] = ["K_q"]
            define _quit_slot = "leaving"
            """)
        self.steps("""
            advance
            run Confirm("Really?", NullAction())
            keysym "K_q"
            """)
        self.steps("""
            assert eval (renpy.list_slots() == ["auto-1", "leaving"])
            """)

    def test_a_choice_and_quitting_save_automatically(self):
        self.write("options.rpy", "define 1 config.has_autosave = True")
        self.steps("""
            advance until screen "choice"
            assert eval (renpy.list_slots() == ["auto-1"])
            click "Stay"
            run Quit(confirm=False)
            """)
        self.steps("""
            run Continue(confirm=False)
            assert "Three."
            run FileLoad(2, page="auto", confirm=False)
            assert screen "choice"
            """)

    def test_pages(self):
        self.steps("""
            run FilePagePrevious()
            assert eval (FileCurrentPage() == "quick" and FileSlotName(2, 6) == "q2")
            assert eval (not FilePagePrevious().get_sensitive())
            run FilePagePrevious(max=3, wrap=True)
            assert eval (FileSlotName(2, 6) == "14" and not FilePageNext(max=3).get_sensitive())
            run [FileSave(4), FileSave(11)]
            assert eval (FileUsedSlots() == [11, 4] and FileNewest(11) and not FileNewest(4))
            run FileDelete(11)
            click "Yes"
            $ FilePageNameInputValue().set_text("Endings")
            """)
        self.steps('assert eval (FileUsedSlots() == [4] and FilePageNameInputValue().get_text() == "Endings")')

    def test_the_scene_comes_back_in_an_updated_game(self):
        self.steps("""
            run Jump("staged")
            click "Count 0"
            advance
            $ renpy.save("1-1")
            """)
        self.write("script.rpy", "default added = 3\n" + STORY.replace("pos (0, 40)", "pos (0, 60)"))
        self.steps("""
            $ renpy.load("1-1")
            pause 2
            assert "Count 1"
            assert eval (speaker is ann and added == 3 and line() == "Still staged.")
            assert eval (emaki.pixel(105, 65) == (0, 255, 0) and emaki.pixel(105, 45) == (255, 0, 0))
            """)
