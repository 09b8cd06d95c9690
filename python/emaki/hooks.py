"""Every name that the C++ side looks up. Most are defined with the things that they serve."""

from __future__ import annotations

import _emaki
from emaki import renpy  # First, since it imports the rest in an order that has no circle.
from emaki import window
from emaki.absent.notice import warn as warn_at_line
from emaki.actions.running import is_sensitive, run_periodic, run_unhovered
from emaki.color import Color, between
from emaki.controls.widget_hooks import bar_adjustment, bar_style, button_state, drag_adjustment, fit_adjustment
from emaki.controls.widget_hooks import input_changed, input_entered, input_state, make_adjustment, read_adjustment
from emaki.controls.widget_hooks import release_adjustment, run_action, slide_adjustment, step_adjustment
from emaki.controls.widget_hooks import usual_caret_blink
from emaki.dialogue import dialogue_window
from emaki.dialogue.choices import menu_statement
from emaki.dialogue.dialogue_window import window_statement
from emaki.dialogue.nvl import nvl_statement
from emaki.dialogue.say import say_statement
from emaki.dialogue.side_image import images_of_line
from emaki.dialogue.voice import voice, voice_sustain
from emaki.display import matrix
from emaki.display.base import Displayable, Handle, picture_displayable
from emaki.display.custom import custom_event, custom_render
from emaki.display.dynamic import choose_child, dynamic_image, predict_dynamic, prefixed_displayable, screen_image
from emaki.display.matrix import cells as color_matrix
from emaki.display.shaders import blend_function, shader_sources
from emaki.display.space import perspective_planes
from emaki.display.style import Style
from emaki.display.text import font_name, hyperlink_clicked, hyperlink_focused, hyperlink_style, rewrite_text
from emaki.display.text import screen_text, shown_text, text_contents
from emaki.display.transform import ATLTransform, apply_transform, inline_transform
from emaki.display.transitions import start_transition
from emaki.display.widgets import attach_node, drag_moved, joined_drags, lone_drag_moved, lone_drag_place
from emaki.errors import CallException, JumpException, ReturnException
from emaki.im import Picture
from emaki.language import custom_warpers, language_additions
from emaki.language.announcing import announce_statement, layer_cleared
from emaki.language.older_names import from_python_2
from emaki.language.screen_statements import check_sl_property, sl_maker, sl_screen, sl_style
from emaki.language.statements import after_defaults, parse_statement
from emaki.layered.image import define_layered_image
from emaki.lifecycle import after_init, before_init, enter_test_mode, has_unnamed_sounds, play, reset_game, search_path
from emaki.namespace import are_pure, is_variable_name
from emaki.preferences import preferences
from emaki.reading.accessibility import transformed_font
from emaki.reading.pace import keep_pace
from emaki.reloading import StatementEdited, is_loaded_module, leave_edited_statement, note_reload, start_over
from emaki.renpy.attributes import adjust_attributes, tag_defaults
from emaki.renpy.flow import config_variables, label_reached, python_ran, quit as quit_game, wants_relaunch
from emaki.renpy.focus import follow_tooltip, get_focus_rect as focus_rect
from emaki.renpy.images import image as define_image, missing_picture, replaced_staging, show_through
from emaki.renpy.interaction import after_staging, pause_statement as pause, story_with as with_statement
from emaki.renpy.layers import layer_options
from emaki.renpy.menus import quit_requested, unused_event
from emaki.renpy.screens import NamedWidget as widget_named, get_screen, screen_statement, variant as has_variant
from emaki.renpy.screens import variant_rank
from emaki.renpy.system import get_clipboard_text as get_clipboard, put_clipboard_text as set_clipboard
from emaki.renpy.text import read_old_field
from emaki.renpy.translation import LanguageChanged, add_strings, defers_styles, is_translatable, leave_line
from emaki.renpy.translation import translation_wishes
from emaki.state.background import settle as before_edit
from emaki.state.chance import before_snapshot
from emaki.state.keeper import after_early
from emaki.state.save_folder import foresee as foresee_game_name
from emaki.state.saving import do_idle_work, terminate
from emaki.state.story_changes import resume_changes as after_restore
from emaki.state.tracking import changing_stores, held_by, tracking_of
from emaki.stores import code_variables, define, evaluate, needs_default, prepare_default, set_default, shared_names
from emaki.stores import speakers, store
from emaki.tools import enter_run_mode, rescue_player, story_failed
from emaki.ui import calls_ui, take_made as take_ui
from emaki.units import absolute, position
from emaki.verbatim import Verbatim

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def before_scene() -> None:
    dialogue_window.before("scene")


def remember_window() -> None:
    window.remember(preferences, resized=True)


def is_self_voicing() -> bool:
    return bool(preferences.self_voicing)


def alternative_text(alt: Any, control: Any, text: str) -> str:
    from emaki.reading import self_voicing
    return self_voicing.alternative_text(alt, control, text)


def lacks_sound(source: str) -> bool:
    """Warns if so."""
    if not source.isidentifier() or any(source in names for names in (vars(store.audio), vars(store), shared_names)):
        return False
    warn_at_line(f"the sound '{source}' was not found: no file in audio/ and no variable has that name",
                 code="missing_file", severity="error")
    return True


def audio_statement(verb: str, channel: str, files: Any, fadein: Any, fadeout: Any, volume: Any, loop: Any,
                    if_changed: bool) -> None:
    level = 1.0 if volume is None else volume
    if verb == "stop":
        renpy.music.stop(channel, fadeout)
    elif verb == "queue":
        renpy.music.queue(files, channel, loop, fadein=fadein or 0, relative_volume=level)
    else:
        renpy.music.play(files, channel, loop, fadeout, fadein=fadein or 0, if_changed=if_changed,
                         relative_volume=level)


def text_shading(shaders: Any) -> list[float]:
    from emaki.display import text_shaders
    return text_shaders.text_shading(shaders)


def play_interface_sound(name: Any) -> None:
    renpy.play(name)


def call_function(function: Any, *arguments: Any) -> Any:
    return function(*arguments)


def run_callbacks(callbacks: Any, arguments: Any) -> Any:
    return run_action(callbacks, *(list(each) if isinstance(each, tuple) else each for each in arguments))


def drag_clicked(action: Any, drag: Any) -> Any:
    """A plain function may take the drag, as the manual has it, or nothing, as older games do."""
    code = getattr(action, "__code__", None)
    return action(drag) if code and code.co_argcount > hasattr(action, "__self__") else run_action(action)


def test_focus_mask(mask: Any, x: float, y: float, width: float, height: float) -> bool:
    answer = mask(x, y)
    return bool(answer(x, y, width, height) if callable(answer) else answer)


def mix_objects(old: Any, new: Any, t: float) -> Any:
    if isinstance(new, (matrix.Matrix, matrix.ColorMatrix)):
        # A move that was cut short has left a plain matrix, which has no parts to move by.
        if isinstance(old, matrix.Matrix) and t < 1:
            return matrix.Matrix(between(old.cells, color_matrix(new), t))
        return matrix.mix(old, new, t)
    return old if t < 1 else new


def __getattr__(name: str) -> Any:
    """Those of live reload and of the explorer are imported only when one is asked for."""
    if name.startswith("_"):
        raise AttributeError(name)
    if name in ("after_edit", "after_redefining", "before_redefining", "find_successors", "take_new_definitions"):
        from emaki.reloading import redefining
        return getattr(redefining, name)
    from emaki import exploring
    return getattr(exploring, name)
