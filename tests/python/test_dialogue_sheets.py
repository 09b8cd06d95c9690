"""`emaki dialogue`, and what `emaki check` says of voices and words."""
import io
import json
import unittest
import wave

import openpyxl

from game_folder import GameTest
from test_sheets import read_rows

SCRIPT = """
    define e = Character("Eve")
    define config.auto_voice = "voice/{id}.wav"
    label start:
        voice "voice/hello.wav"
        $ ready = True
        e "{b}Hello{/b}, [[you]." id hello
        extend " Again." id again
        "=1+1" id sum
        e "<r>&</r>" id markup
        play sound "voice/bell.wav"
    label end:
        "Stranger" "Bye now." id bye
    """


def silence():
    data = io.BytesIO()
    with wave.open(data, "wb") as sound:
        sound.setparams((1, 2, 8000, 0, "NONE", ""))
        sound.writeframes(bytes(1600))
    return data.getvalue()


class DialogueTest(GameTest):
    def setUp(self):
        super().setUp()
        self.write("script.rpy", SCRIPT)
        self.write("tl/french/script.rpy", """
            translate french hello:
                e "Bonjour."
                voice "voice/fr.wav"
                e "Toi."
            translate french strings:
                old "Eve"
                new "Ève"
            """)
        for name in "voice/hello voice/bye voice/bell voice/cut voice/fr tl/french/voice/bye audio/theme".split():
            self.write(name + ".wav", silence())

    def written(self, name, *options):
        result = self.emaki("dialogue", "-o", self.home / name, *options)
        self.assertEqual(result.returncode, 0, result.stderr)
        return self.home / name

    def column(self, name, *options):
        return [row[name] for row in read_rows(self.written("lines.csv", *options))]

    def test_csv(self):
        self.assertEqual([list(row.values()) for row in read_rows(self.written("lines.csv"))], [
            ["hello", "e", "Eve", "Hello, [you].", "script.rpy", "6", "start", "voice/hello.wav", "yes"],
            ["again", "e", "Eve", "' Again.", "script.rpy", "7", "start", "voice/hello.wav", "yes"],
            ["sum", "narrator", "", "'=1+1", "script.rpy", "8", "start", "voice/sum.wav", "no"],
            ["markup", "e", "Eve", "<r>&</r>", "script.rpy", "9", "start", "voice/markup.wav", "no"],
            ["bye", '"Stranger"', "Stranger", "Bye now.", "script.rpy", "12", "end", "voice/bye.wav", "yes"]])

    def test_an_id_that_starts_like_a_month_has_no_apostrophe(self):
        self.write("script.rpy", SCRIPT.replace("id bye", "id marry_4509e340"))
        self.assertEqual(self.column("id")[-1], "marry_4509e340")

    def test_filters(self):
        self.assertEqual(self.column("id", "--character", "eve", "--unvoiced"), ["markup"])
        self.assertEqual(self.column("id", "--character", "narrator", "--character", "Stranger"), ["sum", "bye"])
        self.assertEqual(self.column("text", "--tags")[0], "{b}Hello{/b}, [[you].")

    def test_another_language(self):
        rows = read_rows(self.written("lines.csv", "--language", "french"))
        self.assertEqual([(row["name"], row["text"], row["voice"], row["recorded"]) for row in (*rows[:2], rows[-1])], [
            ("Ève", "Bonjour.", "tl/french/voice/hello.wav", "no"), ("Ève", "Toi.", "voice/fr.wav", "yes"),
            ("Stranger", "Bye now.", "tl/french/voice/bye.wav", "yes")])

    def test_a_line_with_an_empty_stub_is_as_the_original(self):
        self.write("tl/french/script.rpy", """
            translate french sum:
                ""
            translate french markup:
                pass
            translate french strings:
                old "Bye now."
                new ""
            """)
        self.assertEqual(self.column("text", "--language", "french")[2:], ["'=1+1", "Bye now."])

    def test_a_character_that_default_makes_has_its_name(self):
        self.write("script.rpy", SCRIPT.replace("define e =", "default e ="))
        self.assertEqual(self.column("id", "--character", "Eve"), ["hello", "again", "markup"])
        self.emaki("translate", "french", "--export", self.home / "french.csv")
        self.assertEqual(read_rows(self.home / "french.csv")[0]["name"], "Eve")

    def test_wrong_calls(self):
        for options, message in [(["a.pdf"], "must end in"), (["a.csv", "--language", "frenc"], "mean 'french'"),
                                 (["a.csv", "--character", "Strangr"], "mean 'Stranger'")]:
            result = self.emaki("dialogue", "-o", self.home / options[0], *options[1:])
            self.assertEqual(result.returncode, 2)
            self.assertIn(message, result.stderr)
            self.assertFalse((self.home / options[0]).exists())

    def test_xlsx_holds_text(self):
        sheet = openpyxl.load_workbook(self.written("lines.xlsx")).active
        self.assertEqual([(cell.value, cell.data_type) for cell in sheet["D"][2:5]],
                         [(" Again.", "s"), ("=1+1", "s"), ("<r>&</r>", "s")])

    def test_the_screenplay_escapes_text_and_gives_cues(self):
        page = self.written("lines.html", "--character", "e").read_text()
        self.assertIn("&lt;r&gt;&amp;&lt;/r&gt;", page)
        self.assertRegex(page, r'class="line cue".*=1\+1')
        self.assertNotIn("Bye now.", page)

    def notes(self, kind):
        report = json.loads(self.emaki("check", "--json").stdout)
        self.assertEqual(report["findings"], [])
        return [note for note in report["notes"] if note["kind"] == kind]

    def test_check_lists_unvoiced_lines_and_unused_recordings(self):
        self.assertEqual([note["line"] for note in self.notes("unvoiced")], [8, 9])
        self.assertEqual([note["message"] for note in self.notes("unused_recording")],
                         ["no line plays the recording 'voice/cut.wav'"])

    def test_a_computed_voice_may_be_any_recording(self):
        self.write("script.rpy", SCRIPT.replace("$ ready = True", '$ voice("voice/" + str(1))'))
        self.assertEqual(self.notes("unused_recording"), [])

    def test_a_silent_game_has_no_unvoiced_lines(self):
        self.write("tl/french/script.rpy", "")
        self.write("script.rpy", 'label start:\n    "Hello"\n')
        self.assertEqual(self.notes("unvoiced"), [])

    def test_check_counts_words_by_file_and_label(self):
        self.write("two.rpy", 'label two:\n    call end from back\n    "One two three."\n')
        report = json.loads(self.emaki("check", "--json").stdout)
        self.assertEqual(report["words_by_file"], [{"file": "script.rpy", "lines": 5, "words": 7},
                                                   {"file": "two.rpy", "lines": 1, "words": 3}])
        self.assertEqual([(one["label"], one["words"]) for one in report["words_by_label"]],
                         [("start", 5), ("two", 3), ("end", 2)])
        self.assertRegex(self.emaki("check").stdout, r"(?s)file\n.* 3 +1  two.rpy\n.*label\n.* 2 +1  end\n")


if __name__ == "__main__":
    unittest.main()
