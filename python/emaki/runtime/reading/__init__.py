"""How the player moves through the story: clicks, skipping, auto-forward and self-voicing."""
