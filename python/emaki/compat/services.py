"""Purchases, updates, the director and the like. Questions get the answers that Ren'Py gives where it lacks them."""

from __future__ import annotations

from types import SimpleNamespace

from emaki.compat.absent import Absent
from emaki.core.action import Unavailable
from emaki.core.notice import warn
from emaki.graphics.images import Placeholder
from emaki.language.layered.image import Composed

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Sequence


class Answer:
    def __init__(self, result: Any) -> None:
        self.result = result

    def __call__(self, *args: Any, **kwargs: Any) -> Any:
        return self.result


def _service(name: str, feature: str, functions: str, actions: str, **others: Any) -> SimpleNamespace:
    return SimpleNamespace(**{each: Absent(f"{name}.{each}", feature, False) for each in functions.split()},
                           **{each: Absent(f"{name}.{each}", feature, Unavailable()) for each in actions.split()},
                           **others)


iap = _service("iap", "in-app purchases", "init purchase register request_review restore", "Purchase Restore",
               get_price=Answer(None), get_store_name=Answer(None), has_purchased=Answer(False),
               is_deferred=Answer(False))
updater = _service("updater", "an updater", "continue_game_download start_game_download update UpdateVersion", "Update",
                   can_update=Answer(False), get_installed_packages=Answer([]))
director = _service("director", "the interactive director", "", "Start Stop", enable=False, button=True,
                    state=SimpleNamespace(show_director=False), tag_blacklist={"black", "text", "vtext"},
                    scene_tags={"bg"}, show_tags=set(), transforms=["left", "center", "right"],
                    transitions=["dissolve", "pixellate"], audio_channels=["music", "sound", "audio"],
                    voice_channel="voice", audio_patterns=["*.opus", "*.ogg", "*.mp3"], audio_channel_patterns={},
                    spacing=1, director_spacing=0, other_spacing=0, viewport_height=280)

UploadSync = Absent("UploadSync", "Ren'Py Sync", Unavailable())
DownloadSync = Absent("DownloadSync", "Ren'Py Sync", Unavailable())
EditFile = Absent("EditFile", "an editor to launch", Unavailable())
ExecJS = Absent("ExecJS", "this action, but renpy.emscripten.run_script does its job", Unavailable())


class Live2D(Composed):
    """Takes any attributes, and shows a figure in the model's place."""

    def __init__(self, filename: str, *args: Any, **kwargs: Any) -> None:
        warn("Live2D shows a placeholder: Emaki does not have Live2D")
        self.filename = filename

    def _choose(self, required: Sequence[str], optional: Sequence[str]) -> list[str]:
        return list(required)

    def _compatible(self, attributes: Sequence[str]) -> list[str]:
        return list(attributes)

    def _compose(self, attributes: Sequence[str]) -> Any:
        return Placeholder("girl")


def GLTFModel(*args: Any, **kwargs: Any) -> Any:
    warn("GLTFModel shows a placeholder: Emaki does not have 3D models")
    return Placeholder("girl")
