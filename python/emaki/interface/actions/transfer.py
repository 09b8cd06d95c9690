"""The actions that take saves out of a browser and into it, and a file that is dropped on the window."""

from __future__ import annotations

import os

import _emaki
from emaki.core.action import StockAction
from emaki.core.config import config
from emaki.core.system import emscripten
from emaki.core.translatable import _
from emaki.persistence.saves import saving
from emaki.runtime.translation import translate_now


class _InBrowser(StockAction):
    def get_sensitive(self) -> bool:
        return bool(emscripten and config.save)


class ExportSaves(_InBrowser):
    """In a browser, downloads all saves and the persistent data as a zip."""

    def __call__(self) -> None:
        import tempfile
        from emaki.persistence import disk
        from emaki.persistence.saves import transfer
        from emaki.platform.web.page import ask
        with tempfile.TemporaryDirectory() as folder:
            path = os.path.join(folder, disk.file_name(f"{config.name or 'game'} saves.zip"))
            transfer.export(path)
            ask("offer_file", path)


class ImportSaves(_InBrowser):
    """In a browser, asks for such a zip, or for files of a desktop's save folder, and adds them."""

    def __call__(self) -> None:
        import tempfile
        from emaki.persistence.saves import transfer
        from emaki.platform.web.page import ask
        with tempfile.TemporaryDirectory() as folder:
            if paths := ask("pick_files", folder, transfer.MOST_BYTES):
                _import(paths)


def file_dropped(path: str) -> None:
    from emaki.persistence.saves import transfer
    if config.save and transfer.is_transferable(path):
        _import([path])


def _import(paths: list[str]) -> None:
    from emaki.persistence.saves import transfer
    try:
        outcome = transfer.take_in(paths)
        facts = ((True, _("New saves: %s."), outcome.added),
                 (outcome.moved, _("Put in free slots, since their own were taken: %s."), outcome.moved),
                 (outcome.has_progress, _("Your progress has been merged."), ()),
                 (outcome.refused, _("These could not be read: %s."), ", ".join(outcome.refused[:5])))
        saving.tell(" ".join(translate_now(text) % value for holds, text, value in facts if holds))
    except OSError as error:
        saving.tell(translate_now(_("Not all could be imported: %s.")) % error.strerror)
    _emaki.restart()
