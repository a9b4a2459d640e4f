"""What the workspaces of one window share: the store, the open spaces, navigation, jobs and settings."""

from dataclasses import replace
from pathlib import Path
from typing import Any

from PySide6.QtCore import QObject, Signal

from explorer.gui.jobs.runner import Jobs, Queries, Query
from explorer.gui.session.navigation import Navigation
from explorer.gui.session.spaces import Spaces
from explorer.gui.session.store import Store
from explorer.settings import load_settings, save_settings


class Session(QObject):
    announced = Signal(object, object, bool)  # news for above every workspace: text, actions, and whether it is bad
    prompt = Signal(object, object)  # an instruction to show above every workspace, and what to call if it is dismissed

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.jobs = Jobs(self)
        # These go on after the dialog that began them has closed.
        self.saves = Queries(self.jobs)  # by the path that is being written
        self.downloads = Queries(self.jobs)  # by the name of the published vectors
        self.model_download = Query(self.jobs)
        self.copying = Query(self.jobs)  # to the clipboard
        self.settings = load_settings()
        self.store = Store(self)
        self.spaces = Spaces(self.store, self.jobs)
        self.navigation = Navigation(self.store, self.spaces)
        self.texts_read: set[Path] = set()  # files that no project names, but that no export may replace
        self.download_problems: dict[str, str] = {}
        self.text_models: object = None  # see TextModels.of
        self.spaces.file_read.connect(lambda origin: self.remember(recent=self.settings.after_opening(origin).recent))
        self.spaces.warned.connect(lambda text: self.announced.emit(text, [], True))

    def remember(self, **changes: Any) -> None:
        earlier = self.settings
        self.settings = replace(earlier, **changes)
        if self.settings != earlier:
            save_settings(self.settings, earlier)
