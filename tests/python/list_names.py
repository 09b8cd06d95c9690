"""Writes docs/reference.md. It runs inside a game, as a module of the game's."""
import functools
import inspect

import renpy
import store
from emaki.compat import functions
from emaki.compat.absent import Absent
from emaki.core import lazy, preferences
from emaki.core.config_defaults import config_defaults
from emaki.core.state import namespaces
from emaki.dialogue.bubble import namespace_defaults
from emaki.interface import gui
from emaki.interface.controls.values import _PlaceValue

HEAD = """# Reference

Every Python name that a game may count on, by topic. Each means what it does in
[Ren'Py's manual](https://www.renpy.org/doc/html/), and a class has the methods given there, unless the topic's page
says otherwise. Names on one line are the same thing, and `...` stands for a default that is too long to show. A name
that is not here is private, or [only warns](from_renpy.md#what-is-missing).

See also the [commands](commands.md), the [properties](properties.md) of screens, styles and transforms, and the keys of
[params.conf](params.md).

<!-- Written by tests/python/list_names.py: run its test with EMAKI_UPDATE_DOCS=1. -->
"""

# Each topic's page, and the modules of `emaki` whose names it has. The longest that fits a name decides.
TOPICS = {
    "[Scripts](scripts.md)": """runtime.flow runtime.contexts runtime.interaction runtime.events language core.versions
        core.errors core.threads persistence.leaving tools.warp""",
    "[Dialogue](dialogue.md)": "dialogue runtime.modes",
    "[NVL and bubbles](nvl_and_bubbles.md)": "dialogue.nvl dialogue.bubble",
    "[Voice](voice.md)": "dialogue.voice interface.actions.voice",
    "[Reading](reading.md)": "runtime.reading interface.actions.reading interface.actions.screenshot",
    "[Text](text.md)": "core.interpolation graphics.text graphics.fonts graphics.picture_fonts",
    "[Translation](translation.md)": "runtime.translation core.translatable interface.actions.language",
    "[Images](images.md)": """graphics.im core.color runtime.staging runtime.prediction graphics.images graphics.dynamic
        graphics.layer_displayables""",
    "[Layered images](layered_images.md)": "language.layered runtime.image_attributes",
    "[Animation](animation.md)": "graphics runtime.layers core.units",
    "[Transitions](transitions.md)": "graphics.transitions graphics.moves",
    "[Smooth changes](smooth_changes.md)": "runtime.smooth_changes interface.sliding",
    "[Audio](audio.md)": "runtime.audio interface.actions.audio",
    "[Video](video.md)": "runtime.movie",
    "[Screens](screens.md)": """runtime.screens runtime.focus runtime.confirm interface graphics.base graphics.custom
        graphics.events graphics.widgets graphics.style language.screen_statements core.equality""",
    "[The default interface](interface.md)": "interface.look",
    "[Actions and values](screens.md#actions)": """core.action core.preferences runtime.screen_actions interface.actions
        interface.controls""",
    "[Saves, rollback and persistent data](saves.md)": """persistence.saves persistence.shared runtime.rollback
        runtime.seen runtime.replay interface.actions.files interface.actions.file_pages interface.actions.rollback""",
    "[Galleries, achievements, and older or rarer names](from_renpy.md)": """compat graphics.older_moves
        interface.gallery interface.music_room interface.achievement persistence.jsondb runtime.fetch""",
    "Files, the window and the system": "",
}
HOMES = {module: topic for topic, modules in TOPICS.items() for module in modules.split() or [""]}

# The engine's own modules call these through the same namespaces.
PRIVATE = """renpy.ask renpy.get_tooltip renpy.get_focus_rect renpy.local_scope renpy.mark_current_seen renpy.note_said
    renpy.roll_forward_result renpy.save_before_leaving renpy.show_above_all renpy.show_menu renpy.TYPE_CHECKING
    renpy.annotations renpy.interact renpy.get_image_load_log Live2D GLTFModel
    ui.calls_ui ui.show_made ui.show_made_by_action ui.take_made config.brings_own_look preferences.character_volume
    preferences.muted_voices
    preferences.window_canvas preferences.window_position preferences.window_size
    basestring chr dict eval input list object open print round set sorted str unicode xrange""".split()
UNDERSCORED = """_ __ ___ _p _cos _sin _warper _get_voice_info _window_hide _window_show _args _kwargs _autosave
    _confirm_quit _dismiss_pause _game_menu_screen _history _history_list _in_replay _menu _quit_slot _return _rollback
    _scene_show_hide_transition _screenshot_pattern _side_image_prefix_tag _side_image_tag _skipping _version _window
    _window_auto _window_subtitle""".split()
SET_AT_THE_START = """basedir default_transform empty_window gamedir gl_blend_func hide notify perspective renpy_base
    savedir scene show underlay variants""".split()
PLAIN = (type(None), bool, int, float, str, tuple, list, dict)


def members(name, owner, is_own=lambda value: True):
    return {f"{name}.{each}": getattr(owner, each) for each in dir(owner)
            if not each.startswith("_") and is_own(getattr(owner, each))}


def defined_in(name, path):
    module = lazy.load(path)
    return members(name, module, lambda value: getattr(value, "__module__", None) == module.__name__)


def all_names():
    names = {name: value for name, value in namespaces.after_init[""].items()
             if not name.startswith("_") or name in UNDERSCORED}
    rare = (*functions.__all__, "fetch", "FetchError")
    names |= members("renpy", renpy) | {f"renpy.{name}": getattr(renpy, name) for name in rare}
    names |= members("renpy.music", renpy.music) | members("layeredimage", store.layeredimage)
    names |= {f"im.{name}": getattr(store.im, name) for name in store.im.__all__}
    names |= {f"gui.{name}": getattr(gui, name) for name in gui.__all__}
    names |= members("ui", store.ui, callable)
    for name in [name for name in names if name.startswith("ui.")]:
        if name[3].isupper() and not name.startswith("ui.Choice") or name == "ui.displayable":
            del names[name]
    for name, path in dict(emaki="emaki", smooth_changes="emaki.runtime.smooth_changes", anim="emaki.compat.anim",
                           achievement="emaki.interface.achievement", layout="emaki.compat.layout").items():
        names |= defined_in(name, path)
    names |= defined_in("renpy.audio.filter", "emaki.runtime.audio.filter")
    del names["renpy.audio.filter.recipe_of"]
    names = {name: lazy.load(value._path) if type(value) is lazy.LazyClass else value for name, value in names.items()}
    return {name: value for name, value in sorted(names.items(), key=lambda item: (item[0].lower(), item[0]))
            if name not in PRIVATE and not inspect.ismodule(value) and not isinstance(value, Absent)}


def is_definition(value):
    # Python 3.14 takes a partial for a routine.
    return inspect.isclass(value) or inspect.isroutine(value) and not isinstance(value, functools.partial)


def topic_of(name, value):
    definition = value if is_definition(value) else type(value)
    home = "emaki.interface.ui" if name.startswith("ui.") else definition.__module__
    parts = home.removeprefix("emaki.").split(".")
    return next(HOMES[start] for count in (3, 2, 1, 0) if (start := ".".join(parts[:count])) in HOMES)


def shown(value):
    text = repr(value)
    return text if len(text) <= 100 and (isinstance(value, str) or "<" not in text) else "..."


def parameters(value):
    if value is set:  # Only later versions of Python know its signature.
        return ""
    try:
        found = inspect.signature(value.__init__ if inspect.isclass(value) and inspect.isfunction(value.__init__)
                                  else value).parameters.values()
    except (TypeError, ValueError):
        return ""
    stars = {inspect.Parameter.VAR_POSITIONAL: "*", inspect.Parameter.VAR_KEYWORD: "**"}
    words = []
    for each in found:
        if each.kind is each.KEYWORD_ONLY and not any(word.startswith("*") for word in words):
            words.append("*")
        if each.name not in ("self", "_", "_unsaved"):
            default = "" if each.default is each.empty else f"={shown(each.default)}".replace("=Ellipsis", "=...")
            words.append(stars.get(each.kind, "") + each.name + default)
    if inspect.isclass(value) and _PlaceValue in value.__bases__:
        words[-2:] = [parameters(_PlaceValue).removeprefix("(place, ")[:-1]]
    return f"({', '.join(words)})"


def code(text):
    return f"`{text}`"


def paragraph(words):
    lines = [""]
    for word in words:
        if len(lines[-1]) + len(word) > 118:
            lines.append("")
        lines[-1] += word + ", "
    return "\n".join(line.rstrip() for line in lines).removesuffix(",") + "."


def settings(title, prefix, values):
    return f"\n## {title}\n\n" + paragraph(
        f"`{name}={shown(value)}`" for name, value in sorted(values.items()) if prefix + name not in PRIVATE) + "\n"


def page():
    names = all_names()
    variables = {name: value for name, value in names.items() if type(value) in PLAIN}
    text = HEAD
    for topic in TOPICS:
        spellings, objects = {}, []
        for name, value in names.items():
            if name not in variables and topic_of(name, value) == topic:
                if is_definition(value):
                    spellings.setdefault((name.rpartition(".")[0], value), []).append(name)
                else:
                    objects.append(code(name))
        lines = "".join(", ".join(each) + parameters(value) + "\n" for (_, value), each in spellings.items())
        text += f"\n## {topic}\n\n```\n{lines}```\n"
        text += f"\nReady-made: {paragraph(objects)}\n" if objects else ""
    text += "\n`renpy.sound` has the functions of `renpy.music`.\n"
    steady = {name: value for name, value in variables.items() if name not in ("renpy.platform", "renpy.license")}
    text += settings("Variables and constants", "", steady | {"renpy.platform": ..., "renpy.license": ...})
    defaults = config_defaults() | dict.fromkeys(SET_AT_THE_START, ...)
    text += settings("`config`, with its defaults", "config.", defaults)
    text += "\n[Other settings](from_renpy.md#settings-without-effect) are accepted, and have no effect.\n"
    text += settings("`preferences`, with its defaults", "preferences.", preferences._DEFAULTS)
    text += "\nIts methods are " + paragraph(
        code(name + parameters(value)) for name, value in vars(preferences.Preferences).items()
        if inspect.isfunction(value) and not name.startswith("_")) + "\n"
    text += settings("`bubble`, with its defaults", "bubble.", namespace_defaults())
    return text.replace("=Ellipsis", "=...")
