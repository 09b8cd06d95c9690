# The first line of a story that large.py writes.
label start:
    scene bg day
    "The story begins."
    jump chapter_0_0
