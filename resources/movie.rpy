# A film that fills the canvas. A cutscene has a `dismissed` action, and keeps input from what is below.
screen _movie(film, dismissed):
    zorder 150
    add film
    if dismissed:
        dismiss action dismissed
