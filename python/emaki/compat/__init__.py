"""What only older Ren'Py games use, and what only warns. It loads at first use."""
