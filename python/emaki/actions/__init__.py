"""What buttons, keys and timers do."""

from emaki.actions import audio, base, control, data, focus, language, menu, other, rollback, running
from emaki.actions.audio import *  # noqa: F401,F403
from emaki.actions.base import *  # noqa: F401,F403
from emaki.actions.control import *  # noqa: F401,F403
from emaki.actions.data import *  # noqa: F401,F403
from emaki.actions.focus import *  # noqa: F401,F403
from emaki.actions.language import *  # noqa: F401,F403
from emaki.actions.menu import *  # noqa: F401,F403
from emaki.actions.other import *  # noqa: F401,F403
from emaki.actions.rollback import *  # noqa: F401,F403
from emaki.actions.running import *  # noqa: F401,F403

__all__ = [name for module in (audio, base, control, data, focus, language, menu, other, rollback, running)
           for name in module.__all__]
