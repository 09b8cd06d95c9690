"""Kills a game at random moments while it saves, and checks after each kill that nothing is lost."""
import argparse
import pathlib
import subprocess
import sys
import tempfile

HERE = pathlib.Path(__file__).resolve().parent


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--emaki", default=HERE.parents[1] / "build/emaki")
    parser.add_argument("--kills", type=int, default=10_000)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        game = pathlib.Path(scratch)
        (game / "script.rpy").write_text((HERE / "kills.rpy").read_text() + f"\ndefine KILLS = {options.kills}\n")
        return subprocess.run([options.emaki, "test", game]).returncode


if __name__ == "__main__":
    sys.exit(main())
