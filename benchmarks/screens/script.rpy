# How a frame's cost to the main thread grows with a screen's size: `build/emaki test benchmarks/screens`.
define config.has_autosave = False
define FRAMES = 60
define dot = im.circle("#fff", 8, 8)

init python:
    class Meter(NoRollback):
        def __init__(self, name, size, step):
            self.name, self.size, self.step, self.frames = name, size, step, -5

        def __call__(self):
            self.step(self.frames)
            self.frames += 1
            renpy.restart_interaction()
            if self.frames == 0:
                self.began = time.thread_time()
            if self.frames == FRAMES:
                print(f"{self.size} {self.name}: {1000 * (time.thread_time() - self.began) / FRAMES:.2f} ms a frame")
                return True

    def fall(frame):
        for flake in things:
            flake[1] = (flake[1] + 3) % 720

    def restock(frame):
        things[frame % 40] += 1

screen pictures(meter):
    for x, y in things:
        add dot xpos x ypos y
    timer 0.01 repeat True action meter

screen buttons(meter):
    vpgrid cols 5 spacing 4:
        for number, count in enumerate(things):
            button xysize (240, 80) background "#345" action NullAction():
                hbox:
                    add dot
                    vbox:
                        text "Item [number]"
                        text "[count] left"
    timer 0.01 repeat True action meter

label main_menu:
    return

label start:
    python:
        for size in (5000, 50000):
            things = [[number * 37 % 1280, number * 11 % 720] for number in range(size)]
            renpy.call_screen("pictures", Meter("moving pictures", size, fall))
        for size in (1000, 10000):
            things = [0] * size
            renpy.call_screen("buttons", Meter("buttons", size, restock))
label done:
    pause

testcase sizes:
    pause until label done
