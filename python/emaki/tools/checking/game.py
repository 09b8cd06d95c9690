"""What `emaki check` asks of a game's Python objects."""

from __future__ import annotations

import builtins
import os
import sys

import _emaki
from emaki.compat.absent import Absent
from emaki.core import lazy, stores
from emaki.core.action import StockAction
from emaki.core.config import config
from emaki.core.listeners import listeners
from emaki.core.notice import game_place
from emaki.core.state import namespaces, process
from emaki.core.stores import store
from emaki.dialogue.character import ADVCharacter
from emaki.graphics.dynamic import ConditionSwitch
from emaki.interface.actions import preference
from emaki.interface.look import skin
from emaki.language import constants
from emaki.language.layered.image import LayeredImage
from emaki.language.layered.layers import ConditionGroup
from emaki.runtime.audio import file_list
from emaki.runtime.movie import Movie
from emaki.runtime.translation import known_languages
from emaki.tools.state import tooling

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

# Their attributes are the engine's. Those of `gui` and `persistent` are the game's own.
_ENGINE_NAMESPACES = ("renpy", "config", "im", "ui", "build", "achievement", "anim", "layeredimage", "emaki",
                      "iap", "updater", "director", "layout", "theme")


def begin() -> None:
    """Before init. The check lists the settings without effect one by one."""
    process.tells_of_idle_settings = False
    listeners.asset_listed = [lambda asset, channel: tooling.listed_assets.append((asset, channel, game_place()))]


def listed_assets() -> list[tuple[Any, str | None, Any]]:
    return tooling.listed_assets


def gui_hint(name: str) -> str | None:
    """A game with its own look reads its variables in ways that a script does not show."""
    known = skin.variable_names()
    if config.brings_own_look or name in known or name.isupper():
        return None
    return _emaki.suggestion(name, sorted(known))


def named_fonts() -> list[str]:
    from emaki.tools.pack import engine_files
    return list(engine_files.named_fonts())


def minds_conflicts() -> bool:
    return bool(config.check_conflicting_properties)


def end_init() -> None:
    """The check's own work is no loop of the game's, however long it takes."""
    _emaki.script.allow_running(float("inf"))
    tooling.languages.extend(known_languages())


def ignored_speakers() -> list[str]:
    """Those whose lines are not for translating."""
    return [str(speaker) for speaker in config.translate_ignore_who]


def is_translated_file(name: str) -> bool:
    """Whether some language has it, though the game's own does not."""
    return any(_emaki.find_file(f"tl/{language}/{folder}{name}", "") for language in tooling.languages
               for folder in ("", "images/", "audio/"))


def finds_label(name: str) -> bool:
    return name in config.label_overrides or bool(config.missing_label_callback and config.missing_label_callback(name))


def variable_names() -> list[str]:
    return [name for name in (*vars(store), *vars(builtins)) if not name.startswith("_")]


def _speakers() -> dict[str, Any]:
    return {**vars(store), **(stores.speakers() or {})}


def character_names() -> list[str]:
    return [name for name, value in _speakers().items() if isinstance(value, ADVCharacter)]


def image_tag_of(name: str) -> str | None:
    """None if nothing has that name, and "" if it has no images."""
    variables = _speakers()
    if name not in variables:
        return None
    return variables[name].image_tag or "" if isinstance(variables[name], ADVCharacter) else ""


def character_properties(store_name: str, name: str) -> list[dict[str, Any]]:
    """Those that it gives its name, its text and its window. Empty if it is no character."""
    character = stores.store_variables(store_name).get(name)
    return [character.who_args, character.what_args, character.window_args] if type(character) is ADVCharacter else []


def names_given_to_screens() -> list[str]:
    """The variables that the engine hands to transforms, and to screens that have no parameter list."""
    return """child old_widget new_widget who what items prompt message yes_action no_action dialogue side_image
        two_window multiple prefix_""".split()


def text_shader_problems(shaders: str) -> list[str]:
    from emaki.graphics.text_shaders import text_shading
    problems: list[str] = []
    text_shading(shaders, problems.append)
    return problems


def read_code(source: str, flags: int) -> Any:
    from emaki.tools.checking.code import CodeFacts
    return CodeFacts(source, flags)


def is_constant(code: Any) -> bool:
    # From Python 3.12 on, a comprehension leaves no code of its own, only its variables.
    if code.co_varnames or any(isinstance(constant, type(code)) for constant in code.co_consts):
        return False
    own = vars(store.gui) if "gui" in code.co_names else {}
    return constants.are_pure(tuple(name for name in code.co_names
                                    if name != "gui" and (name not in own or callable(own[name]))))


def missing_part(store_name: str, chain: str) -> tuple[str, str, list[str]] | None:
    """For "renpy.a.b", the part that the engine has, the attribute that it lacks, and those that it has instead."""
    root, *attributes = chain.split(".")
    owner = stores.store_variables(store_name).get(root, vars(store).get(root))
    is_pygame = owner is sys.modules.get("pygame", ...)
    if not is_pygame and (root not in _ENGINE_NAMESPACES or owner is not namespaces.shared_names.get(root)):
        return None
    for attribute in attributes:
        is_module = isinstance(owner, type(sys))
        if owner is store or owner is store.gui or not (owner is config or is_module):
            break
        if not hasattr(owner, attribute):
            return root, attribute, [name for name in vars(owner) if not name.startswith("_")]
        root, owner = f"{root}.{attribute}", getattr(owner, attribute)
    return None


def absent_feature(chain: str) -> tuple[str, bool] | None:
    """For a function that does nothing here, its warning, and whether it only makes a button that is never live."""
    root, *attributes = chain.split(".")
    found = vars(store).get(root)
    for attribute in attributes:
        found = getattr(found, attribute, None) if isinstance(found, type(sys)) else None
    if type(found) is lazy.LazyClass and found._path.startswith("emaki.compat.services"):
        found = lazy.load(found._path)
    return (found.problem, isinstance(found.result, StockAction)) if isinstance(found, Absent) else None


def idle_settings_set() -> list[str]:
    return list(config.without_effect())


def is_idle_setting(name: str) -> bool:
    """One that init code has only set to its usual value is not."""
    if name in config._idle_lines:
        return name in config.without_effect()
    return name not in config._known and not name.startswith("_")


def is_idle_preference(name: str) -> bool:
    return preference.is_without_effect(name)


def text_settings() -> tuple[Any, Any, Any]:
    return config.custom_text_tags, config.self_closing_custom_text_tags, config.say_menu_text_filter


def string_value(literal: str) -> str:
    import ast
    try:
        return str(ast.literal_eval(literal))
    except (SyntaxError, ValueError):
        return ""


def absent_search_folder() -> str | None:
    """A folder of `config.searchpath` that is not there, as when a game is taken out of Ren'Py's own folder."""
    folders = (os.path.join(config.basedir, folder) for folder in config.searchpath)
    return next((folder for folder in folders if not os.path.isdir(folder)), None)


def handles_links(protocol: str) -> bool:
    return protocol in config.hyperlink_handlers


def is_font_name(name: str) -> bool:
    """Whether it stands for another font, or for one made of pictures."""
    return ("." not in name or name in config.font_name_map
            or any(replaced[0] == name for replaced in config.font_replacement_map))


def voice_file(name: Any) -> Any:
    return config.voice_filename_format.format(filename=name) if config.has_voice and type(name) is str else None


def read_save(path: str) -> tuple[str | None, list[Any], list[str]]:
    """Why it would not load; the anchors of its place and then of its calls, if it could be read that far; and the
    images that it shows which the game no longer has."""
    from emaki.persistence.saves.save_file import SaveFile, Unreadable
    from emaki.persistence.saves.saved_game import LostPlace, SavedGame
    try:
        file = SaveFile(path)
        game = SavedGame(file.state, not file.was_made_here())
        game.check_place()
    except LostPlace as loss:
        instead = config.load_failed_label
        return str(loss) + (" config.load_failed_label takes over." if instead else ""), game.anchors(), []
    except Unreadable as problem:
        return str(problem), [], []
    return None, game.anchors(), [name for name in game.shown_images() if not _is_whole_image(name)]


def _is_whole_image(name: str) -> bool:
    """With each of its attributes."""
    words = tuple(name.split())
    chosen = _emaki.choose_image(words, "_no image has this tag", "")
    return chosen is not None and set(chosen) == set(words)


def parts_of(image: Any) -> tuple[list[Any], list[str]]:
    """The displayables that it may come to show, and the videos."""
    if isinstance(image, ConditionSwitch):
        return [child for _, child in image.cases], []
    if isinstance(image, Movie):
        return [image.image, image.start_image], file_list(image._play) + file_list(image.mask)
    if isinstance(image, LayeredImage):
        return [each.displayable for layer in image.layers
                for each in (layer.conditions if isinstance(layer, ConditionGroup) else [layer])], []
    return [], []
