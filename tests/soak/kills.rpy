# Each copy of the process saves for ever, into a slot, the row of automatic saves and persistent data.
define config.screen_width = 320
define config.screen_height = 180
define config.autosave_slots = 3
default pages = [list(range(2000))]
default persistent.turn = 0

init python:
    import random, signal

    def save_all(turn):
        renpy.save("slot", str(turn))
        renpy.force_autosave(block=True)
        shared.turn = turn
        shared.save()

    def save_until_killed(turn, seconds, pipe):
        signal.signal(signal.SIGALRM, signal.SIG_DFL)
        signal.setitimer(signal.ITIMER_REAL, seconds)
        while True:
            turn += 1
            save_all(turn)
            os.write(pipe, b".")

    def kill_while_saving():
        dice, turn, cut_short = random.Random(1), 0, 0
        for turn in range(1, 5):
            began = time.perf_counter()
            save_all(turn)
        seconds = time.perf_counter() - began
        for kill in range(KILLS):
            renpy.not_infinite_loop(600)
            reading, writing = os.pipe()
            delay = dice.uniform(0.0001, 4 * seconds)
            if (child := os.fork()) == 0:
                save_until_killed(turn, delay, writing)
            os.close(writing)
            assert os.WTERMSIG(os.waitpid(child, 0)[1]) == signal.SIGALRM
            finished = turn + len(os.read(reading, 1000))
            os.close(reading)
            assert all(renpy.get_save_data(slot)["pages"] == pages for slot in renpy.list_slots()), kill
            assert len(renpy.list_slots("auto")) >= 2, kill
            turn = int(renpy.slot_json("slot")["_save_name"])
            assert turn in (finished, finished + 1), kill
            assert MultiPersistent("kills").turn in (finished, finished + 1), kill
            cut_short += turn != finished
            save_all(turn)
        assert 0 < cut_short < KILLS, "the kills must fall on both sides of the write"
        print(f"{KILLS} kills lost nothing")

define shared = MultiPersistent("kills")

label main_menu:
    return

label start:
    "One."

testcase kills:
    $ renpy.take_screenshot()
    $ kill_while_saving()
    $ renpy.load("slot")
    assert "One."
