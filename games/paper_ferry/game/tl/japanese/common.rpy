translate japanese strings:

    # emaki/resources/aids.rpy:22
    old "Drag to place the bubble. Right-click to reset it."
    new "ドラッグでふきだしを配置、右クリックで元に戻します。"

    # emaki/resources/aids.rpy:25
    old "Clear retained"
    new "残したふきだしを消す"

    # emaki/resources/aids.rpy:28
    old "This line has no bubble."
    new "この行にふきだしはありません。"

    # emaki/resources/dialogue.rpy:78
    old "Press X to pick letters."
    new "Xボタンで文字を選びます。"

    # emaki/resources/dialogue.rpy:93
    old "Capitals"
    new "大文字"

    # emaki/resources/dialogue.rpy:93
    old "Space"
    new "スペース"

    # emaki/resources/dialogue.rpy:94
    old "Erase"
    new "消す"

    # emaki/resources/dialogue.rpy:94
    old "Done"
    new "決定"

    # emaki/resources/gallery.rpy:7
    old "Image [index] of [count] locked."
    new "[count]枚中[index]枚目は未解放です。"

    # emaki/resources/gallery.rpy:20
    old "prev"
    new "前へ"

    # emaki/resources/gallery.rpy:21
    old "next"
    new "次へ"

    # emaki/resources/gallery.rpy:22
    old "slideshow"
    new "スライドショー"

    # emaki/resources/gallery.rpy:23
    old "return"
    new "戻る"

    # emaki/resources/help.rpy:9
    old "Keyboard and mouse"
    new "キーボードとマウス"

    # emaki/resources/help.rpy:10
    old "Controller"
    new "コントローラー"

    # emaki/resources/menus.rpy:21
    old "A visual novel"
    new "ビジュアルノベル"

    # emaki/resources/menus.rpy:26
    old "Continue"
    new "つづきから"

    # emaki/resources/menus.rpy:48
    old "Paused"
    new "一時停止"

    # emaki/resources/menus.rpy:78
    old "History"
    new "履歴"

    # emaki/resources/menus.rpy:79
    old "Close"
    new "閉じる"

    # emaki/resources/menus.rpy:108
    old "Version [config.version!q]"
    new "バージョン [config.version!q]"

    # emaki/resources/menus.rpy:111
    old "Made with Emaki."
    new "Emakiで制作しました。"

    # emaki/resources/notices.rpy:8
    old "Skipping"
    new "スキップ中"

    # emaki/resources/notices.rpy:25
    old "Yes"
    new "はい"

    # emaki/resources/notices.rpy:26
    old "No"
    new "いいえ"

    # emaki/resources/notices.rpy:34
    old "OK"
    new "了解"

    # emaki/resources/parts.rpy:29
    old "Save"
    new "セーブ"

    # emaki/resources/parts.rpy:30
    old "Load"
    new "ロード"

    # emaki/resources/parts.rpy:31
    old "Preferences"
    new "設定"

    # emaki/resources/parts.rpy:33
    old "About"
    new "この作品について"

    # emaki/resources/parts.rpy:34
    old "Help"
    new "操作説明"

    # emaki/resources/parts.rpy:63
    old "On"
    new "オン"

    # emaki/resources/parts.rpy:63
    old "Off"
    new "オフ"

    # emaki/resources/preferences.rpy:10
    old "Reading"
    new "文章"

    # emaki/resources/preferences.rpy:10
    old "Sound"
    new "音"

    # emaki/resources/preferences.rpy:10
    old "Display"
    new "画面"

    # emaki/resources/preferences.rpy:11
    old "Accessibility"
    new "アクセシビリティ"

    # emaki/resources/preferences.rpy:48
    old "Language"
    new "言語"

    # emaki/resources/preferences.rpy:49
    old "Text speed"
    new "文字の速さ"

    # emaki/resources/preferences.rpy:50
    old "Instant"
    new "瞬時"

    # emaki/resources/preferences.rpy:51
    old "Auto-forward"
    new "オート"

    # emaki/resources/preferences.rpy:52
    old "Auto-forward time"
    new "オートの待ち時間"

    # emaki/resources/preferences.rpy:53
    old "Never"
    new "進まない"

    # emaki/resources/preferences.rpy:54
    old "Auto-forward after a click"
    new "クリック後もオートを続ける"

    # emaki/resources/preferences.rpy:55
    old "Skip unseen text"
    new "未読もスキップ"

    # emaki/resources/preferences.rpy:56
    old "Skip after choices"
    new "選択肢の後もスキップ"

    # emaki/resources/preferences.rpy:57
    old "Click to go back"
    new "クリックで戻る"

    # emaki/resources/preferences.rpy:58
    old "Left side"
    new "左側"

    # emaki/resources/preferences.rpy:58
    old "Right side"
    new "右側"

    # emaki/resources/preferences.rpy:62
    old "Overall volume"
    new "全体の音量"

    # emaki/resources/preferences.rpy:64
    old "Sounds"
    new "効果音"

    # emaki/resources/preferences.rpy:65
    old "Voice"
    new "ボイス"

    # emaki/resources/preferences.rpy:66
    old "Mute everything"
    new "すべて消音"

    # emaki/resources/preferences.rpy:67
    old "Lower music under voices"
    new "ボイス中は音楽を下げる"

    # emaki/resources/preferences.rpy:68
    old "Play in the background"
    new "非アクティブ時も再生"

    # emaki/resources/preferences.rpy:69
    old "Mono"
    new "モノラル"

    # emaki/resources/preferences.rpy:73
    old "Full screen"
    new "全画面"

    # emaki/resources/preferences.rpy:74
    old "Transitions"
    new "画面効果"

    # emaki/resources/preferences.rpy:75
    old "Frame rate"
    new "フレームレート"

    # emaki/resources/preferences.rpy:76
    old "Full"
    new "最大"

    # emaki/resources/preferences.rpy:77
    old "Allow tearing, from the next start"
    new "ティアリングを許可（次回起動から）"

    # emaki/resources/preferences.rpy:78
    old "Remember the window's place"
    new "ウィンドウの位置を記憶"

    # emaki/resources/preferences.rpy:80
    old "System pointer"
    new "システムのカーソル"

    # emaki/resources/preferences.rpy:81
    old "Reset all preferences"
    new "設定を初期化"

    # emaki/resources/preferences.rpy:85
    old "Text size"
    new "文字の大きさ"

    # emaki/resources/preferences.rpy:86
    old "Line spacing"
    new "行間"

    # emaki/resources/preferences.rpy:87
    old "Letter spacing"
    new "字間"

    # emaki/resources/preferences.rpy:88
    old "Font"
    new "フォント"

    # emaki/resources/preferences.rpy:89
    old "High contrast text"
    new "高コントラスト"

    # emaki/resources/preferences.rpy:90
    old "Reduce motion"
    new "動きを減らす"

    # emaki/resources/preferences.rpy:91
    old "Self-voicing"
    new "読み上げ"

    # emaki/resources/preferences.rpy:92
    old "Speech"
    new "音声"

    # emaki/resources/preferences.rpy:93
    old "Clipboard"
    new "クリップボード"

    # emaki/resources/preferences.rpy:94
    old "Volume under self-voicing"
    new "読み上げ中の音量"

    # emaki/resources/saves.rpy:29
    old "%d %b %Y, %H:%M"
    new "%Y年%m月%d日 %H:%M"

    # emaki/resources/saves.rpy:39
    old "Delete"
    new "削除"

    # emaki/resources/saves.rpy:43
    old "Empty"
    new "空き"

    # emaki/python/core/messages.py:13
    old "Are you sure you want to skip to the next choice?"
    new "次の選択肢までスキップしますか？"

    # emaki/python/core/messages.py:14
    old "Are you sure you want to skip unseen dialogue to the next choice?"
    new "未読も含めて次の選択肢までスキップしますか？"

    # emaki/python/core/messages.py:16
    old "Are you sure you want to return to the main menu?\nThis will lose unsaved progress."
    new "タイトルに戻りますか？\nセーブしていない進行は失われます。"

    # emaki/python/core/messages.py:18
    old "Are you sure you want to quit?"
    new "終了しますか？"

    # emaki/python/core/messages.py:19
    old "Are you sure you want to begin skipping?"
    new "スキップを始めますか？"

    # emaki/python/interface/actions/preference.py:66
    old "Reset all preferences?"
    new "設定を初期化しますか？"

    # emaki/python/interface/actions/screenshot.py:56
    old "Failed to save screenshot as %s."
    new "%s に保存できませんでした。"

    # emaki/python/interface/actions/screenshot.py:58
    old "Saved screenshot as %s."
    new "%s に保存しました。"

    # emaki/python/interface/look/contents.py:31
    old "Back"
    new "前へ"

    # emaki/python/interface/look/contents.py:31
    old "Skip"
    new "スキップ"

    # emaki/python/interface/look/contents.py:32
    old "Auto"
    new "オート"

    # emaki/python/interface/look/contents.py:33
    old "Menu"
    new "メニュー"

    # emaki/python/interface/look/contents.py:44
    old "Start"
    new "はじめから"

    # emaki/python/interface/look/contents.py:45
    old "Quit"
    new "終了"

    # emaki/python/interface/look/contents.py:73
    old "Original"
    new "原語"

    # emaki/python/interface/look/contents.py:78
    old "The game's own"
    new "標準"

    # emaki/python/interface/look/contents.py:84
    old "Quick"
    new "クイック"

    # emaki/python/interface/menu_helpers.py:22
    old "Click"
    new "クリック"

    # emaki/python/interface/menu_helpers.py:22
    old "Middle click"
    new "中クリック"

    # emaki/python/interface/menu_helpers.py:22
    old "Right click"
    new "右クリック"

    # emaki/python/interface/menu_helpers.py:22
    old "Wheel up"
    new "ホイール上"

    # emaki/python/interface/menu_helpers.py:23
    old "Wheel down"
    new "ホイール下"

    # emaki/python/interface/menu_helpers.py:25
    old "Left stick click"
    new "左スティック押し込み"

    # emaki/python/interface/menu_helpers.py:26
    old "Right stick click"
    new "右スティック押し込み"

    # emaki/python/interface/menu_helpers.py:29
    old "Go on, or choose"
    new "進む・決定"

    # emaki/python/interface/menu_helpers.py:29
    old "Open or close the menu"
    new "メニューの開閉"

    # emaki/python/interface/menu_helpers.py:29
    old "Go back a line"
    new "一行戻る"

    # emaki/python/interface/menu_helpers.py:30
    old "Go forward again"
    new "戻した分を進む"

    # emaki/python/interface/menu_helpers.py:30
    old "Show the history"
    new "履歴を見る"

    # emaki/python/interface/menu_helpers.py:30
    old "Skip while held"
    new "押している間スキップ"

    # emaki/python/interface/menu_helpers.py:31
    old "Start or stop skipping"
    new "スキップの開始・停止"

    # emaki/python/interface/menu_helpers.py:32
    old "Quick save"
    new "クイックセーブ"

    # emaki/python/interface/menu_helpers.py:32
    old "Quick load"
    new "クイックロード"

    # emaki/python/interface/menu_helpers.py:33
    old "Hide the interface"
    new "ウィンドウを隠す"

    # emaki/python/interface/menu_helpers.py:33
    old "Take a screenshot"
    new "画面を保存"

    # emaki/python/interface/menu_helpers.py:34
    old "Delete a save"
    new "セーブを削除"

    # emaki/python/interface/menu_helpers.py:34
    old "Accessibility options"
    new "アクセシビリティ設定"

    # emaki/python/interface/menu_helpers.py:85
    old "Move between buttons"
    new "ボタン間の移動"

    # emaki/python/interface/menu_helpers.py:85
    old "D-pad"
    new "十字キー"

    # emaki/python/interface/menu_helpers.py:85
    old "Sticks"
    new "スティック"

    # emaki/python/interface/menu_helpers.py:85
    old "Arrow keys"
    new "矢印キー"

    # emaki/python/interface/sliding.py:121
    old "Main menu"
    new "タイトルへ"
