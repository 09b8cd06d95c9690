"""Writes a clean game of about LINES lines into DIR, to time `emaki check` on.

usage: python3 benchmarks/check_story.py DIR [LINES]
"""
import pathlib
import random
import sys

WORDS = "the a bus rain night ticket stop late window driver coast light home never almost quiet".split()
FILES = 20


def scene(number, last, dice):
    def line():
        return " ".join(dice.choices(WORDS, k=dice.randint(4, 18))).capitalize() + "."

    def speech():
        tail = dice.choice([""] * 8 + [" {i}Really.{/i}", " [name] knows."])
        return f'{dice.choice(["", "ann ", "bo "])}"{line()}{tail}"'

    body = [f"scene bg {number % 40} with dissolve", f"show ann mood{number % 8} at left",
            *(speech() for _ in range(12)), f"$ trust += {number % 7}", f"$ seen_{number} = True",
            f"if trust > {number} and seen_{number}:", f"    {speech()}", "menu:", f'    "{line()}":',
            f"        {speech()}", f'    "{line()}" if trust:', "        $ trust -= 1", *(speech() for _ in range(5)),
            "return" if last else f"jump scene_{number + 1}"]
    return [f"label scene_{number}:", *(f"    {each}" for each in body)]


def main(folder, lines="100000"):
    game = pathlib.Path(folder, "game")
    game.mkdir(parents=True)
    (game / "definitions.rpy").write_text("\n".join([
        'define ann = Character("Ann", image="ann")', 'define bo = Character("Bo")', "default trust = 0",
        'default name = "Kit"', *(f'image bg {number} = Solid("#{number:03}")' for number in range(40)),
        *(f'image ann mood{number} = Solid("#f0{number}")' for number in range(8)),
        "label start:", "    jump scene_0", ""]))
    dice = random.Random(1)
    count = -(-int(lines) // len(scene(0, False, dice)))
    for part in range(FILES):
        scenes = range(part * count // FILES, (part + 1) * count // FILES)
        text = "".join(f"{line}\n" for number in scenes for line in scene(number, number == count - 1, dice))
        (game / f"part{part}.rpy").write_text(text)


if __name__ == "__main__":
    main(*sys.argv[1:])
