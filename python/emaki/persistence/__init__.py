"""Saves and persistent data."""
