"""The launcher, played as a game with a testcase of ours."""
import shutil

from game_folder import ROOT, GameTest


class Launcher(GameTest):
    def launch(self, steps):
        shutil.copytree(ROOT / "resources/launcher", self.folder, dirs_exist_ok=True)
        self.write("test.rpy", "testcase launches:\n" + "".join(f"    {step.strip()}\n" for step in steps.split("\n")))
        result = self.emaki("test")
        self.assertEqual(result.returncode, 0, result.stdout + result.stderr)

    def test_it_makes_a_game_and_checks_it(self):
        self.launch("""click "New game"
            type "my [tale]"
            click "Make it"
            click "Check"
            $ launcher.desk.job.wait()
            click "No mistake was found."
            assert eval persistent.recent == [launcher.desk.game]""")
        self.assertTrue((self.home / "my [tale]/game/script.rpy").is_file())

    def test_a_first_game_that_cannot_be_made_says_why(self):
        (self.home / "tale").mkdir()
        (self.home / "tale/notes.txt").write_text("Mine.")
        self.launch("""$ launcher.choose(None)
            click "New game"
            type "tale"
            click "Make it"
            assert eval launcher.desk.game is None and not launcher.desk.job.succeeded
            assert eval "tale" in launcher.desk.job.findings[0].text
            assert "tale" raw""")

    def test_the_keys_scroll_the_findings(self):
        self.launch("""$ launcher.desk.game = launcher.desk.folder
            $ launcher.run("check")
            $ launcher.desk.job.wait()
            $ launcher.desk.job.findings = [launcher.jobs.Finding(f"Finding {n}") for n in range(40)]
            $ renpy.restart_interaction()
            click "Finding 1"
            """ + 'keysym "K_DOWN"\n' * 25 + """assert eval 400 > renpy.focus_coordinates()[1] > 200
            assert eval renpy.get_displayable("launcher", "findings").yadjustment.value > 0""")

    def test_a_missing_editor_is_told_in_plain_words(self):
        self.environment["PATH"] = str(self.home)
        self.launch("""$ launcher.desk.game = launcher.desk.folder
            $ launcher.run("check")
            $ launcher.desk.job.wait()
            $ launcher.edit(launcher.jobs.Finding("", "a.rpy", 1))
            assert "opened: [Errno 2]" raw""")

    def test_a_finding_opens_in_the_editor_at_its_line(self):
        script = self.home / "$(tale) {b}/game/script.rpy"
        script.parent.mkdir(parents=True)
        script.write_text("label start:\n    jump nowhere\n")
        editor = self.home / ".bin/code"
        editor.parent.mkdir()
        editor.write_text('#!/bin/sh\necho "$@" >~/opened.part && mv ~/opened.part ~/opened\n')
        editor.chmod(0o755)
        self.environment["PATH"] = f"{editor.parent}:{self.environment['PATH']}"
        self.launch(f"""click "Open a game"
            click "(tale)"
            click "Open this one"
            click "Check"
            $ launcher.desk.job.wait()
            click "nowhere"
            $ while not launcher.os.path.exists("{self.home}/opened"): __import__("time").sleep(0.01)""")
        self.assertEqual((self.home / "opened").read_text(), f"--goto {script}:2\n")
