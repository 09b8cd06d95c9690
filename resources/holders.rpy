# Screens with no look, which hold what the engine's Python makes.

screen _holder(content):
    add content

screen _function_screen(name, is_modal, args, kwargs):
    modal is_modal
    $ renpy.use_screen(name, *args, **kwargs)
    add ui.take_made()

# For ctc_position "fixed", in a game that has no `ctc` screen.
screen emaki_ctc(mark):
    zorder 100
    add mark

# Where a save goes on if its line is gone from the very end of a file.
label _end_of_script:
    return
