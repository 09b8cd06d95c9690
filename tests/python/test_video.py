import subprocess

from game_folder import GameTest

# The frame's number, times ten, is its red.
COUNTING = "color=s=64x36:r=10:d=2,format=gbrp,geq=r='N*10':g=0:b=200"
HALF_MASK = "color=s=64x36:r=10:d=2,format=gbrp,geq=r='if(lt(X,32),255,128)':g=0:b=0"
COMMON = """
init python:
    def at(x=10, y=10):
        return tuple(emaki.pixel(x, y))[:3]
    def frame(x=10, y=10):
        return at(x, y)[0] // 10 if at(x, y)[2] == 200 else None
    def frames_drawn():
        return emaki.stats()["frames"]
    GREEN = (0, 255, 0)
transform corner:
    pos (0, 0) anchor (0, 0)
image green = Solid("#0f0")
"""


class FilmTest(GameTest):
    def setUp(self):
        super().setUp()
        self.write("common.rpy", COMMON)
        self.encode("clip.mkv", COUNTING)

    def encode(self, name, pictures):
        subprocess.run(["ffmpeg", "-nostdin", "-v", "error", "-f", "lavfi", "-i", pictures, "-c:v", "ffv1",
                        self.folder / name], check=True)

    def test_a_movie_loops_while_it_is_shown_and_then_the_game_sleeps(self):
        self.assertEqual("", self.assert_passes("""
            image clip = Movie(play="clip.mkv")
            label start:
                scene green
                show clip at corner
                pause
                show clip at Transform(xpos=100)
                pause
                hide clip
                pause
            testcase loop:
                assert eval frame() == 0 and at(64, 10) == GREEN
                pause 0.75
                assert eval frame() == 7
                $ before = emaki.stats()
                pause 1.6
                assert eval frame() == 3
                assert eval frames_drawn() - before["frames"] <= 18
                assert eval emaki.stats()["atlas_bytes"] == before["atlas_bytes"]
                advance
                assert eval frame(110) == 3
                advance
                pause 0.1
                $ before = frames_drawn()
                pause 5
                assert eval frames_drawn() - before <= 1 and at(110) == GREEN
                assert eval not renpy.music.is_playing(renpy.get_registered_image("clip").channel)
            """))

    def test_what_stands_in_for_a_film_that_is_over_or_missing(self):
        self.write("broken.webm", b"\x1a\x45\xdf\xa3" + bytes(100))
        warnings = self.assert_passes("""
            screen videos():
                add Movie(play="clip.mkv", loop=False)
                add Movie(play="clip.mkv", loop=False, keep_last_frame=True) xpos 70
                add Movie(play="clip.mkv", loop=False, image=Solid("#f00", xysize=(20, 20))) xpos 140
                add Movie(play="slimmed.webm", image=Solid("#ff0", xysize=(20, 20))) xpos 210
                add Movie(play="missing.webm") ypos 50
                add Movie(play="broken.webm") ypos 50
            label start:
                scene green
                call screen videos
            testcase ends:
                pause 1.05
                assert eval (frame(), frame(80), frame(150), at(220), at(10, 60)) == (10, 10, 10, (255, 255, 0), GREEN)
                $ preferences.video_image_fallback = True
                assert eval (frame(), at(150)) == (10, (255, 0, 0))
                $ preferences.video_image_fallback = False
                pause 1
                assert eval (at(), frame(80), at(150)) == (GREEN, 19, (255, 0, 0))
            """)
        self.assertIn("cannot play 'missing.webm': there is no such file", warnings)
        self.assertIn("cannot play 'broken.webm': it is damaged", warnings)
        self.assertNotIn("slimmed", warnings)

    def test_masks_size_and_oversampling(self):
        self.encode("mask.mkv", HALF_MASK)
        self.encode("both.mkv", f"{COUNTING}[a];{HALF_MASK}[b];[a][b]hstack")
        self.encode("fine@2.mkv", COUNTING)
        self.assert_passes("""
            screen videos():
                add Movie(play="clip.mkv", mask="mask.mkv")
                add Movie(play="both.mkv", side_mask=True) ypos 50
                add Movie(play="clip.mkv", size=(128, 100)) xpos 100
                add Movie(play="fine@2.mkv") ypos 100
            label start:
                scene green
                call screen videos
            testcase masks:
                pause 1.05
                assert eval (frame(), frame(10, 60), at(70, 60)) == (10, 10, GREEN)
                assert eval at(50, 10) == at(50, 60) == (50, 127, 100)
                assert eval (at(110, 10), frame(220, 20), frame(220, 80), at(110, 90)) == (GREEN, 10, 10, GREEN)
                assert eval (frame(30, 116), at(34, 116)) == (10, GREEN)
            """)

    def test_play_movie_fills_the_canvas_unless_a_movie_shows_it(self):
        self.assert_passes("""
            image movie = Movie()
            label start:
                scene green
                play movie "clip.mkv"
                pause
                show movie at corner
                pause
                stop movie
                pause
            testcase channel:
                pause 0.55
                assert eval frame(300, 170) == 5
                advance
                assert eval (frame(), at(300, 170)) == (5, GREEN)
                $ renpy.music.set_pause(True, "movie")
                pause 1
                assert eval frame() == 5
                $ renpy.music.set_pause(False, "movie")
                pause 0.2
                assert eval frame() == 7
                advance
                pause 0.1
                assert eval at() == GREEN
            """)

    def test_a_play_callback_hears_of_the_movie_before_it(self):
        self.assert_passes("""
            init python:
                calls = []
                def begin(old, new):
                    calls.append((old and old._play, new._play))
                    renpy.music.play(new._play, channel=new.channel, loop=new.loop, synchro_start=True)
            image eve a = Movie(play="clip.mkv", channel="eve", play_callback=begin, group="eve")
            image eve b = Movie(play="<from 1>clip.mkv", channel="eve", play_callback=begin, group="eve")
            label start:
                show eve a at corner
                pause
                show eve b with Dissolve(0.3)
                pause
            testcase callback:
                advance
                pause 0.57
                assert eval calls == [(None, "clip.mkv"), ("clip.mkv", "<from 1>clip.mkv")]
                assert eval frame() == 15
            """)

    def test_cutscenes(self):
        self.encode("square.mkv", COUNTING.replace("64x36", "36x36"))
        self.assert_passes("""
            default results = []
            label start:
                scene green
                play music "<silence 100>"
                $ results.append(renpy.movie_cutscene("square.mkv"))
                $ results.append(renpy.movie_cutscene("clip.mkv", loops=1, stop_music=False))
                $ results.append(renpy.movie_cutscene("missing.webm", delay=-1))
                $ results.append(renpy.movie_cutscene("clip.mkv", delay=0.5))
                $ results.append(renpy.movie_cutscene(AudioData(open("clip.mkv", "rb").read(), "x.mkv"), loops=-1))
                pause
            testcase cutscenes:
                pause 1.95
                assert eval (at(60, 90), frame(75, 2), frame(245, 178), at(260, 90)) == ((0, 0, 0), 19, 19, (0, 0, 0))
                assert eval renpy.music.get_pos() == 0
                pause 2.3
                assert eval results == [False] and frame() == 2 and renpy.music.get_pos() > 2
                pause 2
                assert eval results == [False] * 3
                pause 6.6
                assert eval results == [False] * 4 and frame() == 3
                advance
                assert eval results[-1] is True and at() == GREEN
                assert eval not renpy.music.get_pause() and not renpy.music.is_playing("movie")
            """)

    def test_ffmpeg_is_loaded_by_the_first_film(self):
        self.assert_passes("""
            init python:
                def has_ffmpeg():
                    with open("/proc/self/maps") as maps:
                        return "libavformat" in maps.read()
            image clip = Movie(play="clip.mkv")
            label start:
                play music "<silence 1>"
                pause
                show clip
                pause
            testcase lazy:
                assert eval not has_ffmpeg()
                advance
                assert eval has_ffmpeg()
            """)

    def test_skipping_passes_a_cutscene(self):
        self.assert_passes("""
            default skipped = None
            label start:
                "Before."
                $ skipped = renpy.movie_cutscene("clip.mkv", loops=-1)
                call screen stop
            screen stop():
                null
            testcase skip:
                run [Preference("skip", "all"), Skip()]
                pause 0.5
                assert eval skipped and not renpy.music.is_playing("movie")
            """)
