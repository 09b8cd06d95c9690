"""For tests of `emaki lsp`, which mark a place in a script with a |."""
import textwrap

from game_folder import EMAKI, GameTest
from language_client import ABLE, Client, carry_out, path_of


class EditorTest(GameTest):
    def start(self, capabilities=ABLE, **options):
        self.client = Client([EMAKI], self.environment)
        self.addCleanup(self.client.close)
        self.addCleanup(lambda client=self.client: self.assertEqual(client.logged, []))
        return self.client.initialize(self.folder, capabilities, **options)

    def type(self, text, name="game/typed.rpy"):
        """Opens text that is not saved. Returns its path, and the place of its mark."""
        text = textwrap.dedent(text).lstrip("\n")
        before = text.partition("|")[0].split("\n")
        self.client.open(self.folder / name, text.replace("|", "", 1))
        return self.folder / name, (len(before) - 1, len(before[-1].encode("utf-16-le")) // 2)

    def find(self, name, marked):
        """The place of the mark in a saved file, which holds the text around it."""
        text = (self.folder / name).read_text(encoding="utf-8-sig")
        before = text[:text.index(marked.replace("|", "")) + marked.index("|")].split("\n")
        return self.folder / name, (len(before) - 1, len(before[-1].encode("utf-16-le")) // 2)

    def diagnostics(self, path):
        self.client.settle()
        return self.client.diagnostics.get(path.as_uri(), [])

    def codes(self, path):
        return [(each["range"]["start"]["line"] + 1, each["code"]) for each in self.diagnostics(path)]

    def places(self, locations):
        """Such as "game/script.rpy:3 shop"."""
        found = []
        for each in locations:
            path, start, end = path_of(each["uri"]), each["range"]["start"], each["range"]["end"]
            name = path.relative_to(self.folder).as_posix() if path.is_relative_to(self.folder) else path.name
            line = path.read_text(errors="replace").split("\n")[start["line"]]
            found.append(f"{name}:{start['line'] + 1} {line[start['character']:end['character']]}".strip())
        return found

    def rename(self, name, marked, new_name):
        carry_out(self.client.ask("rename", *self.find(name, marked), newName=new_name))
        changes = [{"uri": path.as_uri(), "type": 2} for path in self.folder.rglob("*")]
        self.client.notify("workspace/didChangeWatchedFiles", {"changes": changes})

    def text(self, name):
        return (self.folder / name).read_bytes().decode()
