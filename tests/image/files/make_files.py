"""Writes the files beside it. Each is 32x16: orange on the left, and on the right blue, or clear where it can be."""

import subprocess
import tempfile
from pathlib import Path

from PIL import Image

HERE = Path(__file__).parent
solid = Image.new("RGB", (32, 16), (0, 0, 255))
solid.paste((255, 128, 0), (0, 0, 16, 16))
clear = solid.convert("RGBA")
clear.paste((0, 0, 255, 0), (16, 0, 32, 16))
palette = solid.quantize(2)
blue = palette.getpixel((31, 0))

solid.save(HERE / "solid_progressive.jpg", quality=95, progressive=True, subsampling=0)
solid.convert("CMYK").save(HERE / "solid_cmyk.jpg", quality=95)
solid.save(HERE / "solid.bmp")
solid.save(HERE / "solid_lossy.webp", quality=95)
palette.save(HERE / "clear_palette.png", transparency=blue)
palette.save(HERE / "clear.gif", transparency=blue)
clear.save(HERE / "clear.webp", lossless=True)
clear.save(HERE / "clear_animated.webp", lossless=True, save_all=True, append_images=[solid.convert("RGBA")])


def save_avif(name, frames, *options):
    """Needs `avifenc`, from Debian's libavif-bin."""
    with tempfile.TemporaryDirectory() as scratch:
        paths = [f"{scratch}/{number}.png" for number in range(len(frames))]
        for frame, path in zip(frames, paths):
            frame.save(path)
        subprocess.run(["avifenc", "--min", "0", "--max", "0", *options, *paths, HERE / name], check=True)


save_avif("solid_10_bit.avif", [solid], "--depth", "10", "--yuv", "420")
save_avif("clear.avif", [clear])
save_avif("clear_animated.avif", [clear, solid.convert("RGBA")])
