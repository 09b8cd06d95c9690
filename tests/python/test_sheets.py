"""`emaki translate --export` and `--import`."""
import csv
import io
import json
import pathlib
import shutil
import subprocess
import unittest

import polib

from game_folder import GameTest

THE_QUESTION = pathlib.Path("/usr/share/games/renpy/the_question")
SCRIPT = """
    define e = Character("Eve")
    default hero = "Sam"
    default title = "Sir"
    label start:
        e "Good morning, [hero]."
        "The bus is {b}late{/b} again."
        e "Taxi!"
        menu:
            e "What now?"
            "Wait here":
                "We wait."
            "Walk home":
                "We walk."
        e "Good night." id night
    """
FRENCH = {"Good morning, [hero].": "Bonjour, [hero].", "The bus is {b}late{/b} again.": "Le bus est {b}en retard{/b}.",
          "Taxi!": "Taxi!", "What now?": 'Et "là" ; quoi,\ndonc ?', "Wait here": "Attendre", "We wait.": "On attend.",
          "Walk home": "Rentrer à pied", "We walk.": "On marche.", "Good night.": "Bonne nuit."}
AWKWARD = ["=1+1", "+1", "- Hello", "@home", "'Tis", "''", "'=x", "007", "1/2", "1e5", "3.10", "12:30", "Jan 5", "TRUE",
           "50%", "$5", "(3)", "#N/A", " lead", "trail ", "two  spaces", "a\\nb", "a\u2028b", "__init", "a;b"]


def read_rows(path):
    return list(csv.DictReader(io.StringIO(path.read_bytes().decode("utf-8-sig"), newline="")))


def through_libreoffice(path, delimiter):
    """Opens it with the detection of numbers, dates and formulas on, keeps it as a spreadsheet, and saves that."""
    folder = path.parent / "saved"
    office = ["soffice", f"-env:UserInstallation={(path.parent / 'office').as_uri()}", "--headless", "--outdir", folder]
    for words in (["--infilter=CSV:44,34,76,1,,1033,false,true", "--convert-to", "ods", path],
                  ["--convert-to", f"csv:Text - txt - csv (StarCalc):{ord(delimiter)},34,76",
                   folder / f"{path.stem}.ods"]):
        subprocess.run([*office[:3], *words[:-1], *office[3:], words[-1]], check=True, capture_output=True, timeout=200)
    return folder / f"{path.stem}.csv"


class SheetTest(GameTest):
    def setUp(self):
        super().setUp()
        self.write("game/script.rpy", SCRIPT)
        self.tl = self.folder / "game/tl/french/script.rpy"

    def translate(self, *arguments, status=0):
        result = self.emaki("translate", "french", *arguments)
        self.assertEqual(result.returncode, status, result.stdout + result.stderr)
        return result.stdout + result.stderr

    def export(self, name="french.csv"):
        self.translate("--export", self.home / name)
        return self.home / name

    def rows(self):
        return [row for row in read_rows(self.export()) if row["file"].startswith("game/")]

    def filled(self, texts=FRENCH):
        return [row | {"translation": texts.get(row["original"], row["translation"])} for row in self.rows()]

    def take(self, rows, status=0):
        with open(self.home / "edited.csv", "w", newline="", encoding="utf-8") as file:
            writer = csv.DictWriter(file, rows[0])
            writer.writeheader()
            writer.writerows(rows)
        return self.translate("--import", self.home / "edited.csv", status=status)

    def translations(self):
        return {row["original"]: row["translation"] for row in self.rows()}

    def marked(self):
        return {row["original"]: (row["translation"], row["earlier"]) for row in self.rows()
                if row["status"] == "review"}

    def files(self):
        return {path: path.read_bytes() for path in self.folder.rglob("*") if path.is_file()}

    def reword(self, *pairs):
        path = self.folder / "game/script.rpy"
        for old, new in pairs:
            self.assertIn(old, path.read_text())
            path.write_text(path.read_text().replace(old, new))

    def progress(self):
        report = json.loads(self.emaki("check", "--json").stdout)
        self.assertEqual(report["findings"], [])
        return report["untranslated"]["french"], report["to_review"]["french"]


class Exchange(SheetTest):
    def test_a_row_has_its_speaker_and_the_line_before(self):
        rows = {row["original"]: (row["name"], row["before"], row["line"]) for row in self.rows()}
        self.assertEqual(rows["The bus is {b}late{/b} again."], ("", "Eve: Good morning, [hero].", "6"))
        self.assertEqual(rows["What now?"], ("Eve", "Eve: Taxi!", "9"))
        self.assertEqual(rows["Walk home"], ("", "Eve: What now?", "12"))
        self.assertEqual(rows["We walk."], ("", "Walk home", "13"))
        self.assertFalse(self.tl.parent.exists())

    def test_the_game_plays_what_was_imported(self):
        self.assertIn("french: 9 changed", self.take(self.filled()))
        self.assertEqual(self.translations(), FRENCH)
        self.write("game/test.rpy", """
            define config.language = "french"
            label main_menu:
                return
            testcase french:
                assert "Bonjour, Sam."
                advance until "Attendre"
            """)
        result = self.emaki("test")
        self.assertEqual(result.returncode, 0, result.stdout + result.stderr)

    def test_po(self):
        catalog = polib.pofile(str(self.export("french.po")), wrapwidth=0)
        self.assertEqual(catalog.find("Taxi!").comment,
                         "speaker: e\nname: Eve\nbefore: The bus is {b}late{/b} again.\nstamp: french:")
        for entry in catalog:
            entry.msgstr = FRENCH.get(entry.msgid, "")
        catalog.find("We wait.").flags = catalog.find("Wait here").flags = ["fuzzy"]
        catalog.save()
        self.translate("--import", catalog.fpath)
        self.assertEqual(self.translations(), FRENCH)
        self.assertEqual([entry.msgid for entry in polib.pofile(str(self.export("french.po"))).fuzzy_entries()],
                         ["Wait here", "We wait."])

    def test_a_stub_is_untranslated_until_it_is_said_to_be_the_same(self):
        self.translate()
        self.assertEqual(self.progress(), (9, 0))
        self.tl.write_text(self.tl.read_text().replace('\n    e "Taxi!"', '\n    e "Taxi!" # same'))
        self.take(self.filled({"Wait here": "Wait here", "We wait.": "We wait."}))
        self.assertEqual(self.progress(), (6, 0))
        self.take(self.filled({"Taxi!": "Hep !"}))
        self.assertIn('\n    e "Hep !"\n', self.tl.read_text())

    def test_an_empty_stub_is_untranslated(self):
        self.write("game/tl/french/script.rpy", """
            translate french night:
                e ""
            translate french strings:
                old "Wait here"
                new ""
            """)
        self.assertEqual(self.progress(), (9, 0))

    def test_a_string_may_have_two_underscores(self):
        self.write("game/more.rpy", 'define __n = 1\ndefine count = _("[__n] left")\n')
        self.translate()
        self.assertIn("0 new strings", self.translate())
        self.take(self.filled({"Wait here": "__ici"}))
        self.assertEqual(self.translations()["Wait here"], "__ici")

    def test_a_tab_that_a_spreadsheet_drops_is_no_edit(self):
        self.take(self.filled({"Taxi!": "a\tb"}))
        self.assertEqual(self.translations()["Taxi!"], "a\tb")
        self.assertIn("0 changed", self.take(self.filled({"Taxi!": "ab"})))

    def test_a_sheet_that_was_saved_again(self):
        rows = self.filled()
        names = ["Notes", *reversed(rows[0])]
        for delimiter, encoding, ending in [(";", "utf-8-sig", "\r\n"), ("\t", "utf-16", "\r\n"), (",", "utf-8", "\r")]:
            text = io.StringIO()
            table = [["For Anne"], [name.title() for name in names]]
            for row in reversed(rows):
                table += [[row.get(name, "a note") for name in names], [""] * len(names), []]
            csv.writer(text, delimiter=delimiter, lineterminator="\n").writerows(table)
            (self.home / "saved.csv").write_bytes(text.getvalue().replace("\n", ending).encode(encoding))
            self.translate("--import", self.home / "saved.csv")
            self.assertEqual(self.translations(), FRENCH)
            shutil.rmtree(self.tl.parent)

    def write_awkward(self):
        literals = [json.dumps(text, ensure_ascii=False) for text in AWKWARD]
        said = [each.replace("  ", " \\ ").replace("__", "\\u005f_") for each in literals]
        self.write("game/script.rpy", "label start:\n" + "".join(f"    {each}\n" for each in said))

    def assert_awkward_texts_come_back(self, save):
        self.write_awkward()
        rows = self.rows()
        for row, text in zip(rows, AWKWARD[:18]):
            self.assertEqual(row["original"], "'" + text)
        self.take([row | {"translation": other["original"]} for row, other in zip(rows, reversed(rows))])
        sheet = save(self.export())
        shutil.rmtree(self.tl.parent)
        self.translate("--import", sheet)
        entries = polib.pofile(str(self.export("french.po")))[:len(AWKWARD)]
        self.assertEqual([(entry.msgid, entry.msgstr) for entry in entries], list(zip(AWKWARD, reversed(AWKWARD))))
        self.assertIn("0 changed", self.translate("--import", self.home / "french.po"))

    def test_text_stays_text(self):
        self.assert_awkward_texts_come_back(lambda path: path)
        self.take(self.filled({"a;b": "'Twas"}))
        self.assertIn('"\'Twas"', self.tl.read_text())
        self.take(self.filled({"a;b": "'1, 2, 3!'"}))
        self.assertIn('''"'1, 2, 3!'"''', self.tl.read_text())

    @unittest.skipUnless(shutil.which("soffice"), "LibreOffice is not installed")
    def test_text_stays_text_in_libreoffice(self):
        self.assert_awkward_texts_come_back(lambda path: through_libreoffice(path, ";"))

    @unittest.skipUnless(THE_QUESTION.is_dir(), "Debian's renpy-thequestion is not installed")
    def test_a_real_translation_comes_back_unchanged(self):
        shutil.copytree(THE_QUESTION, self.folder, dirs_exist_ok=True)
        before = self.files()
        for name in ("french.csv", "french.po"):
            self.assertIn("0 changed", self.translate("--import", self.export(name)))
        self.assertEqual(self.files(), before)


class HandWritten(SheetTest):
    FILE = '''\ufeff# Mine.
translate french night:
    # Say it like "bye"
    # e "Good night." id night
    voice "nuit.ogg"
    e  'Bonne' (what_size=20)  # softly
    if hero:
        e """
        nuit

        à tous
        """
translate french strings:
    old "Wait here" # the stop
    # Short!
    new _p("""
        Attendre
        ici""")
    old "Unmarked"
    new "Sans marque"
'''.replace("\n", "\r\n")

    def setUp(self):
        super().setUp()
        self.write("game/tl/french/script.rpy", self.FILE.encode())

    def test_no_edit_changes_nothing(self):
        before = self.files()
        for name in ("french.csv", "french.po"):
            self.translate("--import", self.export(name))
        self.assertEqual(self.files(), before)

    def test_an_edit_changes_only_the_text(self):
        edits = {"Bonne": "Douce", "à tous": "à toutes", "Attendre ici": "Rester"}
        self.take([row | {"translation": edits.get(row["translation"], row["translation"])} for row in self.rows()])
        expected = self.FILE.replace("'Bonne'", '"Douce"').replace(
            '"""\r\n        nuit\r\n\r\n        à tous\r\n        """', '"nuit"\r\n        e "à toutes"').replace(
            '_p("""\r\n        Attendre\r\n        ici""")', '"Rester"')
        self.assertEqual(self.tl.read_bytes().decode()[:len(expected)], expected)

    def test_an_unedited_row_does_not_undo_later_work(self):
        rows = self.rows()
        self.tl.write_bytes(self.tl.read_bytes().replace(b"Bonne", b"Belle"))
        self.assertIn("has changed since the export", self.take(rows))
        self.assertIn("Belle", self.tl.read_text())
        edited = [row | {"translation": row["translation"].replace("Bonne", "Douce")} for row in rows]
        self.assertIn('this replaces "Belle"', self.take(edited))

    def test_a_note_outlives_a_rewording(self):
        self.reword(("Good night.", "Sleep well."))
        self.translate()
        self.take([row | {"status": ""} for row in self.rows()])
        expected = self.FILE.replace("Good night.", "Sleep well.")
        self.assertEqual(self.tl.read_bytes().decode()[:len(expected)], expected)

    def test_a_group_of_statements_keeps_its_blocks(self):
        self.write("game/more.rpy", """
            label more:
                translate None pair:
                    e "One"
                    if hero:
                        e "Two"
                return
            """)
        self.take(self.filled({"Two": "Deux"}))
        self.assertTrue((self.tl.parent / "more.rpy").read_text().endswith(
            '        e "One"\n        if hero:\n            e "Deux"\n'))


class Refusals(SheetTest):
    def test_each_bad_row_is_named_and_nothing_is_written(self):
        rows = self.filled(FRENCH | {"Good morning, [hero].": "Bonjour, [héros].", "Taxi!": "{gras}Taxi",
                                     "The bus is {b}late{/b} again.": "{b}Retard", "What now?": "[open('x')]",
                                     "Wait here": "[title] [hero!u]", "We wait.": "{color=rouge}On{/color}",
                                     "Walk home": "[hero", "We walk.": "{a=jump:x}On{/a}"})
        rows += [rows[8] | {"id": "nowhere"}, rows[8] | {"translation": "Autre"}, rows[8] | {"id": ""}]
        printed = self.take(rows, status=1)
        self.assertEqual([int(line.split(":")[1]) for line in printed.splitlines() if "edited.csv:" in line],
                         [2, 2, 3, 4, 5, 7, 8, 9, 11, 12, 13], printed)
        self.assertIn("edited.csv:2: the translation lacks [hero]", printed)
        self.assertFalse(self.tl.parent.exists())

    def test_a_new_link_with_a_field_in_it(self):
        self.assertIn("the link", self.take(self.filled({"Taxi!": "{a=jump:[hero]}Hep{/a}"}), status=1))

    def test_a_file_that_cannot_be_written_leaves_the_others(self):
        self.write("game/two.rpy", 'label two:\n    "Second file"\n')
        self.translate()
        rows = self.filled(FRENCH | {"Second file": "Second fichier"})
        (self.tl.parent / "two.rpy").unlink()
        (self.tl.parent / "two.rpy").mkdir()
        before = self.files()
        self.assertIn("cannot write", self.take(rows, status=1))
        self.assertEqual(self.files(), before)

    def test_a_string_keeps_its_python_fields(self):
        good = {"Got %d of %s": "Eu %3d de %s, 5 %%", "%(a)s and %(b)d": "%(b)d et %(a)s", "100% sure": "100 % sûr",
                "%d/%m": "%m-%d"}
        self.write("game/more.rpy", "".join(f'define s{number} = _("{text}")\n' for number, text in enumerate(good)))
        for bad in ("Eu %s", "%s : %d", "Eu %d de %s, 5 %"):
            self.assertIn("needs the fields %d %s", self.take(self.filled({"Got %d of %s": bad}), status=1))
        self.take(self.filled(good))
        self.assertLessEqual(good.items(), self.translations().items())

    def test_damaged_files(self):
        for name, data, message in [
                ("a.csv", b"id,text\n", "a.csv:1: no row at the top names the columns"),
                ("a.csv", b"id,translation\nnight,Bonne nuit \xe0 tous\n", "a.csv:2: this is not UTF-8"),
                ("a.csv", b"id,translation\nnight,Bonne nuit, Sam\n", "a.csv:2: this row has more cells"),
                ("a.csv", b'id,translation\n\nnight,"Bonne', "a.csv:3: the quotes of this row"),
                ("a.csv", b"id,translation,translation\n", "a.csv:1: two columns"),
                ("a.csv", b" " * (65 << 20), "at most 64 MB"),
                ("a.po", b'msgctxt "night"\nmsgid "Good night."\nmsgstr "Bonne', "a.po:3: this string has no closing"),
                ("a.po", b'msgid "a"\nmsgstr Bonne\n', "a.po:2: this is not valid"),
                ("a.po", b'msgid "a"\nmsgstr[0] "Bonne"\n', "a.po:2: this is not valid"),
                ("a.po", b'msgid "a"\nmsgstr "Bonne\\"\n', "a.po:2: this string has no closing"),
                ("a.po", b'msgid "a"\nmsgstr "\\351"\n', "a.po:2: the escape \\3 is not supported"),
                ("a.po", b'msgid "a"\nwhat\n', "a.po:2: this is not valid")]:
            (self.home / name).write_bytes(data)
            self.assertIn(message, self.translate("--import", self.home / name, status=1))
        self.assertIn("must end in", self.translate("--export", self.home / "a.doc", status=2))

    def test_a_text_that_a_spreadsheet_took_for_a_formula(self):
        errors = ["#NAME?", "#NOM?", "#¿NOMBRE?", "#ИМЯ?", "#DIV/0!", "#ERROR!", "Err:509"]
        rows = [row | {"translation": error} for row, error in zip(self.rows()[2:], errors)]
        self.assertEqual(self.take(rows, status=1).count("for a formula"), len(errors))
        self.take([row | {"translation": "'" + row["translation"]} for row in rows])
        self.assertIn('"Err:509"', self.tl.read_text())
        self.assertIn("0 changed", self.translate("--import", self.export()))

    def test_an_export_does_not_replace_work_that_was_not_imported(self):
        for name, old, new in [("a.csv", '"Taxi!",""', '"Taxi!","Hep"'), ("a.po", '"Hep"', '"Ohé"')]:
            sheet = self.export(name)
            sheet.write_text(sheet.read_text().replace(old, new))
            self.assertIn("would lose it", self.translate("--export", sheet, status=1))
            self.assertIn("1 changed", self.translate("--import", sheet))
            self.export(name)

    def test_a_sheet_of_another_language(self):
        self.take(self.filled())
        rows = [row | {"translation": "Hallo", "stamp": "german:0"} for row in self.rows()[2:3]]
        self.assertIn("exported from german", self.take(rows, status=1))

    def test_a_first_sheet_does_not_replace_another_language(self):
        self.take(self.filled())
        self.write("game/tl/german/script.rpy", 'translate german night:\n    e "Gute Nacht."\n')
        result = self.emaki("translate", "german", "--import", self.home / "edited.csv")
        self.assertEqual(result.returncode, 1)
        self.assertIn("exported from french", result.stderr)

    def test_columns_that_were_sorted_apart(self):
        rows = self.filled()
        self.assertIn("is not that of", self.take([rows[2] | {"id": rows[5]["id"]}], status=1))


class Rewording(SheetTest):
    EDITS = [("The bus is {b}late{/b} again.", "Nothing comes down this road."), ("Wait here", "Stay put"),
             ("Good night.", "Sleep well.")]
    MARKED = {new: (FRENCH[old], old) for old, new in EDITS}

    def test_the_translation_is_kept_and_marked_everywhere(self):
        self.take(self.filled())
        self.reword(*self.EDITS)
        self.assertEqual(self.marked(), self.MARKED)
        self.assertEqual(self.progress(), (2, 1))
        self.assertIn("3 carried over", self.translate())
        self.assertEqual(self.tl.read_text().count("# TODO: review"), 3)
        self.assertEqual((self.marked(), self.progress()), (self.MARKED, (0, 3)))
        fuzzy = polib.pofile(str(self.export("french.po"))).fuzzy_entries()
        self.assertEqual({entry.msgid: (entry.msgstr, entry.previous_msgid) for entry in fuzzy}, self.MARKED)
        self.take([row | {"status": "translated"} for row in self.rows()])
        self.assertEqual(self.progress(), (0, 0))
        self.assertNotIn("TODO", self.tl.read_text())

    def test_a_very_short_string_is_no_correction_of_another(self):
        self.write("game/more.rpy", 'define a = _("Ox")\ndefine b = _("Between")\n')
        self.take(self.filled({"Ox": "Bœuf", "Between": "Entre"}))
        self.write("game/more.rpy", 'define b = _("Between")\ndefine c = _("Ax")\n')
        self.assertEqual(self.translations()["Ax"], "")

    def test_a_sheet_from_before_the_rewording(self):
        for is_updated in (False, True):
            self.write("game/script.rpy", SCRIPT)
            rows = self.filled()
            if is_updated:
                self.translate()
            self.reword(*self.EDITS)
            if is_updated:
                self.translate()
            self.take(sorted(rows, key=lambda row: row["id"]))
            self.assertEqual((self.marked(), self.progress()), (self.MARKED, (0, 3)))
            shutil.rmtree(self.tl.parent)

    def test_an_old_sheet_does_not_undo_a_review(self):
        rows = self.filled()
        self.take(rows)
        self.reword(*self.EDITS)
        self.take([row | {"status": ""} for row in self.filled({"Sleep well.": "Dors bien."})])
        before = self.files()
        self.assertIn("new wording stays", self.take(rows))
        self.assertEqual(self.files(), before)

    def test_a_second_rewording_takes_the_reviewed_translation(self):
        self.take(self.filled())
        self.reword(("Wait here", "Stay put"))
        self.take([row | {"status": ""} for row in self.filled({"Stay put": "Rester"})])
        self.reword(("Stay put", "Do nothing"))
        self.assertEqual(self.marked(), {"Do nothing": ("Rester", "Stay put")})

    def test_a_new_line_elsewhere_does_not_take_a_cut_lines_translation(self):
        self.take(self.filled())
        self.reword(('    e "Taxi!"\n', ""), ("id night", 'id night\n    e "Who goes there?"'))
        self.assertEqual(self.marked(), {})

    def test_of_two_lines_in_its_place_only_a_like_one_takes_it(self):
        self.take(self.filled())
        self.reword(('"The bus is {b}late{/b} again."', '"Rain falls."\n    "Dogs bark."'))
        self.assertEqual(self.marked(), {})
        self.reword(("Dogs bark.", "As ever, the bus is {b}late{/b}."))
        self.assertEqual(list(self.marked()), ["As ever, the bus is {b}late{/b}."])

    def test_a_line_that_was_added_later(self):
        self.take(self.filled())
        self.reword(('e "Taxi!"', 'e "Taxi!"\n    e "Over here!"'))
        self.take(self.filled({"Over here!": "Par ici !"}))
        self.reword(("Over here!", "Stop, driver."), ("label start:", "\nlabel start:"))
        self.assertEqual(self.marked(), {"Stop, driver.": ("Par ici !", "Over here!")})

    def test_a_new_voice_and_pose_follow_with_no_mark(self):
        self.take(self.filled())
        self.reword(('e "Good morning', 'voice "a.ogg"\n    e happy "Good morning'))
        self.translate()
        self.assertIn('\n    voice "a.ogg"\n    e happy "Bonjour, [hero]."\n', self.tl.read_text())
        self.assertEqual(self.marked(), {})

    def test_a_stub_follows_its_original(self):
        self.translate()
        self.reword(*self.EDITS)
        self.translate()
        self.assertEqual(self.progress(), (9, 0))
        self.assertNotIn("Good night.", self.tl.read_text())


if __name__ == "__main__":
    unittest.main()
