import pickle
import unittest

from emaki.core.color import Color, to_rgba


class ColorTest(unittest.TestCase):
    def test_every_spelling(self):
        for green in ("#0f0", "0f0f", "#00FF00", "#00ff00ff", (0, 255, 0), [0, 255, 0, 255], Color(hsv=(1 / 3, 1, 1))):
            self.assertEqual(to_rgba(green), (0, 255, 0, 255))
        self.assertIsNone(Color())

    def test_what_is_no_colour_is_named(self):
        for bad in ("", "red", "#12345", "#12 456", (1, 2), 7):
            with self.assertRaisesRegex(ValueError, "is not a colour"):
                to_rgba(bad)

    def test_alpha_serves_only_where_there_is_none(self):
        self.assertEqual(Color("#f00", alpha=0.5).hexcode, "#ff00007f")
        self.assertEqual(Color("#f00f", alpha=0.5).hexcode, "#ff0000")

    def test_mixing(self):
        self.assertEqual(Color("#f80").tint(0.5), (255, 195, 127, 255))
        self.assertEqual(Color("#f808").shade(0.5), (127, 68, 0, 136))
        self.assertEqual(Color("#f00").interpolate_hsv("#00f8", 0.5), (0, 255, 0, 195))
        self.assertEqual(Color("#f00").rotate_hue(0.333), (0, 255, 0, 255))

    def test_arithmetic_may_leave_the_range(self):
        self.assertEqual(Color("#f80") - "#888", (119, 0, -136, 0))
        self.assertEqual((Color("#f80") + "#888").normalize(), (255, 255, 136, 255))

    def test_a_grey_keeps_its_hue_through_pickling(self):
        grey = pickle.loads(pickle.dumps(Color("#00f").replace_hsv_saturation(0)))
        self.assertEqual(grey.replace_hsv_saturation(1), (0, 0, 255, 255))
