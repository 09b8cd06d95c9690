translate japanese strings:

    # game/extras.rpy:11
    old "Riverbank"
    new "川岸"

    # game/extras.rpy:11
    old "Lanterns"
    new "灯籠"

    # game/extras.rpy:16
    old "Gallery"
    new "ギャラリー"

    # game/extras.rpy:16
    old "Music"
    new "音楽"

    # game/extras.rpy:24
    old "Return"
    new "戻る"

    # game/extras.rpy:37
    old "Not yet seen"
    new "まだ見ていません"

    # game/extras.rpy:44
    old "Not yet heard"
    new "まだ聴いていません"

    # game/extras.rpy:46
    old "Volume"
    new "音量"
