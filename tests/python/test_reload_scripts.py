"""Scripts that are edited while the game runs."""
from edited_game import EditedGame

TALK = '''
    default points = 0
    label start:
        $ points += 1
        "One."
        $ points += 1
        "Two."
        "Three."
        "End."
'''


class Dialogue(EditedGame):
    def test_the_line_on_screen_and_those_around_it_follow_with_no_init(self):
        self.follow(TALK, r'''
            advance
            $ edit('"Two."', '"Two, at [points]."')
            assert "Two, at 2."
            $ edit('    "Three."', '    "New."\n    "Three."')
            $ edit('"One."', '"Uno."')
            assert "Two, at 2."
            advance
            assert "New."
            assert eval ([entry.what for entry in _history_list][:2] == ["One.", "Two, at 2."])
            $ renpy.rollback(checkpoints=2)
            assert "Uno."
            assert eval (points == 1 and sys.init_runs == 1)
        ''')

    def test_a_deleted_line_gives_way_to_the_next_and_the_story_can_grow_at_its_end(self):
        self.follow(TALK, r'''
            advance
            $ edit('    "Two."\n', '')
            assert "Three."
            advance
            $ write("story.rpy", read("story.rpy") + b'    "More."\n')
            advance
            assert "More."
        ''')

    def test_menus_calls_and_jumps_lead_into_the_new_text(self):
        self.write("other.rpy", 'label other:\n    menu:\n        "Left":\n            "Went left."\n    return\n')
        self.follow('''
            label start:
                call other
                "Back."
        ''', r'''
            $ edit('    "Back."', '    jump added')
            $ write("added.rpy", 'label added:\n    "Added."\n')
            $ edit('"Left":\n', '"Port":\n            "First."\n', "other.rpy")
            click "Port"
            assert "First."
            advance until "Added."
        ''')

    def test_a_renamed_label_is_followed_and_a_deleted_one_is_refused_until_shift_r(self):
        self.follow('''
            label start:
                "Start."
                jump first
            label first:
                "In the first."
                "Still there."
        ''', r'''
            advance
            $ edit("first\nlabel first", "second\nlabel second")
            assert eval (not reloading.mistake())
            advance
            assert eval (renpy.has_label("second") and renpy.get_filename_line()[1] == 6)
            $ write("story.rpy", 'label start:\n    "Afresh."\n')
            assert "story.rpy:4:1: the story is under this line, which is gone"
            assert "Still there."
            keysym "shift_K_r"
            assert "Afresh."
            assert eval (not reloading.mistake())
        ''')

    def test_an_edited_python_block_starts_again_without_repeating_its_effects(self):
        self.follow('''
            default points = 0
            label start:
                "Before."
                python:
                    points += 1
                    narrator("Old [points].")
                "After."
        ''', '''
            advance
            $ edit("Old", "New")
            assert "New 1."
            advance
            assert "After."
        ''')

    def test_a_page_does_not_get_its_line_twice(self):
        self.follow('''
            define n = Character(None, kind=nvl)
            label start:
                n "One."
                n "Two."
        ''', '''
            advance
            $ edit("Two.", "Deux.")
            assert eval ([line[1] for line in nvl_list] == ["One.", "Deux."])
        ''')

    def test_a_translation_follows(self):
        self.write("tl/french/story.rpy", 'translate french hello:\n    "Salut."\n')
        self.follow('''
            define config.language = "french"
            label start:
                "Hello." id hello
                "Next."
        ''', '''
            $ edit("Salut", "Bonjour", "tl/french/story.rpy")
            assert "Bonjour."
            advance
            assert "Next."
        ''')


class Definitions(EditedGame):
    def test_defines_apply_with_those_that_depend_on_them_and_in_the_past_too(self):
        self.follow('''
            define first_name = "Ann"
            define who = Character(first_name + " Lee")
            default speaker = who
            label start:
                who "One."
                speaker "Two."
        ''', '''
            advance
            $ edit('"Ann"', '"Bea"')
            assert "Bea Lee"
            $ edit("label start", "default added = 7\\nlabel start")
            $ renpy.rollback()
            assert "One."
            assert "Bea Lee"
            assert eval (added == 7 and sys.init_runs == 1)
        ''')

    def test_a_style_loses_what_was_taken_out_of_it(self):
        story = '''
            style mark_frame:
                background "#f00"
                xsize 8
            style mark_text:
                size 10
            screen mark():
                frame style "mark_frame" ysize 8
                text "Words" style "mark_text" id "words" ypos 20
            label start:
                show screen mark
                "Line."
        '''
        steps = r'''
            assert eval (corner() == RED and emaki.pixel(100, 2) != RED)
            $ before = renpy.render(renpy.get_widget("mark", "words"), 320, 180, 0, 0).width
            $ edit('"#f00"\n    xsize 8', '"#00f"\n    xminimum 200')
            $ edit("size 10", "size 30")
            assert eval (emaki.pixel(100, 2) == BLUE and sys.init_runs == 1)
            assert eval (renpy.render(renpy.get_widget("mark", "words"), 320, 180, 0, 0).width > 2 * before)
        '''
        self.follow(story, steps)
        self.write("look.rpy", "init -2 python:\n    config.defer_styles = True\n")
        self.follow(story, steps)

    def test_images_and_transforms_on_screen_follow(self):
        self.follow('''
            image one = Solid("#f00", xysize=(8, 8))
            transform spot(y=0):
                pos (0, y)
            define place = Transform(pos=(0, 20))
            label start:
                show one at spot
                show one as two at place
                show one as three:
                    pos (0, 40)
                "Line."
        ''', '''
            $ edit("#f00", "#00f")
            assert eval (corner() == BLUE)
            $ edit("pos (0, y)", "pos (50, y)")
            assert eval (emaki.pixel(52, 2) == BLUE and corner() != BLUE)
            $ edit("y=0", "y=10")
            assert eval (emaki.pixel(52, 12) == BLUE)
            $ edit("(0, 20)", "(70, 20)")
            $ edit("(0, 40)", "(90, 40)")
            assert eval (emaki.pixel(72, 22) == emaki.pixel(92, 42) == BLUE and sys.init_runs == 1)
            $ renpy.save("slot")
            $ renpy.load("slot")
            assert eval (emaki.pixel(52, 12) == emaki.pixel(92, 42) == BLUE)
        ''')

    def test_an_open_screen_keeps_its_variables_and_its_scroll_position(self):
        self.follow('''
            default gold = 0
            init python:
                limit = 1
            screen row(number):
                text "Row [number]"
            screen shop():
                default tab = 0
                viewport id "list" ysize 60 mousewheel True:
                    vbox:
                        for number in range(30):
                            use row(number)
                textbutton "Buy [gold] [tab]" ypos 100 action [IncrementVariable("gold"), SetScreenVariable("tab", 5)]
            label start:
                call screen shop
        ''', '''
            click "Buy"
            scroll amount 3 pos (10, 10)
            $ place = renpy.get_widget("shop", "list").yadjustment.value
            assert eval (place > 0)
            $ edit("Buy", "Sell")
            assert "Sell 1 5"
            $ edit("Row [", "Item [")
            assert "Item"
            $ edit("limit = 1", "limit = 2")
            assert "Sell 1 5"
            assert eval (limit == 2 and renpy.get_widget("shop", "list").yadjustment.value == place)
        ''')

    def test_a_menu_stays_open_and_the_line_under_it_follows_when_it_closes(self):
        self.follow('''
            init python:
                title = "Old"
            screen own_menu():
                textbutton "[title] menu" action Return()
            label start:
                "One."
        ''', '''
            run ShowMenu("own_menu")
            $ edit('"One."', '"Uno."')
            $ edit('"Old"', '"New"')
            click "New menu"
            assert "Uno."
            assert eval (not _menu)
        ''')

    def test_pause_props_play_at_the_next_opening(self):
        self.follow('''
            init python:
                pause_screen.start_props["alpha"] = 0.5
            label start:
                "One."
        ''', '''
            keysym "K_ESCAPE"
            pause 1
            $ edit('["alpha"] = 0.5', '["rotate"] = 3')
            assert screen "pause"
            keysym "K_ESCAPE"
            pause 1
            keysym "K_ESCAPE"
            pause 1
            assert eval (pause_screen.cur_props["alpha"] == 1 and pause_screen.cur_props["rotate"] == 3)
        ''')


class InitCode(EditedGame):
    def test_a_retuning_that_is_taken_out_is_forgotten(self):
        self.follow('''
            init python:
                smooth_changes.retune("slide", dict(x=9), dict(x=9), 1, start_props=dict(x=5))
                def first_x():
                    props = {}
                    smooth_changes.start("slide", dict(x=1), dict(x=9), props, 1)
                    return props["x"]
            label start:
                pause
            ''', '''
            assert eval (first_x() == 5)
            $ edit("smooth_changes.retune", "pass  #")
            assert eval (first_x() == 1)
            ''')

    def test_state_takes_the_new_classes_and_can_still_be_rolled_back_and_saved(self):
        self.follow('''
            init python:
                import enum
                config.overlay_screens.append("hud")
                class Mood(enum.Enum):
                    CALM = 1
                class Bag:
                    def __init__(self):
                        self.items = {Mood.CALM: (Mood.CALM, 1)}
                        self.count = 0
                    def worth(self):
                        return self.count * 10
                doomed = 1
            screen hud():
                text "Worth [bag.worth()]"
            default bag = Bag()
            label start:
                "One."
                $ bag.count = 2
                $ unsavable = lambda: 4
                "Two."
        ''', r'''
            advance
            $ preferences.set_volume("music", 0.25)
            $ edit("* 10\n    doomed = 1", "* 100")
            assert "Worth 200"
            assert eval (type(bag) is Bag and bag.items[Mood.CALM][0] is Mood.CALM and unsavable() == 4)
            assert eval (config.overlay_screens.count("hud") == 1 and not hasattr(store, "doomed"))
            assert eval (preferences.get_volume("music") == 0.25 and sys.init_runs == 2)
            $ renpy.save("slot")
            $ renpy.load("slot")
            assert "Worth 200"
            $ renpy.rollback()
            assert "Worth 0"
            assert eval (Mood.CALM in bag.items and not hasattr(store, "doomed"))
        ''')

    def test_python_modules_and_script_modules_follow(self):
        self.write("rules.py", "def price():\n    return 1\n")
        self.write("extra.rpym", 'label extra:\n    "Old [rules.price()]."\n    "Next."\n')
        self.follow('''
            init python:
                import rules
                renpy.load_module("extra")
            label start:
                jump extra
        ''', '''
            $ edit("1", "2", "rules.py")
            assert "Old 2."
            $ edit("Old", "New", "extra.rpym")
            assert "New 2."
            $ edit("return", "return return", "rules.py")
            assert "rules.py"
            assert "New 2."
            $ edit("return return", "return", "rules.py")
            $ edit("label extra:", "label extra", "extra.rpym")
            assert "extra.rpym:1"
            assert "New 2."
            advance
            assert "Next."
        ''')

    def test_python_early_changes_the_language_of_other_files(self):
        self.write("early.rpy", '''
            python early:
                renpy.register_statement("shout", parse=lambda l: l.rest().upper(), execute=lambda x: narrator(x))
        ''')
        self.follow('''
            label start:
                shout One
                shout Two
        ''', '''
            $ edit("shout One", "shout Uno")
            assert "UNO"
            $ edit("upper", "lower", "early.rpy")
            advance
            assert "two"
            $ edit("shout", "yell", "early.rpy")
            assert eval ("story.rpy:2" in reloading.mistake())
            assert "two"
        ''')

    def test_keys_and_the_count_of_lines_follow(self):
        self.follow(TALK + """
    init python:
        config.keymap["dismiss"].append("K_x")
        """, r'''
            assert eval (renpy.count_dialogue_blocks() == 4)
            $ edit('"K_x"', '"K_y"')
            assert eval (config.keymap["dismiss"][-2:] == ["mouseup_1", "K_y"])
            $ edit('    "End."', '    "More."\n    "End."')
            assert eval (renpy.count_dialogue_blocks() == 5)
        ''')

    def test_shift_r_runs_init_again_but_not_for_a_player(self):
        self.follow(TALK, '''
            advance
            keysym "shift_K_r"
            assert "Two."
            assert eval (sys.init_runs == 2 and points == 2)
        ''')
        self.write("release.rpy", "define config.developer = False\n")
        self.follow(TALK, '''
            keysym "shift_K_r"
            $ edit("One", "Uno")
            assert "One."
            assert eval (sys.init_runs == 1)
        ''')

    def test_old_scripts_are_freed(self):
        filler = "".join(f'label more_{n}:\n    "{"Words " * 40}"\n' for n in range(1000))
        self.follow('''
init python:
    number = 0
transform spot(x=0):
    xpos x + 0
screen mark():
    text "Mark 0" at spot
label start:
    show screen mark
    "One."
    "Line 0"
''' + filler, '''
            advance
            python:
                def megabytes():
                    return int(read("/proc/self/statm").split()[1]) / 256
                def edit_often(first, last):
                    for turn in range(first, last):
                        for words in ("number = ", "x + ", "Mark ", "Line "):
                            edit(f"{words}{turn}", f"{words}{turn + 1}")
                            assert reloading.catch_up()
                edit_often(0, 5)
                before = megabytes()
                edit_often(5, 30)
                # A sanitizer holds freed memory back.
                assert megabytes() < before + 12 or b"libasan" in read("/proc/self/maps"), (before, megabytes())
            assert "Mark 30"
            assert "Line 30"
        ''')


class Mistakes(EditedGame):
    STORY = '''
        init python:
            class Bag:
                size = 1
        define price = 3
        default bag = Bag()
        screen mark():
            text "Price [price]"
        label start:
            show screen mark
            "One."
            $ bag.size += 1
            "Two [bag.size]."
        define max = Character("Max")
    '''

    def refuses(self, old, new, message):
        errors = self.follow(self.STORY, f'''
            $ edit({old!r}, {new!r})
            assert {message!r}
            assert "^"
            assert "Price 3"
            advance
            assert "Two 2."
            assert screen "_reload_notice"
            $ edit({new!r}, {old!r})
            assert not screen "_reload_notice"
            $ edit("price = 3", "price = 4")
            assert "Price 4"
            assert eval (type(bag) is Bag and bag.size == 2)
        ''')
        self.assertIn(message, errors)

    def test_a_line_that_does_not_parse(self):
        self.refuses('"One."', '"One." oops(', "story.rpy:10:")

    def test_python_that_the_story_has_yet_to_reach(self):
        self.refuses("size += 1", "size += * 1", "story.rpy:11:")

    def test_init_code_that_fails(self):
        self.refuses("class Bag:", "class Bag(Missing):", "story.rpy:2:")

    def test_a_define_that_fails(self):
        self.refuses("price = 3", "price = 3 + missing", "story.rpy:4:")

    def test_a_screen_that_fails_as_it_runs(self):
        self.refuses('"Price [price]"', '"Price [price]" xpos missing', "story.rpy:7:")

    def test_a_label_that_another_file_has(self):
        self.write("other.rpy", "label taken:\n    return\n")
        self.refuses("label start:", "label taken:\n    pass\nlabel start:", "already defined")

    def test_a_later_error_names_the_line_where_the_code_stands_now(self):
        self.write("story.rpy", 'init python:\n    def fail():\n        return 1 / 0\nlabel start:\n    "One."\n')
        self.assert_fails(r'''
            testcase moved:
                $ text = open("story.rpy").read()
                $ open("story.rpy", "w").write("# One\n# Two\n" + text)
                $ fail()
        ''', "story.rpy:5:", "return 1 / 0")
