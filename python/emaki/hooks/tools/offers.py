"""`OfferHooks` of src/explorer/hooks.h."""

from emaki.tools.exploring.moves import effect_of, link_stays_in_game, sample_texts, takes_own_events, variable_of_bar
from emaki.tools.exploring.play import is_dismissable

__all__ = ["effect_of", "is_dismissable", "link_stays_in_game", "sample_texts", "takes_own_events", "variable_of_bar"]
