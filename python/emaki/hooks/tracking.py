"""`TrackingHooks` of src/embed/hooks.h."""

from emaki.runtime.rollback.tracking import held_by, tracking_of

__all__ = ["held_by", "tracking_of"]
