"""What buttons, keys and timers do."""
