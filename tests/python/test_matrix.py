import pickle
import unittest

from emaki.graphics.matrix import BrightnessMatrix, ContrastMatrix, HueMatrix, InvertMatrix, Matrix, OpacityMatrix
from emaki.graphics.matrix import SaturationMatrix, SepiaMatrix, TintMatrix, cells, mix


class MatrixTest(unittest.TestCase):
    def assert_close(self, actual, expected):
        for got, wanted in zip(actual, expected, strict=True):
            self.assertAlmostEqual(got, wanted, places=3)

    def test_a_small_matrix_fills_the_corner(self):
        matrix = Matrix([1, 2, 3, 4])
        self.assertEqual(cells(matrix), [1, 2, 0, 0, 3, 4, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1])
        self.assertEqual((matrix.xdy, matrix.gdr), (2, 3))
        self.assertRaises(ValueError, Matrix, [1, 2, 3])

    def test_the_right_factor_comes_first(self):
        self.assertEqual((Matrix.scale(2, 2, 2) * Matrix.offset(1, 0, 0)).transform(1, 1), (4, 2))
        self.assert_close(cells(Matrix.scale(2, 2, 2) * BrightnessMatrix(0.2))[:4], [2, 0, 0, 0.4])

    def test_rotation_and_perspective(self):
        self.assert_close(cells(Matrix.rotate(10, 20, 30))[:8], [0.8138, -0.441, 0.3785, 0, 0.4698, 0.8826, 0.018, 0])
        self.assert_close(cells(Matrix.perspective(640, 360, 100, 1000, 10000))[8:12], [0, 0, -1.0202, 818.1818])

    def test_colour_matrices(self):
        self.assert_close(cells(HueMatrix(90))[4:8], [0.356, 0.855, -0.211, 0])
        self.assert_close(cells(ContrastMatrix(2))[:4], [2, 0, 0, -0.5])
        self.assert_close(cells(InvertMatrix(0.25))[:4], [0.5, 0, 0, 0.25])
        self.assert_close(cells(OpacityMatrix(0.5))[::5], [0.5] * 4)

    def test_like_products_move_factor_by_factor(self):
        halfway = mix(HueMatrix(0) * SaturationMatrix(1), HueMatrix(180) * SaturationMatrix(0), 0.5)
        self.assert_close(cells(halfway), cells(HueMatrix(90) * SaturationMatrix(0.5)))

    def test_unlike_matrices_do_not_move(self):
        for old in (None, HueMatrix(90), SepiaMatrix()):
            self.assertEqual(cells(mix(old, TintMatrix("#f00"), 0.25)), cells(TintMatrix("#f00")))

    def test_pickling(self):
        for matrix in (SepiaMatrix(), Matrix.rotate(1, 2, 3)):
            self.assertEqual(pickle.loads(pickle.dumps(matrix)), matrix)
