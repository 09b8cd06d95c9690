# The look of the engine's own screens. docs/interface.md says how a game changes it.
#
# A style whose name starts with `emaki_` is worked out again for each language, and lies under all that a game sets.
# `_look` is `emaki.look`, and `_skin` gives the properties that come from the game's art and `gui` variables.
init offset = -1000

# Text

style emaki_text is default:
    font _look.interface_text_font
    size _look.menu_size(26)
    color _look.interface_text_color
    layout "greedy"
    properties _skin.text("interface")

style emaki_line is emaki_text:
    font _look.text_font
    size _look.text_size
    color _look.text_color
    line_spacing _look.px(4)
    properties _skin.text(None)

style emaki_name is emaki_text:
    font _look.name_text_font
    size _look.text_size
    color _look.accent_color
    properties _skin.text("name")

style emaki_title is emaki_text:
    font _look.title_text_font
    size _look.menu_size(60)

style emaki_heading is emaki_title:
    size _look.menu_size(40)
    properties _skin.text("label")

style emaki_note is emaki_text:
    size _look.menu_size(18)
    color _look.idle_color

style emaki_link is emaki_line:
    color _look.accent_color
    hover_underline True
    properties _skin.text("hyperlink")

# Panels

style emaki_frame is default:
    background _look.rounded(_look.panel(0.95), 16)
    padding (_look.px(40), _look.px(30))
    properties _skin.box("frame", "frame")

style emaki_dialog is emaki_frame:
    background _look.shapes.dialog()
    align (0.5, 0.5)
    xmaximum _look.fit(820)
    properties _skin.box("confirm_frame", "confirm_frame", "frame")

style emaki_dialog_text is emaki_text:
    xalign 0.5
    textalign 0.5
    line_spacing _look.px(4)

# What lies between the game and a dialog.
style emaki_dimmer is default:
    background "#000000a0"
    properties _skin.overlay("confirm")

# Two things, at the two ends of a line.
style emaki_ends is hbox:
    xfill True
    box_justify "all"

style emaki_toast is default:
    background _look.rounded(_look.panel(0.95), 16)
    margin (_look.px(20), _look.px(20))
    padding (_look.px(22), _look.px(12))

style emaki_toast_text is emaki_text:
    size _look.menu_size(20)
    properties _skin.text("notify")

style emaki_notify is emaki_toast:
    properties _skin.box("notify_frame", "notify") | _skin.optional(ypos="notify_ypos")

style emaki_notify_text is emaki_toast_text

style emaki_skip is emaki_toast:
    xalign 1.0
    properties _skin.box("skip_frame", "skip") | _skin.optional(ypos="skip_ypos")

style emaki_skip_text is emaki_toast_text

# Dialogue

style emaki_window is default:
    background _look.rounded(_look.panel(0.88), 16)
    xalign 0.5
    yalign 1.0
    yoffset -_look.px(18)
    yminimum (_look.room_below() - _look.px(36) if _look.room_below() else _look.px(230 if _look.is_narrow() else 172))
    padding (_look.px(24 if _look.room_below() else 38), _look.px(18), _look.px(24 if _look.room_below() else 38),
             _look.px(58 if _look.is_small() else 42))
    properties _skin.textbox()

# Holds the name and the line.
style emaki_speech is vbox:
    spacing _look.px(6)
    box_layout ("fixed" if _skin.places_text() else "vertical")
    yfit True

style emaki_namebox is default:
    properties _skin.namebox()

style emaki_dialogue is emaki_line:
    properties _skin.dialogue()

# The text box, with room for what is typed.
style emaki_input_window is emaki_window:
    ymaximum 1.0
    padding _skin.input_padding()

style emaki_prompt is emaki_line

style emaki_input is emaki_name:
    properties _skin.text("input")

style emaki_page is default:
    background _look.rounded(_look.panel(0.93), 16)
    align (0.5, 0.5)
    xsize _look.fit(1120)
    ysize _look.height() - _look.px(36)
    padding (_look.px(38), _look.px(36), _look.px(38), _look.px(58 if _look.is_small() else 42))
    properties _skin.box("nvl", "nvl")

style emaki_bubble is default:
    background _look.shapes.bubble()
    padding (_look.px(24), _look.px(10))

style emaki_bubble_text is emaki_line:
    color _look.panel_color
    line_spacing 0
    xalign 0.5
    textalign 0.5

style emaki_bubble_name is emaki_bubble_text:
    font _look.name_text_font

# Menus

style emaki_main_menu is default:
    properties _skin.overlay("main_menu")

style emaki_main_menu_box is vbox:
    xpos _look.navigation_xpos
    yalign (0.7 if _look.room_below() else 0.82 if _look.is_narrow() else 0.5)
    xmaximum (0.8 if _look.is_narrow() else 0.5)

style emaki_game_title is emaki_title:
    xoffset _look.px(20)
    properties _skin.text("title")

style emaki_version is emaki_note:
    align (1.0, 1.0)
    offset (-_look.px(24), -_look.px(18))
    properties _skin.text("version")

style emaki_game_menu is default:
    background (None if _look.background("game_menu") else _look.panel(0.96))
    xfill True
    yfill True
    properties _skin.overlay("game_menu")

style emaki_pause is default:
    background _look.panel(0.9)
    xfill True
    yfill True
    properties _skin.overlay("pause")

style emaki_history is default:
    background _look.panel(0.97)
    padding (_look.px(40), _look.px(30))
    xsize (1.0 if _look.room_below() else 0.9 if _look.is_narrow() else 0.62)
    yfill True
    properties _skin.overlay("history")

style emaki_history_entry is default

style emaki_history_name is emaki_text:
    font _look.name_text_font
    size _look.menu_size(19)
    color _look.accent_color

style emaki_history_text is emaki_text:
    font _look.text_font
    size _look.menu_size(22)

style emaki_about is emaki_text:
    size _look.menu_size(22)
    line_spacing _look.px(4)

# Buttons. What has the focus always has a rim, so that it does not show by colour alone.

style emaki_button is default:
    padding (_look.px(22), _look.px(10))
    hover_background _look.outlined(_look.hover_color, 0.14)
    properties _skin.button()

style emaki_button_text is emaki_text:
    hover_color _look.hover_color
    selected_color _look.selected_color
    insensitive_color _look.insensitive_color
    properties _skin.button_text()

style emaki_navigation is emaki_button:
    xminimum _look.px(240)
    properties _skin.button("navigation_button")

style emaki_navigation_text is emaki_button_text:
    properties _skin.button_text("navigation_button")

style emaki_pill is emaki_button:
    padding (_look.px(16), _look.px(13 if _look.is_small() else 7))
    selected_idle_background _look.rounded(_look.tint(0.12))
    properties _skin.button("page_button")

style emaki_pill_text is emaki_button_text:
    size _look.menu_size(20)
    idle_color _look.idle_color
    selected_idle_color _look.interface_text_color
    xalign 0.5
    properties _skin.button_text("page_button")

style emaki_answer is emaki_button:
    xminimum _look.px(150)
    idle_background _look.rounded(_look.tint(0.08))
    properties _skin.button("confirm_button")

style emaki_answer_text is emaki_button_text:
    size _look.menu_size(22)
    xalign 0.5
    properties _skin.button_text("confirm_button")

style emaki_tab is emaki_button:
    padding (_look.px(12 if _look.room_below() else 16), _look.px(12 if _look.is_small() else 8))
    selected_idle_background _look.rectangle(_look.accent_color, xysize=(_look.px(40), _look.px(3)), align=(0.5, 1.0))
    properties _skin.button("tab_button")

style emaki_tab_text is emaki_button_text:
    size _look.menu_size(25 if _look.is_narrow() else 30)
    idle_color _look.idle_color
    selected_idle_color _look.interface_text_color
    properties _skin.button_text("tab_button")

style emaki_row is default:
    xfill True
    padding (_look.px(22), _look.px(14))
    background _look.rounded(_look.tint(0.055))
    hover_background _look.outlined(_look.hover_color, 0.14)

style emaki_row_text is emaki_text:
    size _look.menu_size(22)
    yalign 0.5

style emaki_slot is emaki_row:
    xfill False
    padding (_look.px(10), _look.px(10), _look.px(10), _look.px(8))
    properties _skin.button("slot_button")

style emaki_slot_time is emaki_note:
    size _look.menu_size(17)
    properties _skin.text("slot_button")

style emaki_slot_name is emaki_note:
    size _look.menu_size(16)
    properties _skin.text("slot_button")

style emaki_choices is vbox:
    spacing _look.choice_spacing

style emaki_choice is default:
    xsize _builtins.min(_look.px(720), config.screen_width - _look.px(80))
    padding (_look.px(28), _look.px(15))
    background _look.rounded(_look.panel(0.9))
    hover_background _look.outlined(_look.hover_color, 0.14)
    properties _skin.button("choice_button")

style emaki_choice_text is emaki_text:
    font _look.text_font
    size _look.text_size
    color _look.text_color
    xalign 0.5
    textalign 0.5
    hover_color _look.hover_color
    insensitive_color _look.idle_color
    properties _skin.button_text("choice_button")

style emaki_nvl_choice is emaki_row:
    properties _skin.button("nvl_button")

style emaki_nvl_choice_text is emaki_choice_text:
    xalign 0.0
    textalign 0.0
    properties _skin.button_text("nvl_button")

# A word or a sign that can be clicked, and that the arrow keys pass by.
style emaki_small is default:
    padding ((_look.px(12), _look.px(14)) if _look.is_small() else (_look.px(10), _look.px(4)))
    keyboard_focus False

style emaki_small_text is emaki_note:
    size _look.menu_size(20 if _look.is_small() else 17)
    hover_color _look.interface_text_color
    selected_color _look.selected_color
    insensitive_color _look.translucent(_look.idle_color, 0.45)

style emaki_quick_menu is hbox:
    anchor (1.0, 1.0)
    pos ((config.screen_width + _skin.textbox_width()) // 2 - _look.px(16), _look.height() - _look.px(18 if _look.is_small() else 24))

style emaki_quick is emaki_small:
    properties _skin.button("quick_button")

style emaki_quick_text is emaki_small_text:
    properties _skin.text("quick_button")

# Bars

style emaki_bar is default:
    ysize _look.px(14)
    left_bar _look.rounded(_look.accent_color, 6)
    right_bar _look.rounded(_look.muted_color, 6)
    properties _skin.bar("bar")

style emaki_vbar is default:
    xsize _look.px(14)
    bottom_bar _look.rounded(_look.accent_color, 6)
    top_bar _look.rounded(_look.muted_color, 6)
    properties _skin.bar("vbar")

style emaki_slider is default:
    xsize _look.px(150 if _look.room_below() else 190 if _look.is_narrow() else 300)
    ysize _look.px(22)
    yalign 0.5
    left_bar _look.shapes.track(_look.accent_color)
    right_bar _look.shapes.track(_look.muted_color)
    thumb _look.circle(_look.interface_text_color, 22)
    hover_thumb _look.circle(_look.hover_color, 22)
    thumb_offset _look.px(11)
    left_gutter _look.px(11)
    right_gutter _look.px(11)
    keyboard_focus False
    properties _skin.slider("slider")

style emaki_scrollbar is default:
    ysize _look.px(8)
    base_bar _look.rounded(_look.tint(0.08), 4)
    thumb _look.rounded(_look.tint(0.4), 4)
    hover_thumb _look.rounded(_look.hover_color, 4)
    unscrollable "hide"
    properties _skin.slider("scrollbar")

style emaki_vscrollbar is default:
    xsize _look.px(8)
    base_bar _look.rounded(_look.tint(0.08), 4)
    thumb _look.rounded(_look.tint(0.4), 4)
    hover_thumb _look.rounded(_look.hover_color, 4)
    unscrollable "hide"
    bar_vertical True
    bar_invert True
    properties _skin.slider("vscrollbar")
