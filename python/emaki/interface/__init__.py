"""Actions, controls, `ui` and `gui`, and the Python of the engine's own screens."""
