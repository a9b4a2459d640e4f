"""Runs work on threads, and hands every outcome back on the window's thread."""

import threading
import time
from collections import defaultdict, deque
from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from typing import Any, TypeVar
from weakref import WeakValueDictionary

from PySide6.QtCore import QObject, Qt, QTimer, Signal, Slot

from explorer.gui.jobs.failures import Fault, as_user_error
from trainers.base.errors import UserError
from trainers.base.progress import Cancelled, Countdown, Enough, Phase, Progress, Report

_T = TypeVar("_T")
# A dropped job works on until its next report. Typing could pile up hundreds, and OpenBLAS ends the process when too
# many threads are inside it. So only this many of a Query's jobs work at once.
_AT_ONCE = 3
_NOTHING = object()


@dataclass(eq=False)
class Job:
    query: "Query"
    done: Callable[[Any], object]
    failed: Callable[[UserError], object]
    watch: Callable[[list[Any]], object] | None
    cancelled: Callable[[], object] | None
    keeps: bool  # cancelling it asks for what has been done so far, if that can be kept
    has_something: bool = False
    is_stopping: bool = False
    progress: Progress | None = None  # a job that never reports is never shown
    seconds_left: float | None = None
    began: float = field(default_factory=time.monotonic)
    unwanted: threading.Event = field(default_factory=threading.Event)
    previews: deque[object] = field(default_factory=deque)
    countdown: Countdown = field(default_factory=Countdown)

    def report(self, progress: Progress) -> None:
        if self.unwanted.is_set():
            raise Cancelled
        if progress.preview is not None:
            self.previews.append(progress.preview)
        self.progress = progress
        self.seconds_left = self.countdown.seconds_left(progress)
        self.has_something |= self.keeps and progress.keepable
        if progress.phase is Phase.NO_ROOM:
            self.has_something = False  # so that Cancel gives up at once
        if self.is_stopping and progress.keepable:
            raise Enough


class Jobs(QObject):
    """A Query has one job. Starting another drops the first, so a late reply is never shown."""

    ticked = Signal()  # progress may have changed
    faulted = Signal(object)  # a Fault whose owner gave the user no way to copy its details
    winding_down = Signal()  # nothing that waits for its turn should start
    _ended = Signal(object)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.running: dict[Query, Job] = {}
        self.on_shut_down: list[Callable[[], object]] = []
        self.on_each_thread: Callable[[], object] = lambda: None  # before its work
        self._threads: list[threading.Thread] = []
        self._turns = WeakValueDictionary[Query, threading.Semaphore]()  # by query, while it has threads
        self._timer = QTimer(self, interval=40)
        self._timer.timeout.connect(self._tick)
        self._ended.connect(self._deliver, Qt.ConnectionType.QueuedConnection)

    def start(self, job: Job, work: Callable[[Report], object]) -> None:
        self.drop(job.query)
        self.running[job.query] = job
        turns = self._turns.setdefault(job.query, threading.Semaphore(_AT_ONCE))
        # Python's threads, not Qt's, whose stacks on macOS are too small for BLAS.
        thread = threading.Thread(target=self._run, args=(job, work, turns), name="job", daemon=True)
        self._threads = [other for other in self._threads if other.is_alive()] + [thread]
        thread.start()
        self._timer.start()

    def drop(self, query: "Query") -> Job | None:
        """Stop a job without telling its owner."""
        job = self.running.pop(query, None)
        if job:
            job.unwanted.set()
        return job

    def cancel(self, query: "Query") -> None:
        """Stop a job at the user's wish."""
        job = self.running.get(query)
        if job and job.has_something and not job.is_stopping:
            job.is_stopping = True
        elif job and self.drop(query) and job.cancelled:
            job.cancelled()
        self.ticked.emit()

    def training(self) -> list[Job]:
        """Return the jobs whose work would be lost on quitting."""
        return [job for job in self.running.values() if job.query.is_training]

    def wind_down(self) -> None:
        """Stop all training as the user would, keeping what can be kept."""
        self.winding_down.emit()
        for job in self.training():
            if not job.is_stopping:
                self.cancel(job.query)

    def shut_down(self, patience: float) -> bool:
        """Stop everything, and say whether every thread ended within `patience` seconds."""
        for query in list(self.running):
            self.drop(query)
        for close in self.on_shut_down:
            close()
        deadline = time.monotonic() + patience
        for thread in self._threads:
            thread.join(max(0, deadline - time.monotonic()))
        return not any(thread.is_alive() for thread in self._threads)

    def _run(self, job: Job, work: Callable[[Report], object], turns: threading.Semaphore) -> None:
        self.on_each_thread()
        while not turns.acquire(timeout=0.02):
            if job.unwanted.is_set():
                return
        try:
            outcome = job.done, work(job.report)
        except Cancelled:
            return
        except Exception as error:
            outcome = job.failed, as_user_error(error)
        finally:
            turns.release()
        if not job.unwanted.is_set():
            self._ended.emit((job, *outcome))

    @Slot(object)
    def _deliver(self, ending: tuple[Job, Callable[[object], object], object]) -> None:
        job, callback, value = ending
        if self.running.get(job.query) is job:
            del self.running[job.query]
            callback(value)
            if isinstance(value, Fault) and not value.is_offered:
                self.faulted.emit(value)
            self.ticked.emit()

    @Slot()
    def _tick(self) -> None:
        for job in list(self.running.values()):
            previews = [job.previews.popleft() for _preview in range(len(job.previews))]
            if previews and job.watch and not job.unwanted.is_set():
                job.watch(previews)
        if not self.running:
            self._timer.stop()
        self.ticked.emit()


class Query:
    """One question that the window puts to a background job, again and again.

    It remembers what it last asked, and has one job at most, so a late reply to an earlier question is never shown:

        if self._query.is_new((opened, state.query)):
            self._query.start(work, self._show, self.notice.refuse)
    """

    def __init__(self, jobs: Jobs, *, is_training: bool = False, is_opening: bool = False, warning: str = "") -> None:
        self._jobs = jobs
        self._asked: object = _NOTHING
        self.is_training = is_training  # quitting would lose its work, so the user is asked first
        self.warning = warning  # what the user is then told, if the work is not training itself
        self.is_opening = is_opening  # it makes many objects that last, which the cycle collector need not search

    @property
    def job(self) -> Job | None:
        return self._jobs.running.get(self)

    @property
    def is_running(self) -> bool:
        return self in self._jobs.running

    def is_new(self, asked: object) -> bool:
        """Remember a question, and say whether it differs from the last."""
        differs = asked != self._asked
        self._asked = asked
        return differs

    def forget(self) -> None:
        """Make the next question count as new, even if it is the same as the last."""
        self._asked = _NOTHING

    def start(
        self,
        work: Callable[[Report], _T],
        done: Callable[[_T], object],
        failed: Callable[[UserError], object],
        *,
        watch: Callable[[list[Any]], object] | None = None,
        cancelled: Callable[[], object] | None = None,
        keeps: bool = False,
    ) -> None:
        """Run `work`, which must not touch widgets. `watch` gets the previews reported since its last call."""
        self._jobs.start(Job(self, done, failed, watch, cancelled, keeps), work)

    def drop(self) -> Job | None:
        """Stop the job without telling its owner."""
        return self._jobs.drop(self)

    def cancel(self) -> None:
        """Stop the job at the user's wish."""
        self._jobs.cancel(self)


class Queries:
    """A Query for each of several things that may be worked on side by side, such as files."""

    def __init__(self, jobs: Jobs, *, is_opening: bool = False) -> None:
        self._queries: dict[Hashable, Query] = defaultdict(lambda: Query(jobs, is_opening=is_opening))

    def __getitem__(self, key: Hashable) -> Query:
        return self._queries[key]

    @property
    def are_running(self) -> bool:
        return any(query.is_running for query in self._queries.values())

    def drop_all(self) -> None:
        for query in self._queries.values():
            query.drop()
