"""The back end for Windows."""
