"""`emaki lsp`: renames where the name is put together, or where scopes decide what it means."""
import re

from editing import EditorTest
from language_client import ASKS, Refusal, carry_out


class CaseTest(EditorTest):
    """Each case is a game. Its name is renamed at the first <name>, and must change at each. <?name> is asked about."""

    def setUp(self):
        super().setUp()
        self.start(ASKS)
        self.count = 0

    def attempt(self, files, new):
        self.count += 1
        files = {"script.rpy": files} if isinstance(files, str) else files
        place = None
        for name, text in files.items():
            bare = re.sub(r"<\??(\w+)>", r"\1", text)
            self.write(f"{self.count}/game/{name}", bare.encode())
            if not place and "<" in text:
                before = text.partition("<")[0].split("\n")
                place = self.folder / f"{self.count}/game/{name}", (len(before) - 1, len(before[-1]))
        return files, self.client.ask("rename", *place, newName=new)

    def assert_renamed(self, *cases, new="fresh"):
        for case in cases:
            with self.subTest(case):
                files, edit = self.attempt(case, new)
                asked = [each for change in edit["documentChanges"] for each in change.get("edits", ())
                         if "annotationId" in each]
                carry_out(edit)
                for name, text in files.items():
                    self.assertEqual(self.text(f"{self.count}/game/{name}"), re.sub(r"<\??\w+>", new, text))
                self.assertEqual(len(asked), "".join(files.values()).count("<?"))

    def assert_refused(self, reason, *cases, new="fresh"):
        for case in cases:
            with self.subTest(case), self.assertRaisesRegex(Refusal, reason):
                self.attempt(case, new)

    def test_a_name_that_is_put_together_is_refused(self):
        day = "label <day1>:\n    "
        self.assert_refused(
            "may put this name together",
            day + 'jump expression f"day{n}"', day + 'jump expression "day" + str(n)',
            day + '$ renpy.jump("day%d" % n)',
            day + '$ next = "day{}".format(n)\n    call expression next', day + '"{a=jump:day[n]}Go{/a}"',
            'label <ending_good>:\n    $ stem = "ending_"\n    jump expression stem + mood',
            'screen <map_a>():\n    button action Show("map_" + part)',
            'style <tab_on> is text\nscreen s():\n    text "a" style "tab_" + state',
            'default persistent.<end1> = 0\nlabel a:\n    $ setattr(persistent, "end%d" % n, 1)',
            'default <points_ann> = 0\nlabel a:\n    $ getattr(store, f"points_{who}")',
            'image bg <day1> = Null()\nimage sky = "bg day[n]"', 'image bg <2> = Null()\nimage sky = "bg [n]"',
            {"script.rpy": 'scene <bg> day\nimage sky = "images/BG [time].png"', "images/bg day.png": ""},
            {"script.rpy": 'show <door_idle>\nscreen s():\n    imagebutton auto "door_%s.png"',
             "images/door_idle.png": ""})

    def test_other_strings_that_are_put_together_do_not_stop_it(self):
        self.assert_renamed(
            'label <day1>:\n    $ title = "day" + str(n)',
            'label <day1>:\n    $ renpy.notify("day%d" % n)\n    scene expression "day[n]"\n    jump expression next',
            'label <act_one>:\n    if next.startswith("act_"):\n        jump expression next',
            'screen <day_summary>():\n    button action Jump("day" + n)')

    def test_a_whole_word_of_such_a_name_is_renamed(self):
        self.assert_renamed(
            'image <bg> day = Null()\nscene expression "<bg> " + t\n$ renpy.show(f"<bg> {t}")\n$ next = "<?bg> %s" % t',
            'image ann <happy> wet = Null()\nshow expression "ann <happy> " + how',
            'image bg <day> = Null()\ndefault time = "<?day>"\nimage sky = "bg [time]"',
            'label <shop>:\n    jump expression "<?shop>." + part\nlabel .door:\n    pass')

    def test_a_key_is_not_the_value(self):
        self.assert_renamed(
            'image <door> = Null()\nscreen s():\n    add "<door>" if x == "<?door>" else icons["<?door>"]')

    def test_a_local_label_in_a_string(self):
        self.assert_renamed('label a:\nlabel .<end>:\n    jump expression ".<end>"\n    $ renpy.jump(".<end>")',
                            'label a:\nlabel .<end>:\n    jump expression ".<?end>"\nlabel b:\nlabel .end:\n    pass')

    def test_a_label_that_is_reached_by_a_value(self):
        self.assert_renamed('label <shop>:\n    $ go = renpy.curry(renpy.jump)("<?shop>")',
                            'label <shop>:\n    pass\ndefine config.load_failed_label = "<?shop>"',
                            'label <shop>:\n    $ next = "<?shop>"\n    $ Jump(label=next)')

    def test_variables_in_strings(self):
        self.assert_renamed(
            'default <gold> = 1\n"%(<gold>)d, 100%%(gold) %"',
            'default <who> = "Ann"\ndefine a = Character("<who>", dynamic=True)\ndefine b = Character("who")',
            'default <gold> = 1\n$ x = ("a " \'[<gold>]\'  # "[gold]"\n    "[<gold>]", f"{x} [<gold>]")',
            'default <gold> = 1\n$ SetVariable(name="<gold>", value=1)')

    def test_a_screen_with_a_local_of_the_same_name(self):
        self.assert_renamed(
            'default <tab> = 1\nscreen s(tab=<tab>):\n    button action SetVariable("<tab>", tab)',
            'default <tab> = 1\nscreen s(tab):\n    button action SetField(store, "<tab>", tab)',
            'default <tab> = 1\nscreen s():\n    python:\n        global <tab>\n        <tab> = 2\n    text <tab>',
            'default <tab> = 1\nscreen s():\n    default tab = <tab>\n    text "[tab]"',
            'default <tab> = 1\nscreen s():\n    button action SetScreenVariable("tab", 2)',
            'screen s():\n    default <tab> = 1\n    button action SetScreenVariable("<tab>", 2)\n    use o\n'
            'screen o():\n    button action SetScreenVariable("<?tab>", 3)')

    def test_a_screen_with_no_parameter_list_shares_its_users_locals(self):
        screens = ("screen s():\n    default {} = 1\n    use between\nscreen between:\n    use o\n"
                   "screen o{}:\n    text '[{}]'")
        self.assert_refused("through `use`", "default <tab> = 1\n" + screens.format("tab", "", "tab"),
                            "default tab = 1\n" + screens.format("<tab>", "", "tab"))
        self.assert_refused("is in use", "default <tab> = 1\n" + screens.format("fresh", "", "tab"),
                            "default fresh = 1\n" + screens.format("<tab>", "", "fresh"))
        self.assert_renamed("default <tab> = 1\n" + screens.format("tab", "()", "<tab>"))

    def test_only_a_local_in_the_same_function_is_in_the_way(self):
        self.assert_renamed("init python:\n    def f():\n        <a> = 1\n    def g(fresh):\n        pass",
                            "default <gold> = 1\ninit python:\n    x = <gold>\n    def g(fresh):\n        pass")
        self.assert_refused("is in use",
                            "init python:\n    def f():\n        <a> = 1\n        def g(fresh):\n            return a",
                            "init python hide:\n    <a> = 1\n    fresh = 2", "default <a> = 1\n$ [a for fresh in ()]")

    def test_a_class_may_copy_a_variable_under_its_name(self):
        self.assert_renamed(
            "default <gold> = 1\ninit python:\n    class A:\n        gold = <gold>\n        more = gold + 1")

    def test_another_store_that_has_the_new_name(self):
        self.assert_refused("would mean", 'define <ann> = Character()\ndefine character.fresh = Character()\nann "Hi."',
                            "default shop.<stock> = 1\ndefault fresh = 1\ninit python in shop:\n    stock += fresh",
                            {"script.rpy": 'define <song> = "a.ogg"\nplay music song', "audio/fresh.ogg": ""})

    def test_imports(self):
        module = {"till.py": "def <pay>():\n    pass\n"}
        self.assert_renamed(
            module | {"script.rpy": "init python:\n    from till import *\n$ <pay>()"},
            module | {"script.rpy": "init python:\n    import till as t\n$ t.<pay>()"},
            module | {"script.rpy": "init python:\n    def f():\n        import till\n        till.<pay>()"},
            {"script.rpy": "default <gold> = 1", "till.py": "import renpy.store as s\ndef f():\n    s.<gold> += 1\n"},
            "default shop.<stock> = 1\ninit python:\n    from store import shop as s\n$ s.<stock> = 2")

    def test_keywords(self):
        self.assert_renamed(
            "init python:\n    def pause(<hard>):\n        renpy.pause(hard=<hard>)\n    pause(<hard>=1)",
            "init python:\n    class A:\n        def __init__(self, <hp>): pass\n    class B(A):\n"
            "        def f(self): super().__init__(<?hp>=1)\n    def heal(hp): pass\n"
            "    B(<?hp>=2), A(<hp>=1), heal(hp=1), dict(hp=1)")

    def test_a_global_does_not_take_the_name_of_an_attribute_beside_it(self):
        self.assert_refused("is in use", "define <gold> = 2\ninit python:\n    class A:\n        fresh = 3\n"
                                         "        total = fresh * <gold>")

    def test_styles_that_are_tied_by_their_names(self):
        self.assert_refused("is tied to", 'style <note> is text\nscreen s():\n    text "a" style "big_note"',
                            "style <big> is button\nstyle fresh_text is text")
        self.assert_refused("style_prefix", 'style <big> is text\nscreen s():\n    style_prefix "pane"',
                            new="pane_text")
