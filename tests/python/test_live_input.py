"""Input that no testcase can give: the game itself puts a controller's and an input method's events in SDL's queue."""
from game_folder import BARE, GameTest

SENDER = """
init python:
    import ctypes, struct

    def send(layout, *fields):
        ctypes.CDLL("libSDL2-2.0.so.0").SDL_PushEvent(struct.pack(layout, *fields).ljust(56, b"\\0"))

    def pad_down(pressed):
        send("I8xB", 0x651 if pressed else 0x652, 12)

    def compose(text, finished=False):
        send("I8x32s", 0x303 if finished else 0x302, text.encode())
"""


class LiveInput(GameTest):
    def printed_by(self, script):
        self.write("bare.rpy", BARE)
        self.write("sender.rpy", SENDER)
        self.write("script.rpy", script)
        result = self.emaki("run")
        self.assertEqual(result.returncode, 0, result.stderr)
        return result.stdout.split()

    def test_a_held_control_repeats_until_it_is_let_go(self):
        self.assertEqual(self.printed_by("""
            screen heard(name, seconds):
                key name action Return("yes")
                timer seconds action Return("no")
            label start:
                pause 0.1
                $ pad_down(True)
                $ print(*[renpy.call_screen("heard", "focus_down", 20) for _ in range(3)])
                $ pad_down(False)
                $ print(renpy.call_screen("heard", "pad_dpdown_release", 20))
                $ print(renpy.call_screen("heard", "focus_down", 0.5))
                $ renpy.quit()
            """), ["yes", "yes", "yes", "yes", "no"])

    def test_unfinished_text_is_shown_but_not_entered(self):
        self.assertEqual(self.printed_by("""
            default name = ""
            screen field():
                input value VariableInputValue("name") id "field"
            init python:
                def report():
                    renpy.pause(0.1, hard=True)
                    print(f"<{name}>", renpy.render(renpy.get_displayable("field", "field"), 320, 180, 0, 0).width > 10)
            label start:
                show screen field
                $ report()
                $ compose("kana")
                $ report()
                $ compose("\u304b\u306a", finished=True)
                $ report()
                $ renpy.quit()
            """), ["<>", "False", "<>", "True", "<\u304b\u306a>", "True"])
