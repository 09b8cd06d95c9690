"""`SnapshotHooks` of src/story/hooks.h."""

from emaki.state.chance import before_snapshot
from emaki.state.story_changes import resume_changes as after_restore
from emaki.state.tracking import changing_stores

__all__ = ["after_restore", "before_snapshot", "changing_stores"]
