"""What Emaki does not have, but accepts with a warning so that play goes on. docs/from_renpy.md lists it all."""
