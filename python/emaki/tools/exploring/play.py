"""Playing a game from outside: starting, resuming and stopping it, with its dice and persistent data in hand."""

from __future__ import annotations

import random
import webbrowser
from typing import Any, Callable

import _emaki
from emaki.core import errors, stores
from emaki.core.config import config
from emaki.core.preferences import preferences
from emaki.core.state import namespaces, process
from emaki.core.stores import store
from emaki.dialogue.character import ADVCharacter
from emaki.dialogue.choices import MenuEntry
from emaki.lifecycle import main_loop
from emaki.persistence.shared import persistent
from emaki.runtime.rollback import chance, dice, moments, timeline, tracking
from emaki.runtime.state import runtime
from emaki.tools.state import tooling

_LINES_OF_HISTORY = 4


class Halt(errors.ControlFlow):
    """Ends a run."""


def before_auto_play_init() -> None:
    # A generator of the game's own would be seeded by the system, and no route would repeat.
    chance.fix_seeds(lambda: random.getrandbits(64))
    # Games open links through Python's own module too.
    vars(webbrowser).update(open=lambda *args, **kwargs: True)


def prepare_auto_play() -> None:
    preferences.text_cps, preferences.afm_enable, preferences.self_voicing = 0, False, False
    config.has_autosave = False


def prepare_explorer() -> None:
    config.save = config.save_persistent = False
    config.hard_rollback_limit = 0
    config.history_length = config.history_length and min(config.history_length, _LINES_OF_HISTORY)
    # So that a route starts from a first run of the game, whatever other routes have unlocked.
    namespaces.other_roots.append(persistent_fields())


def allow_transitions(allowed: bool) -> None:
    vars(preferences)["transitions"] = 2 if allowed else 0


def persistent_fields() -> dict[str, Any]:
    return vars(persistent.persistent)


def bookkeeping_names() -> frozenset[str]:
    """The engine's own variables, which record the past and decide nothing."""
    engines = {name for name in namespaces.after_init[""] if name.startswith("_") and not name.startswith("_m1_")}
    return frozenset(engines - {"_return"} | {"_defaults_set", "_history_list", "nvl_list", "save_name"})


def holds_game_state(kind: type) -> bool:
    return tracking.rolls_back(kind) and not issubclass(kind, (ADVCharacter, MenuEntry))


def is_dismissable() -> bool:
    return bool(runtime.paces[-1].dismissable)


def is_plain_speaker(who: str, has_spoken: bool) -> bool:
    """Whether a line of this speaker, as the script writes it, runs none of the game's code and reads no variable.

    One who `has_spoken` since the game's code last ran may read variables, which cannot have changed."""
    is_quoted = who.startswith(("'", '"'))
    name = "name_only" if is_quoted else who or "narrator"
    speaker = (stores.speakers() or {}).get(name) or vars(store).get(name)
    if type(speaker) is not ADVCharacter or speaker.condition or speaker.display_args["callback"]:
        return False
    watched = (config.character_callback or config.all_character_callbacks or config.statement_callbacks
               or config.say_menu_text_filter or config.say_arguments_callback)
    parts = (who if is_quoted else speaker.name or "", speaker.who_prefix, speaker.who_suffix, speaker.what_prefix,
             speaker.what_suffix)
    if watched or not all(isinstance(part, str) for part in parts):
        return False
    return has_spoken or not (speaker.dynamic or any("[" in part for part in parts))


def seed_dice(seed: int) -> None:
    process.fixed_seed = seed
    dice.reseed()
    random.seed(seed)
    tooling.untouched_generator = random.getstate()


def restore_generators() -> None:
    """So that a statement that is run again from its snapshot draws the same numbers."""
    chance.set_generators(chance.generators_of_snapshot())


def take_dice_used() -> bool:
    """Whether the game has drawn a random number since the last seed. It says so only once."""
    untouched, tooling.untouched_generator = tooling.untouched_generator, None
    return untouched is not None and (store._dice is not None or random.getstate() != untouched)


def _play(step: Callable[[], None]) -> str:
    while True:
        _emaki.clear_changes()
        try:
            step()
            return "return"
        except errors.RestoreException as restore:
            step = restore.resume
        except errors.FullRestartException:
            return "restart"
        except (errors.QuitException, SystemExit):
            return "quit"
        except Halt:
            return ""


def launch_game(through_menu: bool) -> str:
    return _play(lambda: main_loop.new_game(first=True, through_menu=through_menu))


def resume_game(play_on: Callable[[], None]) -> str:
    def resume() -> None:
        timeline.start(moments.Timeline())
        play_on()
        main_loop.leave_splash_screen()

    return _play(resume)
