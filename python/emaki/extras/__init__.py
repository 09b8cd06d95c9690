"""What few games use. Each module is loaded when a game first asks for it."""
