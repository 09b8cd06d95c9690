"""The lists in docs/from_renpy.md are those of the program. Set EMAKI_UPDATE_DOCS=1 to write them anew."""
import os
import re

from game_folder import ROOT, GameTest

LISTS = """
    init python:
        from emaki.compat import absent
        from emaki.core import idle_settings

        def table(heads, rows):
            listed = [(topic, ", ".join(f"`{name}`" for name in sorted(names))) for topic, names in rows if names]
            return "".join(f"| {left} | {right} |\\n" for left, right in [heads, ("---", "---"), *listed]) + "@"

        print(table(("Emaki does not have", "Functions of `renpy`"), [
            (feature, [name for name in names.split() if isinstance(getattr(renpy, name), absent.Absent)])
            for feature, names in absent.BY_FEATURE.items()]), end="")
        print(table(("Topic", "Settings of `config`"),
                    [(topic, names.keys() - config._known)
                     for topic, names in idle_settings.by_topic().items()]), end="")
    label start:
        pause
    testcase lists:
        assert eval config.without_effect() == {}
    """


class FromRenpy(GameTest):
    def test_the_lists_are_current(self):
        result = self.play(LISTS)
        self.assertEqual(result.returncode, 0, result.stderr)
        tables = iter(result.stdout.split("@"))
        page = ROOT / "docs/from_renpy.md"
        current = re.sub(r"(?<=<!-- generated -->\n)(\|.*\n)*", lambda _: next(tables), page.read_text())
        if os.environ.get("EMAKI_UPDATE_DOCS"):
            page.write_text(current)
        self.assertEqual(page.read_text(), current)
