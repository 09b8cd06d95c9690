# The engine's help. A game replaces it by defining a screen of its name.

# The controls, as config.keymap and config.pad_bindings have them.
screen help():
    tag menu
    default device = "touch" if renpy.variant("touch") else "keys"
    use emaki_menu:
        vbox spacing emaki.look.px(14) xfill True:
            use emaki_pages([(caption, SetScreenVariable("device", name)) for caption, name in (
                (_("Touch"), "touch"), (_("Keyboard and mouse"), "keys"), (_("Controller"), "controller"))
                if name != "touch" or renpy.variant("touch")])
            use emaki_list(xmaximum=emaki.look.px(860), arrowkeys=True):
                use emaki_controls(device == "controller", device == "touch")

# A line for each thing that a player can do, with its keys or buttons.
screen emaki_controls(by_controller, by_touch=False):
    $ look = emaki.look
    vbox:
        for effect, keys in (look.gestures if by_touch else look.controls(by_controller)):
            frame style "default" padding (look.px(22), look.px(3)):
                background look.rectangle(look.tint(0.08), ysize=1, yalign=1.0)
                hbox style "emaki_ends" spacing look.px(16):
                    text effect style "emaki_row_text" size look.menu_size(19) xmaximum 0.45
                    hbox spacing look.px(6) yalign 0.5 box_wrap True:
                        for name in keys:
                            frame style "default" background look.rounded(look.tint(0.12), 6):
                                padding (look.px(10), look.px(3))
                                text __(name) style "emaki_note" size look.menu_size(16) color look.accent_color:
                                    substitute False
