"""What the writer and the reader of object graphs agree on with Python. docs/save_format.md describes it."""

# Kinds of record, as in src/embed/graph_format.h.
TUPLE, FROZEN_SET, ROW, LIST_RECORD, DICT_RECORD, SET_RECORD, INSTANCE, RECIPE = 4, 5, 6, 8, 9, 10, 11, 12
# Ways of holding, as in src/embed/contents.h. A STATE is handed to Python, as pickle's is.
LIST, DICT, ATTRIBUTES, SLOTS, ORDERED_DICT, SET, DEQUE, VALUE, CELL, ITERATOR = range(10)
STATE = 15
# What to do with the objects of a type, as in src/embed/graph_writer.h.
AS_INSTANCE, ASK, ASK_WITH_TWIN, AS_ROW = range(4)


class Row(tuple):  # type: ignore[type-arg]
    """Is read as a tuple that has LOST, where any other container would have None."""


LOST = object()


class Unkeepable(Exception):
    """Says why a save cannot hold something."""


class Refused(Exception):
    """Says what a save may not do, or what the game no longer has."""
