# The styles that every game starts with. They say how things are laid out, and leave the look to others.
init offset = -1000

style default:
    font "DejaVuSans.ttf"
    size 22
    color "#ffffff"
    xoffset 0
    yoffset 0
    spacing 0

style text
style fixed
style hbox
style vbox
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

style vpgrid is viewport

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
