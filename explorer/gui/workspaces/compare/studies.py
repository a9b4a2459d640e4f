"""Runs the long work, each part in a process of its own: first the groups, then the test and the repeats."""

from collections.abc import Sequence
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from explorer.features.compare.groups import Group
from explorer.features.compare.study import (
    check_groups,
    following,
    measure_at_home,
    records_to_repeat,
    train_in_library,
)
from explorer.gui.jobs.processes import run_in_process
from explorer.gui.jobs.runner import Query
from explorer.gui.session.session import Session
from explorer.gui.workspaces.compare.editors import edit
from trainers.base.errors import UserError
from trainers.base.progress import Report
from trainers.base.wording import _


class Studies(QObject):
    changed = Signal()
    failed = Signal(object)  # a UserError

    def __init__(self, session: Session, parent: QObject) -> None:
        super().__init__(parent)
        self._session = session
        self.query = Query(session.jobs, is_training=True)

    def train(self, groups: Sequence[Group]) -> None:
        """Train those groups as they were shown, or none."""
        session = self._session
        design = session.store.bench.compare.design
        projects_taken = session.store.projects_taken

        def done(origins: list[str]) -> None:
            if session.store.projects_taken != projects_taken:
                session.announced.emit(
                    _("The groups of the earlier project are trained, and are in Models."), [], False
                )
                session.spaces.changed.emit()
                self.changed.emit()
                return
            edit(session, spaces=tuple(origins), pair=(0, -1), word="", page="changes", trained=design, noise="")
            session.spaces.changed.emit()
            self.measure()
            self.changed.emit()

        def work(report: Report) -> list[str]:
            check_groups(design, groups, report)
            return run_in_process(train_in_library, design, groups, report=report)

        self.query.start(work, done, self._fail, cancelled=self.changed.emit)
        self.changed.emit()

    def measure(self) -> None:
        session = self._session
        state = session.store.bench.compare
        places = session.store.bench.passages

        def work(report: Report) -> str:
            records_to_repeat(state.spaces, places)  # to refuse at once
            arguments = state.spaces, state.repeating, places, state.design.training.threads
            return run_in_process(measure_at_home, *arguments, report=report)

        def done(origin: str) -> None:
            if set(state.spaces) & set(session.store.bench.compare.spaces):
                edit(session, noise=origin)
            self.changed.emit()

        self.query.start(work, done, self._fail, cancelled=self.changed.emit)
        self.changed.emit()

    def measure_from(self, folders: Sequence[Path]) -> None:
        """The texts are there now."""
        bench = self._session.store.bench
        self._session.store.edit_bench(passages=following(bench.compare.spaces, bench.passages, folders[0]))
        self.measure()

    def _fail(self, error: UserError) -> None:
        self.failed.emit(error)
        self.changed.emit()
