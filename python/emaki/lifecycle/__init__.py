"""The way from init, through the main menu, to the end of the program."""
