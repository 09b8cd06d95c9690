"""The script language as a game may extend it: statements, layered images, and Python 2."""
