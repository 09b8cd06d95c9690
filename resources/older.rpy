# Labels and a screen of Ren'Py's own, which games name although the manual does not.

label _main_menu:
label _invoke_main_menu:
    $ renpy.full_restart()

label _main_menu_screen:
    call screen main_menu
    return

label _main_menu_prompt:
    if renpy.confirm(gui.MAIN_MENU):
        $ renpy.full_restart()
    return

label _game_menu(*_arguments, _game_menu_screen=_game_menu_screen, **_keywords):
    $ renpy.show_menu(_game_menu_screen or "save", *_arguments, **_keywords)
    return

label _game_menu_save:
    $ renpy.show_menu("save")
    return

label _game_menu_load:
    $ renpy.show_menu("load")
    return

label _game_menu_preferences:
    $ renpy.show_menu("preferences")
    return

label _confirm_quit:
label _quit_prompt:
    if not renpy.confirm(gui.QUIT):
        return
label _quit:
    $ renpy.quit()

label _hide_windows:
    $ HideInterface()()
label _enter_game_menu:
label _noisy_return:
label _return:
    return

screen _accessibility():
    tag emaki_options
    modal True
    zorder 1015
    use emaki_options("accessibility")
