"""`renpy.log`."""

from __future__ import annotations

from emaki.core.config import config
from emaki.core.notice import warn
from emaki.persistence import disk
from emaki.persistence.state import storage

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def log(msg: Any) -> None:
    if config.log is None or msg is None:
        return
    import textwrap
    mode = "w" if config.clear_log and config.log not in storage.started_logs else "a"
    storage.started_logs.add(config.log)
    try:
        with open(disk.own_path(config.basedir, config.log), mode, encoding="utf-8") as file:
            file.write("\n".join(textwrap.fill(line, config.log_width) for line in str(msg).split("\n")) + "\n")
    except OSError as error:
        warn(f"cannot write to config.log: {error.strerror}")


def write_log(message: str, *args: Any) -> None:
    print(message % args if args else message)
