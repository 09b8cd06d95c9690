"""What `emaki explore` writes: routes for `emaki run --route`, and the report."""
import base64
import html.parser
import io
import json
import subprocess

from PIL import Image

from game_folder import BARE, EMAKI, GameTest


class Routes(GameTest):
    def replay(self, route, last_words):
        """What is written to standard error until `last_words`. The window stays open after them."""
        with subprocess.Popen([EMAKI, "run", self.folder, "--route", route], env=self.environment, text=True,
                              stdout=subprocess.PIPE, stderr=subprocess.STDOUT) as game:
            lines = []
            for line in game.stdout:
                lines.append(line)
                if last_words in line:
                    break
            game.kill()
        return "".join(lines)

    def explore(self, script):
        self.write("script.rpy", script)
        self.write("size.rpy", "define config.screen_width = 640\ndefine config.screen_height = 360\n")
        return self.emaki("explore", "--json", "--routes", self.home / "routes")

    def test_a_route_replays_up_to_its_fault(self):
        result = self.explore("""
            screen pocket():
                if persistent.been:
                    textbutton "Pocket" action Jump("pocket")
            label start:
                show screen pocket
                "One."
                $ persistent.been = True
                return
            label pocket:
                hide screen pocket
                $ word = renpy.input("Word?")
                if word == "open" and renpy.random.randint(1, 10) == 1:
                    $ raise ValueError("the fault")
                return
            """)
        (self.home / "report.json").write_text(result.stdout)
        for route in ("routes/error-1.json", "report.json"):
            self.assertRegex(self.replay(self.home / route, "script.rpy:"), r"script.rpy:13:\d+: ValueError: the fault")
        self.assertEqual(sorted(path.name for path in self.home.iterdir()), ["report.json", "routes"])

    def test_only_the_routes_of_an_earlier_run_are_removed(self):
        (self.home / "routes").mkdir()
        for name in ("error-1.json", "ending-12.json", "error-1-kept.json"):
            (self.home / "routes" / name).write_text("[]")
        self.explore('label start:\n    "One."\n    return\n')
        self.assertEqual(sorted(path.name for path in (self.home / "routes").iterdir()),
                         ["ending-1.json", "error-1-kept.json"])

    def test_a_route_goes_past_earlier_errors_and_stops_at_a_missing_file(self):
        self.explore("""
            label start:
                $ 1 / 0
                show expression "lost.png"
                "Here."
                $ print("too far")
                return
            """)
        output = self.replay(self.home / "routes/error-2.json", "come to its end")
        self.assertIn("goes past script.rpy:2", output)
        self.assertIn("come to its end", output)
        self.assertNotIn("too far", output)

    def test_a_list_of_captions_is_a_route_and_one_that_does_not_fit_says_where(self):
        self.write("bare.rpy", BARE)
        self.write("script.rpy", """
            label start:
                menu:
                    "Left":
                        $ print("went left")
                jump start
            """)
        route = self.write("route.json", json.dumps(["Left", "Up"]))
        self.assertRegex(self.replay(route, "not on offer"), r'(?s)went left.*script.rpy:2.*step 2 of the route, "Up"')

    def test_input_reaches_a_game_that_skips_after_its_route(self):
        self.write("script.rpy", """
            default preferences.skip_unseen = True
            screen past_the_route():
                textbutton "Go on" action Return()
                timer 0.2 action Return()
            label start:
                menu:
                    "Left":
                        pass
                call screen past_the_route
                $ config.skipping = "slow"
                $ lines = 0
                while lines < 60:
                    $ lines += 1
                    if lines == 30:
                        $ renpy.queue_event("toggle_skip")
                    "Line [lines].{nw}"
                $ print("skipping:", config.skipping)
            """)
        route = self.write("route.json", json.dumps(["Left"]))
        self.assertRegex(self.replay(route, "skipping:"), "(?s)come to its end.*skipping: None")

    def test_what_is_no_route_is_a_wrong_call(self):
        for text in ("{", "7", '{"errors": []}', '[{"move": "chose"}]', "[" * 100_000):
            result = self.emaki("run", "--route", self.write("route.json", text))
            self.assertEqual(result.returncode, 2, text[:20])
            self.assertIn("route.json: this is not a route", result.stderr)


class Page(html.parser.HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.tags, self.text = [], ""
        self.feed(path.read_text())

    def handle_starttag(self, tag, attrs):
        self.tags.append((tag, dict(attrs)))

    def handle_data(self, data):
        self.text += data


class Report(GameTest):
    SCRIPT = """
        label start:
            scene expression Solid("#f00")
            "Red."
            menu:
                "<script>alert('x')</script> \\" onload=\\"y":
                    scene expression Solid("#00f")
                    "Blue."
                    $ raise ValueError("</pre><iframe>")
                "Never" if False:
                    "Unseen."
            return
        """

    def report(self):
        self.write("bare.rpy", BARE)
        self.write("script.rpy", self.SCRIPT)
        result = self.emaki("explore", "--report", self.home / "page.html")
        self.assertEqual(result.returncode, 1, result.stderr)
        return Page(self.home / "page.html"), result.stderr

    def test_it_has_a_graph_with_thumbnails_and_keeps_text_as_text(self):
        page, _ = self.report()
        self.assertIn("<script>alert('x')</script>", page.text)
        self.assertIn("</pre><iframe>", page.text)
        self.assertEqual([tag for tag, attrs in page.tags if tag in ("script", "iframe") or "onload" in attrs], [])
        boxes = [attrs for _, attrs in page.tags if attrs.get("class", "").startswith("box ")]
        self.assertEqual([box["title"] for box in boxes if "unreached" in box["class"]], ["Never\nscript.rpy:10"])
        self.assertEqual(sum(attrs.get("class", "").startswith("link") for _, attrs in page.tags), 4)
        pictures = [Image.open(io.BytesIO(base64.b64decode(attrs["src"].removeprefix("data:image/jpeg;base64,"))))
                    for tag, attrs in page.tags if tag == "img"]
        self.assertEqual([tuple(part > 128 for part in picture.getpixel((160, 5))) for picture in pictures],
                         [(True, False, False), (False, False, True)])

    def test_without_graphviz_it_says_so_and_has_the_rest(self):
        self.environment["PATH"] = str(self.home)
        page, errors = self.report()
        self.assertIn("needs Graphviz", errors)
        self.assertEqual(sum(tag == "img" for tag, _ in page.tags), 2)
