# game/script.rpy:16
translate japanese start_087e8953:

    # "The bridge has been gone since spring. On the bank, someone is folding a very large sheet of paper."
    "橋は春から落ちたままだ。岸辺で、誰かがとても大きな紙を折っている。"

# game/script.rpy:20
translate japanese start_72145fc5:

    # h "One crossing, before dark? The boat lasts exactly that long."
    h "日暮れ前に、ひと渡りどうです？　舟はちょうどそれだけ持ちます。"

# game/script.rpy:21
translate japanese start_de88d5e0:

    # h "I do not take money. It makes the paper soggy."
    h "お金はいただきません。紙が湿りますから。"

# game/script.rpy:24
translate japanese start_2fde580b:

    # h "What will you pay with?" nointeract
    h "何でお支払いになりますか？" nointeract

# game/script.rpy:28
translate japanese start_3f383839:

    # h glad "Good, thick paper. That will be the sail."
    h glad "厚くていい紙だ。これを帆にしましょう。"

# game/script.rpy:31
translate japanese start_5427604c:

    # h glad "Half is plenty. The river knows the rest."
    h glad "半分で十分。続きは川が知っています。"

# game/script.rpy:36
translate japanese start_048e82cd:

    # "The sail fills with everything that you did not say, and the boat fairly flies."
    "言えなかった言葉で帆がふくらみ、舟は飛ぶように進む。"

# game/script.rpy:41
translate japanese start_e7b8226a:

    # "You hum. One by one, lanterns come down the river to listen."
    "口ずさむと、灯籠がひとつ、またひとつと、聴きに流れてくる。"

# game/script.rpy:47
translate japanese start_d2e305ea:

    # h "The far bank. Mind the step, it is already melting."
    h "向こう岸です。足もとにお気をつけて。もう溶けはじめています。"

# game/script.rpy:48
translate japanese start_03d0616e:

    # "When you look back, there is only the moon on the water."
    "振り返ると、水の上には月があるばかりだった。"

translate japanese strings:

    # game/script.rpy:1
    old "Heron"
    new "サギ"

    # game/script.rpy:26
    old "A letter that I never sent."
    new "出さなかった手紙で。"

    # game/script.rpy:29
    old "A song that I half remember."
    new "半分だけ覚えている歌で。"
