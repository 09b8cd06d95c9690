"""`emaki lsp`: messages, positions, diagnostics, and what may run."""
import json
import random
import re

from editing import EditorTest
from game_folder import EMAKI
from language_client import Client, Refusal, edited, position
from test_archives import bitmap
from test_lsp_requests import SCRIPT

MISTAKES = """
define ann = Character("Ann", image="ann")
default gold = 0
screen shop(price):
    text "[prise]" colr "#fff"
    add "sing.bmp"
    textbutton "Go" action Jump("nowhere") style "nothing"
    use missing_part
style note is nothing_else
label start:
    jump beech
    call haggle
    show ann hapy
    hide bob
    ann sadd "Hello."
    anne "Hello."
    "{bold}Gold: [gol]"
    "[gold"
    "{a=jump:lost}Go{/a} {color=blue}on{/color}"
    show screen shop
    call screen shoop
    play music "tune.ogg"
    play sound knock
    $ gold +=
    shwo ann
    with disolve
label beach:
label haggle(offer):
label beach:
"""


class MessageTest(EditorTest):
    def assert_refused(self, code):
        with self.assertRaises(Refusal) as caught:
            self.client.reply()
        self.assertEqual(caught.exception.code, code)

    def test_the_life_cycle(self):
        for shuts_down in (True, False):
            self.client = Client([EMAKI], self.environment)
            self.client.send(b'{"id": 1, "method": "shutdown"}')
            self.assert_refused(-32002)
            self.assertEqual(self.client.initialize(self.folder)["serverInfo"]["name"], "emaki")
            if shuts_down:
                self.assertIsNone(self.client.request("shutdown"))
                self.client.send(b'{"id": 9, "method": "workspace/symbol"}')
                self.assert_refused(-32600)
            self.client.notify("exit", None)
            self.assertEqual(self.client.process.wait(60), 0 if shuts_down else 1)
            self.client.close()

    def test_a_bad_message_gets_an_error_and_the_server_goes_on(self):
        self.start()
        for body, code in [(b"{", -32700), (b"\xff\xfe", -32700), (b"[" * 100000, -32700), (b"[]", -32600),
                           (b"7", -32600), (b'{"id": 1}', -32600), (b'{"id": {}, "method": "shutdown"}', -32600),
                           (b'{"id": "a", "method": "no/such"}', -32601),
                           (b'{"id": 1, "method": "initialize"}', -32600),
                           (b'{"id": 1, "method": "textDocument/hover", "params": 5}', -32602)]:
            self.client.send(body)
            self.assert_refused(code)
        for header in (b"Content-Length: many", b"Hello", b"Content-Length: 99999999999"):
            self.client.write(header + b"\r\n\r\n")
            self.assert_refused(-32700)
        self.client.notify("$/cancelRequest", {"id": 1})
        self.client.notify("textDocument/didChange", {"textDocument": {"uri": "file:///never/opened.rpy"}})
        path, _ = self.type("label start:\n    return")
        self.assertRaises(Refusal, self.client.ask, "hover", path, (-1, 0))
        self.assertIsNone(self.client.ask("hover", path, (2**31 - 1, 2**31 - 1)))
        self.assertEqual(len(self.client.logged), 1)
        self.client.logged.clear()

    def test_columns_count_what_the_editor_has_chosen(self):
        for offered, chosen, column in [(None, "utf-16", 12), (["utf-8", "utf-16"], "utf-8", 15),
                                        (["x", "utf-32"], "utf-32", 11)]:
            result = self.start({"general": {"positionEncodings": offered}})
            self.assertEqual(result["capabilities"]["positionEncoding"], chosen)
            path, _ = self.type('$ x = "é😀"+nope')
            self.assertEqual(self.diagnostics(path)[0]["range"],
                             {"start": position(0, column), "end": position(0, column + 4)})

    def test_edits_at_random_give_what_the_whole_text_gives(self):
        self.start()
        sample = (SCRIPT + MISTAKES).lstrip()
        path, _ = self.type(text := sample)
        dice = random.Random(1)
        for step in range(300):
            lines = re.split(r"\r\n|\r|\n", text)
            line = dice.randrange(len(lines))
            first, last = sorted(len(lines[line][:dice.randint(0, 40)].encode("utf-16-le")) // 2 for _ in "ab")
            new = dice.choice(['"', "\n", "\r\n", "\r", "(", "[", "{", "😀", "    ", "label x:", ":", "'", "$ ", "\\",
                               ".", ""])
            self.client.change(path, new, (line, first), (line, last))
            text = edited(text,
                          [{"range": {"start": position(line, first), "end": position(line, last)}, "newText": new}])
            for method in ("completion", "hover", "definition", "signatureHelp", "documentHighlight"):
                self.client.ask(method, path, (line, first))
            if step % 30 == 0:
                asked = ("documentSymbol", "foldingRange", "semanticTokens/full", "documentColor")
                stepwise = [self.diagnostics(path), *(self.client.ask(method, path) for method in asked)]
                self.client.open(path, text)
                whole = [self.diagnostics(path), *(self.client.ask(method, path) for method in asked)]
                for each in (*stepwise[0], *whole[0]):
                    each["message"] = each["message"].partition(" Did you mean")[0]
                for one, other in zip(stepwise, whole):
                    self.assertEqual(one, other)


class DiagnosticsTest(EditorTest):
    def setUp(self):
        super().setUp()
        for name in ("ann happy", "ann sad", "sign"):
            self.write(f"game/images/{name}.bmp", bitmap(255, 0, 0))

    def test_they_are_those_of_check(self):
        path = self.write("game/script.rpy", MISTAKES)
        self.start()
        live = {(each["range"]["start"]["line"] + 1, each["range"]["start"]["character"] + 1, each["code"],
                 ["error", "warning"][each["severity"] - 1]) for each in self.diagnostics(path)}
        checked = {(each["line"], each["column"], each["kind"], each["severity"])
                   for each in json.loads(self.emaki("check", "--json").stdout)["findings"]}
        self.assertGreater(len(live), 20)
        self.assertEqual(live, checked)

    def test_suggestions_are_quick_fixes(self):
        self.write("game/script.rpy",
                   'define ann = Character("Ann", image="ann")\nlabel beach:\nlabel .cove:\n    return')
        self.start()
        for wrong, right in [("jump beech", "jump beach"), ("show ann hapy at left", "show ann happy at left"),
                             ('ann sadd "sadd"', 'ann sad "sadd"'), ("with disolve", "with dissolve"),
                             ("shwo ann", "show ann"), ('image a = "sing.bmp"', 'image a = "sign.bmp"'),
                             ('"{colr=#fff}a"', '"{color=#fff}a"'),
                             ("label beach.x:\n    jump .cov", "label beach.x:\n    jump .cove"),
                             ("screen a:\n    text 'a' colr '#fff'", "screen a:\n    text 'a' color '#fff'")]:
            with self.subTest(wrong):
                path, _ = self.type(wrong)
                told = self.diagnostics(path)
                fix, = self.client.ask("codeAction", path, range=told[0]["range"], context={"diagnostics": told})
                self.assertEqual(edited(wrong, fix["edit"]["documentChanges"][0]["edits"]), right)

    def test_they_follow_unsaved_text_in_other_files_and_the_disk(self):
        script = self.write("game/script.rpy", "label start:\n    show cat\n    jump beach")
        self.start()
        self.assertEqual(self.codes(script), [(2, "unknown_image"), (3, "unknown_label")])
        path, _ = self.type("label beach:\n    return")
        self.assertEqual(self.codes(script), [(2, "unknown_image")])
        self.write("game/images/cat.bmp", bitmap(0, 0, 0))
        while self.client.diagnostics[script.as_uri()]:
            self.client.receive()
        self.client.notify("textDocument/didClose", {"textDocument": {"uri": path.as_uri()}})
        self.assertEqual(self.codes(script), [(3, "unknown_label")])

    def test_a_half_written_line_spoils_nothing_else(self):
        script = self.write("game/script.rpy", 'label start:\n    $ pay(gold)\n    show screen shop\n    jump beach')
        self.start()
        whole = ('default gold = 0\nscreen shop():\n    pass\ninit python:\n    def pay(n):\n        pass\n'
                 'label beach:\n    "Hi"\n')
        for old, new in [("= 0", "="), ("shop():", "shop("), ("(n):", "(n"), ("beach:", "beach"), ("= 0", '= "'),
                         ("pay(n):", "pay(n)")]:
            path, _ = self.type(whole.replace(old, new))
            self.assertEqual({code for _, code in self.codes(path)}, {"syntax"}, new)
            self.assertEqual(self.codes(script), [], new)

    def test_what_python_would_add_is_no_mistake(self):
        script = self.write("game/script.rpy", """
            python early:
                renpy.register_statement("timed choice", block="script")
                renpy.register_sl_statement("meter").add_positional("value")
                @renpy.atl_warper
                def wobble(t):
                    return t
            init python:
                config.custom_text_tags["big"] = None
                for name in "ab":
                    renpy.image("card " + name, Null())
            transform shake:
                wobble 1.0 xoffset 5
            screen hud():
                meter 5 glow True
            label start:
                show card a
                timed choice 5 seconds:
                    "{big}Now{/big}"
                    jump missing
            """)
        self.start()
        self.assertEqual(self.codes(script), [(19, "unknown_label")])

    def test_a_python_file_with_script_in_it(self):
        self.write("game/script.rpy", "label start:\n    $ pay(1)")
        path = self.write("game/shop_ren.py",
                          'import os\n"""renpy\ninit python:\n"""\ndef pay(n):\n    return n + nope\n')
        self.start()
        self.assertEqual(self.diagnostics(path)[0]["range"], {"start": position(5, 15), "end": position(5, 19)})
        self.assertEqual(self.places(self.client.ask("definition", *self.find("game/script.rpy", "p|ay"))),
                         ["game/shop_ren.py:5 pay"])

    def test_an_editor_may_give_its_folder_as_a_path(self):
        script = self.write("story/script.rpy", "label start:\n    jump nowhere\n")
        self.client = Client([EMAKI], self.environment)
        self.addCleanup(self.client.close)
        self.client.request("initialize", {"rootPath": str(script.parent), "capabilities": {}})
        self.assertEqual(self.codes(script), [(2, "unknown_label")])

    def test_a_script_in_no_game_has_only_its_syntax_checked(self):
        self.start()
        path = self.home / "note.rpy"
        self.client.open(path, "jump elsewhere\nmenu")
        self.assertEqual(self.codes(path), [(2, "syntax")])


class TrustTest(EditorTest):
    def setUp(self):
        super().setUp()
        self.mark = self.home / "ran"
        touch = f"open({str(self.mark)!r}, 'w')"
        for module in ("game/ast", "game/keyword", "game/sitecustomize", "base64"):
            self.write(f"{module}.py", touch)
        self.script = self.write("game/script.rpy", f"""
            python early:
                {touch}
            init python:
                for name in "ab":
                    renpy.image("card " + name, Null())
            image trap = im.Scale({touch} and Null(), 5, 5) if False else Null()
            define broken = 1 / 0
            label start:
                show trap
                "[{touch}]"
                jump nowhere
            """)

    def save(self):
        self.client.notify("textDocument/didSave", {"textDocument": {"uri": self.script.as_uri()}})

    def test_nothing_runs_in_a_folder_that_is_not_trusted(self):
        self.start()
        self.client.open(self.script)
        self.save()
        self.client.ask("hover", *self.find("game/script.rpy", "show t|rap"))
        self.assertEqual(self.codes(self.script), [(11, "unknown_label")])
        with open(f"/proc/{self.client.process.pid}/task/{self.client.process.pid}/children") as children:
            self.assertEqual(children.read(), "")
        self.assertFalse(self.mark.exists())

    def test_saving_in_a_trusted_one_runs_check(self):
        self.start(trusted=True)
        self.client.open(self.script)
        self.assertEqual(self.codes(self.script), [(11, "unknown_label")])
        self.assertFalse(self.mark.exists())
        self.save()
        while len(self.client.diagnostics[self.script.as_uri()]) < 2:
            self.client.receive()
        self.assertEqual(self.codes(self.script), [(7, "init"), (11, "unknown_label")])
        offered = self.client.ask("completion", *self.type("show card |"))["items"]
        self.assertEqual({each["label"] for each in offered[:2]}, {"a", "b"})

        self.client.change(self.script, "\n\n", (0, 0))
        self.assertEqual(self.codes(self.script), [(9, "init"), (13, "unknown_label")])
        self.client.notify("workspace/didChangeConfiguration", {"settings": {"emaki": {"trusted": False}}})
        self.assertEqual(self.codes(self.script), [(13, "unknown_label")])
