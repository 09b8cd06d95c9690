translate japanese strings:

    # game/options.rpy:4
    old "The Paper Ferry"
    new "紙の渡し舟"

    # game/options.rpy:9
    old "A small sample for Emaki. Its pictures and tunes come from art/make_art.py."
    new "Emakiの小さなサンプルです。絵と曲は art/make_art.py で作りました。"
