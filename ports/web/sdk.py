"""Makes what a build for browsers needs, in the user's cache folder, and prints where that is.

`compiler/` and `binaryen/` are conda-forge's packages. `prefix/` has what recipes.py builds from Debian's sources, the
descriptions of the libraries for pkg-config and CMake, and their licences.
"""

from __future__ import annotations

import os

from ports.builder import HEADER_LIBRARIES, Builder
from ports.steps import Step, make_sdk
from ports.web import recipes

EMSCRIPTEN = "4.0.9"
BINARYEN = "121"  # The one that comes with Emscripten cannot optimise what its clang writes.


class WebBuilder(Builder):
    system = "web"
    flags = "-O2 -msimd128"

    def compiler(self) -> list[str]:
        """Starting `emcc` takes longer than compiling most files."""
        return ["clang", *self.run("emcc", "--cflags", "-sSUPPORT_LONGJMP=0").split()]

    def archiver(self) -> str:
        return "llvm-ar"

    def variables(self) -> dict[str, str]:
        return super().variables() | dict(PATH=f"{self.root}/compiler/bin:{os.environ['PATH']}")


def compiler(builder: Builder) -> None:
    builder.install("binaryen", [f"binaryen={BINARYEN}"])
    builder.install("compiler", [f"emscripten={EMSCRIPTEN}"])
    with (builder.root / f"compiler/lib/emscripten-{EMSCRIPTEN}/.emscripten").open("a") as settings:
        settings.write(f"\nBINARYEN_ROOT = {str(builder.root / 'binaryen')!r}\n")
    builder.run("embuilder", "build", "sysroot")


def describe(builder: Builder) -> None:
    for target, folder in (*HEADER_LIBRARIES.items(), ("", "fmt")):
        builder.add_hosts_headers(target, folder)
    builder.describe_target("fmt::fmt")
    (builder.root / "toolchain.cmake").write_text(f"""set(EMAKI_WEB_SDK "{builder.root}")
set(CMAKE_FIND_ROOT_PATH "${{EMAKI_WEB_SDK}}/prefix")
include("${{EMAKI_WEB_SDK}}/compiler/lib/emscripten-{EMSCRIPTEN}/cmake/Modules/Platform/Emscripten.cmake")
set(PKG_CONFIG_USE_CMAKE_PREFIX_PATH OFF)
set(ENV{{PKG_CONFIG_PATH}} "${{EMAKI_WEB_SDK}}/prefix/lib/pkgconfig")
""")


if __name__ == "__main__":
    make_sdk(WebBuilder(), [Step("compiler", compiler, inputs=(EMSCRIPTEN, BINARYEN)),
                            Step("descriptions", describe, inputs=(EMSCRIPTEN, HEADER_LIBRARIES))], recipes.ALL)
