"""The keys and controller buttons that a game starts with: `config.keymap` and `config.pad_bindings`."""

from __future__ import annotations

_ENTER = "K_RETURN K_KP_ENTER"
_KEYS = {
    "game_menu": "K_ESCAPE K_MENU K_PAUSE mouseup_3",
    "history": "noshift_K_l",
    "toggle_fullscreen": "alt_K_RETURN alt_K_KP_ENTER K_F11 noshift_K_f",
    "quit": "",
    "help": "K_F1",
    "dismiss": f"{_ENTER} K_SPACE K_SELECT mouseup_1",
    "button_ignore": "mousedown_1",
    "button_select": f"{_ENTER} K_SELECT mouseup_1",
    "button_alternate": "mouseup_3",
    "button_alternate_ignore": "mousedown_3",
    "input_backspace": "anyrepeat_K_BACKSPACE",
    "input_enter": _ENTER,
    "input_next_line": "shift_K_RETURN shift_K_KP_ENTER",
    "input_delete": "anyrepeat_K_DELETE anyrepeat_KP_DELETE",
    "input_home": "K_HOME KP_HOME meta_K_LEFT",
    "input_end": "K_END KP_END meta_K_RIGHT",
    "input_copy": "ctrl_noshift_K_INSERT ctrl_noshift_K_c meta_noshift_K_c",
    "input_paste": "shift_K_INSERT ctrl_noshift_K_v meta_noshift_K_v",
    "input_jump_word_left": "osctrl_K_LEFT",
    "input_jump_word_right": "osctrl_K_RIGHT",
    "input_delete_word": "osctrl_K_BACKSPACE",
    "input_delete_full": "meta_K_BACKSPACE",
    "viewport_wheelup": "mousedown_4",
    "viewport_wheeldown": "mousedown_5",
    "viewport_drag_start": "mousedown_1",
    "viewport_drag_end": "mouseup_1",
    "viewport_pageup": "anyrepeat_K_PAGEUP anyrepeat_KP_PAGEUP",
    "viewport_pagedown": "anyrepeat_K_PAGEDOWN anyrepeat_KP_PAGEDOWN",
    "bar_activate": f"mousedown_1 {_ENTER} K_SELECT",
    "bar_deactivate": f"mouseup_1 {_ENTER} K_SELECT",
    "drag_activate": "mousedown_1",
    "drag_deactivate": "mouseup_1",
    "hide_windows": "mouseup_2 noshift_K_h",
    "screenshot": "alt_K_s alt_shift_K_s noshift_K_s",
    "skip": "anymod_K_LCTRL anymod_K_RCTRL",
    "toggle_skip": "K_TAB",
    "fast_skip": "> shift_K_PERIOD",
    "stop_skipping": "",
    "toggle_afm": "",
    "self_voicing": "alt_K_v K_v",
    "clipboard_voicing": "alt_shift_K_c shift_K_c",
    "debug_voicing": "alt_shift_K_v meta_shift_K_v",
    "bubble_editor": "alt_K_b shift_K_b",
    "developer": "alt_shift_K_d shift_K_d",
    "motion_tuner": "alt_shift_K_m shift_K_m",
    "inspector": "alt_shift_K_i shift_K_i",
    "performance": "K_F3",
    "console": "alt_shift_K_o shift_K_o",
    "console_older": "anyrepeat_K_UP anyrepeat_KP_UP",
    "console_newer": "anyrepeat_K_DOWN anyrepeat_KP_DOWN",
    "extra_voicing": "?",
    "quick_auto": "noshift_K_a",
    "quick_skip": "",
    "quick_save": "K_F5",
    "quick_load": "K_F9",
    "rollback": "anyrepeat_K_PAGEUP anyrepeat_KP_PAGEUP K_AC_BACK mousedown_4",
    "rollforward": "anyrepeat_K_PAGEDOWN anyrepeat_KP_PAGEDOWN mousedown_5",
    "reload_game": "shift_K_r",
    "accessibility": "shift_K_a",
    "save_delete": "K_DELETE KP_DELETE",
    "save_page_prev": "mousedown_4",
    "save_page_next": "mousedown_5",
    **dict.fromkeys("""choose_renderer console_exit director
        dismiss_hard_pause dismiss_unfocused dump_styles full_inspector iconify image_load_log launch_editor
        memory_profile profile_once progress_screen toggle_music viewport_down
        viewport_up""".split(), ""),
}
_SIDES = {"left": ("x", "neg"), "right": ("x", "pos"), "up": ("y", "neg"), "down": ("y", "pos")}


def _plain(keysym: str) -> str:
    return "_".join(part for part in keysym.lower().split("_")
                    if part not in ("anyrepeat", "repeat", "anymod", "noshift", "k"))


class Keysyms(list[str]):
    """Ren'Py has spelled its default keys in several ways, and a game removes them as its own version did."""

    def remove(self, keysym: str, /) -> None:
        self[:] = [each for each in self if (each != keysym if keysym in self else _plain(each) != _plain(keysym))]


def _arrow_names(side: str) -> list[str]:
    return [f"focus_{side}", f"bar_{side}", f"input_{side}", f"viewport_{side}arrow"]


def default_keymap() -> dict[str, list[str]]:
    keymap = {name: keys.split() for name, keys in _KEYS.items()}
    for side in _SIDES:
        for name in _arrow_names(side):
            keymap[name] = [f"anyrepeat_K_{side.upper()}", f"anyrepeat_KP_{side.upper()}"]
    return {name: Keysyms(keys) for name, keys in keymap.items()}


def default_pad_bindings() -> dict[str, list[str]]:
    select = ["dismiss", "button_select", "bar_activate", "bar_deactivate", "input_enter"]
    bindings = {
        "pad_a_press": select,
        "pad_righttrigger_pos": list(select),
        "pad_b_press": ["game_menu"],
        "pad_x_press": ["button_alternate", "save_delete", "quick_auto"],
        "pad_leftstick_press": ["history"],
        "pad_rightstick_press": ["quick_skip"],
        "pad_y_press": ["hide_windows"],
        "pad_start_press": ["game_menu"],
        "pad_guide_press": ["game_menu"],
    }
    repeating = {
        "pad_leftshoulder_press": ["rollback", "viewport_pageup"],
        "pad_lefttrigger_pos": ["rollback"],
        "pad_back_press": ["rollback"],
        "pad_rightshoulder_press": ["rollforward", "viewport_pagedown"],
    }
    for side, (axis, sign) in _SIDES.items():
        for control in (f"dp{side}_press", f"left{axis}_{sign}", f"right{axis}_{sign}"):
            repeating[f"pad_{control}"] = _arrow_names(side)
    again = {"repeat_" + control: names for control, names in repeating.items()}
    return {control: Keysyms(names) for control, names in (bindings | repeating | again).items()}
