"""What the tools make of a diagnostic depends on its fields, and never on its words."""
import json

from game_folder import BARE, GameTest


class Diagnostics(GameTest):
    def findings(self, command, script):
        self.write("bare.rpy", BARE)
        self.write("script.rpy", script)
        report = json.loads(self.emaki(command, "--json").stdout)
        return [one for key in ("findings", "notes", "errors", "warnings") for one in report.get(key, [])]

    def outline(self, command, script):
        return [(one["file"], one["line"], one["severity"], one["kind"]) for one in self.findings(command, script)]

    def test_check_goes_by_the_code_and_the_place(self):
        self.assertCountEqual(self.outline("check", """
            init python:
                import _emaki
                _emaki.warn("other.rpy:7: this has no effect")
                _emaki.warn("idle", code="no_effect", place=("data.txt", 9))
            label start:
                return
            """), [("script.rpy", 3, "warning", "unsupported"), ("data.txt", 9, "note", "no_effect")])

    def test_explore_goes_by_the_severity(self):
        self.assertCountEqual(self.outline("explore", """
            init python:
                import _emaki
            label start:
                $ _emaki.warn("cannot do it: there is no such file")
                $ _emaki.warn("lost", code="missing_file", severity="error")
                "One."
            """), [("script.rpy", 4, "note", "engine"), ("script.rpy", 5, "error", "missing_file")])

    def test_explore_goes_past_an_error_that_only_speaks_of_a_loop(self):
        self.assertEqual(self.outline("explore", """
            label start:
                $ raise ValueError("this looks like an infinite loop")
                $ 1 // 0
                "One."
            """), [("script.rpy", 2, "error", "exception"), ("script.rpy", 3, "error", "exception")])

    def test_a_file_whose_name_looks_like_a_place_keeps_its_errors(self):
        self.write("act:1: dawn.rpy", "define x = 1 // 0\n")
        self.assertEqual(self.outline("check", "label start:\n    return\n"), [("act:1: dawn.rpy", 1, "error", "init")])

    def test_an_error_in_an_action_has_the_place_of_its_button(self):
        [failure] = self.findings("test", """
            screen panel():
                textbutton "Go" action Function(int, "x")
            label start:
                call screen panel
            testcase presses:
                click "Go"
                pause 0.1
            """)
        self.assertEqual(list(failure), ["file", "line", "column", "severity", "kind", "message", "detail"])
        self.assertEqual((failure["file"], failure["line"]), ("script.rpy", 2))
        self.assertRegex(failure["message"], "^ValueError")

    def test_an_unknown_severity_is_refused(self):
        [failure] = self.findings("check", """
            init python:
                import _emaki
                _emaki.warn("x", severity="grave")
            label start:
                return
            """)
        self.assertIn("'grave' is not a severity", failure["message"])
