"""Displayables: descriptions from which the engine makes its nodes."""
