"""Runs Emaki's commands for the launcher, each in a process of its own."""

from __future__ import annotations

import json
import os
import re
import shutil
import subprocess
import sys
import threading
from typing import IO, Any, NamedTuple

import _emaki

_MOST_LINES = 300
_PLACE = re.compile(r"(?:warning: )?(.+?\.(?:rpym?|py|conf)):(\d+)")


class Finding(NamedTuple):
    text: str
    file: str = ""
    line: int = 0


def _start(words: list[str], **options: Any) -> subprocess.Popen[bytes]:
    no_console = getattr(subprocess, "CREATE_NO_WINDOW", 0)
    return subprocess.Popen(words, stdin=subprocess.DEVNULL, creationflags=no_console, **options)


def _in_json(entry: dict[str, Any]) -> Finding:
    place = f"{entry['file']}:{entry['line']}: " if entry["file"] else ""
    return Finding(f"{place}{entry['severity']}: {entry['message']}", entry["file"], entry["line"])


def _in_text(line: str) -> Finding:
    place = _PLACE.match(line)
    return Finding(line, place[1], int(place[2])) if place else Finding(line)


class Job:
    def __init__(self, command: str, folder: str, *options: str) -> None:
        self.command, self.folder = command, folder
        self.progress, self.succeeded, self.is_running = "", False, True
        self.findings: list[Finding] = []
        self._process = _start([_emaki.program, command, *options, "--", folder], stdout=subprocess.PIPE,
                               stderr=subprocess.PIPE, env=os.environ | dict(EMAKI_PROGRESS="1"))
        self._reader = threading.Thread(target=self._read, args=("--json" in options,), daemon=True)
        self._reader.start()

    def _read_messages(self, stream: IO[bytes], lines: list[str]) -> None:
        pending = b""
        while piece := os.read(stream.fileno(), 4096):
            *ended, pending = re.split(rb"\n|(?<=\x1b\[K)", pending + piece)
            for line in (each.decode(errors="replace").strip("\r") for each in ended):
                if line.endswith("\x1b[K"):
                    self.progress = line.removesuffix("\x1b[K")
                elif line:
                    lines.append(line)
            del lines[:-_MOST_LINES]

    def _read(self, is_json: bool) -> None:
        assert self._process.stdout and self._process.stderr
        messages: list[str] = []
        other = threading.Thread(target=self._read_messages, args=(self._process.stderr, messages), daemon=True)
        other.start()
        output = self._process.stdout.read().decode(errors="replace")
        other.join()
        self.succeeded = self._process.wait() == 0
        if is_json and output.rstrip().endswith("}"):
            report = json.loads(output)
            entries = [entry for key in ("findings", "errors", "warnings") for entry in report.get(key, ())]
            self.findings = [Finding(f"Reached {report['reached']} of {report['reachable']} statements.")
                             ] if "reached" in report else []
            self.findings += [_in_json(entry) for entry in entries[:_MOST_LINES]] or [Finding("No mistake was found.")]
            if len(entries) > _MOST_LINES:
                self.findings.append(Finding(f"There are {len(entries) - _MOST_LINES} more."))
        else:
            self.findings = [_in_text(line) for line in (*messages, *output.splitlines()[-_MOST_LINES:])]
        self.is_running = False

    def wait(self) -> None:
        self._reader.join()

    def stop(self) -> None:
        self._process.terminate()


def open_in_editor(folder: str, finding: Finding) -> None:
    """At its line in Visual Studio Code, or else in the system's editor. Raises OSError."""
    path = os.path.abspath(os.path.join(folder, finding.file))
    code = shutil.which("code")
    if sys.platform == "win32":
        # What is on the PATH is a batch file, to which a file's name would be commands.
        code = code and shutil.which(os.path.join(os.path.dirname(code), "..", "Code.exe"))
    usual = "notepad.exe" if sys.platform == "win32" else "xdg-open"
    _start([code, "--goto", f"{path}:{finding.line}"] if code else [usual, path])
