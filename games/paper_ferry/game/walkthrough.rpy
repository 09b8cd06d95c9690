# `emaki test games/paper_ferry` plays these off screen.

testcase the_song_unlocks_a_picture_and_a_tune:
    click "Gallery"
    assert eval gallery.get_fraction(None) == "0/2"
    click "Return"
    click "Start"
    advance until screen "choice"
    click "A song that I half remember."
    advance until screen "main_menu"
    assert eval gallery.get_fraction(None) == "1/2"
    click "Music"
    click "Lanterns"
    pause 1
    assert eval renpy.music.get_playing() == audio.lanterns

testcase it_plays_in_japanese:
    click "Preferences"
    click "English"
    assert "日本語"
    click "戻る"
    click "はじめから"
    advance until screen "choice"
    click "出さなかった手紙で。"
    advance until "月"
    assert eval style.say_dialogue.font == "ipagp.ttf"
