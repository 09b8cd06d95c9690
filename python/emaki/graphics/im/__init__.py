"""Image operations. They touch no pixels: each returns a string that names the work. See docs/images.md."""

from emaki.graphics.im.color_matrix import matrix
from emaki.graphics.im.colors import (
    alpha, alpha_mask, color, grayscale, map, mask, matrix_color, ramp, recolor, sepia, twocolor,
)
from emaki.graphics.im.geometry import (
    bar, blur, blur_h, blur_v, composite, crop, factor_scale, flip, motion_blur, rotozoom, scale,
    scale_without_borders, tile,
)
from emaki.graphics.im.op_string import Picture, is_op_string
from emaki.graphics.im.sources import circle, data, image, rect, round_rect, save, size

Alpha = alpha
AlphaMask = alpha_mask
Bar = bar
Blur = blur
BlurH = blur_h
BlurV = blur_v
Circle = circle
Color = color
Composite = composite
Crop = crop
Data = data
FactorScale = factor_scale
Flip = flip
Grayscale = grayscale
Image = image
ImageBase = Picture
Map = map
Mask = mask
MatrixColor = matrix_color
MotionBlur = motion_blur
Recolor = recolor
Rect = rect
Rotozoom = rotozoom
RoundRect = round_rect
Save = save
Scale = scale
ScaleWithoutBorders = scale_without_borders
Sepia = sepia
Tile = tile
Twocolor = twocolor

__all__ = [
    "Alpha", "AlphaMask", "Bar", "Blur", "BlurH", "BlurV", "Circle", "Color", "Composite", "Crop", "Data",
    "FactorScale", "Flip", "Grayscale", "Image", "Map", "Mask", "MatrixColor", "MotionBlur", "Picture", "Recolor",
    "Rect", "Rotozoom", "RoundRect", "Save", "Scale", "ScaleWithoutBorders", "Sepia", "Tile", "Twocolor", "alpha",
    "alpha_mask", "bar", "blur", "blur_h", "blur_v", "circle", "color", "composite", "crop", "data", "factor_scale",
    "flip", "grayscale", "image", "is_op_string", "map", "mask", "matrix", "matrix_color", "motion_blur", "ramp",
    "recolor", "rect", "rotozoom", "round_rect", "save", "scale", "scale_without_borders", "sepia", "size", "tile",
    "twocolor",
]
