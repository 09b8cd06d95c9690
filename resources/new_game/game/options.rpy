# Lines that start with # are comments. Every .rpy file in this folder is part of the game.

define config.name = "My Story"
define config.version = "0.1"

# The canvas. The window may be any size: the canvas is fitted to it.
define config.screen_width = 1280
define config.screen_height = 720

# The menus and the dialogue box take their look from these.
define gui.accent_color = "#ffc86b"
define gui.panel_color = "#0b1220"
define gui.text_color = "#f2f4f8"
