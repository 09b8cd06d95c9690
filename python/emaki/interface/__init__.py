"""What the engine's own screens, in resources/, work out in Python."""
