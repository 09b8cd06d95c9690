"""`OfferHooks` of src/explorer/hooks.h."""

from emaki.tools.exploring.moves import effect_of, link_stays_in_game, sample_results, sample_texts, takes_own_events
from emaki.tools.exploring.moves import variable_of_bar
from emaki.tools.exploring.play import is_dismissable
from emaki.tools.exploring.trials import menus

__all__ = ["effect_of", "is_dismissable", "link_stays_in_game", "menus", "sample_results", "sample_texts",
           "takes_own_events", "variable_of_bar"]
