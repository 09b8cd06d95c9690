"""Persistent data, which running copies of a game share."""
