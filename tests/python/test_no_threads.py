"""With EMAKI_THREADS=0, the engine starts no thread, and still does what its threads did."""
import array
import pathlib
import re
import subprocess
import wave

from PIL import Image

from game_folder import BARE, EMAKI, GameTest
from test_real_window import WindowTest

# SDL's thread only hands queued sound to the card. The others are the graphics driver's.
OF_THE_SYSTEM = re.compile(r"libSDL2|_dri\.so|libgallium|mesa")
SCRIPT = """
    image clip = Movie(play="clip.mkv")
    init python:
        import _emaki
    label start:
        scene expression im.scale("picture.png?1", 2000, 2000)
        play music "sound.wav"
        show clip
        pause 0.3
        $ renpy.screenshot_to_bytes((64, 36))
        scene expression "picture.png"
        pause 0.1
        $ print(_emaki.has_threads)
        $ renpy.quit()
    """


def write_sound(path, samples):
    with wave.open(str(path), "wb") as sound:
        sound.setparams((1, 2, 48000, 0, "NONE", ""))
        sound.writeframes(array.array("h", samples).tobytes())


class ThreadsStarted(WindowTest):
    def run_with(self, setting):
        """Returns `has_threads`, and the file of the code that each of the engine's threads ran."""
        self.write("bare.rpy", BARE)
        self.write("script.rpy", SCRIPT)
        Image.new("RGB", (64, 64), "red").save(self.folder / "picture.png")
        write_sound(self.folder / "sound.wav", range(9000))
        subprocess.run(["ffmpeg", "-nostdin", "-v", "error", "-f", "lavfi", "-i", "testsrc=s=64x36:d=1", "-c:v", "ffv1",
                        self.folder / "clip.mkv"], check=True)
        self.environment |= {"EMAKI_THREADS": setting, "ASAN_OPTIONS": "detect_leaks=0:verify_asan_link_order=0",
                             "LD_PRELOAD": str(pathlib.Path(EMAKI).parent / "tests/libthread_log.so")}
        result = self.emaki("run")
        self.assertEqual(result.returncode, 0, result.stderr)
        self.assertNotIn("cannot", result.stderr)
        started = re.findall("new thread: (.*)", result.stderr)
        self.assertTrue(started, "not even SDL's thread was seen")
        return result.stdout.strip(), [file for file in started if not OF_THE_SYSTEM.search(file)]

    def test_there_are_none(self):
        self.assertEqual(self.run_with("0"), ("False", []))

    def test_they_would_be_seen(self):
        has_threads, started = self.run_with("1")
        self.assertEqual(has_threads, str(bool(started)))


class Sound(GameTest):
    def test_sound_reaches_the_card_whole_and_in_order(self):
        self.write("bare.rpy", BARE)
        self.write("script.rpy", """
            label start:
                play sound "ramp.wav"
                while renpy.music.is_playing("sound"):
                    pause 0.05
                pause 1
                $ renpy.quit()
            """)
        ramp = range(1, 24001)
        write_sound(self.folder / "ramp.wav", ramp)
        self.environment |= {"EMAKI_THREADS": "0", "SDL_AUDIODRIVER": "disk",
                             "SDL_DISKAUDIOFILE": str(self.home / "heard")}
        self.assertEqual(self.emaki("run").returncode, 0)
        heard = [sample for sample in array.array("f", (self.home / "heard").read_bytes())[::2] if sample]
        self.assertEqual(len(heard), len(ramp))
        self.assertEqual(heard, sorted(heard))

    def lines_during_sound(self, before, seconds):
        """How many lines pass while a sound plays, up to 600."""
        self.write("bare.rpy", BARE)
        self.write("script.rpy", f"""
            default preferences.skip_unseen = True
            label start:
                $ {before}
                $ lines = -3
                while lines <= 0 or lines < 600 and renpy.music.is_playing():
                    if lines == 0:
                        play music "hum.wav" noloop
                    $ lines += 1
                    "Line [lines].{{nw}}"
                $ print(lines)
                $ renpy.quit()
            """)
        write_sound(self.folder / "hum.wav", [100] * 48000 * seconds)
        self.environment["EMAKI_THREADS"] = "0"
        result = self.emaki("run")
        self.assertEqual(result.returncode, 0, result.stderr)
        return int(result.stdout)

    def test_sound_plays_while_lines_are_skipped(self):
        self.assertLess(self.lines_during_sound('config.skipping = "slow"', seconds=1), 600)

    def test_sound_plays_on_between_frames_that_are_far_apart(self):
        self.write("params.conf", "max_fps = 1\n")
        # The card holds an eighth of a second, so one top-up a frame would take 24 lines.
        self.assertLess(self.lines_during_sound("pass", seconds=3), 12)
