"""What a game finds when it starts, and the wiring of the layers below."""
