"""`emaki run` in a window of a private X server, watched and played from outside."""
import os
import subprocess
import time

from PIL import Image

from game_folder import BARE, EMAKI, GameTest

WIDTH, HEIGHT = 1280, 720


class WindowTest(GameTest):
    def setUp(self):
        super().setUp()
        read_end, write_end = os.pipe()
        self.start(["Xvfb", "-displayfd", str(write_end), "-nocursor", "-noreset", "-nolisten", "tcp", "-fbdir",
                    self.home, "-screen", "0", f"{WIDTH}x{HEIGHT}x24"], pass_fds=[write_end])
        os.close(write_end)
        with open(read_end) as number:
            self.environment |= {"DISPLAY": f":{int(number.readline())}", "SDL_VIDEODRIVER": "x11"}
        self.write("params.conf", f"window_x = 0\nwindow_y = 0\nwindow_width = {WIDTH}\nwindow_height = {HEIGHT}\n")

    def start(self, words, **options):
        process = self.enterContext(subprocess.Popen(words, env=self.environment, text=True, **options))
        self.addCleanup(process.terminate)
        return process

    def run_game(self, script, **options):
        self.write("bare.rpy", BARE)
        self.write("script.rpy", script)
        return self.start([EMAKI, "run", self.folder], stderr=subprocess.PIPE, **options)

    def desktop(self):
        pixels = (self.home / "Xvfb_screen0").read_bytes()[-4 * WIDTH * HEIGHT:]
        return Image.frombytes("RGB", (WIDTH, HEIGHT), pixels, "raw", "BGRX")

    def wait_for(self, condition):
        deadline = time.monotonic() + 120
        while not condition(self.desktop()):
            self.assertLess(time.monotonic(), deadline, "the window never showed it")
            time.sleep(0.05)

    def wait_for_pixel(self, place, color):
        self.wait_for(lambda desktop: desktop.getpixel(place) == color)

    def xdotool(self, words):
        subprocess.run(["xdotool", *words.split()], env=self.environment, check=True)


class RealWindow(WindowTest):
    def test_a_running_game_is_sent_to_a_line(self):
        game = self.run_game('''
            label start:
                scene expression "#00f"
                pause
                scene expression "#0f0"
                pause
            ''')
        self.wait_for_pixel((5, 5), (0, 0, 255))
        self.assertEqual(self.emaki("run", "--at", "script.rpy:5", "--reuse").returncode, 0)
        self.wait_for_pixel((5, 5), (0, 255, 0))
        refused = self.emaki("run", "--at", "nowhere", "--reuse")
        self.assertEqual((refused.returncode, "nowhere" in refused.stderr), (1, True))
        game.kill()
        self.wait_for_pixel((5, 5), (0, 0, 0))
        self.start([EMAKI, "run", self.folder, "--at", "script.rpy:3", "--reuse"])
        self.wait_for_pixel((5, 5), (0, 0, 255))

    def test_the_mouse_reaches_the_canvas_through_any_fit(self):
        game = self.run_game('''
            screen target():
                button pos (200, 100) xysize (20, 20) background "#f00" hover_background "#0f0" action Return()
            label start:
                scene expression "#00f"
                call screen target
                scene expression "#fff"
                pause
                $ renpy.quit()
            ''')
        self.wait_for_pixel((840, 440), (255, 0, 0))
        self.xdotool("mousemove 840 440")
        self.wait_for_pixel((840, 440), (0, 255, 0))
        self.xdotool("search --onlyvisible --name Emaki windowsize 640 720")
        self.wait_for_pixel((5, 185), (0, 0, 255))
        self.wait_for_pixel((5, 175), (0, 0, 0))
        self.xdotool("mousemove 420 400")
        self.wait_for_pixel((420, 400), (0, 255, 0))
        self.xdotool("click 1")
        self.wait_for_pixel((420, 400), (255, 255, 255))
        self.xdotool("click 1")
        self.assertEqual(game.wait(60), 0)

    def assert_reported(self, script, place):
        """On standard error, and as light text in the window until Escape."""
        game = self.run_game(script)
        self.assertIn(place, game.stderr.readline())
        self.wait_for(lambda desktop: sum(desktop.convert("L").histogram()[200:]) > 500)
        self.xdotool("mousemove 640 360 sleep 0.2 key Escape")
        self.assertEqual(game.wait(60), 1)

    def test_a_mistake_in_a_script_is_shown(self):
        self.assert_reported('label start:\n    "Open\n', "script.rpy:2:5")

    def test_a_game_that_cannot_start_does_so_once_it_is_mended(self):
        game = self.run_game('label start:\n    "Open\n')
        self.assertIn("script.rpy:2:5", game.stderr.readline())
        self.write("script.rpy", "define x = 1 // 0\n")
        self.assertTrue(any("ZeroDivisionError" in line for line in game.stderr))
        self.write("script.rpy", 'label start:\n    scene expression "#00f"\n    pause\n')
        self.wait_for_pixel((640, 300), (0, 0, 255))

    def test_no_blank_frame_is_shown_while_edits_are_taken_in(self):
        script = '''
            {}:
                __import__("time").sleep(0.3)  # Long enough for a frame that was cleared to be seen.
            image marker = Solid("{}", xysize=(20, 20))
            label start:
                scene expression "#00f"
                show marker at topleft
                pause
            '''
        self.run_game(script.format("init python", "#f00"))
        self.wait_for_pixel((5, 5), (255, 0, 0))
        seen = set()
        green, red = (0, 255, 0), (255, 0, 0)
        for block, color in [("init python", green), ("init 1 python", red), ("python early", green)]:
            self.write("script.rpy", script.format(block, "#%02x%02x%02x" % color))
            self.wait_for(lambda desktop: seen.add(desktop.getpixel((640, 300))) or desktop.getpixel((5, 5)) == color)
        self.assertEqual(seen, {(0, 0, 255)})

    def test_a_click_stops_skipping(self):
        game = self.run_game('''
            default preferences.skip_unseen = True
            label start:
                $ config.skipping = "slow"
                $ lines = 0
                while renpy.is_skipping():
                    $ lines += 1
                    "Line [lines]."
                    if lines == 30:
                        scene expression "#00f"
                $ renpy.quit(status=7)
            ''')
        self.wait_for_pixel((640, 20), (0, 0, 255))
        self.xdotool("mousemove 640 20 click 1 sleep 0.5 click 1")
        self.assertEqual(game.wait(60), 7)

    def test_a_player_is_told_of_an_error(self):
        self.assert_reported("define config.developer = False\nlabel start:\n    pause 0.1\n    $ coins + 1\n",
                             "script.rpy:4:7")

    def test_an_author_gets_the_error_screen(self):
        game = self.run_game("label start:\n    $ coins + 1\n")
        self.assertIn("script.rpy:2:7", game.stderr.readline())
        self.wait_for_pixel((WIDTH // 2 - 440, HEIGHT // 2), (0x15, 0x19, 0x24))
        self.xdotool("mousemove 640 360 sleep 0.2 key Escape")
        self.assertEqual(game.wait(60), 1)

    def test_the_consoles_key_is_not_typed_into_it(self):
        game = self.run_game('label start:\n    scene expression "#00f"\n    pause\n')
        self.wait_for_pixel((640, 300), (0, 0, 255))
        self.xdotool("mousemove 640 700 sleep 0.2 key shift+o")
        self.wait_for_pixel((640, 300), (0x15, 0x19, 0x24))
        self.xdotool("type renpy.quit(status=7)")
        self.xdotool("key Return")
        self.assertEqual(game.wait(60), 7)
