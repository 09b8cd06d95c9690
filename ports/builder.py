"""The few ways in which the libraries of an SDK are built. Each system's SDK has a subclass with its compiler."""

from __future__ import annotations

import concurrent.futures
import json
import os
import shutil
import subprocess
import sys
from pathlib import Path
from typing import Iterable

JOBS = str(os.cpu_count() or 1)
# The folders of those that are only headers, by their CMake targets.
HEADER_LIBRARIES = {"CLI11::CLI11": "CLI", "nlohmann_json::nlohmann_json": "nlohmann", "pybind11::headers": "pybind11",
                    "FastFloat::fast_float": "fast_float"}


class Builder:
    system: str  # As in the names of folders.
    flags: str

    def __init__(self) -> None:
        cache = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache")
        # The same version as the Linux player's, so that one compiled module serves all.
        self.root = cache / "emaki" / "{}-python{}.{}".format(self.system, *sys.version_info)
        self.prefix = self.root / "prefix"
        self.folder = self.root  # Where commands run.
        for name in ("steps", "prefix/bin", "prefix/include", "prefix/lib/pkgconfig", "prefix/licenses"):
            (self.root / name).mkdir(parents=True, exist_ok=True)

    def compiler(self) -> list[str]:
        raise NotImplementedError

    def archiver(self) -> str:
        raise NotImplementedError

    def variables(self) -> dict[str, str]:
        return dict(PATH=f"{os.environ['PATH']}:{self.root}/compiler/bin",
                    PKG_CONFIG_LIBDIR=f"{self.prefix}/lib/pkgconfig")

    def run(self, *words: str | Path, **variables: str) -> str:
        result = subprocess.run(words, cwd=self.folder, env=os.environ | self.variables() | variables,
                                stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, errors="replace")
        if result.returncode != 0:
            sys.exit(f"{result.stdout[-4000:]}\nThis failed in {self.folder}: {' '.join(map(str, words))[:400]}")
        return result.stdout

    def install(self, folder: str, packages: list[str], *options: str) -> None:
        """From conda-forge."""
        shutil.rmtree(self.root / folder, ignore_errors=True)  # A failed try leaves a folder that micromamba refuses.
        self.run("micromamba", "create", "-y", "-q", "-p", self.root / folder, "--override-channels", "-c",
                 "conda-forge", *options, *packages, CONDA_OVERRIDE_WIN="10")
        for record in (self.root / folder / "conda-meta").glob("*.json"):
            package = json.loads(record.read_bytes())
            terms = sorted(path for path in Path(package["extracted_package_dir"]).glob("info/licenses/**/*")
                           if path.is_file())
            self.note_licence(package["name"], f"conda-forge {package['version']}", terms, package["files"])

    def cmake(self, options: str, source: str = ".", target: str = "install", **variables: str) -> None:
        self.run("cmake", "-S", source, "-B", "built", "-G", "Ninja", "--toolchain", self.root / "toolchain.cmake",
                 f"-DCMAKE_INSTALL_PREFIX={self.prefix}", "-DCMAKE_BUILD_TYPE=Release", "-DBUILD_SHARED_LIBS=OFF",
                 "-DBUILD_TESTING=OFF", f"-DCMAKE_C_FLAGS_RELEASE={self.flags} -DNDEBUG",
                 f"-DCMAKE_CXX_FLAGS_RELEASE={self.flags} -DNDEBUG", *options.split(), **variables)
        self.run("cmake", "--build", "built", "--parallel", JOBS, "--target", target)

    def make(self, options: str, **variables: str) -> None:
        self.run("./configure", f"--prefix={self.prefix}", *options.split(), **variables)
        self.run("make", "-j", JOBS, "install")

    def compile(self, name: str, patterns: str, flags: str = "", headers: str = "", under: str = "") -> None:
        """For a library whose own build would do much more than is wanted."""
        compiler = self.compiler()

        def compile_one(source: Path) -> Path:
            self.run(*compiler, *self.flags.split(), "-DNDEBUG", "-w", f"-I{self.prefix}/include",
                     *flags.replace("@", str(self.prefix)).split(), "-c", source, "-o", f"{source}.o")
            return Path(f"{source}.o")

        with concurrent.futures.ThreadPoolExecutor(int(JOBS)) as pool:
            objects = list(pool.map(compile_one, self._matching(patterns)))
        (archive := self.prefix / f"lib/lib{name}.a").unlink(missing_ok=True)
        self.run(self.archiver(), "qcs", archive, *objects)
        self.add_headers(headers, under)

    def add_headers(self, patterns: str, under: str = "") -> None:
        (self.prefix / "include" / under).mkdir(parents=True, exist_ok=True)
        for header in self._matching(patterns):
            (self.prefix / "include" / under / header.name).write_bytes(header.read_bytes())

    def add_hosts_headers(self, target: str, folder: str) -> None:
        shutil.copytree(f"/usr/include/{folder}", self.prefix / "include" / folder, dirs_exist_ok=True)
        if target:
            self.describe_target(target)

    def _matching(self, patterns: str) -> list[Path]:
        """A pattern after a minus sign takes files away."""
        found = {pattern: sorted(self.folder.glob(pattern.removeprefix("-"))) for pattern in patterns.split()}
        unwanted = {path for pattern, paths in found.items() if pattern.startswith("-") for path in paths}
        return [path for paths in found.values() for path in paths if path not in unwanted]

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
