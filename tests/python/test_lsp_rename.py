"""`emaki lsp`: a rename keeps the game as it was, or is refused."""
import json
import re

from editing import EditorTest
from language_client import ASKS, Refusal
from test_archives import bitmap
from test_lsp_requests import SCRIPT, GameWithEverything


class EverythingTest(GameWithEverything):
    def test_each_kind_of_name(self):
        expected = SCRIPT.lstrip("\n")
        for marked, new, pattern in [
                ("label b|each:", "shore", "beach"), ("call .a|fter", ".later", "after"),
                ("screen t|ill", "desk", "till"),
                ("default g|old", "coins_held", "gold"), ("at h|op", "leap", r"\bhop"),
                ("style n|ote", "aside", "note"),
                ("$ p|ay", "spend", "pay"), ("class P|urse", "Bag", "Purse"), ("t|ip=2", "extra", "tip"),
                ("[p|rice]", "cost", "price"), ("[c|ount]", "number", r"\bcount"),
                ("shop.s|tock", "left_over", "stock"),
                ("-= d|iscount", "rebate", "discount"), ("music t|heme", "tune", "theme"),
                ("image p|oster", "bill", "poster"),
                ("define a|nn", "anna", r'(?<!show )(?<!")\bann\b'), ("ann h|appy", "ann glad", "happy"),
                ("show a|nn", "girl", r"\bann\b")]:
            self.rename("game/script.rpy", marked, new)
            expected = re.sub(pattern, re.split("[. ]", new)[-1], expected)
            self.assertEqual(self.text("game/script.rpy"), expected, marked)
        self.assertEqual(self.text("game/helper.py"), "def rebate(price):\n    return price // 2\n")
        self.assertEqual(sorted(path.stem for path in self.folder.glob("game/images/girl*")),
                         ["girl glad", "girl sad", "girl sad wet"])
        self.assertEqual(self.codes(self.script), [])

    def test_refusals(self):
        for marked, new, reason in [
                ("label s|tart", "begin", "the engine looks for"), ("label b|each:", "start", "is taken"),
                ("default g|old", "pay", "is taken"), ("default g|old", "len", "is taken"),
                ("default g|old", "count", "in use at"),
                ("default g|old", "two words", "cannot be a name"), ("default g|old", "class", "cannot be a name"),
                ("J|ump(", "Leap", "does not define"), (").e|mpty", "drain", "is an attribute"),
                ("layeredimage b|ob", "rob", "layered image"), ("import h|elper", "aid", "a module"),
                ("define a|nn", "jump", "no longer mean the same"), ("You h|ave", "x", "no name here")]:
            with self.subTest(marked), self.assertRaisesRegex(Refusal, reason):
                self.client.ask("rename", *self.find("game/script.rpy", marked), newName=new)
        self.assertEqual(self.client.ask("prepareRename", *self.find("game/script.rpy", "ann h|appy"))["placeholder"],
                         "happy")


class RenameTest(EditorTest):
    STORY = """
        define config.auto_voice = "voice/{id}.ogg"
        define ann = Character("Ann")
        default gold = 1
        label start:
            jump beach
        label beach:
            ann "Hello."
            ann "Hello."
            "You have [gold]."
            ann "Kept." id kept
            menu:
                "Pay [gold]":
                    return
        """

    def spoken(self):
        """The translation, the voice and the bubble of each line."""
        self.emaki("translate", "dutch")
        identifiers = re.findall(r"translate dutch (\w+_\w+|kept):", self.text("game/tl/dutch/script.rpy"))
        for path in self.folder.glob("game/tl/dutch/*"):
            path.unlink()
        french = dict(re.findall(r'translate french (\w+):.*?"(FR\d)', self.text("game/tl/french/script.rpy"), re.S))
        bubbles = json.loads(self.text("game/bubble.json"))
        return [(french[each], self.text(f"game/voice/{each}.ogg"), self.text(f"game/tl/french/voice/{each}.ogg"),
                 bubbles[each])
                for each in identifiers]

    def write_translated_game(self):
        self.write("game/script.rpy", self.STORY)
        self.emaki("translate", "french")
        text, numbers = self.text("game/tl/french/script.rpy"), iter(range(9))
        text = re.sub(r'(?m)^(    (?:ann )?")', lambda found: f"{found[1]}FR{next(numbers)} ", text)
        self.write("game/tl/french/script.rpy", b"\xef\xbb\xbf" + text.replace("\n", "\r\n").encode())
        identifiers = re.findall(r"translate french (\w+_\w+|kept):", text)
        for number, each in enumerate(identifiers):
            self.write(f"game/voice/{each}.ogg", f"en{number}")
            self.write(f"game/tl/french/voice/{each}.ogg", f"fr{number}")
        self.write("game/bubble.json", json.dumps({each: number for number, each in enumerate(identifiers)}))

    def test_translations_voices_and_bubbles_go_along(self):
        self.write_translated_game()
        before = self.spoken()
        self.assertEqual(len(before), 4)
        self.start()
        for marked, new in [("label b|each", "shore"), ("define a|nn", "anna"), ("default g|old", "coins")]:
            self.rename("game/script.rpy", marked, new)
            self.assertEqual(self.spoken(), before, marked)
        french = self.text("game/tl/french/script.rpy")
        for text in ('# anna "Hello."\r\n    anna "FR0', 'old "Pay [coins]"\r\n    new "Pay [coins]"',
                     '# "You have [coins]."'):
            self.assertIn(text, french)
        self.assertNotIn("wrote", self.emaki("translate", "french").stdout)

    def test_an_editor_that_cannot_rename_files_is_told_so(self):
        self.write_translated_game()
        self.start({})
        with self.assertRaisesRegex(Refusal, r"\.ogg would need a new name"):
            self.rename("game/script.rpy", "label b|each", "shore")

    def test_a_string_that_may_be_the_name_is_for_the_author_to_judge(self):
        script = 'default place = "beach"\nlabel start:\n    {}\nlabel beach:\n    "beach"\n'
        self.write("game/script.rpy", script.format("jump beach"))
        self.start()
        self.rename("game/script.rpy", "label b|each", "shore")
        self.assertEqual(self.text("game/script.rpy").count('"beach"'), 2)

        self.write("game/script.rpy", script.format("jump expression place"))
        self.start()
        with self.assertRaisesRegex(Refusal, "game/script.rpy:1"):
            self.rename("game/script.rpy", "label b|each", "shore")
        self.start(ASKS)
        edit = self.client.ask("rename", *self.find("game/script.rpy", "label b|each"), newName="shore")
        doubtful, sure = edit["documentChanges"][0]["edits"]
        self.assertTrue(edit["changeAnnotations"][doubtful["annotationId"]]["needsConfirmation"])
        self.assertNotIn("annotationId", sure)

    def test_scopes_and_code_in_strings(self):
        script = """
            default NAME = 0
            image lamp = ConditionSwitch("NAME > 1", "on.bmp", "True", Null())
            init python:
                def own(gold):
                    return [gold for _ in "gold"], dict(gold=gold).gold
                def shared():
                    global NAME
                    NAME += len(f"{NAME:>3} é{NAME}") + getattr(store, "NAME")
            init python in bank:
                gold = store.NAME
            screen a():
            \tfor gold in [store.NAME]:
            \t\ttext "[gold]"
            screen b():
                bar value VariableValue("NAME", 5) tooltip _("[NAME!t] [[gold]")
            label start:
                $ __own = (1,
                    NAME); __own = NAME
                "é [NAME + 1:.1f] gold {size=[NAME]}"
            """
        self.write("game/script.rpy", script.replace("NAME", "gold"))
        self.write("game/on.bmp", bitmap(0, 0, 0))
        self.start()
        self.rename("game/script.rpy", "default g|old", "coins")
        self.assertEqual(self.text("game/script.rpy"),
                         self.write("expected", script.replace("NAME", "coins")).read_text())

    def test_a_bom_is_no_column(self):
        self.write("game/names.rpy", b"\xef\xbb\xbfdefault gold = 0\r\n")
        self.write("game/script.rpy", "label start:\n    $ gold = 1")
        self.start()
        self.rename("game/script.rpy", "$ g|old", "coins")
        self.assertEqual(self.text("game/names.rpy"), "\ufeffdefault coins = 0\r\n")

    def test_a_broken_line_that_has_the_name_stops_it(self):
        self.write("game/script.rpy", "label start:\n    jump beach now\nlabel beach:\n    return\n")
        self.start()
        with self.assertRaisesRegex(Refusal, "first mend the mistake at game/script.rpy:2"):
            self.rename("game/script.rpy", "label b|each", "shore")
