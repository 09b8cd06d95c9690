"""Runs one engine on a private X server and watches it from outside, as a player would."""

from __future__ import annotations

import os
import shutil
import signal
import struct
import subprocess
import time
from collections.abc import Callable
from pathlib import Path

import numpy as np

HERE = Path(__file__).resolve().parent
RENPY = [str(HERE / "start_renpy.py")]
DESKTOP = (2200, 1400)  # Ren'Py shrinks a window that nearly fills the desktop.


class Failure(Exception):
    """The engine did not do what a step waited for."""


def engine_command(path: str) -> list[str]:
    """The command to which a game's folder is appended."""
    if path == "renpy":
        return RENPY
    if path in ("windows", "web"):
        return [str(HERE / "start_player.py"), path]
    if not os.access(path, os.X_OK):
        raise SystemExit(f"no engine at {path}: build it, or name it with --engine")
    return [os.path.abspath(path), "run"]


def copy_writable(source: Path, target: Path) -> None:
    shutil.copytree(source, target, dirs_exist_ok=True, copy_function=shutil.copyfile)
    for folder, _, _ in os.walk(target):
        os.chmod(folder, 0o755)


class Stage:
    """An Xvfb desktop whose frame buffer is mapped, with at most one game running on it."""

    def __init__(self, scratch: Path) -> None:
        self.scratch = scratch
        self.patience = 0.35  # Seconds without a change that count as a still picture.
        self.log = scratch / "output.txt"
        self.game: subprocess.Popen[bytes] | None = None
        self.window: tuple[str, int, int, int, int] | None = None
        reader, writer = os.pipe()
        self.server = subprocess.Popen(
            ["Xvfb", "-displayfd", str(writer), "-nocursor", "-noreset", "-nolisten", "tcp",
             "-fbdir", str(scratch), "-screen", "0", "%dx%dx24" % DESKTOP],
            pass_fds=[writer], stderr=subprocess.DEVNULL)
        os.close(writer)
        with os.fdopen(reader) as pipe:
            display = ":" + pipe.readline().strip()
        home = scratch / "home"
        home.mkdir(exist_ok=True)
        inherited = {k: v for k, v in os.environ.items() if not k.startswith("XDG_")}
        self.env = inherited | {
            "DISPLAY": display, "HOME": str(home), "LANG": "C.UTF-8", "SDL_VIDEODRIVER": "x11",
            "SDL_AUDIODRIVER": "dummy", "RENPY_PERFORMANCE_TEST": "0"}
        dump = scratch / "Xvfb_screen0"
        header = struct.unpack(">25I", dump.read_bytes()[:100])
        self.desktop = np.memmap(dump, np.uint8, "r", header[0] + 12 * header[19],
                                 (DESKTOP[1], DESKTOP[0], 4))[:, :, 2::-1]

    def __enter__(self) -> Stage:
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()
        self.server.terminate()
        self.server.wait()

    def start(self, command: list[str], folder: Path) -> None:
        self.stop()
        self.xdotool("mousemove", 0, 0)
        self.wait_for(lambda: not self.desktop[::50, ::50].any(), "an empty desktop", 5)
        self.started = time.perf_counter()
        with self.log.open("ab") as log:
            self.game = subprocess.Popen([*command, str(folder)], env=self.env, stdout=log,
                                         stderr=log, stdin=subprocess.DEVNULL,
                                         cwd=self.scratch, start_new_session=True)

    def stop(self) -> None:
        if self.game and self.game.poll() is None:
            os.killpg(self.game.pid, signal.SIGKILL)
            self.game.wait()
        self.game = self.window = None

    def running(self) -> bool:
        return self.game is not None and self.game.poll() is None

    def xdotool(self, *words: object) -> str:
        return subprocess.run(["xdotool", *map(str, words)], env=self.env, text=True,
                              capture_output=True).stdout

    def wait_for(self, ready: Callable[[], object], what: str, limit: float = 60) -> float:
        """Returns the moment at which `ready` first held."""
        deadline = time.perf_counter() + limit
        while not ready():
            if self.game and not self.running() and not ready():
                raise Failure(f"the engine exited before {what}: {self.last_words()}")
            if time.perf_counter() > deadline:
                raise Failure(f"{limit:g} s passed without {what}: {self.last_words()}")
            time.sleep(0.001)
        return time.perf_counter()

    def find_window(self) -> bool:
        for window in self.xdotool("search", "--onlyvisible", "--class", ".").split():
            shell = self.xdotool("getwindowgeometry", "--shell", window).split()
            box = dict(line.split("=") for line in shell)
            if box and (int(box["WIDTH"]), int(box["HEIGHT"])) != DESKTOP:
                self.window = (window, *(int(box[k]) for k in ("X", "Y", "WIDTH", "HEIGHT")))
                return True
        time.sleep(0.05)
        return False

    def picture(self) -> np.ndarray:
        """A live view of the window; copy it to keep it."""
        if self.window is None:
            self.wait_for(self.find_window, "a window")
        _, x, y, width, height = self.window
        return self.desktop[y:y + height, x:x + width]

    def settle(self, quiet: float = 0, limit: float = 5) -> None:
        """Waits until the game has drawn, and its picture has stood still for `quiet` seconds."""
        quiet = max(quiet, self.patience)
        if self.window is None:
            self.wait_for(lambda: self.desktop[::8, ::8].any(), "a first picture")
        last, since = self.picture()[::2, ::2].copy(), time.perf_counter()
        deadline = since + limit
        while (now := time.perf_counter()) < min(since + quiet, deadline):
            time.sleep(0.03)
            if not np.array_equal(current := self.picture()[::2, ::2], last):
                last, since = current.copy(), now

    def output(self) -> list[str]:
        return self.log.read_text("utf-8", "replace").splitlines()

    def notes(self) -> list[str]:
        return [line[5:] for line in self.output() if line.startswith("NOTE ")]

    def last_words(self) -> str:
        reports = [*self.scratch.glob("*/errors.txt"), *self.scratch.glob("*/traceback.txt")]
        lines = reports[0].read_text("utf-8-sig").splitlines()[:8] if reports else self.output()[-6:]
        return " / ".join(line.strip() for line in lines if line.strip()) or "no output"

    def processes(self) -> list[Path]:
        """The game's folders in /proc. Wine and a browser have several."""
        found = subprocess.run(["pgrep", "--session", str(self.game.pid)], text=True, capture_output=True)
        return [Path("/proc", number) for number in found.stdout.split()]

    def cpu_seconds(self, rasteriser: bool = True) -> float:
        """CPU time of the game's live threads, with or without Mesa's software rasteriser."""
        threads = [thread for process in self.processes() for thread in process.glob("task/*")]
        return sum(int((thread / "schedstat").read_text().split()[0]) for thread in threads
                   if rasteriser or not (thread / "comm").read_text().startswith("llvmpipe")) / 1e9

    def main_thread_seconds(self) -> float:
        return int(Path(f"/proc/{self.game.pid}/schedstat").read_text().split()[0]) / 1e9

    def megabytes(self, field: str = "VmRSS") -> float:
        """Of the largest process."""
        statuses = [(process / "status").read_text() for process in self.processes()]
        return max(int(status.split(field + ":")[1].split()[0]) for status in statuses if field in status) / 1024

    def peak_megabytes(self) -> float:
        return self.megabytes("VmHWM")
