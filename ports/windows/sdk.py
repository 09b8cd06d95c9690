"""Makes what a build for Windows needs, in the user's cache folder, and prints where that is.

`compiler/` and `conda/` are conda-forge's packages. `prefix/` has what recipes.py builds from Debian's sources, the
descriptions of all the libraries for pkg-config and CMake, and their licences. A step that is done is not repeated.
"""

from __future__ import annotations

import functools
import hashlib
import inspect
import json
import os
import shutil
import sys
from pathlib import Path

import icu_data
import recipes
from builder import HOST, Builder
from debian_sources import DebianSources

COMPILER = ["gxx_impl_win-64=14.3"]
# The same version as the Linux player's, so that one compiled module serves both.
PYTHON = f"python={sys.version_info.major}.{sys.version_info.minor}"
LIBRARIES = [PYTHON, "icu=78.3", "libpng=1.6", "zlib=1.3", "libjpeg-turbo=3.2", "libwebp-base=1.6", "libdeflate=1.25"]
# Names for pkg-config, with their import libraries.
FROM_CONDA = {"icu-uc": "icuuc", "libpng": "libpng16", "zlib": "zlib", "libjpeg": "jpeg", "libwebp": "libwebp",
              "libwebpdemux": "libwebpdemux", "libdeflate": "deflate"}
# Headers that are the same for any system, by their CMake targets.
FROM_HOST = {"CLI11::CLI11": ["CLI"], "nlohmann_json::nlohmann_json": ["nlohmann"], "pybind11::headers": ["pybind11"]}


def install(builder: Builder, folder: str, packages: list[str], *options: str) -> None:
    shutil.rmtree(builder.root / folder, ignore_errors=True)  # A failed try leaves a folder that micromamba refuses.
    builder.run("micromamba", "create", "-y", "-q", "-p", builder.root / folder, "--override-channels", "-c",
                "conda-forge", *options, *packages, CONDA_OVERRIDE_WIN="10")
    for record in (builder.root / folder / "conda-meta").glob("*.json"):
        package = json.loads(record.read_bytes())
        terms = sorted(path for path in Path(package["extracted_package_dir"]).glob("info/licenses/**/*")
                       if path.is_file())
        builder.note_licence(package["name"], f"conda-forge {package['version']}", terms, package["files"])


def describe(builder: Builder) -> None:
    library = builder.root / "conda/Library"
    for name, file in FROM_CONDA.items():
        builder.describe(name, f"-L{library}/lib -l:{file}.lib", f"-I{library}/include")
    for target, folders in (*FROM_HOST.items(), ("", ["GLES3", "KHR"])):
        for folder in folders:
            shutil.copytree(f"/usr/include/{folder}", builder.prefix / "include" / folder, dirs_exist_ok=True)
        if target:
            builder.describe_target(target)
    builder.describe("glesv2", "")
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


def main() -> None:
    if not shutil.which("micromamba"):
        sys.exit("A build for Windows takes its compiler and its Python from conda-forge, and so needs micromamba.\n"
                 "Put micromamba on the PATH, and try again.")
    cache = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache")
    builder = Builder(cache / "emaki" / f"windows-{PYTHON.replace('=', '')}")
    sources = functools.cache(lambda release: DebianSources(builder, release))

    def is_due(name: str, recipe: object) -> bool:
        return builder.begin(name, hashlib.sha256(repr(recipe).encode()).hexdigest())

    if is_due("compiler", COMPILER):
        install(builder, "compiler", COMPILER)
    if is_due("conda", LIBRARIES):
        install(builder, "conda", LIBRARIES, "--platform", "win-64")
    if is_due("descriptions", (inspect.getsource(describe), FROM_CONDA, FROM_HOST)):
        describe(builder)
    if is_due("icu-data", (LIBRARIES, inspect.getsource(icu_data))):
        icu_data.build(builder)
    for name, (version, release, recipe) in recipes.ALL.items():
        if is_due(name, (version, inspect.getsource(recipe))):
            with sources(release).unpacked(name, version):
                recipe(builder)
    builder.end()
    print(builder.root)


if __name__ == "__main__":
    main()
