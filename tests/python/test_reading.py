"""Screenshots, self-voicing and automatic voices: what reaches outside the program."""
import json
import struct
import sys
import unittest
import wave

from game_folder import GameTest

# It stands in for a speech program, and notes its arguments.
SPEAKER = f"""#!{sys.executable}
import json, os, sys
with open(os.path.expanduser("~/spoken"), "a") as log:
    print(json.dumps([os.path.basename(sys.argv[0]), *sys.argv[1:]]), file=log)
"""
# The test's clock is not the real one, so each utterance is waited for.
WAIT_FOR_SPEECH = """
init python:
    def spoken():
        from emaki.runtime.reading import self_voicing
        while self_voicing.is_speaking():
            time.sleep(0.01)
"""


class ScreenshotTest(GameTest):
    def sizes(self):
        return {path.name: struct.unpack(">II", path.read_bytes()[16:24]) for path in self.home.glob("Pictures/*/*")}

    def test_screenshots_are_numbered_outside_the_game(self):
        self.assert_passes("""
            define config.name = "../Odd {name}"
            label start:
                "Smile."
            testcase twice:
                keysym "K_s"
                pause 0.1
                assert "screenshot0001.png"
                $ config.screenshot_crop = (10, 10, 40, 30)
                run Screenshot()
                pause 0.1
        """)
        self.assertEqual(self.sizes(), {"screenshot0001.png": (320, 180), "screenshot0002.png": (40, 30)})
        self.assertEqual(sorted(path.name for path in self.folder.iterdir()), ["bare.rpy", "script.rpy"])

    def test_a_screenshot_that_cannot_be_saved_does_not_stop_the_game(self):
        (self.home / "Pictures").write_text("a file")
        self.assert_passes("""
            label start:
                "Smile."
            testcase fails:
                keysym "K_s"
                pause 0.1
                assert "Failed to save" and "Smile."
        """)


class SelfVoicingTest(GameTest):
    def install(self, *names):
        folder = self.home / "bin"
        folder.mkdir()
        for name in names:
            (folder / name).write_text(SPEAKER)
            (folder / name).chmod(0o755)
        self.environment["PATH"] = str(folder)
        self.write("wait.rpy", WAIT_FOR_SPEECH)

    def spoken(self):
        return [json.loads(line) for line in (self.home / "spoken").read_text().splitlines()]

    def test_lines_buttons_and_alternative_text_are_read(self):
        self.install("espeak-ng")
        self.assert_passes("""
            define config.tts_substitutions = [("Emaki", "eh mah kee")]
            screen buttons():
                textbutton "X" alt "Close [text]" action Return()
            label start:
                "Ann" "{b}Emaki{/b}{noalt}<3{/noalt}{alt} heart{/alt}"
                alt "-v $(rain) `falls`; {{so}"
                call screen buttons
            testcase reads:
                keysym "K_v"
                pause 0.2
                $ spoken()
                advance
                pause 0.2
                $ spoken()
                advance
                move "X"
                pause 0.2
                $ spoken()
                keysym "K_v"
                $ spoken()
        """)
        self.assertEqual(self.spoken(), [["espeak-ng", "--", text] for text in (
            "Self-voicing enabled.\nAnn\nEh Mah Kee heart", "-v $(rain) `falls`; {so}", "Close X",
            "Self-voicing disabled.")])

    def test_up_and_down_reach_every_button_in_order(self):
        self.assert_passes("""
            screen row():
                hbox:
                    for name in "abc":
                        textbutton name action Return(name)
            label start:
                call screen row
                "Chose [_return]."
            testcase walks:
                run Preference("clipboard voicing", "enable")
                keysym "K_UP"
                pause 0.2
                assert eval renpy.get_clipboard_text() == "c"
                keysym "K_DOWN"
                keysym "K_DOWN"
                keysym "K_RETURN"
                assert "Chose b."
        """)

    def test_speech_dispatcher_comes_first_and_takes_the_voice(self):
        self.install("espeak-ng", "spd-say")
        self.assert_passes("""
            define config.tts_voice = "mary"
            label start:
                alt "Only for self-voicing."
                "Quiet."
            testcase forced:
                assert "Quiet."
                $ renpy.alt("Not this.")
                $ renpy.alt("This.", force=True)
                $ spoken()
        """)
        self.assertEqual(self.spoken(), [["spd-say", "--wait", "--synthesis-voice", "mary", "--", "This."]])

    def test_without_a_program_it_warns_and_the_other_outputs_work(self):
        self.install()
        warnings = self.assert_passes("""
            label start:
                "Words."
            testcase outputs:
                keysym "K_v"
                pause 0.2
                run Preference("clipboard voicing", "enable")
                pause 0.2
                assert eval renpy.get_clipboard_text() == "Words."
                run Preference("debug voicing", "enable")
                pause 0.5
                assert eval renpy.get_screen("emaki_voicing").scope["spoken"] == "Words."
        """)
        self.assertIn("neither is installed", warnings)


class FilesTest(GameTest):
    def test_a_voice_is_found_by_the_identifier_of_its_line(self):
        with wave.open(str(self.write("voice/hello.wav", b"")), "wb") as sound:
            sound.setparams((1, 2, 8000, 0, "NONE", ""))
            sound.writeframes(bytes(16000))
        self.assert_passes("""
            define config.auto_voice = "voice/{id}.wav"
            label start:
                "Hello." id hello
                "Unvoiced." id other
            testcase plays:
                assert eval renpy.music.get_playing("voice") == "voice/hello.wav"
                advance
                assert eval (_get_voice_info().filename, _get_voice_info().auto_filename) == (None, "voice/other.wav")
        """)

    def test_the_bubble_editor_moves_a_bubble_and_keeps_its_place(self):
        self.write("bubble.json", '{"other": {"properties": "red"}}')
        self.assert_passes("""
            define bubble.cols = 16
            define bubble.rows = 9
            define bubble.default_area = (10, 0, 4, 2)
            define bubble.properties = {"green": {"window_background": "#0f0"}, "red": {"window_background": "#f00"}}
            label start:
                bubble "One." id first
                bubble "Two." id second
            testcase edits:
                keysym "shift_K_b"
                drag pos (110, 70) to pos (25, 25)
                assert eval emaki.pixel(22, 22) == emaki.pixel(118, 78) == (0, 255, 0) != emaki.pixel(202, 2)
                click "green"
                assert eval emaki.pixel(22, 22) == (255, 0, 0)
                advance
                drag pos (150, 50) to pos (250, 70)
                assert "Two." and eval emaki.pixel(142, 42) == (255, 0, 0) != emaki.pixel(22, 22)
                click button 3 pos (5, 5)
                assert eval emaki.pixel(22, 22) == (255, 0, 0)
        """)
        self.assertEqual(json.loads((self.folder / "bubble.json").read_text()),
                         {"first": {"area": [20, 20, 100, 60], "properties": "red"}, "other": {"properties": "red"}})

    def test_a_mistake_in_the_bubbles_file_has_its_line(self):
        self.write("bubble.json", '{\n"a": }')
        self.assert_fails("""
            label start:
                bubble "Hello."
            testcase plays:
                advance
        """, "bubble.json:2")


if __name__ == "__main__":
    unittest.main()
