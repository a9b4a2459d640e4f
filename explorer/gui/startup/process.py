"""Sets the window's process up: the input method, the cycle collector, and the priority of busy threads."""

import gc
import os
import sys
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QCoreApplication, QObject, QTimer

from explorer.gui.jobs.runner import Jobs, Query
from trainers.base.memory import return_memory

_TICK = 250  # ms
_CALM = 8  # ticks with no job, after which a pause goes unnoticed
_BURST = 20_000  # new objects in a tick, as when a library loads or a kernel is compiled
_NICENESS = 5
_SWITCH = 0.0005  # seconds. Painting gives up the GIL at many calls, and by default would wait 5 ms to get it back.


def reach_fcitx() -> None:
    """PySide6's wheels carry only the plugin for IBus, whose protocol Fcitx 5 speaks too. Call it before Qt starts."""
    folders = (Path(path) / "platforminputcontexts" for path in QCoreApplication.libraryPaths())
    if os.environ.get("QT_IM_MODULE", "").startswith("fcitx") and not any(any(one.glob("*fcitx*")) for one in folders):
        # Without the portal, Qt looks for IBus's own daemon.
        os.environ.update(QT_IM_MODULE="ibus", IBUS_USE_PORTAL="1")


def give_way() -> None:
    """Work that fills every core must still leave the window its turn. Only Linux has a priority for each thread."""
    if sys.platform == "linux":
        with suppress(OSError):
            os.nice(_NICENESS)  # which the threads and processes that it starts inherit


class Pacer(QObject):
    """The collector would run on whichever thread trips it, and Qt objects must die on the window's. So it runs here.

    A full collection takes a tenth of a second or more, and waits until no job has run for a while.
    """

    def __init__(self, jobs: Jobs) -> None:
        super().__init__(jobs)
        self._jobs = jobs
        self._returning = Query(jobs)
        self._calm = 0  # ticks since a job last ran
        self._is_owed = False  # whether a full collection is due
        sys.setswitchinterval(_SWITCH)
        gc.disable()
        jobs.on_each_thread = give_way
        timer = QTimer(self, interval=_TICK)
        timer.timeout.connect(self.collect)
        timer.start()

    def collect(self) -> None:
        young, middle, old = gc.get_count()
        self._calm = 0 if self._jobs.running else self._calm + 1
        if self._calm >= _CALM and (self._is_owed or old > 10):
            self._is_owed = False
            gc.collect()
            self._returning.start(lambda _report: return_memory(), lambda _result: None, lambda _error: None)
        elif young > _BURST or any(query.is_opening for query in self._jobs.running):
            # These would survive, and may include a list of millions of words. They become old without being looked at.
            gc.freeze()
            gc.unfreeze()
            self._is_owed = True
        elif young > 700:
            gc.collect(1 if middle > 10 else 0)
