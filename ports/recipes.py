"""How those of Debian's source packages are built that need nothing of one system."""

from __future__ import annotations

from ports.builder import Builder

# Without most of its blitters, but for those that turn a GIF's or a BMP's palette into colours.
LEAN_SDL = "-DSDL_LEAN_AND_MEAN=1 -DSDL_HAVE_BLIT_0=1 -DSDL_HAVE_BLIT_1=1"


def sdl_image(b: Builder) -> None:
    flags = "-DLOAD_BMP -DLOAD_GIF -DLOAD_SVG -DSDL_IMAGE_SAVE_PNG=0 -DSDL_IMAGE_SAVE_JPG=0 -DDECLSPEC="
    b.compile("SDL2_image", "IMG.c IMG_[a-z]*.c", f"-I@/include/SDL2 {flags}", "SDL_image.h", "SDL2")
    b.describe("SDL2_image", "-lSDL2_image", requires="sdl2")


def sdl_ttf(b: Builder) -> None:
    b.compile("SDL2_ttf", "SDL_ttf.c", "-O1 -I@/include/SDL2 -I@/include/freetype2 -DDECLSPEC=", "SDL_ttf.h", "SDL2")
    b.describe("SDL2_ttf", "-lSDL2_ttf", requires="sdl2 freetype2")


def harfbuzz(b: Builder) -> None:
    # As one unit, which takes half as long.
    b.compile("harfbuzz", "src/harfbuzz.cc", "-DHAVE_FREETYPE -I@/include/freetype2 -fno-exceptions -fno-rtti",
              "src/hb*.h", "harfbuzz")
    b.describe("harfbuzz", "-lharfbuzz", "-I@/include/harfbuzz", "freetype2")


def xxhash(b: Builder) -> None:
    b.compile("xxhash", "xxhash.c", headers="xxhash.h")
    b.describe("libxxhash", "-lxxhash")


def md5(b: Builder) -> None:
    (b.folder / "config.h").write_text("#include <unistd.h>\n")
    helpers = (b.folder / "src/helper.c").read_text()
    (b.folder / "src/md5hl.c").write_text(helpers.replace("hashinc", "md5.h").replace("HASH", "MD5"))
    b.compile("md", "src/md5.c src/md5hl.c", "-I. -Iinclude", "include/md5.h")
    b.describe("libmd", "-lmd")


def opus(b: Builder) -> None:
    # Its CMake files are broken.
    b.compile("opus", "celt/*[!o].c silk/*.c silk/float/*.c src/opus.c src/opus_*coder.c src/opus_multistream.c "
              "src/repacketizer.c src/analysis.c src/mlp*.c src/mapping_matrix.c",
              "-DOPUS_BUILD -DVAR_ARRAYS -DHAVE_LRINTF -Iinclude -Icelt -Isilk -Isilk/float", "include/*.h", "opus")
    b.describe("opus", "-lopus", "-I@/include/opus")
