"""Pictures are found by whatever their files are called, wherever a displayable goes."""
import io

from PIL import Image

from game_folder import GameTest

HELPERS = '''
init python:
    def red_width(displayable):
        renpy.show("picture", what=displayable, at_list=[topleft])
        renpy.pause(0.1)
        return emaki.frame()[2][:4 * 320].count(b"\\xff\\0\\0\\xff")
'''


class Names(GameTest):
    def assert_widths(self, files, widths):
        """Each file is red, and 24 pixels wide. `widths` maps expressions to the width that they must show at."""
        png = io.BytesIO()
        Image.new("RGB", (24, 24), "red").save(png, "PNG")
        for name in files:
            self.write("images/" + name, png.getvalue())
        self.write("helpers.rpy", HELPERS)
        checks = "".join(f"    $ assert red_width({source}) == {width}\n" for source, width in widths.items())
        self.assert_passes(f'label start:\n{checks}    "Done."\ntestcase widths:\n    pause until "Done."\n')

    def test_an_op_string_is_never_interpolated(self):
        self.write("names.rpy", '''
            define odd = im.scale("a|b (1) 'x' [y].png", 30, 30)
            screen fallback():
                add ["absent [config.screen_width].png", odd]
            ''')
        self.assert_widths(["a|b (1) 'x' [y].png"], dict.fromkeys([
            "odd", "DynamicImage(odd)", "DynamicImage(['[odd]', '#00f'])", "ConditionSwitch('True', odd)",
            "Composite((50, 50), (0, 0), odd)", "Frame(odd, xysize=(30, 30))",
            "renpy.show_screen('fallback') or Null()"], 30))

    def test_names_as_other_systems_spell_them(self):
        self.assert_widths(["cafe\u0301.png", "Sub/Big Cat.PNG", "what?.png"], dict.fromkeys([
            "'caf\xe9'", "'CAF\xc9.png'", "'big cat'", r"'sub\\big cat.png'", "'/images/SUB/big cat.png'",
            "'what?.png?1'", "DynamicImage(['what?.png', '#00f'])"], 24))

    def test_oversampling(self):
        self.write("v.svg", '<svg xmlns="http://www.w3.org/2000/svg" width="24" height="24">'
                            '<rect width="24" height="24" fill="#f00"/></svg>')
        self.assert_widths(["ann@2.png", "@3/bob.png", "cat@1.5.png", "me@2nd.png"], {
            "'ann'": 12, "'ann@2.png'": 12, "'ann@2.png?1.5'": 12, "'bob'": 8, "'cat'": 16, "'me@2nd.png'": 24,
            "Image('ann@2.png', oversample=4)": 6, "im.flip('ann@2.png', True)": 24, "Image('v.svg', dpi=192)": 48})

    def test_a_variant_stands_in_while_the_window_is_enlarged(self):
        for name, color, side in [("ann.png", "lime", 24), ("ann@2.png", "red", 48), ("bob@2.png", "red", 48)]:
            png = io.BytesIO()
            Image.new("RGB", (side, side), color).save(png, "PNG")
            self.write("images/" + name, png.getvalue())
        self.write("helpers.rpy", HELPERS)
        self.assert_passes("""
            label start:
                $ assert (red_width("bob.png"), red_width("ann")) == (24, 0)
                $ renpy.set_physical_size((480, 270))
                $ assert red_width("ann") == 36
                $ assert red_width("ann.png") == 36
                $ assert red_width(Frame("ann.png", 4, 4, xysize=(60, 60))) == 90
                $ assert red_width(im.flip("ann.png", True)) == red_width(Image("ann.png", oversample=2)) == 0
                $ assert renpy.image_size("ann.png") == (24, 24)
                $ config.automatic_oversampling = None
                $ assert red_width("ann") == 0
                "Done."
            testcase widths:
                pause until "Done."
            """)
