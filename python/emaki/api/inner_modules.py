"""`renpy.display.layout` and the like: Ren'Py does not document its modules, but games use and import them."""

from __future__ import annotations

import sys

import _emaki
from emaki.core import interpolation
from emaki.core.files import exists, open_file
from emaki.core.functions import partial
from emaki.core.lazy import load
from emaki.core.state import namespaces
from emaki.core.stores import store_variables
from emaki.core.system import is_init_phase
from emaki.dialogue.say import get_say_attributes
from emaki.graphics.base import displayable
from emaki.graphics.matrix import Matrix
from emaki.graphics.space import on_bezier
from emaki.graphics.stand_in import missing_attribute
from emaki.graphics.transform import _warper
from emaki.runtime import contexts
from emaki.runtime.contexts import context_nesting_level
from emaki.runtime.flow import get_return_stack, has_label
from emaki.runtime.staging import get_registered_image, has_image, list_images
from emaki.runtime.translation import get_translation_identifier
from emaki.runtime.window import get_renderer_info

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

# By module, its names. Each is the store's or `renpy`'s of the same name, unless a source follows it:
# another such name, or a path for `load`, which is in this file if it starts with the colon.
_CONTENTS = {
    **dict.fromkeys("""arguments ast bootstrap compat debug dump editor execution gl gl2
        lexer lint main memory parser performance pyanalysis savelocation screenlang script scriptedit sl2 styledata
        test util warp""".split(), ""),
    "atl": "interpolate=:interpolate interpolate_spline=:interpolate_spline position warpers=:warpers",
    "character": "ADVCharacter Character DynamicCharacter HistoryEntry NotSet=:NotSet",
    "color": "Color",
    "display.behavior": """Adjustment=emaki.interface.controls.adjustment:Adjustment Bar Button ImageButton Input Keymap
        TextButton clear_keymap_cache is_selected is_sensitive map_event queue_event run run_periodic run_unhovered
        get_tooltip=emaki.core.action:tooltip_of""",
    "display.core": """Displayable IgnoreEvent absolute position get_time=time:time EVENTNAME=:EVENTNAME
        TIMEEVENT=pygame:USEREVENT""",
    "display.displayable": "Displayable",
    "display.dragdrop": "Drag DragGroup",
    "display.draw": "get_mouse_pos get_physical_size set_mouse_pos info=:renderer",
    "display.focus": "focus_coordinates get_focused=_emaki:focused_node get_tooltip=GetTooltip",
    "display.image": "DynamicImage ImageReference images=:images list_images",
    "display.imagelike": "Borders Frame Solid",
    "display.interface": "end_interaction get_mouse_pos restart_interaction set_mouse_pos timeout",
    "display.layout": """AlphaMask Composite ConditionSwitch Container=emaki.compat.containers:Container Crop
        DynamicDisplayable Fixed Flatten Grid LiveComposite LiveCrop LiveTile MultiBox=emaki.graphics.widgets:MultiBox
        Motion Move Null Pan Position ShowingSwitch Side Tile Window""",
    "display.matrix": """Matrix Matrix2D=:Matrix2D identity=:identity offset=:offset perspective=:perspective
        rotate=:rotate scale=:scale""",
    "display.motion": "ATLTransform=emaki.graphics.transform:ATLTransform Motion Move Pan Revolve Transform Zoom",
    "display.movetransition": "MoveFactory MoveIn MoveOut MoveTransition OldMoveTransition ZoomInOut",
    "display.particle": "Particles SnowBlossom Sprite SpriteManager",
    "display.predict": "displayable=predict screen=predict_screen",
    "display.render": "Matrix Matrix2D=:Matrix2D Render redraw render models=:models",
    "display.screen": "current_screen get_screen get_widget has_screen hide_screen show_screen",
    "display.transform": "ATLTransform=emaki.graphics.transform:ATLTransform Transform",
    "display.transition": """AlphaDissolve ComposeTransition CropMove Dissolve Fade ImageDissolve MultipleTransition
        NoTransition=Pause Pixellate PushMove""",
    "display.video": "Movie",
    "display.viewport": "Viewport",
    "easy": "color=Color displayable split_properties",
    "game": """CallException=emaki.core.errors:CallException FullRestartException=emaki.core.errors:FullRestartException
        JumpException=emaki.core.errors:JumpException QuitException=emaki.core.errors:QuitException call_in_new_context
        context=:Execution interface=renpy.display.interface invoke_in_new_context persistent preferences
        script=:script style""",
    "loader": "load=:open_bytes loadable transfn=:path_of",
    "loadsave": "can_load copy_save force_autosave list_saved_games list_slots load newest_slot save unlink_save",
    "object": "Object=object",
    "persistent": "MultiPersistent save=save_persistent update=save_persistent",
    "python": """NoRollback RevertableDict=_dict RevertableList=_list RevertableObject=object RevertableSet=_set
        py_eval=emaki.language.script:eval py_exec=:py_exec rng=random store_dicts=:store_dicts""",
    "revertable": "RevertableDict=_dict RevertableList=_list RevertableObject=object RevertableSet=_set",
    "statements": "register=register_statement",
    "style": "Style",
    "substitutions": "substitute=:substitute",
    "text": "check_text_tags filter_text_tags substitute transform_text",
    "text.extras": "ParameterizedText check_text_tags filter_text_tags",
    "text.font": "FontGroup",
    "text.text": "Text",
    "text.textsupport": "DISPLAYABLE=TEXT_DISPLAYABLE PARAGRAPH=TEXT_PARAGRAPH TAG=TEXT_TAG TEXT=TEXT_TEXT",
    "translation": """change_language get_translation_identifier get_translation_info known_languages translate_string
        locale_to_language=emaki.runtime.translation:locale_to_language""",
    "translation.dialogue": "create_dialogue_map=_emaki.translation:dialogue_map",
}
_WHOLE = {"display.anim": "emaki.compat.anim", "display.im": "emaki.graphics.im", "ui": "emaki.interface.ui",
          "defaultstore": "store", "minstore": "store", "pygame_sdl2": "pygame", "renpy": "renpy",
          **{name: name for name in "copy fnmatch gc io os pickle re sys threading time types".split()}}

# Of `renpy` itself. Any other name is taken for a slip of the pen.
_INNER_NAMES = """Minigame clear_line_log display_reset do_reshow_say eval_who execute_default_statement get_line_log
    get_parse_errors get_texture_size pop_error_handler push_error_handler reload_all scan_saved_game scene_lists
    unelide_filename""".split()

NotSet = ...
EVENTNAME = load("pygame:USEREVENT") + 1
models = True
renderer = get_renderer_info()
warpers = {name: getattr(_warper, name) for name in _emaki.warper_names()}
identity, offset, perspective, rotate, scale = (
    getattr(Matrix, name) for name in ("identity", "offset", "perspective", "rotate", "scale"))


def interpolate(t: float, a: Any, b: Any, kind: Any = None) -> Any:
    if isinstance(b, tuple):
        return tuple(interpolate(t, *pair) for pair in zip(a or (None,) * len(b), b))
    if isinstance(b, bool) or not isinstance(b, (int, float)):
        return b if t >= 1 else a
    return type(b)((a or 0) + (b - (a or 0)) * t)


def interpolate_spline(t: float, spline: Any, kind: Any = None) -> Any:
    """As ATL's knots: a Bézier curve of up to four points, or a Catmull-Rom one that the outer two knots only steer."""
    if isinstance(spline[-1], tuple):
        return tuple(interpolate_spline(t, each) for each in zip(*spline))
    if len(spline) <= 4:
        return on_bezier(tuple(spline), t)
    points = [spline[1], spline[0], *spline[2:-2], spline[-1], spline[-2]]
    along = min(max(t, 0), 1) * (len(points) - 3)
    leg = min(int(along), len(points) - 4)
    before, first, last, after = points[leg:leg + 4]
    return on_bezier((first, first + (last - before) / 6, last - (after - first) / 6, last), along - leg)


def Matrix2D(xdx: float, xdy: float, ydx: float, ydy: float) -> Any:
    return Matrix([xdx, xdy, ydx, ydy])


class _Images:
    """The defined images, by the words of their names."""

    def __getitem__(self, name: Any) -> Any:
        if name not in self:
            raise KeyError(name)
        return self.get(name)

    def __contains__(self, name: Any) -> bool:
        return has_image(name, exact=True)

    def get(self, name: Any, default: Any = None) -> Any:
        return displayable(get_registered_image(name)) if name in self else default

    def keys(self) -> list[tuple[str, ...]]:
        return [tuple(name.split()) for name in list_images()]

    def __iter__(self) -> Any:
        return iter(self.keys())

    def items(self) -> list[tuple[Any, Any]]:
        return [(name, self[name]) for name in self]


class _Stores:
    def __getitem__(self, name: str) -> dict[str, Any]:
        return vars(sys.modules[name])


class _Script:
    has_label = staticmethod(has_label)

    def __getattr__(self, name: str) -> Any:
        return missing_attribute(f"renpy.game.script.{name}")


class Execution:
    """`renpy.game.context()`, which also has the fields of `renpy.context()`."""

    current = property(lambda self: _emaki.script.current_name())
    info = property(lambda self: contexts.context())
    init_phase = property(lambda self: is_init_phase())
    rollback = property(lambda self: context_nesting_level() == 0)
    return_stack = property(lambda self: get_return_stack())
    translate_identifier = property(lambda self: get_translation_identifier())
    say_attributes = property(lambda self: get_say_attributes())

    def __init__(self, index: int = -1) -> None:
        """Only the present context is known."""

    def __setattr__(self, name: str, value: Any) -> None:
        setattr(contexts.context(), name, value)

    def __getattr__(self, name: str) -> Any:
        known = getattr(contexts.context(), name, self)
        return missing_attribute(f"renpy.game.context().{name}") if known is self else known


images, store_dicts, script = _Images(), _Stores(), _Script()


def open_bytes(name: str, directory: str | None = None, tl: bool = True) -> Any:
    return open_file(name, False, directory)


def path_of(name: str) -> str:
    if not exists(name):
        raise FileNotFoundError(f"the game has no file {name!r} on disk")
    return str(_emaki.find_file(name, ""))


def py_exec(source: str, hide: bool = False, store: Any = None) -> None:
    exec(source, store_variables("") if store is None else store, {} if hide else None)


def substitute(s: str, scope: Any = None, force: bool = False, translate: bool = True) -> tuple[str, bool]:
    filled = interpolation.substitute(s, scope, translate)
    return filled, filled != s


def _resolve(exports: Any, source: str) -> Any:
    if source.startswith("renpy."):
        return attribute(exports, *source.removeprefix("renpy.").split(".", 1))
    if ":" in source:
        return load(__name__ + source if source[0] == ":" else source)
    return namespaces.shared_names[source] if source in namespaces.shared_names else getattr(exports, source)


def _is_module(path: str) -> bool:
    return any(known == path or known.startswith(path + ".") for known in _CONTENTS)


def attribute(exports: Any, path: str, name: str) -> Any:
    """`renpy.PATH.NAME`, where the path may be empty. `exports` is the module `renpy`."""
    full = f"{path}.{name}".lstrip(".")
    if name == "__path__":
        return []
    if full in _WHOLE:
        return load(_WHOLE[full])
    if _is_module(full):
        module: Any = type(sys)(f"renpy.{full}")
        module.__getattr__ = partial(attribute, exports, full)
        return sys.modules.setdefault(module.__name__, module)
    for entry in _CONTENTS.get(path, "").split():
        known, _, source = entry.partition("=")
        if known == name:
            return _resolve(exports, source or name)
    if path or name in _INNER_NAMES:
        return missing_attribute(f"renpy.{full}")
    raise AttributeError(f"renpy.{full} is not among the names that Emaki has")
