#!/usr/bin/python3
"""start_player.py windows|web DIR: plays a scene under Wine or in Chromium, and prints what the game prints."""

from __future__ import annotations

import os
import re
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]


def under_wine(folder: str) -> None:
    # Its SDL has no x11 driver, and a server left by an earlier scene holds on to that scene's desktop.
    del os.environ["SDL_VIDEODRIVER"]
    os.environ["WINEPREFIX"] = str(ROOT / "build-windows/wine")
    subprocess.run(["wineserver", "--kill"])
    subprocess.run([ROOT / "ports/windows/wine", ROOT / "build-windows/emaki.exe", "run", folder])


def in_chromium(folder: str) -> None:
    server = subprocess.Popen([ROOT / "build/emaki", "serve", folder], stdout=subprocess.PIPE, text=True)
    address = next(word for line in server.stdout for word in line.split() if word.startswith("http://"))
    browser = subprocess.Popen(
        ["chromium", "--kiosk", "--window-size=1280,720", "--window-position=460,340", "--enable-logging=stderr",
         "--use-angle=gl", "--ignore-gpu-blocklist",  # Mesa draws, as for the other players.
         "--no-first-run", "--test-type", "--disable-background-networking", "--disable-component-update",
         *(["--no-sandbox"] if os.geteuid() == 0 else []), address],
        stderr=subprocess.PIPE, text=True)
    for line in browser.stderr:
        if printed := re.search(r'CONSOLE.*?\] "(.*)", source', line):
            print(printed[1], flush=True)


if __name__ == "__main__":
    {"windows": under_wine, "web": in_chromium}[sys.argv[1]](sys.argv[2])
