"""What pictures cost in whole games: the caches, prediction, and pictures that change or fail."""
import io

from PIL import Image

from game_folder import GameTest

COLORS = {"red": (255, 0, 0), "green": (0, 255, 0), "blue": (0, 0, 255), "white": (255, 255, 255)}

HELPERS = '''
init python:
    def count(name):
        return emaki.stats()[name]

    def look_at(picture):
        """Shows it alone for a frame, and says whether that took a decode."""
        before = count("decodes")
        renpy.show("picture", what=Image(picture))
        renpy.pause(0.1)
        return count("decodes") > before

    def workers_reach(name, total):
        """Workers keep real time."""
        time.sleep(0.02)
        return count(name) >= total

    def rewrite(name, source):
        with open(source, "rb") as old, open("new.tmp", "wb") as new:
            new.write(old.read())
        os.utime("new.tmp", (1, 1))
        os.replace("new.tmp", name)

    def comes_to_show(x, y, color):
        time.sleep(0.02)
        return emaki.pixel(x, y) == color
'''


class PictureGame(GameTest):
    """Has four plain pictures of 1 MB each."""

    def setUp(self):
        super().setUp()
        self.write("helpers.rpy", HELPERS)
        for name, color in COLORS.items():
            file = io.BytesIO()
            Image.new("RGB", (512, 512), color).save(file, "PNG")
            self.write(f"images/{name}.png", file.getvalue())

    def params(self, **values):
        self.write("params.conf", "".join(f"{key} = {value}\n" for key, value in values.items()))


class Caches(PictureGame):
    def test_two_crops_cost_one_decode_one_scale_and_two_crops(self):
        self.assert_passes('''
            image left = im.crop(im.scale("red.png", 64, 45), (0, 0, 32, 45))
            image right = im.crop(im.scale("red.png", 64, 45), (32, 0, 32, 45))
            label start:
                $ renpy.show("blue")
                $ renpy.hide("blue")
                show left at topleft
                show right at topright
                pause
                scene
                show left at topright
                show right at topleft
                pause
            testcase cost:
                assert eval (count("decodes"), count("ops_run"), count("uploads")) == (1, 3, 2)
                advance
                assert eval (count("decodes"), count("ops_run"), count("uploads")) == (1, 3, 2)
                assert eval emaki.pixel(31, 44) == emaki.pixel(288, 0) == (255, 0, 0)
            ''')

    def test_the_least_recently_used_picture_goes_first(self):
        self.params(max_size_surfaces_cache=3.5, max_size_textures_cache=3.5, count_preload_commands=0)
        self.assert_passes('''
            label start:
                $ decoded = "".join("d" if look_at("red.png?" + key) else "-" for key in "abcadacb")
                "[decoded]"
            testcase order:
                pause until screen "say"
                assert "ddd-d--d"
            ''')

    def test_a_frame_may_need_more_than_the_budgets_which_hold_again_after_it(self):
        self.params(max_size_surfaces_cache=2, max_size_textures_cache=2, count_preload_commands=0)
        self.assert_passes('''
            screen strips():
                for n in range(10):
                    add ("%s.png?%d" % ("red" if n % 2 else "blue", n)) xpos n * 32
            label start:
                call screen strips
                $ look_at("green.png")
                "Done."
            testcase crowded:
                assert eval [emaki.pixel(n * 32 + 5, 90) for n in range(10)] == [(0, 0, 255), (255, 0, 0)] * 5
                assert eval count("texture_bytes") > 2 << 20 and count("draw_calls") == 1
                $ renpy.show_screen("strips")
                assert eval count("decodes") == 10
                $ renpy.hide_screen("strips")
                run Return()
                pause until "Done."
                assert eval count("surface_bytes") <= 2 << 20 and count("texture_bytes") <= 2 << 20
            ''')

    def test_a_loop_a_little_over_the_budget_is_decoded_once(self):
        self.params(max_size_surfaces_cache=3, max_size_textures_cache=3, count_preload_commands=0)
        self.assert_passes('''
            image flicker:
                "red.png"
                0.1
                "green.png"
                0.1
                "blue.png"
                0.1
                "white.png"
                0.1
                repeat
            label start:
                show flicker at topleft
                pause
            testcase loop:
                pause 2.25
                assert eval emaki.pixel(5, 5) == (0, 0, 255)
                assert eval count("decodes") == count("uploads") == 4
            ''')

    def test_memory_stays_flat_over_many_changes_of_scene(self):
        self.params(max_size_surfaces_cache=0.25, max_size_textures_cache=0.25, window_width=32, window_height=18)
        self.assert_passes('''
            define config.developer = False
            init python:
                def memory():
                    with open("/proc/self/statm") as pages:
                        return int(pages.read().split()[1]) * os.sysconf("SC_PAGE_SIZE")
            default turn = 0
            label start:
                while turn < 10000:
                    scene expression im.rect((turn % 256, turn // 256, 9), 40 + turn % 90, 30 + turn % 70)
                    pause 0.01
                    $ turn += 1
                    # By now the memos of sizes and of dropped keys, 3 MB in all, are full.
                    if turn == 7500:
                        $ early, atlas = memory(), count("atlas_bytes")
                $ growth = memory() - early
                "Done."
            testcase flat:
                pause until "Done."
                $ assert count("uploads") >= 10000 and count("atlas_bytes") <= atlas, emaki.stats()
                # A sanitizer holds freed memory back.
                $ assert growth < 2 << 20 or "libasan" in open("/proc/self/maps").read(), growth
            ''')


class Prediction(PictureGame):
    STORY = '''
        default rich = False
        label start:
            pause
            call errand
            jump onward
        label passed_over:
            scene expression "white.png?never"
        label errand:
            scene red
            return
        label onward:
            if rich:
                scene green
            else:
                scene blue
            menu:
                "Stay":
                    scene white
                "Go":
                    scene expression im.flip("images/white.png", True)
            pause
        '''

    def test_it_looks_through_calls_jumps_and_every_branch(self):
        log = self.assert_passes(self.STORY + '''
        testcase ahead:
            pause until eval workers_reach("uploads", 5)
            assert eval (count("decodes"), count("ops_run"), count("uploads")) == (4, 1, 5)
            advance
            click "Go"
            assert eval count("decodes") == 4 and emaki.pixel(5, 5) == (255, 255, 255)
        ''')
        self.assertNotIn("waited", log)

    def test_it_finds_the_attributes_and_side_images_of_coming_lines(self):
        log = self.assert_passes('''
        image ann cross = "images/red.png"
        image ann asleep = "images/blue.png"
        image side ann cross = "images/green.png"
        define ann = Character("Ann", image="ann")
        label start:
            pause
            ann cross "Soon."
        testcase lines:
            pause until eval workers_reach("uploads", 2)
            pause 1
            assert eval count("decodes") == 2
            advance
        ''')
        self.assertNotIn("waited", log)

    def test_it_sees_a_speakers_attributes_and_a_transitions_mask(self):
        self.assert_passes('''
            define ann = Character("Ann", image="ann")
            image ann calm = "red.png"
            image ann happy = "green.png"
            image ann cross = "blue.png"
            label start:
                show ann calm
                pause
                ann happy "Hello."
                ann @ cross "Goodbye."
                with ImageDissolve("white.png", 1)
            testcase ahead:
                pause until eval workers_reach("uploads", 4)
                assert eval count("decodes") == 4
            ''')

    def test_it_looks_no_further_than_it_is_told(self):
        self.params(count_preload_commands=1)
        log = self.assert_passes(self.STORY + '''
        testcase near:
            pause until eval workers_reach("uploads", 1)
            pause 1
            assert eval count("decodes") == 1
            advance
            keysym "K_F3"
            assert "A frame waited for" and "blue.png" and "script.rpy:16"
        ''')
        self.assertEqual(log, "")

    def test_start_predict_pins_until_stop_predict(self):
        self.params(max_size_surfaces_cache=2.5, max_size_textures_cache=2.5, count_preload_commands=0)
        self.assert_passes('''
            init python:
                def survives_a_crowd(picture):
                    for n in range(4):
                        look_at("blue.png?%d" % n)
                    return not look_at(picture)
            label start:
                $ renpy.start_predict("images/r*.png")
                pause
                $ pinned = survives_a_crowd("images/red.png")
                $ renpy.stop_predict("images/r*.png")
                $ unpinned = survives_a_crowd("images/red.png")
                "[pinned] [unpinned]"
            testcase pins:
                pause until eval workers_reach("uploads", 1)
                advance
                pause until screen "say"
                assert "True False"
            ''')


class ChangingFiles(PictureGame):
    BOTH = '''
        screen both():
            $ path = "images/red.png"
            add im.crop(path, (0, 0, 160, 180))
            add im.crop(path + "?" + str(os.path.getmtime(path)), (0, 0, 160, 180)) xpos 160
        label start:
            call screen both
        '''

    def change_while_waiting(self, developer, plain_color):
        # A thread makes the change, since a `$` step would itself run the screens again.
        self.assert_passes(self.BOTH + f'''
        define config.developer = {developer}
        testcase follows:
            assert eval emaki.pixel(200, 9) == (255, 0, 0)
            $ __import__("threading").Timer(0.2, rewrite, ("images/red.png", "images/blue.png")).start()
            pause until eval comes_to_show(200, 9, (0, 0, 255))
            assert eval emaki.pixel(9, 9) == {plain_color}
        ''')

    def test_in_a_released_game_only_a_suffixed_key_follows_its_file(self):
        self.change_while_waiting(False, COLORS["red"])

    def test_in_developer_mode_a_plain_name_follows_too(self):
        self.change_while_waiting(True, COLORS["blue"])

    def test_a_bad_picture_is_a_placeholder_logged_once_until_its_file_is_mended(self):
        self.write("images/cut.png", (self.folder / "images/red.png").read_bytes()[:200])
        log = self.assert_passes('''
            label start:
                show expression im.flip("cut.png", True) at topleft
                pause
                scene expression "absent.png" at topleft
                pause
                scene expression "absent.png" at topleft
                pause
            testcase placeholders:
                assert "cut.png"
                $ rewrite("images/cut.png", "images/green.png")
                pause until eval comes_to_show(300, 170, (0, 255, 0))
                advance
                assert "absent.png"
                advance
                assert eval emaki.pixel(300, 170) != (0, 0, 0)
                $ rewrite("images/absent.png", "images/blue.png")
                pause until eval comes_to_show(300, 170, (0, 0, 255))
            ''')
        for name in ("cut.png", "absent.png"):
            self.assertEqual(log.count(f"cannot load the picture '{name}'"), 1, log)
