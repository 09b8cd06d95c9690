# One picture under 20,000 keys, 20 new ones in each frame.
default shown = 0

init python:
    def resident_megabytes():
        with open("/proc/self/status") as status:
            return int(status.read().split("VmRSS:")[1].split()[0]) / 1024

screen tiles():
    for n in range(20):
        add "tile.png?{}".format(shown + n) xpos 60 * n

label start:
    show screen tiles
    while shown < 20000:
        $ shown += 20
        pause 0.001
        if shown == 2000:
            $ few = resident_megabytes()
    $ note(few, resident_megabytes())
    "Done."
