"""Pictures and displayables: descriptions from which the engine makes its nodes."""
