import io
import wave

from game_folder import GameTest


def silence(seconds):
    data = io.BytesIO()
    with wave.open(data, "wb") as sound:
        sound.setparams((1, 2, 8000, 0, "NONE", ""))
        sound.writeframes(bytes(int(seconds * 16000)))
    return data.getvalue()


class AudioTest(GameTest):
    def setUp(self):
        super().setUp()
        self.write("audio/One.wav", silence(1))
        self.write("audio/deep/two.wav", silence(2))

    def test_names_data_and_settings(self):
        self.assertEqual("", self.assert_passes("""
            define audio.egg = AudioData(open("audio/deep/two.wav", "rb").read(), "<from 0.5>one.wav")
            define config.audio_filename_callback = lambda name: name.replace(".ogg", ".wav")
            define config.auto_channels["steps"] = ("sfx", "deep/", ".ogg")
            define config.default_music_volume = 0.25
            define config.has_sound = False
            define config.sample_sound = "one.wav"
            init python:
                import renpy.audio.filter as af
                music = renpy.audio.music
            label start:
                $ music.set_audio_filter("music", [af.Reverb(0.5), renpy.audio.filter.Lowpass(440)])
                play music egg
                play sound one
                play steps "two"
                pause
            testcase names:
                assert eval (music.get_playing(), music.get_pos(), music.get_duration()) == (audio.egg, 0.5, 2)
                assert eval music.get_delay(1.5) == 1 and music.get_loop() == ["<from 0.5>one.wav"]
                assert eval renpy.audio.sound.get_duration() == 1
                assert eval (music.get_playing("steps"), music.get_duration("steps")) == ("two", 2)
                assert eval renpy.seen_audio("audio/One.wav") and not renpy.seen_audio("other.wav")
                assert eval preferences.get_mixer("music") == 0.25
            """))

    def test_the_queue_empty_callback_keeps_music_going_within_one_interaction(self):
        self.assert_passes("""
            init python:
                names = ["one.wav", "deep/two.wav", "<from 0.5>one.wav"]
                def more():
                    if names:
                        renpy.music.queue(names.pop(0), loop=False)
                renpy.music.set_queue_empty_callback(more)
            label start:
                pause
            testcase jukebox:
                pause 0.5
                assert eval renpy.music.get_playing() == "one.wav" and len(names) == 1
                pause 2.75
                assert eval renpy.music.get_playing() == "<from 0.5>one.wav"
                assert eval abs(renpy.music.get_pos() - 0.75) < 0.02
            """)

    def test_the_game_menu_has_its_own_sounds(self):
        self.assert_passes("""
            define config.game_menu_music = "deep/two.wav"
            define config.enter_sound = "one.wav"
            screen options():
                textbutton "Back" action Return()
            label start:
                play music one
                pause
            testcase menu_music:
                run ShowMenu("options")
                pause 0.1
                assert eval renpy.music.get_playing() == "deep/two.wav" and renpy.music.is_playing("audio")
                click "Back"
                pause 0.1
                assert eval renpy.music.get_playing() == "audio/One.wav"
            """)

    def test_a_menu_or_another_context_gives_the_music_back(self):
        self.assert_passes("""
            screen room():
                textbutton "Play" action [Play("music", "deep/two.wav"), Play("sound", "one.wav", loop=True)]
                textbutton "Back" action Return() ypos 60
            init python:
                def loops():
                    from _emaki import state
                    return {each["channel"]: (list(each["loop"]), each["relative_volume"])
                            for each in state.snapshot_data(state.latest())["audio"] if each["loop"]}
            label start:
                play music one volume 0.5
                pause
                pause
            label aside:
                stop music
                return
            testcase music_room:
                run ShowMenu("room")
                click "Play"
                assert eval renpy.music.get_loop() == ["deep/two.wav"]
                click "Back"
                advance
                assert eval loops() == {"music": (["audio/One.wav"], 0.5)}
                $ renpy.call_in_new_context("aside")
                pause 0.1
                assert eval renpy.music.get_playing() == "audio/One.wav" and not renpy.music.is_playing("sound")
            """)

    def test_the_main_menu_starts_with_no_loop_or_volume_of_the_story(self):
        self.assert_passes("""
            init python:
                renpy.music.register_channel("weather", "sfx")
            label start:
                if not persistent.played:
                    $ persistent.played = True
                    play music one
                    play weather two
                    play sound two
                    pause
                    return
                pause
            testcase restart:
                assert eval renpy.music.is_playing("weather")
                advance
                pause 0.1
                assert eval not any(map(renpy.music.is_playing, ["music", "weather", "sound"]))
            """)

    def test_a_restored_state_changes_only_the_loops_that_differ(self):
        self.assert_passes("""
            init python:
                renpy.music.register_channel("weather", "sfx")
            label start:
                play music two
                play weather one
                "First."
                play weather two
                "Second."
            testcase restore:
                pause 0.5
                advance
                pause 0.5
                run Rollback()
                pause 0.25
                assert eval abs(renpy.music.get_pos() - 1.25) < 0.1
                assert eval renpy.music.get_playing("weather") == "audio/One.wav"
            """)

    def test_sound_can_be_turned_off(self):
        self.assert_passes("""
            define config.sound = False
            label start:
                play music one
                pause
            testcase off:
                assert eval not renpy.music.is_playing()
            """)
