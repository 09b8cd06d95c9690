"""emaki.graphics.im on its own, with small stand-ins for the engine's modules."""

import importlib
import pickle
import re
import sys
import types
import unittest
from pathlib import Path
from unittest import mock

ROOT = Path(__file__).resolve().parents[2]


class ImTest(unittest.TestCase):
    def setUp(self):
        global im
        self.engine = mock.Mock()
        package = types.ModuleType("emaki")
        package.__path__ = [str(ROOT / "python/emaki")]
        config = types.SimpleNamespace(screen_width=640, screen_height=360)
        self.enterContext(mock.patch.dict(sys.modules, {
            "emaki": package, "_emaki": self.engine,
            "emaki.core.config": types.SimpleNamespace(config=config)}))
        im = importlib.import_module("emaki.graphics.im")

    def test_an_op_is_a_plain_string_that_names_its_work(self):
        op = im.crop(im.scale("images/bg/bus_stop.jpg", 64, 45), (32, 0, 32, 45))
        self.assertIs(type(op), str)
        self.assertEqual(op, "crop|(scale|(images/bg/bus_stop.jpg)|64|45)|(32 0 32 45)")
        self.assertEqual(self.engine.mock_calls, [])

    def test_equal_requests_give_equal_strings(self):
        self.assertEqual(im.Crop("a", 0, 1.0, 2, 3.7), im.crop(Path("a"), rect=[0, 1, 2, 3]))
        self.assertEqual(im.Blur("a", 2), im.blur("a", 2.0, 2))
        self.assertEqual(im.BlurH("a", 2), im.blur("a", 2, -0.0))
        self.assertEqual(im.FactorScale("a", 2), im.factor_scale("a", 2.0, 2))
        self.assertEqual(im.rotozoom("a", -90, 1), im.rotozoom("a", 270))
        self.assertEqual(im.Tile("a"), im.tile("a", (640, 360)))
        self.assertEqual(im.Grayscale("a"), im.MatrixColor("a", im.matrix.desaturate()))
        self.assertEqual(im.Sepia("a"), im.MatrixColor("a", im.matrix.desaturate() * im.matrix.tint(1, 0.94, 0.76)))
        self.assertEqual(im.Color("a", "#ff000033"), im.Twocolor("a", (255, 0, 0, 51), "#000000"))
        self.assertEqual(im.Alpha("a", 0.2), im.Recolor("a", amul=51))
        self.assertEqual(im.Map("a"), im.map("a", im.ramp(0, 255), list(range(256))))

    def test_ops_are_written_as_the_engine_reads_them(self):
        for op, text in [
            (im.composite(None, (1, 2), "a", (-3, 4), "b"), "composite|(a)|(b)|(-1 -1 1 2 -3 4)"),
            (im.scale("a", 1, 2, bilinear=False), "nearest_scale|(a)|1|2"),
            (im.flip("a", vertical=True), "flip|(a)|0|1"),
            (im.scale_without_borders("a", 9, 8, 1, 2), "scale_without_borders|(a)|9|8|(1 2 1 2)"),
            (im.bar("a", "b", 7), "bar|(a)|(b)|1|0"),
            (im.mask("a", "b", 9.5), "mask|(a)|(b)|(0 0 9 0)"),
            (im.mask("a", "b", 9, "a", ">"), "mask|(a)|(b)|(3 10 255 0)"),
            (im.mask("a", "b", 9, compare="!="), "mask|(a)|(b)|(0 9 9 1)"),
            (im.motion_blur("a", 5, 190), "motion_blur|(a)|5|10"),
            (im.circle("#010203", 5), "circle|(1 2 3 255)|5|5"),
            (im.round_rect("#01020304", 5, 6, 1.5), "round_rect|(1 2 3 4)|5|6|1.5"),
        ]:
            self.assertEqual(op, text)
            self.assertTrue(im.is_op_string(op))

    def test_the_names_of_the_ops_are_the_engines(self):
        in_engine = re.findall(r'^ +\{"(\w+)", ', (ROOT / "src/image/op.cpp").read_text(), re.MULTILINE)
        self.assertEqual(im.op_string.OP_NAMES, {"data", *in_engine})

    def test_file_names_are_escaped(self):
        self.assertEqual(im.flip("crop|(a\\b)[1]?.png"), r"flip|(crop\|\(a\\b\)[1]?.png)|0|0")

    def test_style_properties_ride_on_the_string_and_survive_pickling(self):
        picture = pickle.loads(pickle.dumps(im.Scale("a", 1, 2, xalign=0.5)))
        self.assertEqual((picture, picture.properties), ("scale|(a)|1|2", {"xalign": 0.5}))
        self.assertIs(type(im.flip(picture)), str)
        self.assertEqual(im.Image("[a].png").properties, {})

    def test_bad_arguments_are_refused_where_they_are_written(self):
        for call in (lambda: im.scale("a", -1, 1), lambda: im.blur("a", float("nan")), lambda: im.map("a", b"short"),
                     lambda: im.matrix_color("a", [1] * 19), lambda: im.mask("a", "b", 1, "x"),
                     lambda: im.mask("a", "b", 1, compare="<>"), lambda: im.factor_scale("a", float("inf"))):
            self.assertRaises(ValueError, call)
        self.assertRaises(TypeError, im.flip, object())
        self.assertRaises(TypeError, im.composite, (1, 1), (0, 0))

    def test_data_and_save_reach_the_engine(self):
        self.engine.image_data.return_value = "data|(12)"
        im.save(im.flip(im.Data(bytearray(b"bytes"), "a.png")), Path("out.png"))
        self.assertEqual(self.engine.mock_calls,
                         [mock.call.image_data(b"bytes"), mock.call.save_image("flip|(data|(12))|0|0", "out.png")])

    def test_matrices_have_the_numbers_that_renpy_gives(self):
        m = im.matrix
        for matrix, thousandths in [
            (m.contrast(1.5), [1500, 0, 0, 0, -250, 0, 1500, 0, 0, -250]),
            (m.saturation(0.4), [528, 429, 43, 0, 0, 128, 829, 43, 0, 0]),
            (m.hue(75), [211, -161, 950, 0, 0, 296, 924, -220, 0, 0, -602, 1221, 382]),
            (m.colorize("#336699", "#ffcc00"), [800, 0, 0, 0, 200, 0, 400, 0, 0, 400, 0, 0, -600, 0, 600]),
            (m.brightness(0.2) * m.tint(0.5, 1, 1), [500, 0, 0, 0, 100]),
            (m.tint(0.5, 1, 1) * m.brightness(0.2), [500, 0, 0, 0, 200]),
            (m.identity() + m.invert(), [0, 0, 0, 0, 1000]),
            (m.identity() - 0.5 * m.invert(), [1500, 0, 0, 0, -500]),
        ]:
            self.assertEqual([round(cell * 1000) for cell in matrix[:len(thousandths)]], thousandths)
            self.assertEqual(pickle.loads(pickle.dumps(matrix)), matrix)


if __name__ == "__main__":
    unittest.main()
