"""The back end for browsers."""
