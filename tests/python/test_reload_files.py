"""The ways in which editors save, and files other than scripts."""
import io
import pathlib
import wave

from edited_game import EditedGame, png

TALK = 'label start:\n    "One."\n    "Two."\n'
MARKED = '''
    screen mark():
        add im.flip("mark.png", True)
        add "other.png" xpos 20
    label start:
        show screen mark
        "One."
'''


def silence(seconds):
    buffer = io.BytesIO()
    with wave.open(buffer, "wb") as sound:
        sound.setparams((1, 2, 8000, 0, "NONE", ""))
        sound.writeframes(bytes(16000 * seconds))
    return buffer.getvalue()


class EditorsHabits(EditedGame):
    def test_write_then_rename_with_backups_and_swap_files(self):
        self.follow(TALK, '''
            $ write(".story.rpy.swp", b"\\0\\1")
            $ write(".#story.rpy", "broken (")
            $ write("story.rpy~", read("story.rpy"))
            $ write("story.rpy.tmp", edited("One", "Uno"))
            assert eval (reloading.edit_count() == 0 and not reloading.mistake())
            $ os.replace("story.rpy.tmp", "story.rpy")
            assert "Uno."
            $ os.utime("story.rpy")
            $ edit("Uno", "Uno")
            assert eval (reloading.edit_count() == 1)
        ''')

    def test_delete_then_create_and_empty_then_fill(self):
        self.follow(TALK, '''
            $ text = edited("One", "Uno")
            $ os.remove("story.rpy")
            pause 0.2
            assert eval (not reloading.mistake())
            $ write("story.rpy", "")
            pause 0.2
            assert eval (not reloading.mistake())
            $ write("story.rpy", text)
            assert "Uno."
        ''')

    def test_a_half_written_file_waits_to_be_closed(self):
        self.follow(TALK, '''
            $ text = edited("One", "Uno")
            $ os.rename("story.rpy", "story.rpy~")
            $ sys.half = open("story.rpy", "wb", buffering=0)
            $ sys.half.write(text[:20])
            pause 2
            assert eval (not reloading.mistake() and reloading.edit_count() == 0)
            $ sys.half.write(text[20:])
            $ sys.half.close()
            assert "Uno."
        ''')

    def test_a_hundred_files_are_one_edit(self):
        for number in range(100):
            self.write(f"parts/{number}.rpy", f"define part_{number} = 1\nlabel part_{number}:\n    return\n")
        self.follow(TALK, '''
            $ [edit("= 1", "= 2", f"parts/{number}.rpy") for number in range(100)]
            assert eval (part_0 == part_99 == 2 and reloading.edit_count() == 1 and sys.init_runs == 1)
        ''')

    def test_files_and_folders_come_move_and_go(self):
        self.follow(TALK, r'''
            $ write("new/deep/extra.rpy", "define extra = 1\nlabel extra:\n    return\n")
            assert eval (renpy.has_label("extra"))
            $ os.rename("new", "moved")
            $ os.rename("story.rpy", "moved/tale.rpy")
            pause 1
            assert eval (not reloading.mistake())
            $ edit("= 1", "= 2", "moved/deep/extra.rpy")
            assert eval (extra == 2)
            $ os.remove("moved/deep/extra.rpy")
            pause 1
            assert eval (not renpy.has_label("extra") and not hasattr(store, "extra"))
            advance
            assert "Two."
        ''')


class Pictures(EditedGame):
    def setUp(self):
        super().setUp()
        for name, color in (("mark", "red"), ("other", "lime"), ("blue", "blue")):
            self.write(f"{name}.png", png(color))

    def test_only_what_was_built_on_the_file_is_made_again(self):
        self.follow(MARKED, '''
            $ before = emaki.stats()
            $ write("mark.png", read("blue.png"))
            assert eval (corner() == BLUE)
            assert eval ([emaki.stats()[name] - before[name] for name in ("decodes", "ops_run", "uploads")] == [1] * 3)
        ''')

    def test_one_that_vanishes_or_is_cut_short_keeps_its_pixels_for_a_moment(self):
        self.follow(MARKED, '''
            $ os.remove("mark.png")
            pause 1
            $ renpy.restart_interaction()
            assert eval (corner() == RED)
            $ write("mark.png", read("blue.png")[:50])
            pause 1
            assert eval (corner() == RED)
            $ write("mark.png", read("blue.png"))
            assert eval (corner() == BLUE)
            $ os.remove("mark.png")
            pause 3
            assert eval (corner() != BLUE)
        ''')

    def test_one_that_is_not_on_screen_follows_too(self):
        self.follow(MARKED, '''
            $ size = renpy.image_size("blue.png")
            $ im.save(im.scale("blue.png", 4, 4), "blue.png")
            assert eval (renpy.image_size("blue.png") == (4, 4))
        ''')

    def test_a_new_file_in_images_defines_its_image(self):
        self.follow('''
            label start:
                show ann happy at topleft
                "One."
        ''', '''
            $ write("images/people/ann happy.png", read("blue.png"))
            assert eval (corner() == BLUE)
            $ write("images/ann happy.png", read("mark.png"))
            $ os.remove("images/people/ann happy.png")
            pause 3
            assert eval (corner() == RED)
        ''')


class OtherFiles(EditedGame):
    def test_music_plays_on_through_edits_and_follows_its_own_file(self):
        self.write("audio/theme.wav", silence(20))
        self.write("short.bin", silence(5))
        self.follow('''
            init python:
                number = 1
            label start:
                play music theme
                "One."
        ''', '''
            pause 2
            $ edit("= 1", "= 2")
            assert eval (number == 2 and renpy.music.get_pos() >= 2)
            $ write("audio/theme.wav", read("short.bin"))
            pause 0.5
            assert eval (renpy.music.get_duration() == 5)
            $ write("audio/bell.wav", read("short.bin"))
            assert eval (audio.bell == "audio/bell.wav")
        ''')

    def test_a_font_follows(self):
        fonts = pathlib.Path("/usr/share/fonts/truetype/dejavu")
        self.write("own.ttf", (fonts / "DejaVuSans.ttf").read_bytes())
        self.write("mono.bin", (fonts / "DejaVuSansMono.ttf").read_bytes())
        self.follow('''
            screen mark():
                text "iiiiiiii" font "own.ttf" id "words"
            label start:
                show screen mark
                "One."
        ''', '''
            $ width = lambda: renpy.render(renpy.get_widget("mark", "words"), 320, 180, 0, 0).width
            $ before = width()
            $ write("own.ttf", read("mono.bin"))
            assert eval (width() > 1.5 * before)
        ''')

    def test_params_follow_and_a_bad_value_is_a_notice(self):
        self.write("two.png", png("red", (1, 1)))
        self.follow('''
            image edge = Transform(im.composite((2, 1), (0, 0), "two.png"), zoom=40)
            label start:
                scene edge at topleft
                "One."
        ''', r'''
            assert eval (emaki.pixel(36, 20) != RED)
            $ write("params.conf", "scale_quality = 0\n")
            assert eval (emaki.pixel(36, 20) == RED)
            assert "One."
            $ write("params.conf", "scale_quality = 7\n")
            assert "params.conf:1:17"
            $ write("params.conf", "window_width = 640\nwindow_height = 360\n")
            assert not screen "_reload_notice"
            assert eval (renpy.get_physical_size() == (640, 360))
        ''')
