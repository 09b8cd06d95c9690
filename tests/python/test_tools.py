"""The console, the inspector, the cache view and the motion tuner, played by testcases."""
import io

from PIL import Image

from game_folder import GameTest


def png(color, size=(40, 40)):
    data = io.BytesIO()
    Image.new("RGBA", size, color).save(data, "PNG")
    return data.getvalue()


class AllTools(GameTest):
    def test_nothing_is_loaded_until_a_tool_is_opened(self):
        self.assert_passes('''
            init python:
                import sys
                def loaded():
                    return [name for name in sys.modules if name.startswith("emaki.tools.panels")]
            label start:
                "One."
            testcase lazy:
                assert eval not loaded() and not renpy.has_screen("_tool_panel")
                keysym "shift_K_d"
                assert screen "_tool_console"
                assert eval "emaki.tools.panels.tuner" not in loaded()
            ''')

    def test_a_released_game_has_none(self):
        self.assert_passes('''
            define config.developer = False
            label start:
                "One."
            testcase absent:
                keysym "shift_K_d"
                keysym "shift_K_o"
                keysym "shift_K_i"
                keysym "shift_K_m"
                keysym "K_F3"
                assert not screen "_tool"
            ''')

    def test_they_work_whatever_a_game_has_done_to_names_and_styles(self):
        self.assert_passes('''
            style default:
                size 90
                xoffset 1000
            style text:
                xoffset 1000
            style button:
                xoffset 1000
            style vbox:
                xoffset 1000
            label start:
                $ Function = Transform = len = max = enumerate = tool = None
                pause
                "Two."
            testcase tabs:
                keysym "shift_K_o"
                click "Inspect"
                assert "Point at anything"
                keysym "K_F3"
                assert "Surfaces"
                click "Motion"
                assert "Easing of ypos"
                click id "close"
                assert not screen "_tool"
                assert not screen "pause"
            ''')


class Console(GameTest):
    STORY = '''
        image sky = "#00f"
        default coins = 3
        label start:
            "One."
            return
        label market:
            "You have [coins] coins."
            return
        '''

    def test_python_runs_in_the_store(self):
        self.assert_passes(self.STORY + '''
        testcase python:
            keysym "shift_K_o"
            type "coins += 4"
            keysym "K_RETURN"
            assert eval coins == 7
            type "'{b}[x]' * 2"
            keysym "K_RETURN"
            assert "'{b}[x]{b}[x]'"
            type "coin"
            keysym "K_RETURN"
            assert "NameError: name 'coin' is not defined"
            type "for n in range(3):"
            keysym "K_RETURN"
            type "print(n * 111)"
            keysym "K_RETURN"
            keysym "K_RETURN"
            assert "222"
            keysym "K_UP"
            keysym "K_UP"
            keysym "K_UP"
            keysym "K_UP"
            keysym "K_RETURN"
            assert eval coins == 11
            type "show sky"
            keysym "K_RETURN"
            assert eval renpy.showing("sky")
            keysym "K_ESCAPE"
            assert not screen "_tool"
            assert "One."
        ''')

    def test_jumps(self):
        self.assert_passes(self.STORY + '''
        testcase typed:
            $ coins = 5
            keysym "shift_K_o"
            type "jump markte"
            keysym "K_RETURN"
            assert "Did you mean 'market'?"
            type "jump mar"
            keysym "K_TAB"
            keysym "K_RETURN"
            assert "You have 5 coins."
            assert not screen "_tool"
        testcase from_a_menu:
            run ShowMenu("preferences")
            keysym "shift_K_o"
            click "market"
            assert "You have 3 coins."
            assert eval not _menu and renpy.context_nesting_level() == 0
        testcase warp:
            $ coins = 5
            keysym "shift_K_o"
            type "warp script.rpy:7"
            keysym "K_RETURN"
            assert "You have 3 coins."
        ''')


class Inspector(GameTest):
    def test_it_names_the_line_the_box_the_styles_and_the_ops(self):
        self.write("red.png", png("red"))
        self.write("clear.png", png((0, 0, 0, 0), (320, 180)))
        self.assert_passes('''
            image flag = im.crop(im.scale("red.png", 80, 80), (0, 0, 60, 30))
            style price is button
            screen tag(name):
                button style "price" pos (20, 100) xysize (50, 30) action Return()
            screen shop():
                for name in ["lamp"]:
                    if name:
                        use tag(name)
                add "clear.png"
            label start:
                show flag:
                    pos (10, 10) anchor (0, 0)
                call screen shop
                "Bought."
            testcase point:
                keysym "shift_K_i"
                move pos (30, 110)
                assert "screen shop"
                assert "script.rpy:4"
                assert "50 × 30 at 20, 100"
                assert "price"
                assert "script.rpy:2"
                click pos (30, 110)
                move pos (15, 15)
                assert "screen shop"
                click pos (15, 15)
                assert "image flag"
                assert "script.rpy:1"
                assert "60 × 30 at 10, 10"
                assert "scale 80 80"
                assert "red.png"
                keysym "shift_K_i"
                assert not screen "_tool"
                assert screen "shop"
            ''')


class CacheView(GameTest):
    def test_it_follows_the_caches_while_the_game_plays_on(self):
        self.write("params.conf", "max_size_textures_cache = 2\nmax_size_surfaces_cache = 3\n"
                                  "count_preload_commands = 0\n")
        for color in ("red", "green", "blue"):
            self.write(f"images/{color}.png", png(color, (512, 512)))
        self.assert_passes('''
            init python:
                def view():
                    from emaki.tools.panels.cache_view import tool
                    return tool
            label start:
                scene red
                "One."
                scene green
                "Two."
                scene blue
                "Three."
            testcase figures:
                keysym "K_F3"
                assert "of 2 MB"
                assert "of 3 MB"
                assert eval view().caches[1].evictions == 0
                advance until "Three."
                pause 1
                assert eval all(cache.evictions > 0 for cache in view().caches) and view().caches[1].hits > 0
                assert eval len(view().pages) == emaki.stats()["atlas_bytes"] >> 24
                assert "draw calls"
                run Rollback()
                assert "Two."
                assert screen "_tool_cache_view"
                keysym "K_F3"
                run ShowMenu("preferences")
                keysym "K_F3"
                keysym "K_ESCAPE"
                pause until not screen "preferences"
                assert screen "_tool_cache_view"
            ''')


class Tuner(GameTest):
    SIGN = '''
        default sign = {}
        screen sign():
            $ smooth_changes.update("sign")
            add "#f00" xysize (20, 20) xpos sign["xpos"]
        label start:
            $ smooth_changes.start("sign", {"xpos": 0}, {"xpos": 40}, sign, 1.0)
            show screen sign
            "One."
            $ smooth_changes.start("sign", sign, {"xpos": -20}, sign, 1.0)
            "Two."
        '''

    def test_scrubbing_and_looping_pose_the_screen(self):
        self.assert_passes('''
            label start:
                "One."
            testcase scrub:
                keysym "shift_K_m"
                click "history"
                assert screen "history"
                click "end 1"
                assert eval history.cur_props["alpha"] == 0
                click id "scrubber"
                assert eval history.cur_props["alpha"] > 0.95 and history.cur_props["xanchor"] < 0.05
                click "Loop"
                pause 0.2
                assert eval 0.4 < history.cur_props["xanchor"] < 0.6
                click "start"
                click "easeout"
                click "Copy"
                assert eval '"xanchor_time_func": "easeout"' in renpy.get_clipboard_text()
                click "Reset"
                assert eval "xanchor_time_func" not in history.start_props
                keysym "K_ESCAPE"
                assert not screen "history"
                assert not screen "pause"
            ''')

    def test_a_written_pose_of_the_pause_screen_holds_after_a_reload_and_at_the_next_start(self):
        story = '''
        label start:
            "One."
        '''
        self.assert_passes(story + '''
        testcase tune:
            keysym "shift_K_m"
            click id "alpha"
            assert eval 0.45 < pause_screen.cur_props["alpha"] < 0.55
            click "Write"
            $ from emaki import reloading
            keysym "shift_K_m"
            $ pause_screen.start_props = dict(pause_screen.start_props, alpha=1)
            assert eval reloading.catch_up(everything=True) and reloading.edit_count() > 0
            keysym "K_ESCAPE"
            pause 1
            assert eval 0.45 < pause_screen.cur_props["alpha"] < 0.55
        ''')
        self.assert_passes(story + '''
        testcase tuned:
            keysym "K_ESCAPE"
            pause 1
            assert eval 0.45 < pause_screen.cur_props["alpha"] < 0.55
        ''')

    def test_a_written_change_of_the_games_own_holds_at_the_next_start(self):
        self.assert_passes(self.SIGN + '''
        testcase tune:
            pause 2
            keysym "shift_K_m"
            click id "xpos"
            assert eval abs(sign["xpos"]) < 5
            click "Write"
            keysym "K_ESCAPE"
            assert eval sign["xpos"] == 40
        ''')
        self.assert_passes(self.SIGN + '''
        testcase tuned:
            pause 2
            assert eval abs(sign["xpos"]) < 5
            advance
            pause 2
            assert eval sign["xpos"] == -20
        ''')

    def test_it_does_not_write_over_a_file_of_the_authors(self):
        own = self.write("tuned_pause.rpy", "define mine = 1\n")
        self.assert_passes('''
            label start:
                "One."
            testcase refuse:
                keysym "shift_K_m"
                click "Write"
                assert "Not written"
            ''')
        self.assertEqual(own.read_text(), "define mine = 1\n")
