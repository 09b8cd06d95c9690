"""The defaults of the `config` variables for sound and video. docs/audio.md and docs/video.md list them."""

from __future__ import annotations


def audio_defaults() -> dict[str, object]:
    unset = """audio_filename_callback enter_sound exit_sound fade_music game_menu_music sample_sound sample_voice
        single_movie_channel""".split()
    return dict(
        dict.fromkeys(unset), auto_channels={"audio": ("sfx", "", "")}, auto_movie_channel=True,
        emphasize_audio_channels=["voice"], emphasize_audio_time=0.5, emphasize_audio_volume=0.8, has_music=True,
        has_sound=True, has_voice=True, main_menu_stop_channels=["movie", "sound", "voice"], movie_mixer="music",
        default_music_volume=1.0, default_sfx_volume=1.0, default_voice_volume=1.0, skip_sounds=False, sound=True)
