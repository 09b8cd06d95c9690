"""The soak's player. It lives in the game's process, outside its folder and stores, so reloads and loads spare it."""

import collections
import ctypes
import dataclasses
import faulthandler
import gc
import json
import os
import random
import sys

import _emaki
from editor import LARGEST_WINDOW, TYPO, Editor
from emaki import reloading, renpy
from emaki.core.config import config
from emaki.core.stores import store
from emaki.persistence import leaving
from emaki.persistence.saves import background
from emaki.runtime.state import runtime

HANG_SECONDS = 300
MENUS = {"pause", "history", "save", "load", "preferences", "help", "about"}


class Dice(random.Random, store.NoRollback):
    """Or a rollback would bring the same inputs again."""


dice = Dice()
counts = collections.Counter()
screens_seen = set()
editor = record = now = before = None


@dataclasses.dataclass
class Input:
    step: str = "none"
    text: str = ""
    place: tuple = (0, 0)
    destination: tuple = (0, 0)
    button: int = 1
    seconds: float = 0  # To wait after it.


def attach(seed, record_path):
    """Each time that init code runs."""
    global editor, record
    if editor is None:
        dice.seed(seed)
        editor, record = Editor(config.basedir, config.gamedir, dice, counts), record_path
        faulthandler.enable()
        faulthandler.dump_traceback_later(HANG_SECONDS, exit=True)
    config.developer = True
    config.overlay_screens.append("soak_keys")
    config.save_json_callbacks.append(lambda _: counts.update(["saves"]))
    config.after_load_callbacks.append(lambda: counts.update(["loads"]))
    config.all_character_callbacks.append(lambda event, **_: counts.update(["lines"] * (event == "end")))
    leaving.quit = start_again


def start_again(*_, **__):
    counts["quits"] += 1
    renpy.full_restart()


def anywhere():
    return dice.randrange(config.screen_width), dice.randrange(config.screen_height)


def on_control():
    for place in (anywhere() for _ in range(30)):
        if any(part["kind"] in ("button", "bar") for part in _emaki.tools.survey(*place, "")["parts"]):
            counts["buttons clicked"] += 1
            break
    return place


def key(names):
    return lambda: Input("keysym", dice.choice(names.split()))


def resize():
    renpy.set_physical_size(tuple(dice.randint(1, side) for side in LARGEST_WINDOW))


# How often each comes in a thousand: in the story, and in a menu.
KINDS = [
    (380, 50, key("K_SPACE K_RETURN")),
    (170, 50, lambda: Input("click", place=anywhere())),
    (60, 480, lambda: Input("click", place=on_control())),
    (20, 20, lambda: Input("click", place=anywhere(), button=dice.randint(2, 5))),
    (5, 30, lambda: Input("drag", place=on_control(), destination=anywhere())),
    (120, 10, key("K_PAGEUP")),
    (40, 10, key("K_PAGEDOWN")),
    (20, 5, key("K_F5 K_F6")),
    (20, 10, key("K_F9 K_F10")),
    (40, 150, key("K_ESCAPE")),
    (10, 10, key("K_l K_F1 shift_K_a")),
    (30, 90, key("K_UP K_DOWN K_LEFT K_RIGHT pad_a_press pad_b_press pad_dpdown_press")),
    (15, 15, key("K_TAB K_a K_h K_f K_DELETE K_BACKSPACE shift_K_PERIOD K_LCTRL")),
    (3, 3, key("shift_K_d shift_K_i shift_K_m K_F3")),
    (1, 1, key("shift_K_r")),
    (6, 6, lambda: Input("type", dice.choice(["7", "[x", "{b", "é", "%s"]))),
    (25, 25, resize),
    (35, 35, lambda: editor.edit()),
]


def screens_showing():
    return {screen.name for layer in config.layers for _, _, screen in _emaki.shown(layer) if screen is not None}


def observe():
    """Counts what the last input did, and raises if it brought a notice that no edit explains."""
    global before
    state = {"timeline": runtime.timeline, "future": len(runtime.timeline.future), "size": renpy.get_physical_size(),
             "screens": screens_showing(), "mistake": reloading.mistake(), "frames": _emaki.stats()["frames"]}
    old, before = before or state, state
    screens_seen.update(state["screens"])
    counts["rollbacks"] += state["timeline"] is old["timeline"] and state["future"] > old["future"]
    counts["frames"] += max(state["frames"] - old["frames"], 0)  # A new renderer counts from 0.
    counts["resizes"] += state["size"] != old["size"]
    counts["menus opened"] += bool(MENUS & state["screens"] - old["screens"])
    counts["edits refused"] += bool(state["mistake"] and not old["mistake"])
    if state["mistake"] and not (editor.has_typo and TYPO in state["mistake"]):
        raise AssertionError(f"a good edit was refused: {state['mistake']}")
    if editor.has_typo and not state["mistake"]:
        raise AssertionError("a bad edit was not refused")


def choose():
    """Makes `now` the next input, and returns the step that carries it out."""
    global now
    # An autosave that is still being written would make one run differ from the next.
    background.settle()
    observe()
    # A large window is slow to draw in, and the preferences can ask for one.
    if max(renpy.get_physical_size()) > max(LARGEST_WINDOW):
        store.preferences.fullscreen = False
        resize()
    counts["inputs"] += 1
    in_story, in_menu, makers = zip(*KINDS)
    weights = in_menu if before["screens"] & {"main_menu", "choice", "confirm", *MENUS} else in_story
    now = dice.choices(makers, weights)[0]() or Input()
    now.seconds = dice.choices([0, 0.02, 0.1, 1], [700, 250, 47, 3])[0]
    return now.step


class _HeapFigures(ctypes.Structure):
    _fields_ = [(name, ctypes.c_size_t) for name in
                "arena ordblks smblks hblks hblkhd usmblks fsmblks uordblks fordblks keepcost".split()]


_mallinfo = ctypes.CDLL(None).mallinfo2
_mallinfo.restype = _HeapFigures


def memory():
    gc.collect()
    heap = _mallinfo()
    with open("/proc/self/status") as file:
        status = dict(line.split(":", 1) for line in file)
    # The atlas swings within its budget by more than a slow leak would add. Large surfaces are not on the heap.
    return {"other heap KB": (heap.uordblks + heap.hblkhd - _emaki.stats()["atlas_bytes"]) >> 10,
            "resident KB": int(status["VmRSS"].split()[0]),
            "Python blocks": sys.getallocatedblocks(), "open files": len(os.listdir("/proc/self/fd")),
            "threads": int(status["Threads"])}


def end_round():
    faulthandler.dump_traceback_later(HANG_SECONDS, exit=True)
    counts["scripts reloaded"] = reloading.edit_count()
    with open(record, "a") as file:
        print(json.dumps({"counts": counts, "screens": sorted(screens_seen), "memory": memory(),
                          "caches": _emaki.stats()}), file=file)
    return True
