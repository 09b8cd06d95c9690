# What a line of dialogue costs the main thread, snapshot included: `build/emaki test benchmarks/rollback`.
define config.has_autosave = False
default preferences.text_cps = 0

init python:
    LINES = 300

    class Item:
        def __init__(self, number):
            self.name = f"item {number}"
            self.count = number

    def megabytes():
        with open("/proc/self/statm") as pages:
            return int(pages.read().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 2 ** 20

    def timed(function, *arguments):
        began = time.perf_counter()
        function(*arguments)
        return 1000 * (time.perf_counter() - began)

label main_menu:
    return

label start:
    pause

label read(size):
    $ items = [Item(number) for number in range(size)]
    "The first snapshot learns the objects."
    $ turn, began, memory = 0, time.thread_time(), megabytes()
    while turn < LINES:
        $ items[turn * 7 % size].count += 1
        $ turn += 1
        "Line [turn] of a story in which little happens."
    python hide:
        print(f"{size} objects: {1000 * (time.thread_time() - began) / LINES:.2f} ms a line, "
              f"{megabytes() - memory:.1f} MB more after {LINES} lines")
        renpy.save("first")
        print(f"  {timed(renpy.save, 'timed'):.0f} ms to save, {timed(renpy.get_save_data, 'timed'):.0f} ms to read it")
label done:
    pause

testcase usual:
    run Call("read", 500)
    advance until label done

testcase large:
    run Call("read", 100000)
    advance until label done
