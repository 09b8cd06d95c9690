# The Paper Ferry shows a game's own look, a gallery, a music room and a second language.
# It defines none of the usual screens: the pictures in gui/ and the settings below dress the default ones.

define config.name = _("The Paper Ferry")
define config.version = "1.0"
define config.save_directory = "paper_ferry"
define config.main_menu_music = audio.riverbank

define gui.about = _("A small sample for Emaki. Its pictures and tunes come from art/make_art.py.")
define gui.language_names = {None: "English"}

define gui.accent_color = "#b5382a"
define gui.panel_color = "#f7efdc"
define gui.text_color = "#2b2620"
define gui.idle_color = "#75684f"
define gui.text_font = "DejaVuSerif.ttf"
define gui.text_size = 25
define gui.interface_text_size = 23
define gui.title_text_size = 40
define gui.version_text_color = "#f7efdc"

# Borders are the edges of a picture that do not stretch. They also pad what it holds.
define gui.textbox_borders = Borders(70, 0, 70, 44)
define gui.frame_borders = Borders(14, 14, 14, 14, 26, 16, 26, 16)
define gui.namebox_borders = Borders(8, 4, 16, 4, 14, 0, 18, 0)
define gui.button_borders = Borders(8, 4, 4, 4, 12, 5, 14, 5)
define gui.choice_button_borders = Borders(30, 4, 30, 4, 10, 10, 10, 10)
define gui.slot_button_borders = Borders(6, 6, 6, 6, 4, 4, 4, 2)

# The usual style names work too.
style namebox:
    ypos -8

style say_label:
    color "#f7efdc"
    size 22

style say_dialogue:
    ypos 52

style quick_hbox:
    offset (-24, -16)

init python:
    pause_screen.pre_start_props = {"alpha": 0.0, "ypos": 40}
    pause_screen.start_props = {"alpha": 1.0, "ypos": 0, "ypos_time_func": "easein_cubic"}
    pause_screen.end_props = {"alpha": 0.0, "ypos": 0}
    pause_screen.disappearance_time = 0.2
