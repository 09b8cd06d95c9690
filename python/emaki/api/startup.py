"""What happens before and after the game's init code."""

from __future__ import annotations

import os
import sys

import _emaki
from emaki.api import namespace, save_ids
from emaki.core import archives, python_versions
from emaki.core.config import config
from emaki.core.files import read_script_version
from emaki.core.listeners import listeners
from emaki.core.state import process
from emaki.dialogue import dialogue_window, nvl, side_image, voice
from emaki.graphics.custom import load_image
from emaki.graphics.events import Keymap
from emaki.graphics.state import drawing
from emaki.graphics.transform import center
from emaki.interface.controls import widget_hooks
from emaki.interface.look import usual_styles
from emaki.interface.overlays import keep_overlays
from emaki.interface.style_preferences import apply_style_preferences
from emaki.language.script import add_python_directory
from emaki.lifecycle import build, init
from emaki.lifecycle.sound_names import name_sounds
from emaki.persistence.saves import saving
from emaki.persistence.state import storage
from emaki.runtime import screens, staging
from emaki.runtime.rollback import chance, timeline
from emaki.runtime.screens import display_notify
from emaki.tools import gates, warp
from emaki.tools.reloading import blank_slate, live_reload


def enter_test_mode(saves_folder: str) -> None:
    storage.folders.root, process.fixed_seed = saves_folder, 0
    process.opened_urls = []


def _renpy_base(game_folder: str) -> str:
    """A game that lies in Ren'Py's own folder may count on the files around it, such as fonts."""
    above = os.path.dirname(game_folder)
    return above if os.path.isfile(os.path.join(above, "renpy.py")) else game_folder


def _connect_layers() -> None:
    listeners.preference_set = [init.apply_preference]
    listeners.language_set_up = [usual_styles.join, apply_style_preferences]
    listeners.mode_changing = [nvl.change_mode]
    listeners.context_left = [gates.keep_showing, saving.save_after_replay]
    listeners.interaction_asked = [saving.before_interaction]
    listeners.story_interaction = [voice.begin_interaction, side_image.begin_interaction]
    listeners.filling_scene = [keep_overlays, dialogue_window.keep_open]
    listeners.interaction_begins = [gates.keep_showing, live_reload.keep_notice, widget_hooks.begin_interaction,
                                    side_image.take_speaker, dialogue_window.begin_interaction]
    listeners.any_key = [gates.answer_key]
    listeners.story_key = [gates.answer_story_key]
    listeners.game_starting = [warp.start]
    listeners.uncaught_error = [gates.show_uncaught]
    drawing.load_picture = load_image
    storage.graphs.id_table, storage.graphs.module_ids = save_ids.HOMES, save_ids.MODULES


def before_init(game_folder: str, scripts_folder: str) -> None:
    _connect_layers()
    # Nothing is written into a game's folder.
    sys.dont_write_bytecode = True
    config.basedir, config.gamedir = game_folder, scripts_folder
    build.read_manifest()
    config.renpy_base = _renpy_base(game_folder)
    config.default_transform = center
    python_versions.install()
    chance.install(timeline.current_readings)
    namespace.populate()
    add_python_directory("python-packages")
    _emaki.set_layers(screens.all_layers(), {}, [], center)
    config.show, config.hide, config.scene, config.notify = staging.show, staging.hide, staging.scene, display_notify
    config.underlay, config.empty_window = [Keymap()], dialogue_window.usual_empty_window
    archives.prepare()
    read_script_version()
    blank_slate.keep()
    name_sounds()


def after_init() -> None:
    namespace.warn_of_replacements()
    init.after_init()
