"""What commands print. Results go to stdout, and progress and warnings to stderr.

rich is imported where it is used, because the window starts through this module too.
"""

import errno
import json
import logging
import os
import sys
import time
import warnings
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from types import TracebackType
from typing import TYPE_CHECKING, Any, TextIO

from explorer.drawing.options import FigureWarning
from explorer.drawing.saving import PAGES_LOG
from explorer.drawing.text import visible, without_controls
from explorer.space.neighbours import Match
from trainers.base.progress import Countdown, Progress, duration
from trainers.base.scores import as_score

if TYPE_CHECKING:
    from rich.live import Live


@contextmanager
def closed_pipe_named() -> Iterator[None]:
    """Go round a write to a standard stream. Windows calls a pipe that its reader has closed an invalid argument."""
    try:
        yield
    except OSError as error:
        if error.errno == errno.EINVAL:
            raise BrokenPipeError(errno.EPIPE, os.strerror(errno.EPIPE)) from error
        raise


class Filtered:
    """A stream that spells out control codes, so that no name, word or argument can give a terminal orders."""

    def __init__(self, stream: TextIO) -> None:
        self.stream = stream

    def write(self, text: str) -> int:
        with closed_pipe_named():
            self.stream.write(without_controls(text))
        return len(text)

    def flush(self) -> None:
        with closed_pipe_named():
            self.stream.flush()

    def writelines(self, lines: Iterable[str]) -> None:
        self.write("".join(lines))

    def __getattr__(self, name: str) -> Any:
        return getattr(self.stream, name)


def unfiltered(stream: TextIO | Filtered) -> TextIO:
    return stream.stream if isinstance(stream, Filtered) else stream


def warn(notes: Iterable[str]) -> None:
    for warning in filter(None, notes):
        print(f"Warning: {visible(warning, 2000)}", file=sys.stderr)


@contextmanager
def warnings_of_figures() -> Iterator[None]:
    """Print what the figures saved meanwhile lack as the command's own warnings, and not as Python's.

    What a page will hold is printed at once, before it is saved.
    """
    notes = []
    usual = warnings.showwarning

    def show(message: Warning | str, category: type[Warning], *where: Any) -> None:
        if category is FigureWarning:
            notes.append(str(message))
        else:
            usual(message, category, *where)

    with warnings.catch_warnings(action="always", category=FigureWarning):
        warnings.showwarning = show  # type: ignore[assignment]
        PAGES_LOG.setLevel(logging.INFO)
        PAGES_LOG.addHandler(handler := logging.StreamHandler(sys.stderr))
        try:
            yield
        finally:
            PAGES_LOG.removeHandler(handler)
    warn(dict.fromkeys(notes))


def print_json(value: object) -> None:
    print(json.dumps(value, indent=2))


def print_table(rows: Sequence[Sequence[str]], right_from: int | None = None) -> None:
    """Print the rows in columns. Those from `right_from` on are aligned to the right.

    rich only measures the cells: its `Table` takes seconds to lay out a vocabulary.
    """
    from rich.cells import cell_len

    shown = [[visible(cell, 2000) for cell in row] for row in rows]
    widths = [max(map(cell_len, column)) for column in zip(*shown, strict=True)]
    for row in shown:
        cells = []
        for at, (cell, width) in enumerate(zip(row, widths, strict=True)):
            padding = " " * (width - cell_len(cell))
            is_right = right_from is not None and at >= right_from
            cells.append(padding + cell if is_right else cell + padding)
        print("  ".join(cells).rstrip())


def print_matches(matches: Sequence[Match], as_json: bool) -> None:
    if as_json:
        print_json([match._asdict() for match in matches])
        return
    print_table([(visible(word), as_score(score).rjust(6)) for word, score in matches])


class ProgressLine:
    """A `report` callback. It redraws one line in a terminal, and writes one every few seconds into a log."""

    def __init__(self) -> None:
        self._is_terminal = sys.stderr.isatty() and os.environ.get("TERM") not in ("dumb", "unknown")
        self._countdown = Countdown()
        self._due = time.monotonic() + (0.3 if self._is_terminal else 2)
        self._live: Live | None = None

    def __enter__(self) -> "ProgressLine":
        return self

    def __exit__(self, kind: type | None, error: BaseException | None, trace: TracebackType | None) -> None:
        if self._live:
            self._live.stop()

    def __call__(self, progress: Progress) -> None:
        left = self._countdown.seconds_left(progress)
        if time.monotonic() < self._due:
            return
        self._due = time.monotonic() + (0.1 if self._is_terminal else 5)
        text = visible(progress.stage) + ("…" if progress.fraction is None else f" {progress.fraction:.0%}")
        if left is not None:
            text += f", {duration(left)} left"
        if self._is_terminal:
            self._draw(text)
        else:
            print(text, file=sys.stderr, flush=True)

    def _draw(self, text: str) -> None:
        from rich.console import Console
        from rich.live import Live
        from rich.text import Text

        if self._live is None:
            console = Console(file=unfiltered(sys.stderr), force_terminal=True)
            self._live = Live(
                console=console, auto_refresh=False, transient=True, redirect_stdout=False, redirect_stderr=False
            )
            self._live.start()
            console.show_cursor()  # or a command that is killed would leave it hidden
        self._live.update(Text(text, no_wrap=True, overflow="crop"), refresh=True)
