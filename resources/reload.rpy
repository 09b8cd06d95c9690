# Shown to an author while a saved script has a mistake. It takes no input, so the game goes on under it.

screen _reload_notice(mistake):
    zorder 1 << 29
    $ size = _builtins.max(10, config.screen_width // 72)
    frame:
        style "_reload_plain"
        background "#2a1216f0"
        xfill True
        ymaximum config.screen_height // 2
        padding (size, size * 2 // 3)
        viewport:
            style "_reload_plain"
            vbox:
                style "_reload_plain"
                spacing size // 2
                text "This edit is not applied. The game runs on the last good files.":
                    style "_reload_text"
                    size size
                    color "#ff9a8c"
                text mistake.replace("{", "{{"):
                    style "_reload_text"
                    size size
                    substitute False

style _reload_plain is default

# One width for every letter keeps the caret under its character.
style _reload_text is default:
    font "DejaVuSansMono.ttf"
    color "#f2f4f8"
    outlines []
    slow_cps 0
