"""`SnapshotHooks` of src/story/hooks.h."""

from emaki.runtime.rollback.chance import before_snapshot
from emaki.runtime.rollback.story_changes import resume_changes as after_restore
from emaki.runtime.rollback.tracking import changing_stores

__all__ = ["after_restore", "before_snapshot", "changing_stores"]
