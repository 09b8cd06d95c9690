"""The back end for Linux."""
