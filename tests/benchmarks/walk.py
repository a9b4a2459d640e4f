"""The long random walk: faults, stale results, leaks, and whether memory levels off.

python -m tests.benchmarks.walk [STEPS [SEED]]

Every 50 steps the walk lets the work finish and looks for stale results. Timing steers it too, so a seed does not
repeat exactly. Growth in resident memory need not be a leak: glibc's `mallinfo2` tells the memory in use from what is
free in the allocator's heaps.
"""

import gc
import multiprocessing
import os
import sys
import tempfile
import threading
import traceback
from pathlib import Path

import psutil
from PySide6.QtWidgets import QApplication

from tests.gui.user import on_its_own
from tests.gui.walker import Walker, faults_noted
from trainers.base.memory import return_memory

_BETWEEN_RESTS, _BETWEEN_LINES = 50, 500


def walk(steps, seed, folder):
    os.environ["LEXISCOPE_HOME"] = str(folder / "home")
    user, troubles = on_its_own(), 0
    walker = Walker(user, seed, folder)
    with faults_noted() as faults:
        for step in range(1, steps + 1):
            walker.step()
            found = [getattr(one, "details", "") or "".join(traceback.format_exception(one)) for one in faults]
            faults.clear()
            found += [f"stale: {part}" for part in walker.rest()] if step % _BETWEEN_RESTS == 0 else []
            for trouble in found:
                troubles += 1
                print(f"Step {step}, after:", *walker.deeds[-12:], trouble, sep="\n  ", flush=True)
            if step % _BETWEEN_LINES == 0:
                gc.collect()  # these two are what the window does once it is left alone for two seconds
                return_memory()
                memory, widgets = psutil.Process().memory_info().rss / 1e6, len(QApplication.allWidgets())
                print(
                    f"{step:6} steps  {memory:5.0f} MB  {widgets} widgets  {threading.active_count()} threads",
                    flush=True,
                )
    user.window.session.jobs.shut_down(patience=60)
    leaks = [one.name for one in (*threading.enumerate()[1:], *multiprocessing.active_children())]
    print(f"{troubles} faults or stale results. Left running: {leaks or 'nothing'}.")
    print(f"{walker.beside_jobs} steps were taken beside a job. Steps by workspace: {dict(walker.visited)}")
    return bool(troubles or leaks)


if __name__ == "__main__":
    steps, seed = map(int, [*sys.argv[1:], *["5000", "1"][len(sys.argv) - 1 :]])
    with tempfile.TemporaryDirectory() as folder:
        sys.exit(walk(steps, seed, Path(folder)))
