# The ATL behind `Move`, `Pan` and `Swing`, and the stock transitions that are made from them.
init offset = -1000

transform _move_between(first, far, last, way_out, way_back, warper, rounds, length):
    delay length
    block:
        first
        warp warper way_out far
        warp warper way_back last
        repeat rounds

transform _swing_between(before, after, half, about_x, about_y):
    contains before
    linear half xrotate about_x yrotate about_y
    contains after
    xrotate -about_x
    yrotate -about_y
    linear half xrotate 0 yrotate 0

define vpunch = Move((0, 10), (0, -10), 0.1, bounce=True, repeat=True, delay=0.275)
define hpunch = Move((15, 0), (-15, 0), 0.1, bounce=True, repeat=True, delay=0.275)

transform _blink(lit, setting, dark, rising, high, low):
    alpha high
    pause lit
    linear setting alpha low
    pause dark
    linear rising alpha high
    repeat
