# The styles that every game starts with. They say how things are laid out, and leave the look to others.
init offset = -1000

style default:
    font "DejaVuSans.ttf"
    size 22
    color "#ffffff"
    xoffset 0
    yoffset 0
    spacing 0
    minimum (0, 0)
    padding (0, 0)
    margin (0, 0)
    xfill False
    yfill False
    bold False
    italic False
    underline False
    strikethrough False
    kerning 0.0
    outlines []
    line_spacing 0
    line_leading 0
    textalign 0
    layout "tex"

style text
style fixed
style grid
style side
style window
style frame
style tile
style drag
style imagemap
style hotspot
style hotbar
style input
style prompt
style button
style button_text is default
style image_button is default
style label
style label_text is default
style hyperlink_text is default
style input_prompt is default
style say_window is window
style say_label is default
style say_dialogue is default
style say_thought is default
style ruby_text is default

style altruby_text is default
style prompt_text is default
style hyperlink
style empty
style image
style image_placement is default
style transform
style motion
style animation
style large_button is default
style large_button_text is default
style menu
style menu_choice is default
style menu_choice_button is default
style menu_caption is default
style menu_choice_chosen is menu_choice
style root
style mm_root is default
style gm_root is default
style skip_indicator is default
style vtext
style caption
style choice
style chosen
style dialogue
style thought
style placement

style _plain_link is default:
    color "#08f"
    hover_color "#0ff"
    underline True

style hbox:
    box_layout "horizontal"

style vbox:
    box_layout "vertical"

style bar
style scrollbar
style slider

style vbar:
    bar_vertical True

style vslider:
    bar_vertical True

style vscrollbar:
    bar_vertical True
    bar_invert True

style viewport:
    xfill True
    yfill True

style vpgrid is viewport:
    xfill False
    yfill False

style centered_window is default:
    align (0.5, 0.5)
    xpadding 10

style centered_text is default:
    align (0.5, 0.5)
    textalign 0.5
    layout "subtitle"

style centered_vtext is default:
    align (0.5, 0.5)
    textalign 0.5
    vertical True

style nvl_window is default
style nvl_entry is default
style nvl_label is say_label
style nvl_dialogue is say_dialogue
style nvl_thought is nvl_dialogue
style bubble_window is default
style bubble_who is default
style bubble_what is default

image black = Solid("#000")
