"""language_server.py [LINES]: times `emaki lsp` while a line is typed into a story of 100,000 lines in one file."""

import pathlib
import statistics
import sys
import tempfile
import time
from typing import Callable

ROOT = pathlib.Path(__file__).resolve().parents[1]
sys.path.insert(0, str(ROOT / "tests/python"))
from language_client import Client  # noqa: E402

SCENE = """label scene_{n}:
    scene bg place{place} with dissolve
    show ann mood{mood} at left
    ann "This is line {n} of a story that has been going on for quite some time now."
    bob "You have [gold] coins, and {{b}}{n}{{/b}} things to do before the evening."
    "The narrator has something to add about scene {n}, as narrators do."
    $ gold += {n}
    if gold > {n}:
        ann mood{mood} "That is more than I had at scene {n}."
    menu:
        "Go on from {n}":
            jump scene_{next}
        "Stay":
            bob "Then we stay here, in scene {n}."
    ann "And so it goes."
    bob "So it does, {n} times."
    "Time passes."
    ann "Is there more after {n}?"
    bob "There is always more."
    jump scene_{next}
"""


def story(lines: int) -> str:
    scenes = lines // SCENE.count("\n")
    head = 'define ann = Character("Ann", image="ann")\ndefine bob = Character("Bob")\ndefault gold = 0\n'
    head += "".join(f'image bg place{n} = Solid("#123")\nimage ann mood{n} = Solid("#456")\n' for n in range(100))
    return head + "label start:\n" + "".join(SCENE.format(n=n, next=(n + 1) % scenes, place=n % 100, mood=n % 97)
                                             for n in range(scenes))


def milliseconds(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return 1000 * (time.perf_counter() - start)


def measure(folder: pathlib.Path, lines: int) -> None:
    (path := folder / "script.rpy").write_text(text := story(lines))
    client = Client([ROOT / "build/emaki"])
    print(f"opening: {milliseconds(lambda: (client.initialize(folder), client.open(path), client.settle())):.0f} ms")
    assert client.diagnostics[path.as_uri()] == []
    line = text.count("\n", 0, text.index("    ann", len(text) // 2))
    times: dict[str, list[float]] = {"diagnostics": [], "completion": []}
    for what, found in times.items():
        for typed in ("jump scene_12", "show ann mood3", 'ann "It\'s [gold] {b}now{/b}."', "$ renpy.notify(gold)"):
            client.change(path, "    \n", (line, 0))
            for column, letter in enumerate(typed, 4):
                client.settle()
                found.append(milliseconds(lambda: (
                    client.change(path, letter, (line, column)),
                    client.receive() if what == "diagnostics" else client.ask("completion", path, (line, column + 1)))))
        print(f"{what} after a keystroke: median {statistics.median(found):.1f} ms, slowest {max(found):.1f} ms")
    client.close()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        measure(pathlib.Path(scratch), int(sys.argv[1]) if sys.argv[1:] else 100_000)
