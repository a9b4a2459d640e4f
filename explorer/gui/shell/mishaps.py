"""What the window does about an error that nobody expected, and about an open file that is no longer on disk."""

import os
import sys
import threading
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Qt, QTimer, Signal, Slot

from explorer.gui.jobs.failures import Fault, as_user_error
from explorer.gui.jobs.runner import Jobs, Query
from explorer.gui.session.session import Session
from explorer.gui.shell.keeper import Keeper
from explorer.gui.widgets.notice import Notice
from trainers.base.concealing import is_path
from trainers.base.errors import UserError, quoted
from trainers.base.progress import Report
from trainers.base.wording import _
from trainers.text.items import on_disk

_QUIET = 2.0  # seconds for which the same fault is not told again


class Faults(QObject):
    _caught = Signal(object)

    def __init__(self, jobs: Jobs, notice: Notice, autosave: Callable[[], object], parent: QObject) -> None:
        super().__init__(parent)
        self._notice = notice
        self._autosave = autosave
        self._last = "", 0.0
        # Queued, since it may come from another thread or from the middle of painting.
        self._caught.connect(self._tell, Qt.ConnectionType.QueuedConnection)
        jobs.faulted.connect(self._tell)

    def catch_all(self) -> None:
        """Tell of the unexpected errors of every thread of the process, from now on."""
        sys.excepthook = lambda kind, error, trace: self._catch(error)
        threading.excepthook = lambda caught: self._catch(caught.exc_value or caught.exc_type())

    def _catch(self, error: BaseException) -> None:
        sys.__excepthook__(type(error), error, error.__traceback__)
        self._caught.emit(as_user_error(error))

    @Slot(object)
    def _tell(self, error: UserError) -> None:
        """A fault in painting recurs whenever the notice appears or goes, and must not keep it from being dismissed."""
        earlier, then = self._last
        now = time.monotonic()
        details = error.details if isinstance(error, Fault) else str(error)
        self._last = details, now
        if details != earlier or now - then > _QUIET:
            self._notice.refuse(error)
            self._autosave()


class Lookout:
    def __init__(self, session: Session, keeper: Keeper, notice: Notice, save_vectors: Callable[[], object]) -> None:
        self._session = session
        self._keeper = keeper
        self._notice = notice
        self._save_vectors = save_vectors
        self._told: set[str] = set()  # each is told of once
        self._next = QTimer(notice, interval=1000)  # runs while more files wait to be told of
        self._next.timeout.connect(self._go_on)
        self._looking = Query(session.jobs)

    def look(self) -> None:
        """Look for open files that have gone or changed. A disk may be slow to answer, so a job asks it."""

        def work(report: Report) -> tuple[set[str], set[str]]:
            gone = {name for name in names if not os.path.exists(on_disk(Path(name)))}
            return gone, {name for name in names if name in loaded and loaded[name].has_changed(name, report)}

        loaded = dict(self._session.spaces.loaded)
        if names := self._open_files():
            self._looking.start(work, lambda found: self._tell(*found), self._notice.refuse)

    def _open_files(self) -> list[str]:
        return list(filter(is_path, [str(self._keeper.path or ""), *self._session.spaces.in_use]))

    def _tell(self, gone: set[str], changed: set[str]) -> None:
        self._told &= gone | changed
        self._next.stop()
        untold = [one for one in self._open_files() if one in (gone | changed) - self._told]
        now = [] if self._is_unanswered else untold[:1]
        if untold != now:
            self._next.start()
        for name in now:
            self._told.add(name)
            title = quoted(Path(name).name)
            if name in gone:
                save = partial(self._save_space, name) if name in self._session.spaces.in_use else self._keeper.save
                text = _(
                    "{title} has been moved or deleted. It is still open here, and can be saved again.", title=title
                )
                self._notice.say(text, [(_("Save it"), save)], problem=True, topic=self)
            else:
                text = _("{title} has changed on disk. This window still shows it as it was.", title=title)
                self._notice.say(text, [(_("Open the new one"), partial(self._reopen, name))], problem=True, topic=self)

    @property
    def _is_unanswered(self) -> bool:
        return self._notice.isVisible() and self._notice.topic is self

    def _go_on(self) -> None:
        if not self._is_unanswered:
            self._next.stop()
            self.look()

    def _reopen(self, origin: str) -> None:
        self._told.discard(origin)
        self._session.spaces.open(origin, limit=self._session.store.project.limit_of(origin))

    def _save_space(self, origin: str) -> None:
        self._session.spaces.choose(origin)
        self._save_vectors()
