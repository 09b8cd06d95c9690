"""What `emaki explore` and the replay of a route ask of Python."""
