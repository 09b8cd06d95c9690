default typed = ""
define player = Character("[typed]")
define dynamic_player = DynamicCharacter("typed")

screen input(prompt):
    input id "input"

screen shown(what):
    text what id "text"

screen tipped():
    button style "tile_button" action NullAction() tooltip typed
    text (GetTooltip() or "") id "direct" ypos 50
    text "[GetTooltip()]" id "filled" ypos 70
    add Text(f"<{typed}>") ypos 90

label typing:
    $ typed = renpy.input("Name?", exclude="").strip()
    player "I am [typed], [typed!q], [typed!u] and [player]."
    dynamic_player "Again."
    $ renpy.say(typed, f"Hello {typed}")
    jump start

init python:
    def typed_forms():
        return [typed, "<" + typed + ">", f"<{typed}>", "<%s>" % typed, "<%s>%s" % (typed, ""), "<{}>".format(typed),
                f"<{typed}>".lower(), str(typed), typed.split()[0], ("<" + typed).strip(), f"{player}", "[typed!i]",
                f"{_history_list[0].who}", renpy.substitute(f"{typed} [number]"), [typed, "!"],
                renpy.filter_text_tags(f"{typed}{{i}}", allow=[]), " ".join(["Sir", typed]), "".join([typed]),
                "".join(letter for letter in typed if letter != " ")]

    def shows_as_typed(form):
        renpy.show_screen("shown", form)
        renpy.render(widget("shown", "text"), 320, 180, 0, 0)
        return "{b}[x]" in widget("shown", "text").shown_text

testcase typed_text_stays_text:
    run Jump("typing")
    type "{b}[x]"
    keysym "K_RETURN"
    assert "I am {b}[x], {b}[x], {B}[X] and {b}[x]."
    assert eval widget("say", "who").shown_text == "{b}[x]" == typed
    advance
    assert eval widget("say", "who").shown_text == "{b}[x]"
    advance
    assert "Hello {b}[x]"
    advance
    $ assert not [form for form in typed_forms() if not shows_as_typed(form)]
    assert eval " ".join(["Sir", typed]) == "Sir {b}[x]" and type(" ".join(typed[1:2])) is str
    run [Hide("shown"), Show("tipped")]
    move pos (10, 10)
    assert "<{b}[x]>"
    assert eval widget("tipped", "direct").shown_text == widget("tipped", "filled").shown_text == "{b}[x]"

label percents:
    "5% off, 6%% off, 7\% off, 100%"
    $ coins = 3
    "%(coins)02d coins, 5% off, %%(coins)d, %(nothing)s"

testcase a_percent_sign_is_text:
    run Jump("percents")
    assert "5% off, 6% off, 7% off, 100%"
    advance
    assert "03 coins, 5% off, %(coins)d, %(nothing)s"

testcase interpolation:
    $ word, share, inner = "hELLO", 0.456, "[word]"
    assert eval renpy.substitute("[word!l!c] [word!u] [share:.1f] [share * 2:.0%] [word!r:>8]|") == "Hello HELLO 0.5 91%  'hELLO'|"
    assert eval renpy.substitute("[inner] [inner!i] [[x] [shelf['word']] [shelf[word]]", {"word": "size"}) == "[word] size [x] a 1"
    assert eval renpy.transform_text("{b}a{/b} [b[0]] [[c", str.upper) == "{b}A{/b} [b[0]] [[C"

screen outlined():
    add Solid("#fff")
    text "mmm" size 60 pos (20, 20) color "#0000" kerning -8 outlines [(10, "#00000080", 0, 0)]

testcase a_translucent_outline_is_even:
    run Show("outlined")
    $ levels = emaki.frame()[2][::4]
    assert eval 126 <= min(levels) <= 128 and levels.count(min(levels)) > 4000

init python:
    config.custom_text_tags["shout"] = lambda tag, argument, contents: [
        (kind, text.upper() if kind == renpy.TEXT_TEXT else text) for kind, text in contents]
    config.self_closing_custom_text_tags["dot"] = lambda tag, argument: [(renpy.TEXT_DISPLAYABLE, block(RED, 30, 5))]
    config.hyperlink_handlers["note"] = lambda value: notes.append(value)

testcase custom_tags_and_links:
    run Return()
    assert eval size_of(Text("{shout}ab{/shout}")) == size_of(Text("AB")) != size_of(Text("ab"))
    assert eval size_of(Text("a{dot}"))[0] == size_of(Text("a"))[0] + 30
    assert eval size_of(Text([(renpy.TEXT_TAG, "b"), (renpy.TEXT_TEXT, "{[")], tokenized=True)) == size_of(Text("{b}{{[["))
    assert eval size_of(Text("{a=x}Link{/a}", size=40)) == size_of(Text("Link", size=40))
    run Show("shown", None, "{a=note:moss}Moss{/a}")
    click "Moss"
    assert eval notes[-1] == "moss"

init python:
    config.font_name_map["short"] = "DejaVuSans-Bold.ttf"

screen on_baseline():
    text "H" size 60 pos (10, 100) yanchor renpy.BASELINE

testcase font_names_and_the_baseline:
    assert eval size_of(Text("{font=short}Wide words{/font}")) == size_of(Text("{b}Wide words{/b}")) != size_of(Text("Wide words"))
    run Show("on_baseline")
    assert eval emaki.pixel(18, 99) == (255, 255, 255) and emaki.pixel(18, 100) == BLACK

init python:
    def inked():
        """The size of the frame, and how bright each of its lit pixels is."""
        width, height, pixels = emaki.frame()
        return width, {at: level for at, level in enumerate(pixels[::4]) if level}

screen top_say(who, what):
    text what id "what"

define top = Character(None, screen="top_say")

label extended(size):
    $ renpy.set_physical_size(size)
    top "Wavy AVA letters, which run on to a second line of the box, off"
    extend " and then some more of them, for long enough to fill a third."
    return

testcase letters_stay_put_when_extend_adds_more:
    run Call("extended", (437, 246))
    $ width, before = inked()
    advance
    assert "a third"
    assert eval width == 437 and len(before) > 500 and before.items() < inked()[1].items()
    advance
    run Call("extended", (320, 180))
    $ width, before = inked()
    advance
    assert eval width == 320 and before.items() < inked()[1].items()

image banner = ParameterizedText(xpos=200, ypos=100)

label shows_a_call:
    show banner chr(81) at Transform()
    "Done."

testcase shown_text_may_be_a_call:
    run Jump("shows_a_call")
    assert "Q"
    assert eval renpy.get_image_bounds("banner")[:2] == (200, 100)
