"""Opens a space from a bundled name or from a file of any known format."""

from numbers import Integral
from pathlib import Path

from explorer.formats import binary, bundled, text, trained
from explorer.formats.refusals import refusal
from explorer.formats.source import Source
from explorer.space import Space
from trainers.base.errors import UserError
from trainers.base.progress import Report, silent
from trainers.base.streams import open_stream

_FORMATS = (trained, text, binary)  # each has sniff(source) and read(source); the first to claim a file reads it


def read_space(origin: str | Path, limit: int | None = None, report: Report = silent) -> Space:
    """A string that names a bundled space means that space; a `Path` always means a file."""
    if limit is not None and (not isinstance(limit, Integral) or limit < 1):
        raise UserError(f"limit is {limit!r}, but it must be a whole number from 1 up.")
    if isinstance(origin, str) and origin in bundled.TITLES:
        return bundled.read(origin, limit)
    path = Path(origin).expanduser()
    if isinstance(origin, str) and origin.isalpha() and not path.exists():
        raise UserError(
            f"There is no file or bundled space named {origin}. Give a path, or: {', '.join(bundled.TITLES)}."
        )
    try:
        with open_stream(path) as stream:
            source = Source(path, stream, limit, report)
            for module in _FORMATS:
                if module.sniff(source):
                    space: Space = module.read(source)
                    return space
            raise refusal(source)
    except MemoryError as error:
        raise UserError(f"{path.name} does not fit in memory. Open only its first words, with a limit.") from error
