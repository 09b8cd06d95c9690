"""Writes the generated stories that docs/speed.md measures: `make_story.py pair|long DIR`."""
import pathlib
import sys


def pair(choices=50, first=7, second=31):
    """Independent choices, and a fault behind one pair of them that no condition gives away."""
    yield "label start:"
    for number in range(choices):
        yield f'    "This is crossing {number}."'
        yield "    menu:"
        for value, way in enumerate(("Left", "Right")):
            yield f'        "{way} at {number}":'
            yield f"            $ way{number} = {value}"
    yield f"    $ share = 100 // (1 - way{first} + way{second})"
    yield '    "You have arrived."'
    yield "    return"


def long(lines=100_000):
    """Chapters of 50 lines, each with a choice and a condition on it."""
    yield 'define ann = Character("Ann")'
    for number in range(7):
        yield f'image bg place{number} = Solid("#{number}46")'
    yield "default trust = 0"
    yield "default kind = False"
    yield "label start:"
    chapters = lines // 50
    for number in range(chapters):
        yield f"label chapter{number}:"
        yield f"    scene bg place{number % 7}"
        for line in range(36):
            speaker = "ann " if line % 2 else ""
            yield f'    {speaker}"This is line {line} of chapter {number}, and it goes on for a little while."'
        yield "    menu:"
        for caption, kind in (("Be kind", True), ("Be honest", False)):
            yield f'        "{caption}":'
            yield f"            $ kind, trust = {kind}, trust + {int(kind)}"
            yield '            "Her trust stands at [trust]."'
        yield "    if kind:"
        yield '        ann "That was kind of you."'
        yield "    else:"
        yield '        ann "That was honest of you."'
        yield f"    jump chapter{number + 1}" if number + 1 < chapters else "    return"


if __name__ == "__main__":
    folder = pathlib.Path(sys.argv[2])
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "script.rpy").write_text("\n".join({"pair": pair, "long": long}[sys.argv[1]]()) + "\n")
