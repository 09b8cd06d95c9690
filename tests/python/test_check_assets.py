"""`emaki check`: what only Python's objects, the graphics driver or the fonts can show; and its suggestions."""
import shutil

from test_check import START, CheckTest, png, wav


class Assets(CheckTest):
    def test_galleries_and_music_rooms(self):
        self.write("images/bg dawn.png", png())
        self.write("audio/waltz.ogg", wav())
        self.assert_finds("""
            init python:
                g, room = Gallery(), MusicRoom()
                g.button("x")
                for name in ("bg dawn", "bg dwan"):
                    g.unlock_image(name)  # !unknown_image
                g.image("gone.png")  # !missing_file
                room.add("<from 1>waltz.ogg")
                room.add("walts.ogg")  # !missing_file
            label start:
                return
            """, "Did you mean 'bg dawn'?", "Did you mean 'waltz.ogg'?")

    def test_shaders_are_compiled(self):
        self.assert_finds("""
            init python:
                renpy.register_shader("my.tools", fragment_functions="float half_of(float x) { return x / 2.0; }")
                renpy.register_shader("my.dim", fragment_300="gl_FragColor *= half_of(1.0);")
                renpy.register_shader("my.broken", fragment_300="gl_FragColor = nonsense;")  # !bad_shader
                renpy.register_textshader("fine", fragment_300="gl_FragColor *= 0.5;")
                renpy.register_textshader("torn", fragment_300="gl_FragColor = vec4(1.0) oops;")  # !bad_shader
            transform dim:
                shader ["my.tools", "my.dim"]
                shader "my.dimm"  # !bad_shader
            label start:
                return
            """, "nonsense", "Did you mean 'my.dim'?")

    def test_pictures_by_state(self):
        self.write("gui/hover_edge.png", png())
        self.assert_finds("""
            style rimmed:
                foreground "gui/[prefix_]edge.png"
                background "gui/[prefix_]egde.png"  # !missing_file
            label start:
                return
            """, "gui/idle_egde.png")

    def test_gui_variables_that_nothing_reads(self):
        self.assert_finds("""
            define gui.acent_color = "#f00"  # !unknown_name
            define gui.choice_button_text_hover_color = "#f00"
            define gui.accent_colors = ["#f00"]
            init python:
                gui.textbox_hieght = 100  # !unknown_name
            label start:
                "[gui.accent_colors]"
                $ print(gui.accent_colors)
            """, "Did you mean 'accent_color'?", "Did you mean 'textbox_height'?")

    def test_letters_that_only_the_machine_has(self):
        script = 'label start:\n    "Café, Привет 🙂"\n    "日本語"{}\n'
        self.assert_finds(script.format("  # !missing_letters"), "日 本 語")
        self.assert_finds(script.format("") + 'define gui.text_font = "ipag.ttf"\n')
        shutil.copy("/usr/share/fonts/opentype/ipafont-gothic/ipag.ttf", self.folder / "own.ttf")
        self.assert_finds(script.format(""))

    def test_letters_of_a_translation(self):
        self.assert_finds(START + 'translate korean strings:\n    old "Yes"  # !missing_letters\n    new "예"\n')


class Suggestions(CheckTest):
    LAYERED = """
            layeredimage mira:
                group mood:
                    attribute angry "#f00"
                    attribute calm "#00f"
            label start:
                show mira angyr  # !unknown_image
                show mira angry calm  # !unknown_image
                play music walts  # !unknown_name
                pause
            """
    WORDS = ("no attribute 'angyr'. Did you mean 'angry'?", "'angry' and 'calm' are both of the group 'mood'",
             "Did you mean 'waltz'?")

    def test_they_are_of_the_right_kind(self):
        self.write("audio/waltz.ogg", wav())
        self.assert_finds(self.LAYERED, *self.WORDS)

    def test_in_play_too(self):
        self.write("audio/waltz.ogg", wav())
        self.write("script.rpy", self.LAYERED.replace("  # !unknown_image", "\n                pause"))
        told = self.emaki("explore").stdout
        for words in self.WORDS:
            self.assertIn(words, told)
