"""`TrackingHooks` of src/embed/hooks.h."""

from emaki.state.tracking import held_by, tracking_of

__all__ = ["held_by", "tracking_of"]
