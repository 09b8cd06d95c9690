# Lines that start with # are comments. Every .rpy file in this folder is part of the game.

define config.name = "My Story"
define config.version = "0.1"

# The folder of the players' saves. Keep it once the game is out, or they will not find them.
define config.save_directory = "new_game"

# The canvas. The window may be any size: the canvas is fitted to it.
define config.screen_width = 1280
define config.screen_height = 720

# The menus and the dialogue box take their look from these.
define gui.accent_color = "#ffc86b"
define gui.panel_color = "#0b1220"
define gui.text_color = "#f2f4f8"

# `emaki pack DIR` makes an archive for players. It leaves out the files that are classified as None.
init python:
    build.classify("**.kra", None)
    build.classify("**.psd", None)
