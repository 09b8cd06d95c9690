"""`emaki run` under a window manager, with a keyboard, a controller and a driver that misbehaves."""
import pathlib
import queue
import re
import subprocess
import textwrap
import threading
import time

from PIL import Image, ImageChops

from game_folder import EMAKI
from test_real_window import HEIGHT, WIDTH, WindowTest

BLUE, GREEN, RED = (0, 0, 255), (0, 255, 0), (255, 0, 0)
INSIDE = (200, 200)

PRELUDE = '''
init -1 python:
    import ctypes, pygame, pygame.scrap
    sdl = ctypes.CDLL("libSDL2-2.0.so.0")
    def tell(*words):
        print(*words, flush=True)
'''

SPINNING = '''
transform spin:
    rotate 0
    linear 1 rotate 360
    repeat
'''


class DesktopTest(WindowTest):
    def setUp(self):
        super().setUp()
        self.write("params.conf", "window_x = 100\nwindow_y = 100\nwindow_width = 320\nwindow_height = 180\n")
        self.write("prelude.rpy", PRELUDE)
        self.seen = []

    def launch(self, script):
        """With tests/support/fake_driver.cpp, whose lines come among the game's."""
        plain = self.environment
        self.environment = plain | {"LD_PRELOAD": str(pathlib.Path(EMAKI).parent / "tests/libfake_driver.so"),
                                    "ASAN_OPTIONS": "detect_leaks=0:verify_asan_link_order=0"}
        self.game = game = self.run_game(script, stdout=subprocess.PIPE)
        self.addCleanup(game.kill)
        self.environment = plain
        self.lines = lines = queue.Queue()
        threading.Thread(target=lambda: [lines.put(line.strip()) for line in game.stdout], daemon=True).start()

    def show(self, script):
        self.launch(script)
        self.wait_for_pixel(INSIDE, BLUE)

    def told(self, start):
        """The rest of the next line that begins so."""
        while True:
            try:
                self.seen.append(self.lines.get(timeout=60))
            except queue.Empty:
                self.fail(f"no line began with {start!r}, after {self.seen[-10:]}")
            if self.seen[-1].startswith(start):
                return self.seen[-1].removeprefix(start).strip()

    def switch(self, name, on=True):
        (self.home / name).touch() if on else (self.home / name).unlink()


class Keyboard(DesktopTest):
    def test_a_key_that_the_swap_has_read_is_not_left_waiting(self):
        self.show('''
            default lit = False
            screen keys():
                key "K_j" action Function(tell, "j")
                key "K_k" action ToggleVariable("lit")
                add Solid("#0f0" if lit else "#00f")
            label start:
                call screen keys
            ''')
        self.switch("wait_for_ever")
        self.switch("read_in_swap")
        self.xdotool("key k")
        self.assertEqual(self.told("j"), "")

    def test_the_key_that_ends_a_line_is_not_typed_into_the_next_input(self):
        self.show('''
            label start:
                scene expression "#00f"
                "What is your name?"
                $ tell("name", repr(renpy.input("Name?")))
                pause
            ''')
        self.xdotool("key space A n n Return")
        self.assertEqual(self.told("name"), "'Ann'")

    def test_the_input_method_is_on_only_at_an_input_and_keys_type_without_it(self):
        self.show('''
            init python:
                class Listener(renpy.Displayable):
                    def render(self, width, height, st, at):
                        return renpy.Render(1, 1)
                    def event(self, ev, x, y, st):
                        if ev.type == pygame.KEYDOWN and ev.unicode:
                            tell("typed", ev.unicode)
            screen keys():
                key "K_F9" action Function(lambda: tell("active", sdl.SDL_IsTextInputActive()))
                key ">" action Return()
                add Listener()
            screen name():
                key "K_F9" action Function(lambda: tell("active", sdl.SDL_IsTextInputActive()))
                input
            label start:
                scene expression "#00f"
                call screen keys
                scene expression "#0f0"
                call screen name
                scene expression "#f00"
                call screen keys
            ''')
        self.xdotool("key F9 ctrl+b B question Left greater")
        self.assertEqual(self.told("active"), "0")
        self.assertEqual([self.told("typed") for _ in range(3)], ["B", "?", ">"])
        self.wait_for_pixel(INSIDE, GREEN)
        self.xdotool("key F9 Return")
        self.assertEqual(self.told("active"), "1")
        self.wait_for_pixel(INSIDE, RED)
        self.xdotool("key F9")
        self.assertEqual(self.told("active"), "0")

    def test_a_release_of_ctrl_that_the_input_method_took_does_not_spoil_later_keys(self):
        self.show('''
            init python:
                def hold_ctrl():
                    sdl.SDL_SetModState(pygame.KMOD_LCTRL)
                    tell("held")
            screen name():
                key "K_F9" action Function(hold_ctrl)
                input default "Ann"
            label start:
                scene expression "#00f"
                call screen name
                $ tell("name", _return)
                pause
            ''')
        self.xdotool("key F9")
        self.told("held")
        self.xdotool("key Return")
        self.assertEqual(self.told("name"), "Ann")

    def test_long_unfinished_text_is_shown_whole(self):
        self.show('''
            init python:
                import struct
                class Listener(renpy.Displayable):
                    def render(self, width, height, st, at):
                        return renpy.Render(1, 1)
                    def event(self, ev, x, y, st):
                        if ev.type == pygame.TEXTEDITING:
                            tell("unfinished", ev.text)
                def compose():
                    # As SDL does: long text has an event of its own, but only for a program that has asked for it.
                    if sdl.SDL_GetHintBoolean(b"SDL_IME_SUPPORT_EXTENDED_TEXT", 0):
                        sdl.SDL_strdup.restype = ctypes.c_void_p
                        sdl.SDL_PushEvent(struct.pack("IIIP32x", 0x305, 0, 0, sdl.SDL_strdup(b"word" * 20)))
            screen name():
                key "K_F9" action Function(compose)
                input
                add Listener()
            label start:
                scene expression "#00f"
                call screen name
            ''')
        self.xdotool("key F9")
        self.assertEqual(self.told("unfinished"), "word" * 20)

    def test_the_caret_is_reported_in_window_units_on_a_dense_screen(self):
        self.switch("dense")
        self.launch('screen name():\n    input pos (100, 60)\nlabel start:\n    call screen name\n')
        self.assertEqual(self.told("caret"), "100 60")


class Controller(DesktopTest):
    def test_it_is_heard_and_lets_a_still_screen_sleep(self):
        self.show('''
            init python:
                sdl.SDL_JoystickOpen.restype = ctypes.c_void_p
                def attach():
                    if sdl.SDL_WasInit(0x2000) and not sdl.SDL_NumJoysticks():
                        tell("attached", sdl.SDL_JoystickAttachVirtual(1, 6, 15, 0))
                        renpy.hide_screen("attaching")
                def press_later():
                    import threading
                    stick = ctypes.c_void_p(sdl.SDL_JoystickOpen(0))
                    threading.Timer(0.2, sdl.SDL_JoystickSetVirtualButton, (stick, 3, 1)).start()
            screen attaching():
                timer 0.1 repeat True action Function(attach)
            screen keys():
                key "K_j" action Function(press_later)
                key "pad_y_press" action Function(tell, "pressed")
            label start:
                scene expression "#00f"
                show screen attaching
                call screen keys
            ''')
        self.assertEqual(self.told("attached"), "0")
        status = pathlib.Path(f"/proc/{self.game.pid}/status")

        def wakes():
            return int(re.search(r"\nvoluntary_ctxt_switches:\s*(\d+)", status.read_text())[1])

        time.sleep(0.3)
        began, before = time.monotonic(), wakes()
        time.sleep(1)
        # A busy machine only lowers the rate.
        self.assertLess((wakes() - before) / (time.monotonic() - began), 100)
        self.xdotool("key j")
        self.assertEqual(self.told("pressed"), "")


class WindowManager(DesktopTest):
    def setUp(self):
        super().setUp()
        manager = self.start(["openbox", "--startup", "echo started"], stdout=subprocess.PIPE,
                             stderr=subprocess.DEVNULL)
        self.assertIn("started\n", manager.stdout)

    def wmctrl(self, words):
        subprocess.run(["wmctrl", *words.split()], env=self.environment, check=True)

    def blue_box(self):
        blue = Image.new("RGB", (WIDTH, HEIGHT), BLUE)
        return ImageChops.difference(self.desktop(), blue).convert("L").point(lambda level: level == 0).getbbox()

    def test_the_window_opens_where_it_was(self):
        boxes = []
        for _ in range(2):
            self.show('label start:\n    scene expression "#00f"\n    pause\n    $ renpy.quit()\n')
            self.wait_for_pixel((410, 275), BLUE)
            boxes.append(self.blue_box())
            self.xdotool("key space")
            self.assertEqual(self.game.wait(60), 0)
            self.wait_for(lambda desktop: desktop.getpixel(INSIDE) != BLUE)
            self.write("params.conf", "window_width = 320\nwindow_height = 180\n")
        self.assertGreater(boxes[0][1], 100, "there is no title bar")
        self.assertEqual(boxes[0], boxes[1])

    def test_fullscreen_follows_the_window_manager(self):
        self.show('''
            screen keys():
                add Solid("#0f0" if preferences.fullscreen else "#00f")
                key "K_j" action Function(lambda: tell("size", preferences.window_size))
            label start:
                call screen keys
            ''')
        corner = (WIDTH - 2, HEIGHT - 2)
        by_manager, by_game = (lambda: self.wmctrl("-r Emaki -b toggle,fullscreen")), (lambda: self.xdotool("key f"))
        for enter, leave in [(by_manager, by_game), (by_game, by_manager)]:
            enter()
            self.wait_for_pixel(corner, GREEN)
            leave()
            self.wait_for(lambda desktop: desktop.getpixel(INSIDE) == BLUE and desktop.getpixel(corner) == (0, 0, 0))
        by_manager()
        self.wait_for_pixel(corner, GREEN)
        self.xdotool("search --onlyvisible --name Emaki windowminimize --sync")
        self.wait_for_pixel(corner, (0, 0, 0))
        self.wmctrl("-a Emaki")
        self.wait_for_pixel(corner, GREEN)
        self.xdotool("key j")
        self.assertEqual(self.told("size"), "(320, 180)")

    def test_a_minimised_window_is_not_drawn_but_its_story_goes_on(self):
        self.show(SPINNING + textwrap.dedent('''
            label start:
                scene expression "#00f"
                show expression Solid("#fff", xysize=(9, 9)) at spin
                pause
                $ renpy.iconify()
                while not is_hidden():
                    pause 0.05
                pause 0.5
                $ tell("hidden")
                scene expression "#0f0"
                show expression Solid("#fff", xysize=(9, 9)) at spin
                pause 0.5
                scene expression "#f00"
                pause 0.1
                $ tell("done")
                pause
            init python:
                def is_hidden():
                    sdl.SDL_GetWindowFromID.restype = ctypes.c_void_p
                    windows = filter(None, map(sdl.SDL_GetWindowFromID, range(1, 9)))
                    return sdl.SDL_GetWindowFlags(ctypes.c_void_p(next(windows))) & 0x240 == 0x40
            '''))
        self.xdotool("key space")
        self.told("hidden")
        self.switch("tell_swaps")
        self.told("done")
        self.assertNotIn("swap", self.seen)
        self.wmctrl("-a Emaki")
        self.wait_for_pixel(INSIDE, RED)


class Driver(DesktopTest):
    def test_init_code_leaves_sdl_to_the_thread_that_makes_the_window(self):
        self.switch("stall_window")
        self.launch('''
            init python:
                import time
                until = time.monotonic() + 1
                while time.monotonic() < until:  # The guard against endless loops looks for a closed window.
                    pass
                tell("looped")
                pygame.scrap.get("text/plain")
            label start:
                $ tell("started")
                pause
            ''')
        self.told("looped")
        time.sleep(0.1)
        self.switch("stall_window", False)
        self.told("started")
        self.assertIn("stall_window", self.seen)
        self.assertNotIn("two threads", self.seen)

    def test_a_key_is_answered_while_the_swap_stalls(self):
        self.show(SPINNING + textwrap.dedent('''
            screen keys():
                key "K_j" action Function(tell, "j", _update_screens=False)
                add Solid("#fff", xysize=(9, 9)) at spin
            label start:
                scene expression "#00f"
                call screen keys
            '''))
        self.switch("stall_swap")
        self.told("stall_swap")
        time.sleep(0.2)  # For the other batch to be filled.
        self.xdotool("key j")
        self.assertEqual(self.told("j"), "")

    def test_pictures_and_text_outlast_a_lost_context(self):
        Image.new("RGB", (320, 180), BLUE).save(self.folder / "blue.png")
        self.show('''
            label start:
                scene expression "blue.png"
                show expression Text("Still here", color="#fff") as words at topleft
                pause
                show expression Solid("#0f0", xysize=(20, 20)) as marker at topright
                pause
            ''')
        left = (100, 100, 380, 280)
        self.wait_for_pixel((410, 275), BLUE)
        before = self.desktop().crop(left)
        self.switch("lose_context")
        self.xdotool("key space")
        self.wait_for_pixel((410, 105), GREEN)
        self.assertFalse((self.home / "lose_context").exists())
        self.assertEqual(self.desktop().crop(left), before)
