# Skipping through lines that each show a new sprite.
default preferences.skip_unseen = True

label start:
    scene bg day
    pause 0.5
    $ import time
    $ began = time.perf_counter()
    $ config.skipping = "slow"
    call lines
    $ config.skipping = None
    $ note(time.perf_counter() - began)
    "Done."
