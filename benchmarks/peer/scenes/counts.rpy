# How much of 100,000 lines has been read, as a main menu may show.
init python:
    def time_the_count():
        import time
        began = time.perf_counter()
        assert renpy.count_seen_dialogue_blocks() < 100000 <= renpy.count_dialogue_blocks()
        return 1000 * (time.perf_counter() - began)

label start:
    pause 0.2
    $ note(time_the_count(), time_the_count())
    "Done."
