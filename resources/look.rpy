# The look of the engine's own screens. It is set late, when the game's size and colours are known.
init offset = 1600

init python:
    _look.settle()

# Text

style emaki_text is default:
    font _look.font
    size _look.u(26)
    color _look.ink
    layout "greedy"

style emaki_line is emaki_text:
    size _look.text_size
    line_spacing _look.u(4)

style emaki_name is emaki_text:
    font _look.bold_font
    size _look.text_size
    color _look.accent

style emaki_title is emaki_text:
    font _look.title_font
    size _look.u(60)

style emaki_heading is emaki_title:
    size _look.u(40)

style emaki_note is emaki_text:
    size _look.u(18)
    color _look.faint

style emaki_link is emaki_line:
    color _look.accent
    hover_underline True

# Panels

style emaki_frame is default:
    background _look.plate(_look.veil(_look.night, 0.95), 16)
    padding (_look.u(40), _look.u(30))

style emaki_dialog is emaki_frame:
    background _look.rimmed(_look.Color(_look.night).interpolate(_look.ink, 0.22), 0.15, 16, 1)
    align (0.5, 0.5)

# Two things, at the two ends of a line.
style emaki_ends is hbox:
    xfill True
    box_justify "all"

style emaki_toast is default:
    background _look.plate(_look.veil(_look.night, 0.95), 16)
    margin (_look.u(20), _look.u(20))
    padding (_look.u(22), _look.u(12))

style emaki_toast_text is emaki_text:
    size _look.u(20)

style emaki_window is default:
    background _look.plate(_look.veil(_look.night, 0.88), 16)
    xalign 0.5
    yalign 1.0
    yoffset -_look.u(18)
    xsize _look.across(1120)
    yminimum _look.u(230 if _look.is_narrow else 172)
    padding (_look.u(38), _look.u(18), _look.u(38), _look.u(42))

style emaki_page is emaki_window:
    background _look.plate(_look.veil(_look.night, 0.93), 16)
    ysize _look.height - _look.u(36)
    top_padding _look.u(36)

style emaki_bubble is default:
    background _look.bubble()
    padding (_look.u(24), _look.u(10))

style emaki_bubble_text is emaki_line:
    color _look.night
    line_spacing 0
    xalign 0.5
    textalign 0.5

style emaki_bubble_name is emaki_bubble_text:
    font _look.bold_font

# Buttons. What has the focus always has a rim, so that it does not show by colour alone.

style emaki_button is default:
    padding (_look.u(22), _look.u(10))
    hover_background _look.rimmed(_look.accent, 0.14)

style emaki_button_text is emaki_text:
    size _look.u(26)
    hover_color _look.accent
    selected_color _look.accent
    insensitive_color _look.veil(_look.faint, 0.55)

style emaki_pill is emaki_button:
    padding (_look.u(16), _look.u(7))
    selected_idle_background _look.plate(_look.veil(_look.ink, 0.12))

style emaki_pill_text is emaki_button_text:
    size _look.u(20)
    idle_color _look.faint
    selected_idle_color _look.ink
    xalign 0.5

style emaki_answer is emaki_button:
    xminimum _look.u(150)
    idle_background _look.plate(_look.veil(_look.ink, 0.08))

style emaki_answer_text is emaki_button_text:
    size _look.u(22)
    xalign 0.5

style emaki_tab is emaki_button:
    padding (_look.u(16), _look.u(8))
    selected_idle_background _look.Solid(_look.accent, ysize=_look.u(3), xsize=_look.u(40), align=(0.5, 1.0))

style emaki_tab_text is emaki_button_text:
    size _look.u(25 if _look.is_narrow else 30)
    idle_color _look.faint
    selected_idle_color _look.ink

style emaki_row is emaki_button:
    xfill True
    padding (_look.u(22), _look.u(14))
    background _look.plate(_look.veil(_look.ink, 0.055))
    hover_background _look.rimmed(_look.accent, 0.14)

style emaki_row_text is emaki_text:
    size _look.u(22)
    yalign 0.5

style emaki_slot is emaki_row:
    xfill False
    padding (_look.u(10), _look.u(10), _look.u(10), _look.u(8))

style emaki_choice is default:
    xsize _builtins.min(_look.u(720), _look.width - _look.u(80))
    padding (_look.u(28), _look.u(15))
    background _look.plate(_look.veil(_look.night, 0.9))
    hover_background _look.rimmed(_look.accent, 0.14)

style emaki_choice_text is emaki_text:
    size _look.text_size
    xalign 0.5
    textalign 0.5
    hover_color _look.accent
    insensitive_color _look.faint

style emaki_quick_menu is hbox:
    anchor (1.0, 1.0)
    pos ((_look.width + _look.across(1120)) // 2 - _look.u(16), _look.height - _look.u(24))

style emaki_quick is default:
    padding (_look.u(10), _look.u(4))
    keyboard_focus False

style emaki_quick_text is emaki_note:
    size _look.u(17)
    hover_color _look.ink
    selected_color _look.accent
    insensitive_color _look.veil(_look.faint, 0.45)

# Bars

style emaki_bar is default:
    ysize _look.u(14)
    left_bar _look.plate(_look.accent, 6)
    right_bar _look.plate(_look.veil(_look.ink, 0.2), 6)

style emaki_vbar is default:
    xsize _look.u(14)
    bottom_bar _look.plate(_look.accent, 6)
    top_bar _look.plate(_look.veil(_look.ink, 0.2), 6)

style emaki_slider is default:
    ysize _look.u(22)
    yalign 0.5
    left_bar _look.track(_look.accent)
    right_bar _look.track(_look.veil(_look.ink, 0.22))
    thumb im.circle(_look.ink, _look.u(22))
    hover_thumb im.circle(_look.accent, _look.u(22))
    thumb_offset _look.u(11)
    left_gutter _look.u(11)
    right_gutter _look.u(11)
    keyboard_focus False

style emaki_scrollbar is default:
    ysize _look.u(8)
    base_bar _look.plate(_look.veil(_look.ink, 0.08), 4)
    thumb _look.plate(_look.veil(_look.ink, 0.4), 4)
    hover_thumb _look.plate(_look.accent, 4)
    unscrollable "hide"

style emaki_vscrollbar is emaki_scrollbar:
    xsize _look.u(8)
    ysize None
    bar_vertical True
    bar_invert True

# A game that brings no look of its own gets this one in its own screens too, under whatever it has set.
init python hide:
    looks = _builtins.dict(frame="frame", button="button", button_text="button_text", label_text="name",
                           input="name", bar="bar", slider="bar", vbar="vbar", vslider="vbar",
                           scrollbar="scrollbar", vscrollbar="vscrollbar", hyperlink_text="link", text="text",
                           say_label="name", say_dialogue="text", say_thought="text")
    own_type = (style.default.font, style.default.size, style.default.color) != ("DejaVuSans.ttf", 22, _look.Color("#fff"))
    for name, look in looks.items():
        is_type = look in ("text", "name", "link", "button_text")
        if (not config.brings_own_look and not (is_type and own_type)
                and _builtins.getattr(style, name).parent == ("default",)):
            _builtins.getattr(style, name).set_parent("emaki_" + look)
    if not config.brings_own_look and style.hyperlink_text.parent == ("default",):
        style.hyperlink_text.set_parent("_plain_link")
