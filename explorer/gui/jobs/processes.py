"""Runs a function in a fresh process that can be ended, and whose death takes nothing with it."""

import multiprocessing
import os
import signal
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from multiprocessing.connection import Connection, wait
from multiprocessing.process import BaseProcess
from typing import Any, TypeVar

from explorer.gui.jobs.failures import as_user_error
from trainers.base.errors import UserError
from trainers.base.progress import Cancelled, Enough, Progress, Report
from trainers.base.wording import _

_T = TypeVar("_T")
_GRACE = 0.7  # seconds in which a cancelled worker may tidy up before it is killed


def has_news(pipe: "Connection[Any, Any]", worker: BaseProcess) -> bool:
    """Wait a moment for a message, and raise EOFError if the worker is gone.

    On Windows the pipe stays open when a worker dies before it has taken up its end.
    """
    ready = wait([pipe, worker.sentinel], 0.05)
    if pipe.poll():
        return True
    if ready:
        raise EOFError
    return False


def begin_serving(pipe: "Connection[Any, Any]") -> None:
    """Set a worker up, and say so. A long message that was sent earlier could wait for ever on one that has died."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C in a terminal is the window's to handle
    for name in ("stdout", "stderr"):
        if getattr(sys, name) is None:  # there is no console, and libraries write their progress bars regardless
            setattr(sys, name, open(os.devnull, "w", encoding="utf-8"))  # noqa: SIM115
    pipe.send(("ready", None))


def run_in_process(function: Callable[..., _T], *arguments: object, report: Report) -> _T:
    """Return `function(*arguments, report)`, and relay its progress. Call this from a job's thread."""
    context = multiprocessing.get_context("spawn")  # a fork would inherit Qt's and OpenMP's threads, broken
    ours, theirs = context.Pipe()
    worker = context.Process(target=_serve, args=(theirs,), name="lexiscope-worker", daemon=True)
    progress = Progress(_("Starting"))
    is_sent = False
    has_asked = False
    report(progress)
    worker.start()
    theirs.close()

    def relay(news: Progress) -> None:
        nonlocal has_asked
        try:
            report(news)
        except Enough:
            if is_sent and not has_asked:
                has_asked = True
                with suppress(OSError):  # it may just have finished
                    ours.send("enough")

    try:
        while True:
            if not has_news(ours, worker):
                relay(progress._replace(preview=None))  # lets a cancellation through while the worker is silent
                continue
            kind, value = ours.recv()
            if kind == "ready":
                ours.send((function, arguments))
                is_sent = True
                continue
            if kind == "failed":
                raise value
            if kind == "done":
                result: _T = value
                return result
            progress = value
            relay(progress)
    except (EOFError, OSError) as error:
        raise UserError(
            _(
                "The background process ended before it was done, perhaps for lack of memory. "
                "Try again with fewer words or smaller settings."
            )
        ) from error
    finally:
        ours.close()  # the worker's next report fails, and it unwinds
        worker.join(_GRACE)
        worker.kill()
        worker.join()
        worker.close()


def _serve(pipe: "Connection[Any, Any]") -> None:
    stage = ""
    due = 0.0

    def report(progress: Progress) -> None:
        nonlocal stage, due
        if progress.preview is not None or progress.stage != stage or time.monotonic() > due:
            stage = progress.stage
            due = time.monotonic() + 0.05
            try:
                pipe.send(("progress", progress))
            except OSError as error:  # cancelled, or the window is gone
                raise Cancelled from error
        if progress.keepable and pipe.poll():
            raise Enough

    with suppress(OSError, EOFError, Cancelled):
        begin_serving(pipe)
        function, arguments = pipe.recv()
        try:
            outcome = "done", function(*arguments, report)
        except Exception as error:
            outcome = "failed", as_user_error(error)
        pipe.send(outcome)
        while pipe.recv():  # a socket that is closed with something unread may lose what it sent
            pass
