# This font is installed on the system, and `emaki pack` takes it along. A game of your own would keep its font's file
# in this folder.
translate japanese python:
    gui.text_font = "ipagp.ttf"
    gui.title_text_size = 54
