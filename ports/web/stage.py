"""stage.py SDK VERSION KIND...: writes build-web/player, which `emaki pack` ships, with those kinds of program."""

from __future__ import annotations

import gzip
import sys
from pathlib import Path

from ports.stage import SOURCE, Player, compiled_library, output
from ports.web import recipes

SDK, BUILD, PORT = Path(sys.argv[1]), SOURCE / "build-web", SOURCE / "ports/web"
# These need other programs, or libraries that it lacks.
NOT_IN_A_PAGE = ("multiprocessing/", "ctypes/", "sqlite3/", "pydoc")


def bundled(entry: str) -> str:
    return output(SOURCE / "node_modules/.bin/esbuild", PORT / entry, "--bundle", "--minify", "--format=esm",
                  "--target=es2022")


def main() -> None:
    player = Player(SDK, BUILD / "player")
    core = player.part("core")
    page = (PORT / "index.html").read_text("utf-8").replace("@SCRIPT@", bundled("page/main.ts"))
    core.place("web/index.html").write_text(page, "utf-8")
    core.place("web/worker.js").write_text(bundled("worker/worker.ts"), "utf-8")
    for kind in sys.argv[3:]:
        for suffix in ("js", "wasm"):
            program = (BUILD / kind / f"emaki-player.{suffix}").read_bytes()
            core.place(f"web/{kind}.{suffix}.gz").write_bytes(gzip.compress(program, mtime=0))
    for name, code in compiled_library(SDK / "prefix/python_library"):
        if not name.startswith(NOT_IN_A_PAGE):
            core.place(f"emaki/python_library/{name}").write_bytes(code)
    for path in (SDK / "prefix/icu").rglob("*.*"):
        part = player.part(f"dictionary {path.stem}") if path.suffix == ".dict" else core
        part.copy(path, f"emaki/{path.parent.relative_to(SDK / 'prefix')}/")
    core.copy(PORT / "_socket.py", "emaki/python_library/")
    for package in ("emscripten", *(step.name for step in recipes.ALL)):
        core.add_licence(package)
    core.add_debian_licence("libfmt-dev")
    player.write_index(sys.argv[2])


if __name__ == "__main__":
    main()
