define ann = Character("Ann", voice_tag="ann")

label voices:
    $ config.voice_filename_format = "<silence {filename}>"
    $ config.voice_callbacks.append(lambda event, info: said.append((event, info.tag)))
    voice "9"
    ann "One{w} line"
    extend " goes on."
    voice sustain
    "Sustained."
    "Silent."
    voice "1"
    ann "Short."
    voice "8"
    ann "Muted."

testcase a_voice_lasts_for_its_line:
    run Start("voices")
    advance until "Sustained."
    assert eval voiced() == "<silence 9>" and said == [("play", "ann")]
    advance
    pause 0.1
    assert eval voiced() is None and not VoiceReplay().get_sensitive() and said[1:] == [("stop", "ann")]
    advance
    pause 1.5
    assert eval voiced() is None
    run VoiceReplay()
    assert eval voiced() == "<silence 1>"
    run ToggleVoiceMute("ann")
    advance
    pause 0.1
    assert "Muted." and eval voiced() is None and SetVoiceMute("ann", True).get_selected()
    assert eval _history_list[-2].voice.filename == "<silence 1>"
    run SetCharacterVolume("ann", 0.5)
    assert eval GetCharacterVolume("ann") == SetCharacterVolume("ann").get_adjustment().value == 0.5

label forward:
    $ preferences.afm_enable, preferences.afm_time = True, 5
    "Twenty-five letters, this"
    voice "<silence 3>"
    "Voiced."
    "Held."
    "Last."
    "Never."

testcase auto_forward_waits_for_length_voice_and_modal_screens:
    run Start("forward")
    pause 0.9
    assert "Twenty-five"
    pause 0.2
    assert "Voiced."
    pause 3.2
    assert "Voiced."
    pause 0.4
    assert "Held."
    keysym "K_ESCAPE"
    pause 5
    assert "Held."
    keysym "K_ESCAPE"
    pause until "Last."
    advance
    pause 5
    assert "Last." and eval not preferences.afm_enable
