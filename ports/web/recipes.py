"""How each of Debian's source packages is built for browsers. Few use their own builds, whose probing is slow here."""

from __future__ import annotations

import re
import shutil
import sys

from ports import icu_data, recipes
from ports.builder import JOBS, Builder
from ports.steps import Step

PYTHON = "python{}.{}".format(*sys.version_info)
# A library that uses setjmp is built for each kind of player, which must handle exceptions in the same way.
_JUMPS = dict(jspi="-mllvm -wasm-enable-sjlj -mllvm -wasm-use-legacy-eh",
              asyncify="-mllvm -enable-emscripten-sjlj")


def _compile_with_jumps(b: Builder, name: str, patterns: str, flags: str) -> None:
    for kind, its_flags in _JUMPS.items():
        (b.prefix / "lib" / kind).mkdir(exist_ok=True)
        b.compile(name, patterns, f"{flags} {its_flags}")
        (b.prefix / f"lib/lib{name}.a").replace(b.prefix / f"lib/{kind}/lib{name}.a")


def zlib(b: Builder) -> None:
    b.compile("z", "*.c -gz*.c", headers="zlib.h zconf.h")
    b.describe("zlib", "-lz")


def python(b: Builder) -> None:
    """Without what needs a network or a terminal, and without the large modules that games do not use."""
    (b.folder / "Modules/Setup.local").write_text(
        "*disabled*\n_bz2 _lzma _sqlite3 _socket _decimal _xxsubinterpreters xxsubtype _zoneinfo audioop _crypt\n"
        "_codecs_hk _codecs_iso2022 _codecs_cn _codecs_tw _codecs_kr _codecs_jp _multibytecodec _lsprof\n")
    # With no flags of their own, Emscripten would download these libraries.
    b.run("emconfigure", "./configure", "--host=wasm32-unknown-emscripten", "--build=x86_64-linux-gnu",
          "--with-emscripten-target=browser", f"--with-build-python={sys.executable}", "--disable-shared",
          "--disable-ipv6", "--disable-test-modules", "--without-doc-strings", "--with-pymalloc", "--with-ensurepip=no",
          "OPT=-DNDEBUG -fwrapv -O2", f"ZLIB_CFLAGS=-I{b.prefix}/include", f"ZLIB_LIBS={b.prefix}/lib/libz.a",
          "BZIP2_CFLAGS=-DNONE", "BZIP2_LIBS=-lnone", "LIBSQLITE3_CFLAGS=-DNONE", "LIBSQLITE3_LIBS=-lnone",
          CONFIG_SITE="Tools/wasm/config.site-wasm32-emscripten")
    b.run("emmake", "make", "Makefile")
    b.run("emmake", "make", "-j", JOBS, f"lib{PYTHON}.a", "Modules/expat/libexpat.a")
    shutil.copy(b.folder / f"lib{PYTHON}.a", b.prefix / "lib/libpython.a")
    shutil.copy(b.folder / "Modules/expat/libexpat.a", b.prefix / "lib")
    shutil.copytree(b.folder / "Include", b.prefix / "include/python", dirs_exist_ok=True)
    b.add_headers("pyconfig.h", "python")
    shutil.copytree(b.folder / "Lib", b.prefix / "python_library", ignore=shutil.ignore_patterns("test", "__pycache__"),
                    dirs_exist_ok=True)


def sdl(b: Builder) -> None:
    config = b.folder / "include/SDL_config.h"
    unwanted = "SDL_(AUDIO_DRIVER|VIDEO_RENDER|LOADSO|FILESYSTEM)_\\w+|SDL_VIDEO_DRIVER_(DUMMY|OFFSCREEN)"
    settings = "AUDIO_DISABLED RENDER_DISABLED SENSOR_DISABLED LOADSO_DISABLED FILESYSTEM_DISABLED".split()
    config.write_text(re.sub(f"#define ({unwanted}) .*", "", config.with_stem("SDL_config_emscripten").read_text())
                      + "".join(f"#define SDL_{name} 1\n" for name in settings))
    folders = """. atomic cpuinfo events file joystick joystick/emscripten loadso/dummy locale locale/emscripten misc
        misc/emscripten power power/emscripten stdlib thread thread/generic timer timer/unix video video/emscripten
        render libm filesystem/dummy"""
    b.compile("SDL2", " ".join(f"src/{folder}/*.c" for folder in folders.split()), f"-Iinclude {recipes.LEAN_SDL}",
              "include/*.h", "SDL2")
    b.describe("sdl2", "-lSDL2", "-I@/include/SDL2 -DSDL_MAIN_HANDLED")


def icu(b: Builder) -> None:
    """Its data are single files, so that a dictionary is fetched only for a text that needs it."""
    options = "-DUCONFIG_NO_CONVERSION -DUCONFIG_NO_IDNA -DUCONFIG_NO_SERVICE -DUCONFIG_NO_FILTERED_BREAK_ITERATION"
    b.compile("icuuc", "source/common/*.cpp source/stubdata/*.cpp -source/common/ucnv*.cpp",
              f"-Os -Isource/common -DU_COMMON_IMPLEMENTATION -DU_STATIC_IMPLEMENTATION -DU_HAVE_MMAP=0 {options} "
              '-DU_ENABLE_DYLOAD=0 -fno-exceptions -DICU_DATA_DIR="/emaki/icu"', "source/common/unicode/*.h", "unicode")
    (whole,) = b.folder.glob("source/data/in/icudt*l.dat")
    for name, item in icu_data.wanted_items(whole.read_bytes())[1].items():
        (path := b.prefix / "icu" / name).parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(item)
    b.describe("icu-uc", "-licuuc", "-DU_STATIC_IMPLEMENTATION")


def png(b: Builder) -> None:
    shutil.copy(b.folder / "scripts/pnglibconf.h.prebuilt", b.folder / "pnglibconf.h")
    _compile_with_jumps(b, "png", "png*.c -pngtest.c", "-I.")
    b.add_headers("png.h pngconf.h pnglibconf.h")
    b.describe("libpng", "-lpng", requires="zlib")


def jpeg(b: Builder) -> None:
    b.cmake("-DENABLE_SHARED=OFF -DWITH_SIMD=OFF -DWITH_TURBOJPEG=OFF -DWITH_ARITH_ENC=OFF -DCMAKE_SIZEOF_VOID_P=4",
            target="jpeg-static")
    shutil.copy(b.folder / "built/libjpeg.a", b.prefix / "lib")
    b.add_headers("built/jconfig.h jpeglib.h jmorecfg.h jerror.h")
    b.describe("libjpeg", "-ljpeg")


def deflate(b: Builder) -> None:
    b.compile("deflate", "lib/*.c", "-I.", "libdeflate.h")
    b.describe("libdeflate", "-ldeflate")


def freetype(b: Builder) -> None:
    drivers = "tt_driver_class cff_driver_class".split()
    modules = "autofit_module_class psaux_module_class psnames_module_class pshinter_module_class sfnt_module_class"
    (b.folder / "include/freetype/config/ftmodule.h").write_text("".join(
        f"FT_USE_MODULE({kind}, {name})\n"
        for kind, names in (("FT_Driver_ClassRec", drivers), ("FT_Module_Class", modules.split()),
                            ("FT_Renderer_Class", ["ft_smooth_renderer_class", "ft_raster1_renderer_class"]))
        for name in names))
    parts = "autofit cff psaux psnames pshinter sfnt smooth raster truetype".split()
    base = "base system init debug bbox bitmap glyph mm stroke synth".split()
    _compile_with_jumps(b, "freetype", " ".join([*(f"src/{name}/{name}.c" for name in parts), "src/gzip/ftgzip.c",
                                                 "src/lzw/ftlzw.c", *(f"src/base/ft{name}.c" for name in base)]),
                        "-Iinclude -DFT2_BUILD_LIBRARY -DFT_CONFIG_OPTION_USE_PNG -DFT_CONFIG_OPTION_SYSTEM_ZLIB")
    shutil.copytree(b.folder / "include", b.prefix / "include/freetype2", dirs_exist_ok=True)
    b.describe("freetype2", "-lfreetype", "-I@/include/freetype2", "libpng zlib")


def highway(b: Builder) -> None:
    b.compile("hwy", "hwy/targets.cc hwy/per_target.cc hwy/aligned_allocator.cc", "-I. -fno-exceptions",
              "hwy/*.h", "hwy")
    b.add_headers("hwy/ops/*.h", "hwy/ops")
    b.describe("libhwy", "-lhwy", "-DHWY_STATIC_DEFINE")


def ogg(b: Builder) -> None:
    types = "".join(f"typedef {kind}{bits}_t ogg_{kind}{bits}_t;\n"
                    for kind in ("int", "uint") for bits in (16, 32, 64))
    (b.folder / "include/ogg/config_types.h").write_text("#include <stdint.h>\n" + types)
    b.compile("ogg", "src/*.c", "-Iinclude", "include/ogg/*.h", "ogg")


def vorbis(b: Builder) -> None:
    b.compile("vorbis", "lib/*.c -lib/barkmel.c -lib/psytune.c -lib/tone.c -lib/vorbisenc.c", "-Iinclude -Ilib",
              "include/vorbis/*.h", "vorbis")
    b.describe("vorbisfile", "-lvorbis -logg")


def opusfile(b: Builder) -> None:
    b.compile("opusfile", "src/info.c src/internal.c src/opusfile.c src/stream.c", "-Iinclude -I@/include/opus",
              "include/opusfile.h", "opus")
    b.describe("opusfile", "-lopusfile -logg", requires="opus")


def mpg123(b: Builder) -> None:
    source = b.folder / "src/libmpg123"
    version = re.findall(r"^API_VERSION=(\d+)", (b.folder / "configure.ac").read_text(), re.MULTILINE)[0]
    words = dict(API_VERSION=version, BUILD_NO_LARGENAME="1", INCLUDE_STDLIB_H="#include <stdlib.h>",
                 INCLUDE_SYS_TYPE_H="#include <sys/types.h>")
    (source / "mpg123.h").write_text(
        re.sub(r"@(\w+)@", lambda match: words.get(match[1], ""), (source / "mpg123.h.in").read_text()))
    present = """STDLIB_H STRING_H STRINGS_H STDINT_H INTTYPES_H LIMITS_H UNISTD_H SYS_TYPES_H SYS_STAT_H DIRENT_H
        STRERROR"""
    features = "OPT_GENERIC REAL_IS_FLOAT IEEE_FLOAT GAPLESS FRAME_INDEX NO_ICY NO_NTOM NO_8BIT NO_FEEDER"
    (source / "config.h").write_text(
        "".join(f"#define {name} 1\n" for name in (*(f"HAVE_{each}" for each in present.split()), *features.split()))
        + '#define INDEX_SIZE 1000\n#define PACKAGE_VERSION ""\n#define SIZEOF_OFF_T 8\n')
    names = """parse frame format dct64 equalizer id3 optimize readers tabinit libmpg123 index layer1 layer2 layer3
        stringbuf synth synth_real synth_s32 icy2utf8 feature"""
    b.compile("mpg123", " ".join(f"src/libmpg123/{name}.c" for name in names.split()) + " src/compat/compat*.c",
              "-Isrc -Isrc/compat -Isrc/libmpg123", "src/libmpg123/mpg123.h src/libmpg123/fmt123.h")
    b.describe("libmpg123", "-lmpg123")


ALL = [
    Step("zlib", zlib, "1.3", release="trixie"),
    Step(PYTHON, python, "3", after="zlib"),
    Step("icu", icu, "72"),
    Step("libsdl2", sdl, "2.26"),
    Step("libpng1.6", png, "1.6", after="zlib"),
    Step("freetype", freetype, "2.12", after="libpng1.6"),
    Step("harfbuzz", recipes.harfbuzz, "6.0", after="freetype"),
    Step("libjpeg-turbo", jpeg, "2.1"),
    Step("libogg", ogg, "1.3"),
    Step("libvorbis", vorbis, "1.3", after="libogg"),
    Step("opus", recipes.opus, "1.3"),
    Step("opusfile", opusfile, "0.12", after="libogg opus"),
    Step("mpg123", mpg123, "1.31"),
    Step("libsdl2-image", recipes.sdl_image, "2.6", after="libsdl2"),
    Step("libsdl2-ttf", recipes.sdl_ttf, "2.20", after="libsdl2 freetype"),
    Step("libdeflate", deflate, "1.14"),
    Step("highway", highway, "1.0"),
    Step("xxhash", recipes.xxhash, "0.8"),
    Step("libmd", recipes.md5, "1.0"),
]
