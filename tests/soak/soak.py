"""Plays a copy of a game with random input, and fails on a crash, a hang, an error or growing memory.

docs/hardening.md gives the method. This starts the program and judges the run; player.py works inside it.
"""

import argparse
import json
import os
import pathlib
import re
import shutil
import statistics
import subprocess
import sys
import tempfile
import textwrap
import time

from editor import TYPO, WINDOW_PARAMS

HERE = pathlib.Path(__file__).resolve().parent
GAMES = [HERE.parents[1] / "games/last_bus", pathlib.Path("/usr/share/games/renpy/the_question")]
INPUTS_A_ROUND = 100

# A run must do all of these, and a long one must still do them in its last tenth.
EFFECTS = ("lines", "rollbacks", "saves", "loads", "menus opened", "buttons clicked", "resizes", "scripts reloaded",
           "edits refused", "pictures replaced", "frames")
# How much each may grow from the second quarter of a run to the last.
ALLOWED_GROWTH = {"other heap KB": 3072, "resident KB": 16384, "Python blocks": 3000, "open files": 2, "threads": 2}
# Before this the caches are still filling.
FEWEST_INPUTS_FOR_MEMORY = 40_000
EXPECTED_WARNINGS = re.compile("has no effect|speech|The font .* was not found")

ONE_INPUT = """\
if eval _soak.choose() == "keysym":
    keysym (_soak.now.text)
elif eval _soak.now.step == "click":
    click pos _soak.now.place button _soak.now.button
elif eval _soak.now.step == "drag":
    drag pos _soak.now.place to pos _soak.now.destination steps 2
elif eval _soak.now.step == "type":
    type (_soak.now.text)
pause _soak.now.seconds
"""
SCRIPT = """\
init 999 python:
    __import__("sys").path.append({here!r})
    import player as _soak
    __import__("sys").path.pop()
    _soak.attach({seed}, {record!r})

# A game with a look of its own may have no keys for these.
screen soak_keys():
    key "K_F6" action QuickSave()
    key "K_F10" action QuickLoad(confirm=False)

testsuite soak:
    testcase round:
        parameter _round = range({rounds})
{inputs}
        assert eval _soak.end_round()
"""


def play(emaki, game, inputs, seed, scratch):
    """Returns the finished process, and what the player wrote down after each round."""
    copy, record = scratch / "story", scratch / "rounds"
    shutil.copytree(game, copy)
    scripts = copy / "game" if (copy / "game").is_dir() else copy
    (scripts / "soak.rpy").write_text(SCRIPT.format(
        here=str(HERE), seed=seed, record=str(record), rounds=-(-inputs // INPUTS_A_ROUND),
        inputs=textwrap.indent(ONE_INPUT * INPUTS_A_ROUND, " " * 8)))
    (copy / "params.conf").write_text(WINDOW_PARAMS)
    record.touch()
    # With no PATH, self-voicing finds no program to speak with. Mesa's software driver keeps the atlas on the heap.
    environment = os.environ | {"PATH": "", "TMPDIR": str(scratch), "LIBGL_ALWAYS_SOFTWARE": "1",
                                "LP_NUM_THREADS": "0"}
    process = subprocess.run([emaki, "test", copy, "soak"], env=environment, capture_output=True, text=True,
                             errors="replace")
    return process, [json.loads(line) for line in record.read_text().splitlines()]


def level(rounds, quarter, measure):
    return statistics.mean(each["memory"][measure]
                           for each in rounds[len(rounds) * quarter // 4:len(rounds) * (quarter + 1) // 4])


def faults_of(process, rounds, inputs):
    warnings = re.findall("^warning: .*", process.stderr, re.MULTILINE)
    yield from (warning for warning in warnings if not EXPECTED_WARNINGS.search(warning))
    if process.returncode != 0 or len(rounds) * INPUTS_A_ROUND < inputs:
        yield from (line for line in process.stdout.splitlines() if not line.startswith("ok"))
        # An error takes three lines: its place, the script's line, and a mark.
        report = re.sub(f".*\n.*{re.escape(TYPO)}.*\n *\\^\n", "", process.stderr)
        yield "\n".join(line for line in report.splitlines() if line not in warnings)
        return
    is_long = inputs >= FEWEST_INPUTS_FOR_MEMORY
    before, after = rounds[len(rounds) * 9 // 10]["counts"] if is_long else {}, rounds[-1]["counts"]
    yield from (f"the player got stuck: no {name}" for name in EFFECTS if after.get(name, 0) <= before.get(name, 0))
    for measure, allowed in ALLOWED_GROWTH.items() if is_long else ():
        if (growth := level(rounds, 3, measure) - level(rounds, 1, measure)) > allowed:
            yield f"{measure} grew by {growth:.0f}, and {allowed} is allowed"


def soak(emaki, game, inputs, seed, scratch):
    """Prints the figures, and returns the faults."""
    began = time.monotonic()
    process, rounds = play(emaki, game, inputs, seed, scratch)
    print(f"{game.name}, seed {seed}: {time.monotonic() - began:.0f} s")
    if len(rounds) >= 4:
        for name, count in sorted(rounds[-1]["counts"].items()):
            print(f"  {name:20} {count:9}")
        print("  screens:", ", ".join(rounds[-1]["screens"]))
        for measure in ALLOWED_GROWTH:
            print(f"  {measure:20}", *(f"{level(rounds, quarter, measure):9.0f}" for quarter in range(4)))
    return list(faults_of(process, rounds, inputs))


def main():
    parser = argparse.ArgumentParser(prog="./dev soak", description=__doc__.splitlines()[0])
    parser.add_argument("games", metavar="DIR", nargs="*", type=pathlib.Path, default=GAMES,
                        help="by default the sample game and The Question")
    parser.add_argument("--inputs", type=int, default=100_000)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--emaki", default=HERE.parents[1] / "build/emaki", type=lambda path: os.path.abspath(path))
    options = parser.parse_args()
    for game in options.games:
        if not game.is_dir():
            parser.error(f"'{game}' is not a folder")
    status = 0
    for game in options.games:
        scratch = pathlib.Path(tempfile.mkdtemp(prefix="emaki-soak-"))
        if faults := soak(options.emaki, game.resolve(), options.inputs, options.seed, scratch):
            print(*faults, f"FAILED. The edited game, and the figures of each round, are in {scratch}", sep="\n")
            status = 1
        else:
            shutil.rmtree(scratch)
    return status


if __name__ == "__main__":
    sys.exit(main())
