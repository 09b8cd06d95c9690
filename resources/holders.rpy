# Screens with no look, which hold what the engine's Python makes.

screen _holder(content):
    add content

screen _function_screen(name, is_modal, args, kwargs):
    modal is_modal
    $ renpy.use_screen(name, *args, **kwargs)
    add ui.take_made()

# Where a save goes on if its line is gone from the very end of a file.
label _end_of_script:
    return
