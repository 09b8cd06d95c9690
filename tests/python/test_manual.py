"""The manual's links lead somewhere, and the script examples of each page, put together, are a game that plays."""
import concurrent.futures
import io
import json
import pathlib
import re
import subprocess
import textwrap
import wave

from PIL import Image

from game_folder import BARE, EMAKI, ROOT, GameTest

PAGES = sorted((ROOT / "docs").glob("*.md"))
DECLARATION = r"(define|default|image|transform|screen|style|init|python early|label|layeredimage|translate|test\w+) ?"
ADDED = "  # Not in the example."
FONT = 'common lineHeight=8 base=6\npage id=0 file="sheet.png"\n'


def examples(page):
    return re.findall(r"```renpy\n(.*?)```", page.read_text(), re.S)


def as_script(example, number):
    """Loose statements get a label, or a screen, to be in. Returns the script, and the labels to play."""
    example = re.sub(r"^label start:", f"label start_{number}:", example, flags=re.M)
    chunks = re.split(r"^(?=[^\s#])", example, flags=re.M)
    script = "".join(chunk for chunk in chunks if re.match(DECLARATION, chunk))
    script += f"    return{ADDED}\n" if re.search(r"^label .*\n(\s.*\n|\n)*\Z", script, re.M) else ""
    loose = textwrap.indent("".join(chunk for chunk in chunks if not re.match(DECLARATION, chunk)), "    ")
    if loose.lstrip().startswith("textbutton"):
        script, loose = f"{script}screen loose_{number}():\n{loose}\n", f"    show screen loose_{number}\n"
    images = re.findall(r"^image ([\w ]+?) ?[=:]", script, re.M)
    loose += "".join(f"    show {name}\n    pause\n" for name in images)
    script += f"\nlabel loose_{number}:\n{loose}    pause{ADDED}\n    return\n"
    return script, re.findall(r"^label (\w+):", script, re.M)


def stand_in(name):
    """The contents of a file that an example names. The engine knows a format by the content."""
    if name.endswith(".fnt"):
        return FONT.encode()
    if name.endswith(".webm"):
        return subprocess.run("ffmpeg -v error -f lavfi -i color=s=16x16:d=0.1 -c:v ffv1 -f matroska -".split(),
                              capture_output=True, check=True, stdin=subprocess.DEVNULL).stdout
    buffer = io.BytesIO()
    if name.endswith((".png", ".jpg")):
        Image.new("RGB", (16, 16)).save(buffer, "PNG")
    else:
        with wave.open(buffer, "wb") as sound:
            sound.setparams((1, 2, 48000, 0, "NONE", ""))
            sound.writeframes(bytes(9600))
    return buffer.getvalue()


def anchors(page):
    titles = re.findall(r"^#+ (.*)", re.sub(r"```.*?```", "", page.read_text(), flags=re.S), re.M)
    return {re.sub(r"[^-\w ]", "", re.sub(r"\]\(.*?\)", "", title)).lower().replace(" ", "-") for title in titles}


class Manual(GameTest):
    def write_game(self, page):
        """Returns the commands that it must pass. `explore` must reach every statement of the examples."""
        labels = []
        for number, example in enumerate(examples(page)):
            script, own = as_script(example, number)
            self.write(f"{page.stem}/example_{number}.rpy", script)
            labels += own
            for name in re.findall(r'"(?:<.*>)?([\w /]+\.(?:png|jpg|ogg|opus|wav|webm|fnt))"', example):
                self.write(f"{page.stem}/{name}", stand_in(name))
        self.write(f"{page.stem}/props.rpy", pathlib.Path(__file__).with_name("manual_props.rpy").read_bytes())
        if "\ntestcase " in "\n" + "".join(examples(page)):
            self.write(f"{page.stem}/start.rpy", BARE.partition("label")[0] + "label start:\n    jump confession\n")
            return [["test"]]
        choices = "".join(f'        "{label}":\n            call {label}\n' for label in labels)
        self.write(f"{page.stem}/start.rpy", f"label main_menu:\n    return\nlabel start:\n    menu:\n{choices}")
        return [["check", "--json"], ["explore", "--json"]]

    def faults_of(self, page, command):
        result = subprocess.run([EMAKI, command[0], self.folder / page.stem, *command[1:]], env=self.environment,
                                capture_output=True, text=True, timeout=300)
        if command == ["test"] or not result.stdout.startswith("{"):
            return [result.stdout + result.stderr] * (result.returncode != 0)
        found = json.loads(result.stdout)
        faults = [each for key in ("findings", "errors", "warnings") for each in found.get(key, ())
                  if each["kind"] != "unreachable"]
        for stretch in found.get("unreached", ()):
            line = (self.folder / page.stem / stretch["file"]).read_text().splitlines()[stretch["line"] - 1]
            faults += [stretch] * (stretch["file"].startswith("example") and ADDED not in line)
        return faults

    def test_every_example_plays(self):
        # The tutorial's examples are files of a new game, which test_first_game.py plays.
        runs = [(page, command) for page in PAGES if examples(page) and page.name != "first_game.md"
                for command in self.write_game(page)]
        self.assertGreater(len(runs), 30)
        with concurrent.futures.ThreadPoolExecutor(2) as pool:
            for (page, command), faults in zip(runs, pool.map(lambda run: self.faults_of(*run), runs)):
                with self.subTest(page=page.name, command=command[0]):
                    self.assertFalse(faults)

    def test_every_link_leads_somewhere(self):
        for page in [ROOT / "README.md", *PAGES]:
            text = re.sub(r"```.*?```|`[^`\n]*`", "", page.read_text(), flags=re.S)
            for file, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", text):
                with self.subTest(page=page.name, link=f"{file}#{anchor}"):
                    target = page.parent / file if file else page
                    self.assertTrue(target.exists() and (not anchor or anchor in anchors(target)))

    def test_the_readme_leads_to_every_page(self):
        linked = re.findall(r"\(docs/(\w+\.md)", (ROOT / "README.md").read_text())
        self.assertEqual({page.name for page in PAGES} - set(linked), set())
