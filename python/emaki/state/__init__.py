"""The game's state beyond the present moment: rollback, saves and persistent data."""
