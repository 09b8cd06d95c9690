"""How each of Debian's source packages is built for Windows. All are static but those that load at first use."""

from __future__ import annotations

from typing import Callable

from builder import HOST, JOBS, Builder

ALL: dict[str, tuple[str, str, Callable[[Builder], None]]] = {}


def recipe(package: str, version: str, release: str = "bookworm") -> Callable[[Callable[[Builder], None]], None]:
    return lambda function: ALL.__setitem__(package, (version, release, function))


@recipe("libsdl2", "2.26")
def sdl(b: Builder) -> None:
    # SDL's own renderer, and its software blitters, are half of its time to build.
    b.cmake("-DSDL_SHARED=OFF -DSDL_STATIC=ON -DSDL_TEST=OFF -DSDL_RENDER=OFF -DSDL_RENDER_D3D=OFF -DSDL_VULKAN=OFF "
            "-DSDL_OPENGLES=OFF -DSDL_SENSOR=OFF -DSDL_POWER=OFF -DSDL_LIBC=ON -DSDL_CCACHE=OFF -DSDL_WERROR=OFF "
            "-DSDL2_DISABLE_SDL2MAIN=ON -DCMAKE_C_FLAGS=-DSDL_LEAN_AND_MEAN=1")
    system = "user32 gdi32 winmm imm32 ole32 oleaut32 version uuid advapi32 setupapi shell32 dinput8"
    b.describe("sdl2", "-lSDL2 " + " ".join(f"-l{name}" for name in system.split()),
               "-I@/include/SDL2 -DSDL_MAIN_HANDLED -DDECLSPEC=")


@recipe("libsdl2-image", "2.6")
def sdl_image(b: Builder) -> None:
    flags = "-DLOAD_BMP -DLOAD_GIF -DLOAD_SVG -DSDL_IMAGE_SAVE_PNG=0 -DSDL_IMAGE_SAVE_JPG=0 -DDECLSPEC="
    b.compile("SDL2_image", "IMG.c IMG_[a-z]*.c", f"-I@/include/SDL2 {flags}", "SDL_image.h", "SDL2")
    b.describe("SDL2_image", "-lSDL2_image", requires="sdl2")


@recipe("freetype", "2.12")
def freetype(b: Builder) -> None:
    library = b.root / "conda/Library"
    b.cmake(f"-DFT_REQUIRE_PNG=ON -DPNG_LIBRARY={library}/lib/libpng16.lib -DZLIB_LIBRARY={library}/lib/zlib.lib "
            "-DFT_DISABLE_HARFBUZZ=ON -DFT_DISABLE_BROTLI=ON -DFT_DISABLE_BZIP2=ON")
    b.describe("freetype2", "-lfreetype", "-I@/include/freetype2", "libpng zlib")


@recipe("libsdl2-ttf", "2.20")
def sdl_ttf(b: Builder) -> None:
    b.compile("SDL2_ttf", "SDL_ttf.c", "-O1 -I@/include/SDL2 -I@/include/freetype2 -DDECLSPEC=", "SDL_ttf.h", "SDL2")
    b.describe("SDL2_ttf", "-lSDL2_ttf", requires="sdl2 freetype2")


@recipe("harfbuzz", "6.0")
def harfbuzz(b: Builder) -> None:
    b.compile("harfbuzz", "src/hb-[!cdgistuw]*.cc src/hb-common.cc src/hb-draw.cc src/hb-set.cc src/hb-sha*.cc "
              "src/hb-st*.cc src/hb-ucd.cc src/hb-unicode.cc",
              "-DHAVE_FREETYPE -I@/include/freetype2 -fno-exceptions -fno-rtti -Wa,-mbig-obj", "src/hb*.h", "harfbuzz")
    b.describe("harfbuzz", "-lharfbuzz", "-I@/include/harfbuzz", "freetype2")


@recipe("highway", "1.0")
def highway(b: Builder) -> None:
    b.cmake("-DHWY_ENABLE_CONTRIB=OFF -DHWY_ENABLE_TESTS=OFF -DHWY_ENABLE_EXAMPLES=OFF")
    b.describe("libhwy", "-lhwy", "-DHWY_STATIC_DEFINE")


@recipe("fmtlib", "9.1")
def fmt(b: Builder) -> None:
    b.compile("fmt", "src/format.cc", "-std=c++20 -Iinclude", "include/fmt/*.h", "fmt")
    b.describe_target("fmt::fmt", "fmt")


@recipe("xxhash", "0.8")
def xxhash(b: Builder) -> None:
    b.compile("xxhash", "xxhash.c", headers="xxhash.h")
    b.describe("libxxhash", "-lxxhash")


@recipe("libmd", "1.0")
def md5(b: Builder) -> None:
    (b.folder / "config.h").write_text("")
    helpers = (b.folder / "src/helper.c").read_text()
    (b.folder / "src/md5hl.c").write_text(helpers.replace("hashinc", "md5.h").replace("HASH", "MD5"))
    b.compile("md", "src/md5.c src/md5hl.c", "-I. -Iinclude", "include/md5.h")
    b.describe("libmd", "-lmd")


@recipe("libogg", "1.3")
def ogg(b: Builder) -> None:
    b.cmake("-DINSTALL_DOCS=OFF")


@recipe("libvorbis", "1.3")
def vorbis(b: Builder) -> None:
    b.cmake("")
    b.describe("vorbisfile", "-lvorbisfile -lvorbis -logg")


@recipe("flac", "1.4")
def flac(b: Builder) -> None:
    b.cmake("-DBUILD_PROGRAMS=OFF -DBUILD_CXXLIBS=OFF -DBUILD_EXAMPLES=OFF -DBUILD_DOCS=OFF -DINSTALL_MANPAGES=OFF "
            "-DWITH_ASM=OFF -DWITH_STACK_PROTECTOR=OFF -DWITH_FORTIFY_SOURCE=OFF")


@recipe("opus", "1.3")
def opus(b: Builder) -> None:
    # Its CMake files are broken.
    b.compile("opus", "celt/*[!o].c silk/*.c silk/float/*.c src/opus.c src/opus_*coder.c src/opus_multistream.c "
              "src/repacketizer.c src/analysis.c src/mlp*.c src/mapping_matrix.c",
              "-DOPUS_BUILD -DVAR_ARRAYS -DHAVE_LRINTF -Iinclude -Icelt -Isilk -Isilk/float", "include/*.h", "opus")
    b.describe("opus", "-lopus", "-I@/include/opus")


@recipe("libsndfile", "1.2")
def sndfile(b: Builder) -> None:
    b.cmake("-DENABLE_MPEG=OFF -DBUILD_PROGRAMS=OFF -DBUILD_EXAMPLES=OFF -DBUILD_REGTEST=OFF -DENABLE_CPACK=OFF "
            "-DINSTALL_MANPAGES=OFF -DCMAKE_C_FLAGS=-DFLAC__NO_DLL -DCMAKE_UNITY_BUILD=OFF")
    b.describe("sndfile", "-lsndfile -lFLAC -lopus -lvorbisenc -lvorbis -logg")


@recipe("mpg123", "1.31")
def mpg123(b: Builder) -> None:
    b.cmake("-DBUILD_LIBOUT123=OFF -DBUILD_PROGRAMS=OFF", "ports/cmake")
    b.describe("libmpg123", "-lmpg123 -lshlwapi")


@recipe("dav1d", "1.0")
def dav1d(b: Builder) -> None:
    tools = dict(c="gcc", ar="ar", strip="strip", windres="windres")
    binaries = "".join(f"{name} = '{HOST}-{tool}'\n" for name, tool in tools.items())
    (b.folder / "cross.ini").write_text(f"[binaries]\n{binaries}[host_machine]\nsystem = 'windows'\n"
                                        "cpu_family = 'x86_64'\ncpu = 'x86_64'\nendian = 'little'\n")
    b.run("meson", "setup", "built", "--cross-file=cross.ini", f"--prefix={b.prefix}", "--libdir=lib", "--strip",
          "-Doptimization=2", "-Denable_tools=false", "-Denable_tests=false", "-Dc_link_args=-static-libgcc")
    b.run("ninja", "-C", "built", "-j", JOBS, "install")


@recipe("libavif", "1.2", "trixie")
def avif(b: Builder) -> None:
    b.cmake("-DBUILD_SHARED_LIBS=ON -DAVIF_CODEC_DAV1D=SYSTEM -DAVIF_LIBYUV=OFF -DCMAKE_SHARED_LINKER_FLAGS=-static "
            f"-DDAV1D_LIBRARY={b.prefix}/lib/libdav1d.dll.a")
    # Named as platform/shared_library.h looks for it.
    (b.prefix / "bin/libavif.dll").replace(b.prefix / "bin/avif-16.dll")


@recipe("libvpx", "1.12")
def vpx(b: Builder) -> None:
    # Only its decoders read the alpha of WebM.
    b.make("--target=x86_64-win64-gcc --as=nasm --disable-vp8-encoder --disable-vp9-encoder --disable-examples "
           "--disable-tools --disable-docs --disable-unit-tests --disable-avx512 --disable-webm-io --disable-libyuv "
           "--disable-postproc", CROSS=f"{HOST}-")


@recipe("ffmpeg", "5.1")
def ffmpeg(b: Builder) -> None:
    """Under the LGPL, with the formats that games use."""
    parts = dict(
        decoder="vp8 vp9 libvpx_vp8 libvpx_vp9 libdav1d h264 theora mpeg4 mpeg1video mpeg2video mjpeg ffv1 flv vorbis "
                "opus aac mp2float mp3float flac alac ac3 wmav2 wavpack pcm_s16le pcm_s16be pcm_s24le pcm_f32le pcm_u8",
        demuxer="matroska ogg avi mov mpegps mpegvideo flv asf aac ac3 mp3 wav wv flac caf au",
        parser="vp8 vp9 av1 h264 mpeg4video mpegvideo mjpeg vorbis opus aac ac3 mpegaudio flac vp3")
    chosen = " ".join(f"--enable-{kind}={','.join(names.split())}" for kind, names in parts.items())
    b.make(f"--arch=x86_64 --target-os=mingw32 --cross-prefix={HOST}- --pkg-config=pkg-config --enable-shared "
           "--disable-static --disable-everything --disable-autodetect --disable-programs --disable-doc "
           "--disable-debug --disable-network --disable-avdevice --disable-avfilter --disable-postproc "
           "--disable-avx512 --enable-w32threads --enable-libvpx --enable-libdav1d --optflags=-O2 "
           f"--extra-ldflags=-static-libgcc --extra-libs=-l:libwinpthread.a {chosen}")
