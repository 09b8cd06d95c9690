ignored = True

"""renpy
init python in rules:
"""

limit = 7
