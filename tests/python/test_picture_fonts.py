"""Fonts whose letters are cut from pictures."""
from game_folder import GameTest

# A row of pixels that marks the gaps, over an "A" of 4 by 6 in white and a "B" of 2 by 6 in green.
SHEET = """
init -1 python:
    im.save(im.composite((8, 7), (0, 0), im.rect("#f0f", 1, 1), (5, 0), im.rect("#f0f", 1, 1),
                         (1, 1), im.rect("#fff", 4, 6), (6, 1), im.rect("#0f0", 2, 6)), "sheet.png")
"""
SHOWN = """
screen sample():
    text "AB A{color=#f00}A" font "letters" size 6 color "#fff"
label start:
    call screen sample
testcase drawn:
    $ row = "".join({(255, 255, 255): "w", (0, 255, 0): "g", (255, 0, 0): "r"}.get(emaki.pixel(x, 3), ".")
                    for x in range(22))
    $ assert row == EXPECTED, row
"""
BMFONT = """\ufeffinfo face="Some Letters" size=6\r
common lineHeight=8 base=6 pages=1\r
page id=0 file="sheet.png"\r
char id=32 x=0 y=0 width=0 height=0 xoffset=0 yoffset=0 xadvance=3 page=0\r
char id=65 x=1 y=1 width=4 height=6 xoffset=0 yoffset=0 xadvance=5 page=0\r
char id=66 x=6 y=1 width=2 height=6 xoffset=1 yoffset=0 xadvance=3 page=0\r
kerning first=65 second=66 amount=-1\r
"""


class PictureFonts(GameTest):
    def setUp(self):
        super().setUp()
        self.assert_passes(SHEET + "label start:\n    pause\ntestcase starts:\n    pause 0.1\n")

    def assert_draws(self, call, row):
        self.assert_passes(f"init python:\n    renpy.{call}\n" + SHOWN.replace("EXPECTED", repr(row)))

    def test_a_bmfont(self):
        self.write("letters.fnt", BMFONT.encode())
        self.assert_draws('register_bmfont("letters", 6, filename="letters.fnt")', "wwww.gg...wwww.rrrr...")

    def test_a_bad_line_of_a_bmfont_is_named(self):
        self.write("letters.fnt", BMFONT.replace("x=6", "x=six").encode())
        self.assert_fails('init python:\n    renpy.register_bmfont("letters", 6, filename="letters.fnt")\n' + SHOWN,
                          "letters.fnt:6")

    def test_an_sfont(self):
        self.assert_draws('register_sfont("letters", 6, filename="sheet.png", charset="AB", spacewidth=2, '
                          'default_kern=1, kerns={"AB": 3})', "wwww...gg....wwww.rrrr")

    def test_a_mudgefont(self):
        self.write("letters.xml", '<font><char id="65" x="1" y="1" width="4" height="6"/>'
                                  '<char id="66" x="6" y="1" width="2" height="6"/></font>')
        self.assert_draws('register_mudgefont("letters", 6, filename="sheet.png", xml="letters.xml", spacewidth=2)',
                          "wwwwgg..wwwwrrrr......")
