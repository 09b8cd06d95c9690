"""What `emaki explore` and the replay of a route ask of Python. Only they import it."""

from emaki.exploring.gates import *  # noqa: F401,F403
from emaki.exploring.moves import *  # noqa: F401,F403
from emaki.exploring.play import *  # noqa: F401,F403
