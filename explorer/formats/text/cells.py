"""Splits the lines of a CSV or TSV file into cells. A stray quote spoils one row at most, never the rest."""

import csv
import re
from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice

from explorer.formats.text.row import BLANK
from trainers.base.wording import _
from trainers.text.decoding import is_utf8, legacy_encoding

WORD_NAMES = {
    name.encode()
    for name in "word words token tokens term key label labels name text lemma vocab metadata 词 词语 单词".split()  # noqa: SIM905
}
MISSING = {b"", b"na", b"n/a", b"#n/a", b"null", b"none", b"#num!", b"#div/0!", b"#value!"}
LONGEST_OPENED = _("Several columns hold vectors. The longest, {name}, was opened.")
_MOST_LINES = 5000  # of one cell; NumPy prints a vector over many
Record = tuple[int, list[bytes], bool]  # the line that it begins on, its cells, and whether a newline ends it


def split_cells(line: bytes, delimiter: bytes, *, quotes: bool = True) -> list[bytes]:
    """A space as the delimiter stands for any run of spaces."""
    line = _trimmed(line, delimiter)
    if quotes and b'"' in line and (cells := _unquoted(line, delimiter)) is not None:
        return cells
    return line.split(delimiter) if delimiter != b" " else re.split(b" +", line)


def _trimmed(line: bytes, delimiter: bytes) -> bytes:
    return line.rstrip(b"\r\n") if delimiter != b" " else line.strip(BLANK).replace(b"\t", b" ")


def _unquoted(line: bytes, delimiter: bytes) -> list[bytes] | None:
    end = line.find(delimiter, line.rfind(b'"')) if delimiter != b" " else -1  # past here, splitting is enough
    start, rest = (line, []) if end < 0 else (line[:end], line[end + 1 :].split(delimiter))
    try:  # Latin-1 carries any bytes through unchanged
        reader = csv.reader([start.decode("latin-1")], delimiter=delimiter.decode(), strict=True, skipinitialspace=True)
        return [cell.encode("latin-1") for cell in next(reader)] + rest
    except csv.Error:
        return None


def records(lines: Iterable[tuple[int, bytes]], delimiter: bytes, width: int | None = None) -> Iterator[Record]:
    """Blank rows are left out. Where quotes can be read in two ways, the one that gives `width` cells wins."""
    ahead: deque[tuple[int, bytes]] = deque()
    source = iter(lines)
    while pair := ahead.popleft() if ahead else next(source, None):
        number, line = pair
        cells = _unquoted(_trimmed(line, delimiter), delimiter) if b'"' in line else None
        if cells is None and (joined := _continued(line, ahead, source, delimiter, width)):
            line, cells = joined
        if cells is None or len(cells) != width:
            raw = split_cells(line, delimiter, quotes=False)
            cells = raw if cells is None or len(raw) == width else cells
        if line.strip(BLANK + delimiter + b'"'):
            yield number, cells, line.endswith(b"\n")


def _continued(
    line: bytes,
    ahead: deque[tuple[int, bytes]],
    source: Iterator[tuple[int, bytes]],
    delimiter: bytes,
    width: int | None,
) -> tuple[bytes, list[bytes]] | None:
    """Return the row, if its open quote is closed on a later line."""
    count = 0
    while count < _MOST_LINES and line.count(b'"') % 2:
        if count == len(ahead):
            ahead.extend(islice(source, 1))
        if count == len(ahead):
            return None
        count += 1
        following = ahead[count - 1][1]
        if following.count(b'"') % 2:
            whole = line + b"".join(text for _number, text in islice(ahead, count))
            cells = _unquoted(whole.rstrip(b"\r\n"), delimiter)
            if cells is None or width not in (None, len(cells)):
                return None
            for _line in range(count):
                ahead.popleft()
            return whole, cells
        if following.count(delimiter) > 1:  # a row of its own, so the quote was a stray
            return None
    return None


def column_names(header: Sequence[bytes]) -> list[str]:
    """Return names that are distinct and never blank."""
    encoding = "utf-8" if is_utf8(b" ".join(header)) else legacy_encoding(b" ".join(header))
    names = dict[str, None]()
    for number, cell in enumerate(header, 1):
        name = cell.decode(encoding, "replace").strip() or _("column {number}", number=number)
        names[f"{name} (column {number})" if name in names else name] = None
    return list(names)
