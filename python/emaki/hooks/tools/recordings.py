"""`RecordingHooks` of src/analysis/hooks.h."""

from emaki.tools.checking.recordings import is_voiced, recording_of, unused_recordings

__all__ = ["is_voiced", "recording_of", "unused_recordings"]
