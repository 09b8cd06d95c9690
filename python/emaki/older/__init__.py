"""What Ren'Py has dropped from its manual, or never put there, and games still use."""
