"""release.py VERSION: makes the archives of a release in build/release, from what `./dev release` has built."""

from __future__ import annotations

import filecmp
import json
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
FOLDER, WINDOWS = ROOT / "build/release", ROOT / "build-windows"
NO_CACHES = shutil.ignore_patterns("__pycache__", "*.pyi", "_emaki")


def run(*words: str | Path) -> None:
    subprocess.run(words, check=True, stdout=subprocess.DEVNULL)


def save_linux_player(installed: Path) -> None:
    """With each font that the player for Windows has, which the probing game names."""
    parts = json.loads((WINDOWS / "player/player.json").read_bytes())["parts"]
    fonts = [name.removeprefix("font ") for name in parts if name.startswith("font ")]
    (game := FOLDER / "work/game").mkdir()
    (game / "script.rpy").write_text(f"define fonts = {fonts!r}\n")
    run(installed / "bin/emaki", "pack", game, "--save-player", FOLDER / "work/linux")


def add_shared_files(top: Path, installed: Path) -> None:
    shutil.copytree(installed / "share/emaki", top / "emaki", ignore=NO_CACHES, dirs_exist_ok=True)
    shutil.copytree(FOLDER / "work/linux", top / "emaki/players/linux", ignore=shutil.ignore_patterns("words"))
    shutil.copytree(installed / "share/doc/emaki", top, dirs_exist_ok=True)


def remove_second_copies(top: Path, system: str) -> None:
    """Emaki runs on that player's files, and `emaki pack` takes them from where it has them."""
    player = top / "emaki/players" / system
    for path in sorted(player.rglob("*"), reverse=True):
        own = top / path.relative_to(player)
        if path.is_file() and own.is_file() and filecmp.cmp(path, own, shallow=False):
            path.unlink()
        elif path.is_dir() and not any(path.iterdir()):
            path.rmdir()


def make_for_windows(top: Path, installed: Path) -> None:
    shutil.copytree(WINDOWS / "player", top, ignore=shutil.ignore_patterns("player.*"))
    shutil.copyfile(WINDOWS / "emaki.exe", top / "emaki.exe")
    add_shared_files(top, installed)
    remove_second_copies(top, "windows")
    print(shutil.make_archive(str(FOLDER / top.name), "zip", top.parent, top.name))


def make_for_linux(top: Path, installed: Path) -> None:
    shutil.copytree(FOLDER / "work/linux", top, ignore=shutil.ignore_patterns("player.json"))
    (icu_data,) = (top / "emaki/words").iterdir()
    icu_data.replace(top / "emaki/libraries" / icu_data.name)
    (top / "emaki/words").rmdir()
    script = (top / "launcher.sh").replace(top / "emaki.sh")
    script.write_text(script.read_text().replace(' run "$here@GAME@"', "").replace("the game", "Emaki"))
    add_shared_files(top, installed)
    remove_second_copies(top, "linux")
    run("tar", "-C", top.parent, "--owner=0", "--group=0", "-czf", archive := FOLDER / f"{top.name}.tar.gz", top.name)
    print(archive)


def main() -> None:
    shutil.rmtree(FOLDER, ignore_errors=True)
    installed = FOLDER / "work/installed"
    run("cmake", "--install", ROOT / "build", "--strip", "--prefix", installed)
    # The manual's folder goes to the top of each archive.
    shutil.copy(ROOT / f"build/emaki-{sys.argv[1]}.vsix", installed / "share/doc/emaki")
    save_linux_player(installed)
    make_for_windows(FOLDER / f"work/emaki-{sys.argv[1]}-windows", installed)
    make_for_linux(FOLDER / f"work/emaki-{sys.argv[1]}-linux", installed)
    shutil.rmtree(FOLDER / "work")


if __name__ == "__main__":
    main()
