"""Live reload: what an edit keeps, and the files that it follows by other ways than their own names."""
import os
import subprocess

from edited_game import EditedGame, png
from test_archives import archive

SHOWN = """
    label start:
        scene expression "{}"
        "One."
    """


class Screens(EditedGame):
    def test_an_edited_screen_keeps_its_timers_transforms_and_typed_text(self):
        self.follow("""
            default rang = []
            transform drift:
                xpos 0
                linear 10 xpos 100
            screen form():
                timer 1 action AddToSet(rang, "early")
                timer 6 action AddToSet(rang, "late")
                add "#f00" xysize (1, 4) at drift
                add "#00f" xysize (1, 4) ypos 10 at transform:
                    xoffset 0
                    linear 10 xoffset 100
                input ypos 50
                # More.
            label start:
                call screen form
                "Typed [_return]."
            """, """
            type "Bo"
            pause 5
            $ rang.clear()
            $ added = "\\n    timer 3 action AddToSet(rang, 'new')\\n    text 'Edited' ypos 90"
            $ edit("screen form():", "screen form():" + added)
            assert "Edited"
            assert eval RED in [emaki.pixel(x, 2) for x in range(49, 54)]
            assert eval BLUE in [emaki.pixel(x, 12) for x in range(49, 54)]
            pause 1.5
            assert eval rang == ["late"]
            pause 2
            assert eval rang == ["late", "new"]
            type "b\\n"
            assert "Typed Bob."
            """)

    def test_a_file_that_a_screen_asks_about_may_be_gone_for_a_moment(self):
        self.write("photo.png", png("red"))
        self.write("green.png", png("lime"))
        story = """
            screen photo(path):
                add path + "?" + str(os.path.getmtime(path))
            label start:
                show screen photo("photo.png")
                "One."
                "Two."
            """
        for developer in (True, False):
            self.write("photo.png", png("red"))
            self.write("mode.rpy", f"define config.developer = {developer}")
            self.follow(story, """
                $ os.remove("photo.png")
                pause 0.5
                advance
                assert "Two."
                assert eval corner() == RED
                $ write("photo.png", read("green.png"))
                pause 0.1
                assert eval corner() == GREEN
                """)

    def test_an_error_clears_when_its_file_is_back(self):
        self.follow("""
            init python:
                emaki.tools.state.tooling.attended = True
            label start:
                "One."
                $ write("log.txt", "tried")
                $ word = read("word.txt").decode()
                "The word is [word]."
            """, """
            advance
            pause 1
            assert "FileNotFoundError"
            $ __import__("time").sleep(0.02)
            $ write("word.txt", "moon")
            pause until "The word is moon."
            """)


class Files(EditedGame):
    def test_a_new_picture_joins_its_auto_group(self):
        self.write("images/ann_face_calm.png", png("red"))
        self.write("spare.png", png("lime"))
        self.follow("""
            layeredimage ann:
                group face auto
            label start:
                show ann calm at topleft
                "One."
                show ann glad
                "Two."
            """, """
            $ write("images/other.png", read("spare.png"))
            assert eval sys.init_runs == 1
            $ write("images/ann_face_glad.png", read("spare.png"))
            advance
            assert eval corner() == GREEN
            """)

    def test_art_for_the_interface_shows_when_it_comes_grows_and_goes(self):
        self.write("low.png", png("red", (320, 60)))
        self.write("high.png", png("lime", (320, 180)))
        self.follow("""
            label start:
                "One."
            """, """
            $ write("gui/textbox.png", read("low.png"))
            assert eval emaki.pixel(2, 170) == RED and corner() != RED
            $ write("gui/textbox.png", read("high.png"))
            assert eval emaki.pixel(2, 60) == GREEN
            $ write("other.png", read("low.png"))
            assert eval sys.init_runs == 3
            $ os.remove("gui/textbox.png")
            pause 3
            assert eval emaki.pixel(2, 170) != GREEN
            """)

    def test_a_hard_link_is_followed(self):
        (self.home / "art.png").write_bytes(png("red", (320, 180)))
        os.link(self.home / "art.png", self.folder / "art.png")
        self.write("spare.png", png("lime", (320, 180)))
        self.follow(SHOWN.format("art.png"), """
            assert eval corner() == RED
            $ write(os.path.expanduser("~/art.png"), read("spare.png"))
            assert eval corner() == GREEN
            """)

    def test_an_archive_is_followed(self):
        for name, color, line in (("data.rpa", "red", "Old."), ("spare", "lime", "New.")):
            script = f'label start:\n    scene expression "art.png"\n    "{line}"\n'
            self.write(name, archive({"art.png": png(color, (320, 180)), "packed.rpy": script.encode()}))
        self.follow("", """
            assert eval corner() == RED
            $ write("data.rpa", read("spare"))
            assert eval corner() == GREEN
            assert "New."
            """)

    def test_a_video_is_followed(self):
        for name, color in (("clip.mkv", "red"), ("spare.mkv", "lime")):
            subprocess.run([*f"ffmpeg -nostdin -v error -f lavfi -i color={color}:s=320x180:d=9,format=gbrp".split(),
                            "-c:v", "ffv1", self.folder / name], check=True)
        self.follow('image clip = Movie(play="clip.mkv")\nlabel start:\n    scene clip\n    "One."\n', """
            pause 0.5
            assert eval corner()[0] > 240
            $ write("clip.mkv", read("spare.mkv"))
            pause 0.5
            assert eval corner()[1] > 240
            """)


class Classes(EditedGame):
    def test_the_objects_of_a_renamed_class_follow_it_and_are_saved(self):
        log = self.follow("""
            init python:
                class Bag:
                    def __init__(self):
                        self.coins = 0
                    def add(self):
                        self.coins += 1
            default bags = [Bag()]
            label start:
                $ bags[0].add()
                "One."
                "Two."
            """, """
            $ edit("Bag", "Purse")
            assert eval type(bags[0]) is Purse
            advance
            $ renpy.save("1")
            $ renpy.load("1")
            assert eval type(bags[0]) is Purse and bags[0].coins == 1
            """)
        self.assertEqual(log, "")
