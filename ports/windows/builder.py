"""Runs the steps of the SDK, and has the few ways in which its libraries are built."""

from __future__ import annotations

import concurrent.futures
import json
import os
import subprocess
import sys
from pathlib import Path
from typing import Iterable

HOST = "x86_64-w64-mingw32"
JOBS = str(os.cpu_count() or 1)
_FLAGS = "-O2 -ffunction-sections"


class Builder:
    def __init__(self, root: Path) -> None:
        self.root, self.prefix = root, root / "prefix"
        self.folder = root  # Where commands run.
        self._step: tuple[Path, str] | None = None
        for name in ("steps", "prefix/bin", "prefix/include", "prefix/lib/pkgconfig", "prefix/licenses"):
            (root / name).mkdir(parents=True, exist_ok=True)

    def begin(self, name: str, recipe_hash: str) -> bool:
        """Ends the last step. Returns False if this one has been done by the same recipe."""
        self.end()
        stamp = self.root / "steps" / name
        if stamp.exists() and stamp.read_text() == recipe_hash:
            return False
        stamp.unlink(missing_ok=True)
        print(f"Preparing {name} for Windows", file=sys.stderr, flush=True)
        self._step = stamp, recipe_hash
        return True

    def end(self) -> None:
        if self._step:
            self._step[0].write_text(self._step[1])
        self._step = None

    def run(self, *words: str | Path, **variables: str) -> str:
        environment = os.environ | dict(PATH=f"{os.environ['PATH']}:{self.root}/compiler/bin",
                                        PKG_CONFIG_LIBDIR=f"{self.prefix}/lib/pkgconfig") | variables
        result = subprocess.run(words, cwd=self.folder, env=environment, stdout=subprocess.PIPE,
                                stderr=subprocess.STDOUT, text=True, errors="replace")
        if result.returncode != 0:
            sys.exit(f"{result.stdout[-4000:]}\nThis failed in {self.folder}: {' '.join(map(str, words))[:400]}")
        return result.stdout

    def cmake(self, options: str, source: str = ".") -> None:
        self.run("cmake", "-S", source, "-B", "built", "-G", "Ninja", "--toolchain", self.root / "toolchain.cmake",
                 f"-DCMAKE_INSTALL_PREFIX={self.prefix}", "-DCMAKE_BUILD_TYPE=Release", "-DBUILD_SHARED_LIBS=OFF",
                 "-DBUILD_TESTING=OFF", f"-DCMAKE_C_FLAGS_RELEASE={_FLAGS} -DNDEBUG",
                 f"-DCMAKE_CXX_FLAGS_RELEASE={_FLAGS} -DNDEBUG", *options.split())
        self.run("cmake", "--build", "built", "--parallel", JOBS, "--target", "install")

    def make(self, options: str, **variables: str) -> None:
        self.run("./configure", f"--prefix={self.prefix}", *options.split(), **variables)
        self.run("make", "-j", JOBS, "install")

    def compile(self, name: str, patterns: str, flags: str = "", headers: str = "", under: str = "") -> None:
        """For a library whose own build would do much more than is wanted."""
        def compile_one(source: Path) -> Path:
            self.run(f"{HOST}-gcc", *_FLAGS.split(), "-DNDEBUG", "-w", f"-I{self.prefix}/include",
                     *flags.replace("@", str(self.prefix)).split(), "-c", source, "-o", f"{source}.o")
            return Path(f"{source}.o")

        with concurrent.futures.ThreadPoolExecutor(int(JOBS)) as pool:
            objects = list(pool.map(compile_one, self._matching(patterns)))
        (archive := self.prefix / f"lib/lib{name}.a").unlink(missing_ok=True)
        self.run(f"{HOST}-ar", "rcs", archive, *objects)
        (self.prefix / "include" / under).mkdir(parents=True, exist_ok=True)
        for header in self._matching(headers):
            (self.prefix / "include" / under / header.name).write_bytes(header.read_bytes())

    def _matching(self, patterns: str) -> list[Path]:
        return [path for pattern in patterns.split() for path in sorted(self.folder.glob(pattern))]

    def describe(self, name: str, libraries: str, flags: str = "", requires: str = "") -> None:
        """For pkg-config. An @ stands for the prefix."""
        (self.prefix / f"lib/pkgconfig/{name}.pc").write_text(
            f"Name: {name}\nDescription: {name}\nVersion: 1.0\nRequires: {requires}\n"
            + f"Cflags: -I@/include {flags}\nLibs: -L@/lib {libraries}\n".replace("@", str(self.prefix)))

    def describe_target(self, target: str, *libraries: str) -> None:
        """For CMake's find_package."""
        package = target.partition("::")[0]
        (folder := self.prefix / "lib/cmake" / package).mkdir(parents=True, exist_ok=True)
        files = " ".join(f'"{self.prefix}/lib/lib{name}.a"' for name in libraries)
        (folder / f"{package}Config.cmake").write_text(
            f"add_library({target} INTERFACE IMPORTED)\ntarget_link_libraries({target} INTERFACE {files})\n"
            f'target_include_directories({target} INTERFACE "{self.prefix}/include")\n')

    def note_licence(self, package: str, origin: str, terms: Iterable[Path], files: Iterable[str] = ()) -> None:
        """`files` are those of a package that was installed, and not built."""
        text = "\n\n".join(path.read_text("utf-8", "replace") for path in terms)
        (self.prefix / f"licenses/{package}.json").write_text(
            json.dumps(dict(origin=origin, text=text, files=[file.replace("\\", "/") for file in files])))
