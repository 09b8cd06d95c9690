"""`emaki lsp`: completion, navigation, hovers and the views of a document."""
import base64
import io
import re

from PIL import Image

from editing import EditorTest
from test_archives import bitmap

SCRIPT = '''
define ann = Character("Ann", image="ann")
define quiet = Character(kind=ann)
define audio.theme = "audio/rain.ogg"
define slow = Dissolve(2.0)
# What the player has.
default gold = 0
default shop.stock = 3
image poster = im.Scale("sign.bmp", 600, 300)
layeredimage bob:
    group face auto
    attribute hat
transform hop(height=10):
    yoffset height
style note is text:
    color "#f008"
screen till(price, currency="$"):
    default count = 0
    text "[price] [count] [gold]" style "note"
    textbutton "Go" action [SetScreenVariable("count", 1), Jump("beach")]
init python:
    import helper
    from helper import discount
    def pay(amount, tip=0):
        """Takes *money*."""
        store.gold -= discount(amount) + tip
    class Purse:
        def __init__(self, size):
            self.size = size
        def empty(self):
            return helper.discount(0)
label start:
    show ann happy at hop
    ann sad "You have [gold] {color=#0f0}coins{/color}. {a=jump:beach}Go{/a}"
    menu:
        "Swim":
            jump beach
        "Pay":
            $ pay(1, tip=2)
            call .after
    return
label .after:
    "Two words."
    play music theme
    call screen till(price=3)
label beach:
    $ Purse(2).empty()
testsuite coast:
    testcase swims:
        advance until label beach
'''


class GameWithEverything(EditorTest):
    def setUp(self):
        super().setUp()
        self.script = self.write("game/script.rpy", SCRIPT)
        self.write("game/helper.py", "def discount(price):\n    return price // 2\n")
        for name in ("ann happy", "ann sad", "ann sad wet", "bob_face_grin", "bob_hat"):
            self.write(f"game/images/{name}.bmp", bitmap(255, 0, 0))
        self.write("game/images/sign.bmp", bitmap(0, 0, 255))
        self.write("game/audio/rain.ogg", b"")
        self.start()


class CompletionTest(GameWithEverything):
    def test_it_knows_its_place(self):
        screen, init = "screen s(own):\n    ", "init python:\n    "
        for text, wanted, unwanted in [
                ("label a:\n    |", "ann show narrator", "gold"), ("jump |", "beach start.after", "ann till"),
                ("label start.x:\n    jump .|", ".after", "gold"), ("call be|", "beach screen", "till"),
                ("show |", "ann bob poster screen", "happy"), ("show ann |", "happy sad at", "bob grin"),
                ("show ann sad |", "wet", "happy sad"), ("show bob |", "grin hat", "happy"),
                ("show ann at |", "hop left", "slow gold"), ("show ann at left, |", "hop", "at"),
                ("scene black with |", "slow dissolve hpunch", "gold"), ("show ann behind |", "bob", "at"),
                ("show ann onlayer |", "master", "ann"), ("quiet |", "happy", "grin"),
                ("call screen |", "till say", "beach"), ("show screen till(|)", "price= currency=", "tip="),
                ('$ Show("till", |)', "price= transition=", "tip="), ('$ Jump("|")', "beach", "till"),
                ('$ ShowMenu("|', "till beach", "gold"), ('$ SetVariable("|', "gold", "beach"),
                ("play |", "music sound", "rain"), ("play music |", "theme rain", "gold"),
                ('play music "<from 1>|"', "audio/rain.ogg", "images/sign.bmp"),
                ("play music theme |", "fadein", "rain"),
                ("play music [|", "theme rain", "gold"), ('"[gold!|]"', "", "gold"), ("$ helper.|", "discount", "size"),
                (screen + 'button action SetScreenVariable("|', "own", "gold"),
                (screen + 'vbox style_prefix "pane"\n    vbox style_prefix "|', "pane", "note"),
                (init + "def f():\n        mine = 1\n        if |\n            pass", "mine gold", "show"),
                (init + "class A:\n        def f(self):\n            self.mine = 1\n            self.|", "mine f",
                 "gold"),
                ('image a = "|', "images/sign.bmp poster", "audio/rain.ogg"), ('ann "It\'s {|"', "b color", "gold"),
                ('"{b}a{/|"', "b", "w"), ('"{a=jump:|}"', "beach", "till"), ('"{=|}"', "note", "b"),
                ('"Gold: [|"', "gold", "show"), ('"[shop.|]"', "stock", "gold"), ('"Plain |"', "", "gold ann b"),
                ("# jump |", "", "beach"), ("$ renpy.music.|", "play", "jump"), ("if go|", "gold", "show"),
                ("$ helper.|", "discount", "gold"), ("$ Purse(1).|", "empty size", "gold"),
                ("define config.|", "name", "gold"),
                (init + "def f(mine):\n        return |", "mine gold pay len", "show amount"),
                (screen + "|", "vbox use modal", "show color"), (screen + "use |", "till", "beach"),
                (screen + 'text "a" |', "color size", "action spacing"),
                (screen + 'text "a" size |', "own gold", "bold"),
                (screen + 'textbutton "a" xpos 1 |', "action text_color", "cols"),
                (screen + "frame hov|", "hover_background", ""),
                (screen + "vbox:\n        if own:\n            |", "spacing text", "action"),
                (screen + 'text "a" style "|"', "note", "beach"), (screen + 'add "|"', "poster", "note"),
                (screen + "add 'a' at |", "hop", "gold"),
                (screen + "button action Jump(\n        '|')", "beach", "note"),
                ("style a is |", "note button", "gold"), ("style a:\n    |", "bold is", "action vbox"),
                ("transform t:\n    |", "xoffset linear repeat", "bold"),
                ("transform t:\n    ease 1 |", "zoom", "repeat")]:
            with self.subTest(text):
                offered = {each["label"] for each in self.client.ask("completion", *self.type(text))["items"]}
                self.assertEqual(set(wanted.split()) - offered, set())
                self.assertEqual(set(unwanted.split()) & offered, set())

    def test_transitions_come_before_transforms(self):
        order = {each["label"]: each["sortText"]
                 for each in self.client.ask("completion", *self.type("with |"))["items"]}
        self.assertEqual(sorted(["hop", "center", "dissolve", "slow"], key=order.get),
                         ["slow", "dissolve", "hop", "center"])

    def test_a_file_replaces_all_that_was_typed_of_it(self):
        items = self.client.ask("completion", *self.type('image a = "images/si|"'))["items"]
        edit = next(each["textEdit"] for each in items if each["label"] == "images/sign.bmp")
        self.assertEqual((edit["range"]["start"]["character"], edit["range"]["end"]["character"]), (11, 20))

    def test_signatures(self):
        details = {each["label"]: each.get("detail")
                   for each in self.client.ask("completion", *self.type("$ |"))["items"]}
        self.assertEqual((details["pay"], details["Purse"], details["Jump"]),
                         ("pay(amount, tip=0)", "Purse(size)", "Jump(label)"))
        for text, label, active in [("$ pay(f(1, 2), |)", "pay(amount, tip=0)", 1),
                                    ("$ pay(tip=[1, |", "pay(amount, tip=0)", 1),
                                    ("call screen till(|", 'till(price, currency="$")', 0),
                                    ("$ renpy.jump(|", "renpy.jump(label)", 0)]:
            shown = self.client.ask("signatureHelp", *self.type(text))
            self.assertEqual((shown["signatures"][0]["label"], shown["activeParameter"]), (label, active))


class NavigationTest(GameWithEverything):
    def ask(self, method, marked, **more):
        return self.client.ask(method, *self.find("game/script.rpy", marked), **more)

    def test_definitions(self):
        for marked, place in [
                ("jump b|each", "45 beach"), ('Jump("b|each', "45 beach"), ("jump:beac|h", "45 beach"),
                ("label b|each\n", "45 beach"), ("call .a|fter", "41 after"), ("call screen t|ill", "16 till"),
                ("    a|nn sad", "1 ann"), ("have [g|old]", "6 gold"), ("store.g|old", "6 gold"), ("at h|op", "12 hop"),
                ('"n|ote"', "14 note"), ("$ p|ay", "23 pay"), ("$ P|urse", "26 Purse"), (").e|mpty", "29 empty"),
                ("music t|heme", "3 theme"), ("[c|ount]", "17 count"), ("t|ip=2", "23 tip"), ("(p|rice=3", "16 price"),
                ("-= d|iscount", "game/helper.py:1 discount"), ("helper.d|iscount", "game/helper.py:1 discount"),
                ("show a|nn happy", "game/images/ann happy.bmp:1"), ('"s|ign.bmp', "game/images/sign.bmp:1")]:
            with self.subTest(marked):
                self.assertEqual([each.removeprefix("game/script.rpy:")
                                  for each in self.places(self.ask("definition", marked))], [place])
        self.assertRegex(self.places(self.client.ask("definition", *self.type("show screen s|ay")))[0],
                         r"^\w+\.rpy:\d+ say$")

    def test_references(self):
        for marked, declares, lines in [("label b|each:", True, [19, 33, 36, 45, 49]),
                                        ("default g|old", False, [18, 25, 33]),
                                        ("def p|ay", True, [23, 38]), ("show a|nn happy", True, [32]),
                                        ("(a|mount, tip", True, [23, 25])]:
            found = self.ask("references", marked, context={"includeDeclaration": declares})
            self.assertEqual([each["range"]["start"]["line"] + 1 for each in found], lines, marked)
        self.assertEqual([each["kind"] for each in self.ask("documentHighlight", "default g|old")], [3, 2, 3, 2])

    def test_hovers(self):
        for marked, texts in [("label s|tart", ["7 words in 2 lines"]),
                              ("have [g|old]", ["default gold = 0", "What the player has."]),
                              ("$ p|ay", ["def pay(amount, tip=0):", r"Takes \*money\*"]),
                              ("J|ump(", ["Jump(label)", "screens.md"]),
                              ("yo|ffset", ["yoffset"])]:
            for text in texts:
                self.assertIn(text, self.ask("hover", marked)["contents"]["value"])
        self.assertIn("The set of the game's languages",
                      self.client.ask("hover", *self.type("$ renpy.known_l|anguages()"))["contents"]["value"])

    def test_thumbnails(self):
        for text, size, color in [("show p|oster", (320, 160), (0, 0, 255)), ('ann h|appy "a"', (4, 4), (255, 0, 0)),
                                  ("show b|ob grin", (4, 4), (255, 0, 0)),
                                  ('image a = "s|ign.bmp"', (4, 4), (0, 0, 255))]:
            shown = self.client.ask("hover", *self.type(text))["contents"]["value"]
            picture = Image.open(io.BytesIO(base64.b64decode(re.search(r"base64,(.*?)\)", shown)[1]))).convert("RGB")
            self.assertEqual((picture.size, picture.getpixel((2, 2))), (size, color), text)


class ViewTest(GameWithEverything):
    def test_the_outline_and_the_workspaces_symbols(self):
        outline = {each["name"]: [child["name"] for child in each["children"]]
                   for each in self.client.ask("documentSymbol", self.script)}
        self.assertEqual(list(outline), "ann quiet audio.theme slow gold shop.stock poster bob hop note till pay Purse "
                                        "start beach coast".split())
        self.assertEqual((outline["start"], outline["Purse"], outline["coast"]),
                         (["start.after"], ["__init__", "empty"], ["coast.swims"]))
        found = self.client.request("workspace/symbol", {"query": "DSCNT"})
        self.assertEqual(self.places(each["location"] for each in found), ["game/helper.py:1 discount"])
        self.start({})
        self.assertIn("location", self.client.ask("documentSymbol", self.script)[0])

    def test_folding(self):
        path, _ = self.type("# a\n# b\nlabel a:\n    menu:\n        'x':\n            $ f(1,\n2)\n\nlabel b:\n    pass")
        ranges = [(each["startLine"], each["endLine"]) for each in self.client.ask("foldingRange", path)]
        self.assertEqual(sorted(ranges), [(0, 1), (2, 6), (3, 6), (4, 6), (5, 6), (8, 9)])

    def test_semantic_tokens(self):
        legend = self.start()["capabilities"]["semanticTokensProvider"]["legend"]["tokenTypes"]
        lines = ["jump beach # far", 'ann sad "😀 [gold]', '  {b}"', "pause 1.5"]
        path, _ = self.type("\n".join(lines))

        def tokens(data):
            line = column = 0
            for down, right, length, kind, _ in zip(*[iter(data)] * 5):
                line, column = line + down, right + (0 if down else column)
                units = lines[line].encode("utf-16-le")[2 * column:2 * (column + length)]
                yield units.decode("utf-16-le"), legend[kind]

        self.assertEqual(list(tokens(self.client.ask("semanticTokens/full", path)["data"])), [
            ("jump", "keyword"), ("beach", "function"), ("# far", "comment"), ("ann", "type"), ("sad", "enumMember"),
            ('"😀 ', "string"), ("[", "macro"), ("gold", "variable"), ("]", "macro"), ("  ", "string"), ("{b}", "macro"),
            ('"', "string"), ("pause", "keyword"), ("1.5", "number")])
        last = {"start": {"line": 3, "character": 0}, "end": {"line": 3, "character": 9}}
        self.assertEqual(list(tokens(self.client.ask("semanticTokens/range", path, range=last)["data"])),
                         [("pause", "keyword"), ("1.5", "number")])

    def test_colours(self):
        red, green = self.client.ask("documentColor", self.script)
        self.assertEqual(self.places({"uri": self.script.as_uri()} | each for each in (red, green)),
                         ["game/script.rpy:15 #f008", "game/script.rpy:33 #0f0"])
        self.assertEqual([self.client.ask("colorPresentation", self.script, **each)[0]["label"]
                          for each in (red, green)], ["#ff000088", "#00ff00"])

    def test_what_an_extension_asks(self):
        folder = str(self.folder)
        self.assertEqual(self.client.request("emaki/games"), [{"folder": folder}])
        self.assertEqual(self.client.request("emaki/place", {"uri": self.script.as_uri()}),
                         {"folder": folder, "file": "game/script.rpy"})
        self.assertEqual([(each["name"], each["isSuite"]) for each in self.client.request("emaki/tests")],
                         [("coast", True), ("coast.swims", False)])
        graph = self.client.request("emaki/graph", {"folder": folder})
        self.assertEqual([(each["name"], each["lastLine"], each["words"]) for each in graph["labels"]],
                         [("start", 43, 7), ("beach", 45, 0)])
        self.assertEqual([(each["kind"], each.get("caption")) for each in graph["edges"]],
                         [("jump", None), ("jump", "Swim"), ("next", "Pay")])
