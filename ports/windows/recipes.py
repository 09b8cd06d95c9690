"""How each of Debian's source packages is built for Windows. All are static but those that load at first use."""

from __future__ import annotations

from ports import recipes
from ports.builder import JOBS, Builder
from ports.steps import Step

HOST = "x86_64-w64-mingw32"


def sdl(b: Builder) -> None:
    # SDL's own renderer, and its software blitters, are half of its time to build.
    b.cmake("-DSDL_SHARED=OFF -DSDL_STATIC=ON -DSDL_TEST=OFF -DSDL_RENDER=OFF -DSDL_RENDER_D3D=OFF -DSDL_VULKAN=OFF "
            "-DSDL_OPENGLES=OFF -DSDL_SENSOR=OFF -DSDL_POWER=OFF -DSDL_LIBC=ON -DSDL_CCACHE=OFF -DSDL_WERROR=OFF "
            "-DSDL2_DISABLE_SDL2MAIN=ON", CFLAGS=recipes.LEAN_SDL)
    system = "user32 gdi32 winmm imm32 ole32 oleaut32 version uuid advapi32 setupapi shell32 dinput8"
    b.describe("sdl2", "-lSDL2 " + " ".join(f"-l{name}" for name in system.split()),
               "-I@/include/SDL2 -DSDL_MAIN_HANDLED -DDECLSPEC=")


def freetype(b: Builder) -> None:
    library = b.root / "conda/Library"
    b.cmake(f"-DFT_REQUIRE_PNG=ON -DPNG_LIBRARY={library}/lib/libpng16.lib -DZLIB_LIBRARY={library}/lib/zlib.lib "
            "-DFT_DISABLE_HARFBUZZ=ON -DFT_DISABLE_BROTLI=ON -DFT_DISABLE_BZIP2=ON")
    b.describe("freetype2", "-lfreetype", "-I@/include/freetype2", "libpng zlib")


def highway(b: Builder) -> None:
    b.cmake("-DHWY_ENABLE_CONTRIB=OFF -DHWY_ENABLE_TESTS=OFF -DHWY_ENABLE_EXAMPLES=OFF")
    b.describe("libhwy", "-lhwy", "-DHWY_STATIC_DEFINE")


def fmt(b: Builder) -> None:
    b.compile("fmt", "src/format.cc", "-std=c++20 -Iinclude", "include/fmt/*.h", "fmt")
    b.describe_target("fmt::fmt", "fmt")


def ogg(b: Builder) -> None:
    b.cmake("-DINSTALL_DOCS=OFF")


def vorbis(b: Builder) -> None:
    b.cmake("")
    b.describe("vorbisfile", "-lvorbisfile -lvorbis -logg")


def flac(b: Builder) -> None:
    b.cmake("-DBUILD_PROGRAMS=OFF -DBUILD_CXXLIBS=OFF -DBUILD_EXAMPLES=OFF -DBUILD_DOCS=OFF -DINSTALL_MANPAGES=OFF "
            "-DWITH_ASM=OFF -DWITH_STACK_PROTECTOR=OFF -DWITH_FORTIFY_SOURCE=OFF")


def sndfile(b: Builder) -> None:
    b.cmake("-DENABLE_MPEG=OFF -DBUILD_PROGRAMS=OFF -DBUILD_EXAMPLES=OFF -DBUILD_REGTEST=OFF -DENABLE_CPACK=OFF "
            "-DINSTALL_MANPAGES=OFF -DCMAKE_C_FLAGS=-DFLAC__NO_DLL -DCMAKE_UNITY_BUILD=OFF")
    b.describe("sndfile", "-lsndfile -lFLAC -lopus -lvorbisenc -lvorbis -logg")


def mpg123(b: Builder) -> None:
    b.cmake("-DBUILD_LIBOUT123=OFF -DBUILD_PROGRAMS=OFF", "ports/cmake")
    b.describe("libmpg123", "-lmpg123 -lshlwapi")


def dav1d(b: Builder) -> None:
    tools = dict(c="gcc", ar="ar", strip="strip", windres="windres")
    binaries = "".join(f"{name} = '{HOST}-{tool}'\n" for name, tool in tools.items())
    (b.folder / "cross.ini").write_text(f"[binaries]\n{binaries}[host_machine]\nsystem = 'windows'\n"
                                        "cpu_family = 'x86_64'\ncpu = 'x86_64'\nendian = 'little'\n")
    b.run("meson", "setup", "built", "--cross-file=cross.ini", f"--prefix={b.prefix}", "--libdir=lib", "--strip",
          "-Doptimization=2", "-Denable_tools=false", "-Denable_tests=false", "-Dc_link_args=-static-libgcc")
    b.run("ninja", "-C", "built", "-j", JOBS, "install")


def avif(b: Builder) -> None:
    b.cmake("-DBUILD_SHARED_LIBS=ON -DAVIF_CODEC_DAV1D=SYSTEM -DAVIF_LIBYUV=OFF -DCMAKE_SHARED_LINKER_FLAGS=-static "
            f"-DDAV1D_LIBRARY={b.prefix}/lib/libdav1d.dll.a")
    # Named as platform/shared_library.h looks for it.
    (b.prefix / "bin/libavif.dll").replace(b.prefix / "bin/avif-16.dll")


def vpx(b: Builder) -> None:
    # Only its decoders read the alpha of WebM.
    b.make("--target=x86_64-win64-gcc --as=nasm --disable-vp8-encoder --disable-vp9-encoder --disable-examples "
           "--disable-tools --disable-docs --disable-unit-tests --disable-avx512 --disable-webm-io --disable-libyuv "
           "--disable-postproc", CROSS=f"{HOST}-")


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


ALL = [
    Step("dav1d", dav1d, "1.0"),
    Step("libsdl2", sdl, "2.26"),
    Step("libvpx", vpx, "1.12"),
    Step("freetype", freetype, "2.12"),
    Step("libogg", ogg, "1.3"),
    Step("libvorbis", vorbis, "1.3", after="libogg"),
    Step("flac", flac, "1.4", after="libogg"),
    Step("opus", recipes.opus, "1.3"),
    Step("ffmpeg", ffmpeg, "5.1", after="dav1d libvpx"),
    Step("harfbuzz", recipes.harfbuzz, "6.0", after="freetype"),
    Step("libsndfile", sndfile, "1.2", after="libvorbis flac opus"),
    Step("mpg123", mpg123, "1.31"),
    Step("libavif", avif, "1.2", after="dav1d", release="trixie"),
    Step("libsdl2-image", recipes.sdl_image, "2.6", after="libsdl2"),
    Step("libsdl2-ttf", recipes.sdl_ttf, "2.20", after="libsdl2 freetype"),
    Step("highway", highway, "1.0"),
    Step("fmtlib", fmt, "9.1"),
    Step("xxhash", recipes.xxhash, "0.8"),
    Step("libmd", recipes.md5, "1.0"),
]
