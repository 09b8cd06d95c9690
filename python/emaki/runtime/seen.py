"""What the player has seen and heard, in any run of the game."""

from __future__ import annotations

from _emaki import state
from emaki.core.config import config
from emaki.core.files import without_prefix
from emaki.core.stores import store
from emaki.runtime.state import runtime

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def progress() -> dict[str, set[str]]:
    """The engine notes labels and images by itself, and is asked only here."""
    runtime.seen.ever["labels"].update(state.take_new_labels())
    runtime.seen.ever["images"].update(map(" ".join, state.take_shown_images()))
    return runtime.seen.ever


def forget() -> None:
    for names in (*progress().values(), runtime.seen.in_this_run, runtime.seen.first_in_this_run):
        names.clear()
    runtime.seen.counted = None


def _line() -> str:
    return f"{state.statement_key():x}"


def is_seen(ever: bool = True) -> bool:
    return _line() in (runtime.seen.ever["lines"] if ever else runtime.seen.in_this_run)


def is_seen_allowed() -> bool:
    return not (store._in_replay and config.no_replay_seen)


def mark_current_seen() -> None:
    if is_seen_allowed():
        line = _line()
        if line not in runtime.seen.ever["lines"]:
            runtime.seen.first_in_this_run.add(line)
            if runtime.seen.counted:
                lines, blocks, seen = runtime.seen.counted
                runtime.seen.counted = lines + 1, blocks, seen + state.count_dialogue_among({line})
        runtime.seen.ever["lines"].add(line)
        runtime.seen.in_this_run.add(line)


def _choice(caption: Any, location: Any) -> str:
    return f"{_line() if location is None else location} {caption}".replace("\n", " ")


def chosen(caption: Any, location: Any = None) -> bool:
    """Whether the player has ever taken this choice of the present menu, or of that `location`."""
    return _choice(caption, location) in runtime.seen.ever["choices"]


def mark_chosen(caption: Any, location: Any = None) -> None:
    runtime.seen.ever["choices"].add(_choice(caption, location))


def note_edit() -> None:
    state.forget_dialogue_keys()
    runtime.seen.counted = None


def count_dialogue_blocks() -> int:
    return state.count_dialogue()


def count_seen_dialogue_blocks() -> int:
    lines = runtime.seen.ever["lines"]
    # Another copy of the game may have added lines, and `load_string` may have added dialogue.
    sizes = len(lines), state.count_dialogue()
    if runtime.seen.counted is None or runtime.seen.counted[:2] != sizes:
        runtime.seen.counted = *sizes, state.count_dialogue_among(lines)
    return runtime.seen.counted[2]


def count_newly_seen_dialogue_blocks() -> int:
    return state.count_dialogue_among(runtime.seen.first_in_this_run)


def _lines_of(tlid: str) -> set[str]:
    return set() if (key := state.translation_key(tlid)) is None else {f"{key:x}"}


def seen_translation(tlid: str) -> bool:
    return not runtime.seen.ever["lines"].isdisjoint(_lines_of(tlid))


def mark_translation_seen(tlid: str) -> None:
    runtime.seen.ever["lines"] |= _lines_of(tlid)


def mark_translation_unseen(tlid: str) -> None:
    runtime.seen.ever["lines"] -= _lines_of(tlid)
    runtime.seen.counted = None


def seen_label(label: str) -> bool:
    return label in progress()["labels"]


def mark_label_seen(label: str) -> None:
    progress()["labels"].add(label)


def mark_label_unseen(label: str) -> None:
    progress()["labels"].discard(label)


def _image(name: Any) -> str:
    return " ".join(name.split() if isinstance(name, str) else name)


def seen_image(name: Any) -> bool:
    return _image(name) in progress()["images"]


def mark_image_seen(name: Any) -> None:
    progress()["images"].add(_image(name))


def mark_image_unseen(name: Any) -> None:
    progress()["images"].discard(_image(name))


def seen_audio(filename: Any) -> bool:
    return without_prefix(str(filename)) in runtime.seen.ever["audio"]


def mark_audio_seen(filename: Any) -> None:
    runtime.seen.ever["audio"].add(without_prefix(str(filename)))


def mark_audio_unseen(filename: Any) -> None:
    runtime.seen.ever["audio"].discard(without_prefix(str(filename)))
