"""`AutoPlayHooks` of src/explorer/hooks.h."""

from emaki.persistence.saves.save_writer import try_saving
from emaki.tools.exploring.play import Halt, allow_transitions, before_auto_play_init, is_plain_speaker, launch_game
from emaki.tools.exploring.play import prepare_auto_play, prepare_explorer, restore_generators, resume_game, seed_dice
from emaki.tools.exploring.play import take_dice_used
from emaki.tools.exploring.trials import action_of_move, choose_language, other_languages

__all__ = ["Halt", "action_of_move", "allow_transitions", "before_auto_play_init", "choose_language",
           "is_plain_speaker", "launch_game", "other_languages", "prepare_auto_play", "prepare_explorer",
           "restore_generators", "resume_game", "seed_dice", "take_dice_used", "try_saving"]
