"""The `renpy` namespace: the functions of Ren'Py's manual that Emaki has."""

from __future__ import annotations

from emaki.renpy.attributes import *
from emaki.renpy.dialogue import *
from emaki.renpy.flow import *
from emaki.renpy.focus import *
from emaki.renpy.images import *
from emaki.renpy.interaction import *
from emaki.renpy.layers import *
from emaki.renpy.menus import *
from emaki.renpy.screens import *
from emaki.renpy.script import *
from emaki.renpy.system import *
from emaki.renpy.text import *
from emaki.renpy.versions import *
from emaki.renpy.translation import *

from emaki.actions.running import is_selected as is_selected, is_sensitive as is_sensitive, run as run
from emaki import audio as audio
from emaki.audio import music as music, play as play, sound as sound
from emaki.config import config as config
from emaki.display.base import Displayable as Displayable, displayable as displayable, get_placement as get_placement
from emaki.display.custom import *
from emaki.display.events import *
from emaki.display.text import BASELINE, TEXT_DISPLAYABLE, TEXT_PARAGRAPH, TEXT_TAG, TEXT_TEXT
from emaki.display.shaders import register_shader as register_shader
from emaki.errors import IgnoreEvent as IgnoreEvent
from emaki.display.movie import movie_cutscene as movie_cutscene
from emaki.display.picture_fonts import *
from emaki.language.screen_statements import *
from emaki.state.seen import *
from emaki.state.dice import dice as random
from emaki.state.keeper import *
from emaki.state.replay import *
from emaki.state.saving import *
from emaki.state.slots import *
from emaki.state.timeline import *
from emaki.stores import store as store
from emaki.display.style_preferences import get_style_preference, register_style_preference, set_style_preference

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def __getattr__(name: str) -> Any:
    from emaki.older.names import rare_function
    return globals().setdefault(name, rare_function(name))
