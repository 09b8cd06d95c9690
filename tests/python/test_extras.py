"""Rarely used parts of Ren'Py that need files, settings or a server of their own."""
import http.server
import json
import threading

from game_folder import BARE, GameTest
from test_audio import silence

PICTURE = b'<svg xmlns="http://www.w3.org/2000/svg" width="320" height="180"><rect width="320" height="180" ' \
          b'fill="#00ff00"/></svg>'


class ExtrasTest(GameTest):
    def run_to_end(self, script):
        self.write("bare.rpy", BARE)
        self.write("script.rpy", script)
        return self.emaki("run")

    def test_a_music_room_plays_what_has_been_heard(self):
        for name in "abc":
            self.write(f"{name}.wav", silence(1))
        self.assertEqual("", self.assert_passes("""
            init python:
                heard = []
                room = MusicRoom(stop_action=Function(heard.append, "stopped"))
                room.add("a.wav", always_unlocked=True)
                room.add("b.wav")
                room.add("c.wav", always_unlocked=True, action=Function(heard.append, "c"))
                playing = renpy.music.get_playing
            screen room():
                textbutton "First" action room.Play("a.wav")
            label start:
                call screen room
            testcase room:
                assert eval not renpy.is_sensitive(room.Play("b.wav"))
                click "First"
                assert eval playing() == "a.wav" and renpy.is_selected(room.Play("a.wav"))
                pause 1.3
                assert eval playing() == "c.wav" and heard == ["c"]
                $ renpy.mark_audio_seen("b.wav")
                run room.Previous()
                pause 0.2
                assert eval playing() == "b.wav"
                run room.ToggleSingleTrack()
                pause 1.2
                assert eval playing() == "b.wav" and renpy.is_selected(room.SetSingleTrack(True))
                run room.SetLoop(False)
                pause 1.2
                assert eval playing() is None and heard == ["c", "stopped"]
                run [room.ToggleShuffle(), room.TogglePlay()]
                assert eval playing() and not room.single_track
            """))

    def test_channels_may_go_by_number(self):
        self.write("a.wav", silence(1))
        self.assert_passes("""
            label start:
                $ renpy.music.play("a.wav", channel=0), renpy.music.play("a.wav", channel=4)
                pause
            testcase numbered:
                assert eval renpy.sound.get_playing() == "a.wav" and not renpy.music.is_playing()
                assert eval renpy.music.get_loop(4) == ["a.wav"] and not renpy.sound.is_playing(1)
            """)

    def test_leaving_saves_in_the_quit_slot(self):
        self.assert_passes("""
            define _quit_slot = "leaving"
            label start:
                "One."
            testcase left:
                assert eval not renpy.can_load("leaving")
                run MainMenu(confirm=False)
                assert eval renpy.can_load("leaving")
            """)

    def test_the_player_may_stay_if_the_quit_slot_cannot_be_written(self):
        self.assert_passes("""
            define _quit_slot = "leaving"
            default lines = 0
            label start:
                "One."
                $ lines += 1
                "Two."
            testcase stays:
                advance until "Two."
                $ os.makedirs(config.savedir + "/leaving.save/taken")
                run Quit(confirm=False)
                assert "Leave it anyway?"
                click "No"
                assert eval lines == 1
                run MainMenu(confirm=False)
                click "Yes"
                assert eval lines == 0
            """)

    def test_an_overlay_function_that_raises_leaves_no_layer_open(self):
        self.assert_passes("""
            label start:
                "One."
                python hide:
                    from emaki.interface.overlays import keep_overlays
                    config.overlay_functions.append(lambda: (ui.vbox(), 1 / 0))
                    try:
                        keep_overlays(False, False)
                    except ZeroDivisionError:
                        config.overlay_functions.clear()
                    ui.textbutton("Go on", clicked=ui.returns(True))
                    ui.interact()
                "Two."
            testcase goes_on:
                click
                click "Go on"
                assert "Two."
            """)

    def test_a_jsondb_writes_what_has_changed(self):
        self.write("notes.json", '{"old": {"seen": true}}')
        script = """
            define notes = JSONDB("notes.json", default={"seen": False})
            label start:
                $ notes["new"]["seen"] = notes["old"]["seen"] and not notes["read"]["seen"]
                $ renpy.quit()
            """
        self.assertEqual(self.run_to_end(script).stderr, "")
        self.assertEqual(json.loads((self.folder / "notes.json").read_text()),
                         {"old": {"seen": True}, "new": {"seen": True}})
        self.write("notes.json", "{broken")
        self.assertRegex(self.emaki("check").stdout, "script.rpy:1.*'notes.json' is not JSON")

    def test_the_records_of_a_jsondb_share_no_part_of_its_default(self):
        self.run_to_end("""
            define notes = JSONDB("notes.json", default={"tags": []})
            label start:
                $ notes["a"]["tags"].append("sad"), notes["b"]
                $ renpy.quit()
            """)
        self.assertEqual(json.loads((self.folder / "notes.json").read_text()), {"a": {"tags": ["sad"]}})

    def test_fetch_posts_and_reports_failure(self):
        class Echo(http.server.BaseHTTPRequestHandler):
            def do_POST(self):
                body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
                self.send_response(200)
                self.end_headers()
                self.wfile.write(json.dumps([self.path, body]).encode())

            def log_message(self, *_):
                pass

        server = http.server.HTTPServer(("127.0.0.1", 0), Echo)
        threading.Thread(target=server.serve_forever, daemon=True).start()
        self.addCleanup(server.server_close)
        self.addCleanup(server.shutdown)
        self.environment["no_proxy"] = "127.0.0.1"
        result = self.run_to_end(f"""
            define address = "http://127.0.0.1:{server.server_port}/score"
            label start:
                python:
                    print(renpy.fetch(address, json=[7], params=dict(who="a b"), result="json", timeout=60))
                    try:
                        renpy.fetch(address, timeout=60)
                    except renpy.FetchError as error:
                        print("501" in str(error))
                    renpy.quit()
            """)
        self.assertEqual(result.stdout.splitlines(), ["['/score?who=a+b', [7]]", "True"], result.stderr)

    def test_settings_without_effect_are_reported_with_their_lines(self):
        warnings = self.assert_passes("""
            define config.longpress_duration = 2
            define config.gl2 = True
            init python:
                kept = config.image_cache_size_mb
                config.preload_fonts.append("a.ttf")
            label start:
                $ config.longpress_radius = 3
                pause
            testcase defaults:
                assert eval kept == 300 and not hasattr(config, "no_such_setting")
            """)
        self.assertIn("no effect: longpress_duration (script.rpy:1), preload_fonts (script.rpy:5)\n", warnings)
        self.assertIn("script.rpy:7: config.longpress_radius has no effect", warnings)

    def test_what_is_missing_warns_once_and_play_goes_on(self):
        warnings = self.assert_passes("""
            image guide = Live2D("guide")
            default director.enable = False
            screen shop():
                textbutton "Buy" action iap.Purchase("all")
            label start:
                $ [renpy.watch("x") for _ in range(3)]
                show guide waving
                call screen shop
            testcase goes_on:
                assert "Buy" and eval renpy.showing("guide waving") and not updater.can_update()
            """)
        for expected in ("script.rpy:1: Live2D", "script.rpy:4: iap.Purchase", "script.rpy:6: renpy.watch"):
            self.assertEqual(warnings.count(expected), 1, warnings)
        self.assertRegex(self.emaki("check").stdout, "script.rpy:6.*renpy.watch does nothing")

    def test_a_game_may_stand_between_statements_and_the_stage(self):
        self.assert_passes("""
            image wall = "#f00"
            init python:
                log = []
                def logged(verb):
                    def call(*args, **kwargs):
                        log.append((verb, args[0]))
                        getattr(renpy, verb)(*args, **kwargs)
                    return call
                config.show, config.hide, config.scene = map(logged, ("show", "hide", "scene"))
                config.with_callback = lambda trans, paired: log.append("with")
                config.notify = log.append
            label start:
                scene wall:
                    xoffset 100
                with dissolve
                pause
                hide wall
                $ renpy.notify("note")
                pause
            testcase between:
                assert eval emaki.pixel(50, 50) == (0, 0, 0) and emaki.pixel(150, 50) == (255, 0, 0)
                advance
                assert eval log == [("scene", "master"), ("show", ("wall",)), "with", ("hide", "wall"), "note"]
            """)

    def test_showing_may_have_a_transition_of_its_own(self):
        self.assert_passes("""
            define _scene_show_hide_transition = Dissolve(1.0)
            define ticks = []
            define config.periodic_callbacks = [lambda: ticks.append(1)]
            define config.overlay_functions = [lambda: ui.add(Solid("#00f", xysize=(10, 10)))]
            label start:
                pause
                scene expression "#f00"
                show expression Null()
                pause
            testcase fades:
                assert eval emaki.pixel(5, 5) == (0, 0, 255)
                click
                pause 0.5
                assert eval 100 < emaki.pixel(50, 50)[0] < 160 and len(ticks) >= 8
                pause 0.6
                assert eval emaki.pixel(50, 50) == (255, 0, 0)
            """)

    def test_pictures_may_lie_elsewhere_or_be_stood_in_for(self):
        for name in ("art/sky/Night Sky.svg", "cast/wren_glad.svg", "extra/spare.svg"):
            self.write(name, PICTURE)
        self.assert_passes("""
            define config.images_directory = "art"
            define config.automatic_images = ["/", "_"]
            define config.automatic_images_strip = ["cast"]
            define config.search_prefixes += ["extra/"]
            define config.missing_image_callback = lambda name: Image("spare.svg")
            label start:
                show expression "lost.png"
                pause
            testcase found:
                assert eval renpy.has_image("night sky") and renpy.has_image("wren glad")
                assert eval emaki.pixel(50, 50) == (0, 255, 0)
            """)

    def test_a_theme_colours_the_stock_styles(self):
        warnings = self.assert_passes("""
            init -1 python:
                theme.roundrect(widget="#ff0000", mm_root="#0000ff")
                style.menu_window.yalign = 0.3
            screen yesno_prompt(message, yes_action, no_action):
                window style "mm_root"
                button xysize (60, 30) action no_action
            label start:
                pause
            testcase themed:
                run Quit(confirm=True)
                assert eval emaki.pixel(30, 15) == (255, 0, 0) and emaki.pixel(200, 100) == (0, 0, 255)
            """)
        self.assertIn("script.rpy:2: themes are drawn as plain shapes", warnings)

    def test_closing_the_window_does_not_ask_if_the_game_says_so(self):
        self.write("bare.rpy", BARE)
        self.write("script.rpy", """
            screen confirm(message, yes_action, no_action):
                timer 0.01 action Function(renpy.quit, status=3)
            label start:
                $ _confirm_quit = False
                $ renpy.quit_event()
                pause
            """)
        self.assertEqual(self.emaki("run").returncode, 0)

    def test_a_transform_s_attributes_follow_those_that_set_them(self):
        self.assert_passes("""
            label start:
                $ moved = Transform(Solid("#f00", xysize=(10, 10)), xpos=50, ycenter=5, offset=(0, 0))
                $ moved.xalign = 1.0
                $ between = moved.pos, moved.anchor, moved.yoffset
                $ moved.xpos = 20
                show expression moved
                pause
            testcase attributes:
                assert eval between == ((1.0, 5), (1.0, 0.5), 0) and center.ypos == 1.0
                assert eval emaki.pixel(15, 5) == (255, 0, 0)
            """)

    def test_notl_file_passes_over_a_translation(self):
        self.write("note.txt", "own")
        self.write("tl/french/note.txt", "translated")
        self.assert_passes("""
            define config.language = "french"
            label start:
                pause
            testcase files:
                assert eval renpy.file("note.txt").read() == b"translated"
                assert eval renpy.notl_file("note.txt").read() == b"own"
            """)

    def test_odd_calls_of_menus_preferences_and_threads(self):
        self.assert_passes("""
            init python:
                import threading
                threads = set()
                config.interact_callbacks.append(lambda: threads.add(threading.get_ident()))
            label start:
                $ _game_menu_screen = None
                pause
            testcase calls:
                assert eval not renpy.is_sensitive(ShowMenu())
                $ renpy.game_menu()
                assert eval renpy.has_screen(("say",))
                assert eval Preference("Music Volume") == Preference("music volume")
                python hide:
                    worker = threading.Thread(target=renpy.restart_interaction)
                    worker.start()
                    worker.join()
                assert eval threads == {threading.get_ident()}
            """)
