"""Makes what a build for Windows needs, in the user's cache folder, and prints where that is.

`compiler/` and `conda/` are conda-forge's packages. `prefix/` has what recipes.py builds from Debian's sources, the
descriptions of all the libraries for pkg-config and CMake, and their licences.
"""

from __future__ import annotations

import inspect
import sys

from ports import icu_data
from ports.builder import HEADER_LIBRARIES, Builder
from ports.steps import Step, make_sdk
from ports.windows import recipes
from ports.windows.recipes import HOST

COMPILER = ["gxx_impl_win-64=14.3"]
LIBRARIES = ["python={}.{}".format(*sys.version_info), "icu=78.3", "libpng=1.6", "zlib=1.3", "libjpeg-turbo=3.2",
             "libwebp-base=1.6", "libdeflate=1.25"]
# Names for pkg-config, with their import libraries.
FROM_CONDA = {"icu-uc": "icuuc", "libpng": "libpng16", "zlib": "zlib", "libjpeg": "jpeg", "libwebp": "libwebp",
              "libwebpdemux": "libwebpdemux", "libdeflate": "deflate"}


class WindowsBuilder(Builder):
    system = "windows"
    flags = "-O2 -ffunction-sections -Wa,-mbig-obj"

    def compiler(self) -> list[str]:
        return [f"{HOST}-gcc"]

    def archiver(self) -> str:
        return f"{HOST}-ar"


def compiler(builder: Builder) -> None:
    builder.install("compiler", COMPILER)


def libraries(builder: Builder) -> None:
    builder.install("conda", LIBRARIES, "--platform", "win-64")


def describe(builder: Builder) -> None:
    library = builder.root / "conda/Library"
    for name, file in FROM_CONDA.items():
        builder.describe(name, f"-L{library}/lib -l:{file}.lib", f"-I{library}/include")
    for target, folder in (*HEADER_LIBRARIES.items(), ("", "GLES3"), ("", "KHR")):
        builder.add_hosts_headers(target, folder)
    (builder.root / "toolchain.cmake").write_text(f"""set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_SYSTEM_PROCESSOR x86_64)
set(EMAKI_WINDOWS_SDK "{builder.root}")
set(CMAKE_C_COMPILER "${{EMAKI_WINDOWS_SDK}}/compiler/bin/{HOST}-gcc")
set(CMAKE_CXX_COMPILER "${{EMAKI_WINDOWS_SDK}}/compiler/bin/{HOST}-g++")
set(CMAKE_RC_COMPILER "${{EMAKI_WINDOWS_SDK}}/compiler/bin/{HOST}-windres")
set(CMAKE_RC_FLAGS_INIT "--preprocessor=${{CMAKE_C_COMPILER}} --preprocessor-arg=-E --preprocessor-arg=-xc")
set(CMAKE_FIND_ROOT_PATH "${{EMAKI_WINDOWS_SDK}}/prefix" "${{EMAKI_WINDOWS_SDK}}/conda/Library")
foreach(kind LIBRARY INCLUDE PACKAGE)
    set(CMAKE_FIND_ROOT_PATH_MODE_${{kind}} ONLY)
endforeach()
set(CMAKE_FIND_ROOT_PATH_MODE_PROGRAM NEVER)
set(PKG_CONFIG_USE_CMAKE_PREFIX_PATH OFF)
set(ENV{{PKG_CONFIG_LIBDIR}} "${{EMAKI_WINDOWS_SDK}}/prefix/lib/pkgconfig")
""")


def small_icu_data(builder: Builder) -> None:
    (whole,) = (builder.root / "conda/Library/bin").glob("icudt[0-9]*.dll")
    symbol, data, source = f"{whole.stem}_dat", builder.root / "icu.dat", builder.root / "icu.s"
    data.write_bytes(icu_data.filtered(whole.read_bytes()))
    source.write_text(f'.section .rdata,"dr"\n.balign 16\n.globl {symbol}\n{symbol}:\n.incbin "{data}"\n'
                      f'.section .drectve\n.ascii " -export:{symbol},data"\n')
    builder.run(f"{HOST}-gcc", "-shared", "-nostdlib", "-s", "-Wl,--entry=0", source, "-o",
                builder.prefix / "bin" / whole.name)
    data.unlink()
    source.unlink()


if __name__ == "__main__":
    make_sdk(WindowsBuilder(), [
        Step("compiler", compiler, inputs=COMPILER),
        Step("conda", libraries, inputs=LIBRARIES),
        Step("descriptions", describe, inputs=(FROM_CONDA, HEADER_LIBRARIES)),
        Step("icu-data", small_icu_data, inputs=(LIBRARIES, inspect.getsource(icu_data))),
    ], recipes.ALL)
