"""`emaki check`. A line that ends in `# !KIND` must give that finding, and no other line may give any."""
import io
import json
import re
import subprocess
import textwrap
import wave

from PIL import Image

from game_folder import BARE, EMAKI, ROOT, GameTest

START = "label start:\n    return\n"


def png(size=(64, 64)):
    buffer = io.BytesIO()
    Image.effect_noise(size, 50).save(buffer, "PNG")
    return buffer.getvalue()


def wav():
    buffer = io.BytesIO()
    with wave.open(buffer, "wb") as sound:
        sound.setparams((1, 2, 8000, 0, "NONE", ""))
        sound.writeframes(bytes(1600))
    return buffer.getvalue()


class CheckTest(GameTest):
    def report(self, *arguments):
        result = self.emaki("check", "--json", *arguments)
        report = json.loads(result.stdout)
        self.assertEqual(result.returncode, 1 if report["findings"] else 0, result.stderr)
        return report

    def assert_finds(self, script, *words):
        """Returns the report. Each of `words` must be in some finding."""
        self.write("script.rpy", script)
        wanted = [(number, kind) for number, line in enumerate(textwrap.dedent(script).lstrip("\n").splitlines(), 1)
                  for kind in re.findall(r"# !(\w+)", line)]
        report = self.report()
        told = "\n".join(f"{one['file']}:{one['line']}: {one['message']}" for one in report["findings"])
        self.assertEqual([(one["line"], one["kind"]) for one in report["findings"]], wanted, told)
        for word in words:
            self.assertIn(word, told)
        return report


class Conventions(CheckTest):
    def test_findings_have_a_place_and_the_status_follows_them(self):
        self.write("game/script.rpy", 'label start:\n    "Ünï" with disolve\n    jump strat\n')
        result = self.emaki("check")
        self.assertEqual(result.returncode, 1)
        self.assertIn("game/script.rpy:3:5: there is no label 'strat'. Did you mean 'start'?\n", result.stdout)
        self.assertRegex(result.stdout, r"game/script.rpy:2:16: warning: .*'disolve'. Did you mean 'dissolve'\?\n")
        self.assertTrue(result.stdout.endswith("1 error, 1 warning, 0 notes\n"))
        self.assertEqual(self.emaki("check", "--saves", self.home / "absent").returncode, 2)

    def test_conflicting_properties_are_found_if_the_game_asks(self):
        screen = """
            screen panel():
                text "A" xalign 0.5 xpos 10 {}
                text "B" xalign 0.5 ypos 10 hover_ypos 12
            label start:
                return
            """
        self.assert_finds(screen.format(""))
        self.write("options.rpy", "define config.check_conflicting_properties = True")
        self.assert_finds(screen.format("# !conflict"), "'xalign' and 'xpos' both set 'xpos'")

    def test_what_only_looks_like_a_mistake(self):
        self.assert_finds("""
            screen row(position):
                for im in ("a", "b"):
                    imagebutton idle im + ".png" align position
            label start:
                "['{}'.format(1)] and {shader=wave}waves{/shader}"
                "{shader=goldfish}Gold{/shader}" # !unsupported
                return
            """, "'goldfish' has no effect")

    def test_it_needs_no_display_and_writes_nothing(self):
        self.write("script.rpy", 'init python:\n    print("hello")\n    persistent.runs = 1\n'
                   "    renpy.save_persistent()\n" + START)
        del self.environment["SDL_VIDEODRIVER"]
        self.environment.pop("DISPLAY", None)
        self.assertEqual(self.report()["findings"], [])
        self.assertEqual([path.name for path in (*self.home.iterdir(), *self.folder.iterdir())], ["script.rpy"])

    def test_the_samples_and_a_new_game_are_clean(self):
        subprocess.run([EMAKI, "new", self.folder], env=self.environment, check=True, capture_output=True)
        for self.folder in (self.folder, *(ROOT / "games").iterdir()):
            self.assertEqual(self.report("--quick")["findings"], [])

    def test_a_game_that_cannot_be_read_is_a_finding(self):
        self.write("script.rpyc", b"RENPY RPC2")
        self.assertIn("needs a game's source", self.report()["findings"][0]["message"])

    def test_a_bad_params_file_does_not_hide_the_rest(self):
        self.write("params.conf", "max_fps = fast\n")
        self.write("script.rpy", "label begin:\n    return\n")
        self.assertEqual([(one["file"], one["kind"]) for one in self.report()["findings"]],
                         [("", "unknown_label"), ("params.conf", "syntax")])


class Syntax(CheckTest):
    def test_every_mistake_is_told_in_script_and_in_python(self):
        self.assert_finds("""
            define broken = (1 +) # !syntax
            label start:
                show # !syntax
                $ total = = 2 # !syntax
                if total ==: # !syntax
                    pass
                python:
                    fine = 1
                    for in fine: # !syntax
                        pass
                "[total +]" # !interpolation
                call shop
                jump nowhere # !unknown_label
            label shop # !syntax
            screen board():
                text str(1 2) # !syntax
            transform slide:
                xpos (1 +) # !syntax
        """)

    def test_what_an_unreadable_script_may_define_is_not_called_unknown(self):
        self.write("other.rpy", 'label other:\n    play sound "gone.wav"\n    eve "Hello."\n    jump shop\n')
        for spoiler in (b"\0", b"\xe9"):
            with self.subTest(spoiler):
                self.write("script.rpy", b'define eve = "Eve"\nlabel start:\nlabel shop:\n    "%s"\n' % spoiler)
                self.assertEqual([(one["file"], one["line"], one["kind"]) for one in self.report()["findings"]],
                                 [("other.rpy", 2, "missing_file"), ("script.rpy", 4, "syntax")])

    def test_there_is_no_limit_of_ten(self):
        self.assert_finds("label start:\n" + "    jump # !syntax\n" * 30)

    def test_init_code_goes_on_past_an_error(self):
        self.assert_finds("""
            init:
                $ first = 1 / 0 # !init
                image made = Solid("#f00")
                $ renpy.image("later", Solid("#0f0"))
            default ratio = [][0] # !init
            define eve = Charcter("Eve") # !init
            label start:
                show made
                show later
                eve "Hello."
        """, "ZeroDivisionError", "Did you mean 'Character'?")


class Names(CheckTest):
    def test_each_kind_comes_with_the_nearest(self):
        self.assert_finds("""
            define eve = Character("Eve", image="eve")
            define bo = Character("Bo", what_italics=True) # !unknown_property
            image eve happy = Solid("#f00")
            style caption is text:
                colour "#fff" # !unknown_property
            style note is captoin # !unknown_style
            screen board(title):
                text title style "captoin" # !unknown_style
                vbox spaceing 3 xalgin 0.5 # !unknown_property # !unknown_property
                use bored # !unknown_screen
                textbutton "Go" action Jump("shpo") # !unknown_label
                textbutton "See" action Show("baord") # !unknown_screen
                add "eve hapy" # !unknown_image
            label start:
                show eve hapy # !unknown_image
                show Eve happy # !unknown_image
                show eve happy onlayer mastre # !unknown_layer
                hide eev # !unknown_image
                eev "Hello." # !unknown_character
                eve sad "Hello." # !unknown_image
                call screen bord # !unknown_screen
                show screen board # !arguments
                play musik "<silence 1>" # !unknown_channel
                $ renpy.call("shpo") # !unknown_label
                call shop # !arguments
                "[titel]" # !unknown_name
            label shop(title):
                return
        """, *(f"Did you mean '{name}'?" for name in (
            "color", "caption", "spacing", "xalign", "board", "shop", "eve happy", "master", "eve", "music", "title")),
            "Only the letter case differs")

    def test_what_a_game_defines_in_play_or_asks_about_is_no_fault(self):
        self.assert_finds("""
            image eve happy hat = Solid("#f00")
            image side ann sad = Solid("#f00")
            define ann = Character("Ann", image="ann")
            define character.bo = Character("Bo")
            define config.label_overrides = {"old": "start"}
            layeredimage cat:
                group mood:
                    attribute calm Solid("#f00")
                    attribute cross Solid("#0f0")
            screen open_scope:
                text "[given] [kept]"
                default kept = 1
                for left, right in [(1, 2)]:
                    textbutton str(left + right) action [SetVariable("picked", 1), Jump("day" + str(left))]
            label start:
                $ stranger = Character("?")
                $ store.later = [item for item in range(3)]
                stranger "[later] [picked] [[not a field] {{not a tag}"
                bo "{b}Bold"
                extend " to here.{/b}"
                ann sad "Only at the side."
                show eve happy hat
                show eve hat
                show eve happy hat as twin
                hide twin
                show cat cross
                show text "{i}Later{/i}"
                hide text
                show screen open_scope(given=1)
                if renpy.has_label("bonus"):
                    call bonus
                if renpy.loadable("extra.ogg"):
                    play sound "extra.ogg"
                jump old
            label day1:
                "Reached by a name that is worked out."
        """)

    def test_what_emaki_lacks_is_told_once_and_idle_settings_are_listed(self):
        report = self.assert_finds("""
            define config.no_such_setting = True
            style tight:
                mipmap False
            label start:
                $ renpy.no_such_function() # !unsupported
                $ renpy.no_such_function(1)
                $ config.nor_this = 2
                $ renpy.profile_memory() # !unsupported
        """, "renpy.no_such_function", "renpy.profile_memory does nothing")
        self.assertEqual([(one["line"], one["kind"]) for one in report["notes"]],
                         [(1, "no_effect"), (3, "no_effect"), (7, "no_effect")])

    def test_a_custom_statement_is_linted_and_may_name_labels(self):
        self.assert_finds("""
            python early:
                def lint_visit(name):
                    if not renpy.has_label(name):
                        renpy.error("nowhere to visit: " + name)
                renpy.register_statement("visit", parse=lambda lexer: lexer.word(), lint=lint_visit, execute=renpy.call)
            label start:
                visit shop
                visit moon # !lint
                return
            label shop:
                "Open."
        """, "nowhere to visit: moon")


class Files(CheckTest):
    def test_missing_damaged_and_miscased_files(self):
        for name, contents in {"images/room.png": png(), "images/cut.png": png()[:900], "art/Door.png": png(),
                               "art/junk.png": b"not a picture", "audio/bell.wav": wav(),
                               "audio/junk.ogg": b"not a sound" * 9}.items():
            self.write(name, contents)
        self.assert_finds("""
            image door = "art/door.png" # !letter_case
            image wall = Transform("art/Dor.png", zoom=2) # !missing_file
            image junk = "art/junk.png" # !undecodable_file
            image mood = ConditionSwitch("True", "room", None, "gone.png") # !missing_file
            image blink:
                "room.png"
                0.5
                "shut.png" # !missing_file
            layeredimage cat: # !missing_file
                always "tail.png"
            style plate:
                background Frame("plate.png", 2, 2) # !missing_file
                font "Nowhere.ttf" # !missing_file
            screen board():
                imagebutton auto "go_%s.png" # !missing_file
            label start:
                scene cut # !undecodable_file
                play music bell
                play sound ["<from 0.01>bell.wav", "bel.wav"] # !missing_file
                queue sound "junk.ogg" # !undecodable_file
                voice "line1.ogg" # !missing_file
                $ renpy.music.play("<loop x>bell.wav") # !bad_sound
        """, "'art/Door.png'", "Did you mean 'bell.wav'?", "go_idle.png")
        self.assertNotIn("images/cut.png", str(self.report("--quick")["findings"]))

    def test_two_files_that_differ_only_in_case(self):
        self.write("notes/a.txt", "one")
        self.write("notes/A.txt", "two")
        self.write("script.rpy", START)
        self.assertIn("'notes/A.txt' and 'notes/a.txt'", self.report()["findings"][0]["message"])

    def test_op_strings(self):
        self.write("a.png", png())
        self.assert_finds("""
            image fine = im.crop(im.scale("a.png", 8, 8), (0, 0, 4, 4))
            image absent = im.scale("b.png", 8, 8) # !missing_file
            image unknown = "scael|(a.png)|8|8" # !bad_op
            image short = "scale|(a.png)|8" # !bad_op
            image huge = "scale|(a.png)|90000|90000" # !bad_op
            label start:
                return
        """)


class Text(CheckTest):
    def test_tags(self):
        report = self.assert_finds("""
            define config.custom_text_tags = {"wave": lambda tag, argument, contents: contents}
            label start:
                "{wave}{size=+2}{color=#f00}Fine{/color}{/size}{/wave}{w=0.5}"
                "{bold}No{/bold}" # !text_tag
                "No{/b}" # !text_tag
                "{b}{i}Crossed{/b}{/i}" # !text_tag
                "{size=big}No{/size}" # !text_tag
                "{color=red!}No{/color}" # !text_tag
                "No {b" # !text_tag
                "{image=heart.png}" # !missing_file
                "{=fancy}No{/}" # !unknown_style
                "{a=jump:strat}No{/a}" # !unknown_label
                "A [bracket" # !interpolation
                "{i}Open to the end."
                menu:
                    "{x}": # !text_tag
                        pass
        """)
        self.assertEqual([(one["line"], one["kind"]) for one in report["notes"]], [(14, "open_text_tag")])

    def test_words_by_character_and_untranslated_lines(self):
        self.write("tl/french/script.rpy", """
            translate french hello:
                eve "Un deux trois quatre cinq six."
        """)
        report = self.assert_finds("""
            define eve = Character("Eve")
            label start:
                eve "It's {b}one{/b} - two" id hello
                extend " three."
                "{font=ipag.ttf}猫と犬{/font}"
        """)
        self.assertEqual(report["words"], [{"character": "eve", "lines": 2, "words": 4},
                                           {"character": "narrator", "lines": 1, "words": 3}])
        self.assertEqual(report["untranslated"], {"french": 2})
        self.assertEqual([(one["line"], one["kind"]) for one in report["notes"]],
                         [(4, "untranslated"), (5, "untranslated")])

    def test_the_lines_of_an_ignored_speaker_need_no_translation(self):
        self.write("tl/french/script.rpy", 'translate french hello:\n    "Un."\n')
        report = self.assert_finds("""
            define config.translate_ignore_who = ["note"]
            define note = Character("Note")
            label start:
                "One." id hello
                note "Not for players."
                "Two."
        """)
        self.assertEqual(report["untranslated"], {"french": 1})


class Reach(CheckTest):
    def test_each_unreachable_stretch_is_told_once(self):
        self.assert_finds("""
            "A string up here describes the file."
            screen board():
                textbutton "Go" action Jump("by_button")
            label start:
                menu:
                    "Left":
                        jump left
                    "Right":
                        return
                "Never." # !unreachable
                "Nor this."
            label left:
                if True:
                    jump by_button
                    return
                "Perhaps."
            label fallen_into:
                return
            label orphan: # !unreachable
                "Alone."
                return
            label by_button:
                while True:
                    "For ever."
                $ done = True # !unreachable
        """, "'orphan'")


class Saves(CheckTest):
    def test_it_tells_where_each_would_resume(self):
        places = {"kept": "The tide was out.", "edited": "Gulls circled over the harbor wall.", "cut": "Gone soon.",
                  "lost": "Elsewhere."}
        story = "label start:\n" + "".join(f'    "{line}"\n    "And {number}."\n'
                                           for number, line in enumerate(list(places.values())[:3]))
        steps = "".join(f'    advance until "{line}"\n    $ renpy.save("{slot}")\n' for slot, line in places.items())
        self.write("bare.rpy", BARE)
        self.write("script.rpy", story + 'label cove:\n    "Elsewhere."\ntestcase play:\n' + steps)
        saves = self.home / "saves"
        self.assertEqual(self.emaki("test", "--saves", saves).returncode, 0)
        (saves / "torn.save").write_bytes(b"PK")
        before = {path: path.read_bytes() for path in saves.rglob("*") if path.is_file()}

        self.write("script.rpy", "# New.\n" + story.replace("harbor", "harbour").replace('    "Gone soon."\n', ""))
        report = self.report("--saves", saves)

        self.assertEqual([(one["save"], one["match"], one["line"]) for one in report["saves"]],
                         [("cut.save", "nearest", 7), ("edited.save", "edited", 5), ("kept.save", "same", 3),
                          ("lost.save", "lost", 0), ("torn.save", "unreadable", 0)])
        self.assertEqual([one["severity"] for one in report["findings"]], ["error", "error", "warning"])
        self.assertIn("'cove'", report["findings"][0]["message"])
        self.assertEqual({path: path.read_bytes() for path in saves.rglob("*") if path.is_file()}, before)
