"""What the language server asks of Python. None of it runs a game's code."""
