# The engine's own history screen, full.
label main_menu:
    return

label start:
    python hide:
        for n in range(config.history_length):
            narrator.add_history("adv", "Ann" if n % 2 else None, "Line %d goes on" % n + ", and on" * (n % 17))
    scene expression "#246"
    $ history.show()
    "The last line."
