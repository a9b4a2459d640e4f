"""Bounds on what a file may claim, all well above any real file, and on what this machine can hold."""

from contextlib import suppress
from pathlib import Path

from trainers.base.errors import UserError, in_bytes
from trainers.base.wording import _

DIMENSIONS = 20_000
TOKEN_BYTES = 4_000
LINE_BYTES = 1_000_000
NGRAM_LENGTH = 100
ARCHIVE_MEMBERS = 2_000  # that are looked into
SMALL = 8_000_000  # bytes; a smaller matrix is neither cached nor checked against the free memory


class TooLarge(UserError):
    """The whole file cannot be held, but its first `fits` words can."""

    def __init__(self, cause: str, fits: int = 100_000) -> None:
        self.cause = cause
        self.fits = int(float(f"{max(1, fits):.1g}"))
        super().__init__(
            _("{cause} Open only its first words, with a limit such as {fits}.", cause=cause, fits=self.fits)
        )


def check_dimensions(name: str, dimensions: int) -> None:
    if not 1 <= dimensions <= DIMENSIONS:
        raise UserError(
            _(
                "{name} has {dimensions:,} numbers per word, and the limit is 1 to {most:,}. "
                "Check that each word has a row of its own, or reduce the dimensions first.",
                name=name,
                dimensions=dimensions,
                most=DIMENSIONS,
            )
        )


def free_memory() -> int:
    import psutil

    free = int(psutil.virtual_memory().available)
    for name in ("memory.max", "memory/memory.limit_in_bytes"):  # a container may have less than the machine
        with suppress(OSError, ValueError):
            free = min(free, int(Path("/sys/fs/cgroup", name).read_text()))
    return free


def check_memory(name: str, needed: int) -> None:
    """Refuse what does not fit and has to be held whole, so that a limit on the words would not help."""
    if needed > 10 * SMALL and needed > (free := free_memory()):
        raise UserError(
            _(
                "{name} needs more memory than the {size} that is free. Close other programs.",
                name=name,
                size=in_bytes(free),
            )
        )
