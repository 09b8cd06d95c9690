# A video that fills the canvas. A cutscene has a `dismissed` action, and keeps input from what is below.
screen _movie(video, dismissed):
    zorder 150
    add video
    if dismissed:
        dismiss action dismissed
