"""What C++ calls: a module for each subject, whose `__all__` has exactly the names of its struct of hooks.

Those that a game needs load here, so that none of them loads in the middle of a frame. The others load at first use.
"""

from emaki.hooks import actions, adjustments, audio, definitions, displayables, drags, errors, flow, focus, inputs
from emaki.hooks import interaction, interpolation, interpreter, language, layered_images, lifecycle, movies, objects
from emaki.hooks import reloading, screens, snapshots, staging, statements, text, tracking, transforms, translation
from emaki.hooks import values
