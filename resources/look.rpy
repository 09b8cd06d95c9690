# The look of the engine's own screens. It is set late, when the game's size is known.
init offset = 1600

init python in _look:
    ink = "#f2f4f8"
    faint = "#a3aec2"
    accent = "#ffc86b"
    night = "#0b1220"

    def u(length):
        """A length on a canvas of 1280x720, fitted to the game's."""
        return max(1, round(length * min(config.screen_width / 1280, config.screen_height / 720)))

    def plate(color, radius=12):
        side = 2 * u(radius) + 4
        return Frame(im.round_rect(color, side, side, u(radius)), u(radius), u(radius))

    def shade(color):
        """From nothing on the right to `color` on the left."""
        red, green, blue, alpha = Color(color)
        steps = [im.rect((red, green, blue, round(alpha * (1 - x / 63) ** 1.6)), 1, 1) for x in range(64)]
        return Frame(im.composite((64, 1), *[part for x, step in enumerate(steps) for part in ((x, 0), step)]), 0, 0)

style emaki_text is default:
    font "Lato-Regular.ttf"
    size _look.u(26)
    color _look.ink
    layout "greedy"

style emaki_name is emaki_text:
    font "Lato-Bold.ttf"
    color _look.accent

style emaki_title is emaki_text:
    font "Lato-Light.ttf"
    size _look.u(60)

style emaki_note is emaki_text:
    size _look.u(17)
    color _look.faint

style emaki_frame is default:
    background _look.plate(_look.night + "f2", 16)
    padding (_look.u(40), _look.u(30))

style emaki_window is default:
    background _look.plate(_look.night + "dc", 16)
    xalign 0.5
    yalign 1.0
    yoffset -_look.u(18)
    xsize _look.u(1120)
    yminimum _look.u(164)
    padding (_look.u(38), _look.u(18))

style emaki_line is emaki_text:
    line_spacing _look.u(4)

style emaki_page is emaki_frame:
    margin (_look.u(80), _look.u(24))
    xfill True
    yfill True

style emaki_bubble is default:
    background _look.plate(_look.ink, 24)
    padding (_look.u(24), _look.u(10))

style emaki_bubble_text is emaki_text:
    color _look.night
    xalign 0.5
    textalign 0.5

style emaki_bubble_name is emaki_bubble_text:
    font "Lato-Bold.ttf"

style emaki_button is default:
    padding (_look.u(22), _look.u(10))
    hover_background _look.plate("#ffffff22", 10)

style emaki_button_text is emaki_text:
    size _look.u(28)
    hover_color _look.accent
    insensitive_color _look.faint

style emaki_choice is default:
    xsize _look.u(720)
    padding (_look.u(28), _look.u(15))
    background _look.plate(_look.night + "e4")
    hover_background _look.plate(_look.accent)

style emaki_choice_text is emaki_text:
    xalign 0.5
    textalign 0.5
    hover_color _look.night
    insensitive_color _look.faint

style emaki_quick is default:
    padding (_look.u(10), _look.u(4))
    keyboard_focus False

style emaki_quick_text is emaki_note:
    hover_color _look.accent

style emaki_bar is default:
    ysize _look.u(14)
    left_bar _look.plate(_look.accent, 6)
    right_bar _look.plate("#ffffff30", 6)

style emaki_vbar is default:
    xsize _look.u(14)
    bottom_bar _look.plate(_look.accent, 6)
    top_bar _look.plate("#ffffff30", 6)

style emaki_scrollbar is default:
    ysize _look.u(8)
    base_bar _look.plate("#ffffff14", 4)
    thumb _look.plate("#ffffff60", 4)
    hover_thumb _look.plate(_look.accent, 4)
    unscrollable "hide"

style emaki_vscrollbar is emaki_scrollbar:
    xsize _look.u(8)
    ysize None
    bar_vertical True
    bar_invert True

style emaki_link is emaki_text:
    color _look.accent
    hover_underline True

# A game that brings no look of its own gets this one in its own screens too, under whatever it has set.
init python hide:
    looks = dict(frame="frame", button="button", button_text="button_text", label_text="name", input="name", bar="bar",
                 slider="bar", vbar="vbar", vslider="vbar", scrollbar="scrollbar", vscrollbar="vscrollbar",
                 hyperlink_text="link", text="text", say_label="name", say_dialogue="text", say_thought="text")
    own_type = (style.default.font, style.default.size, style.default.color) != ("DejaVuSans.ttf", 22, Color("#fff"))
    for name, look in looks.items():
        is_type = look in ("text", "name", "link", "button_text")
        if not config.brings_own_look and not (is_type and own_type) and getattr(style, name).parent == ("default",):
            getattr(style, name).set_parent("emaki_" + look)
