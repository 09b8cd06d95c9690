"""The tools that open over a running game. No packed game has them."""
