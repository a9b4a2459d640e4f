"""CSV, TSV and their like as rows of cells. CleverCSV finds the delimiter. A stray quote spoils no other row."""

import csv
import re
from collections import Counter, deque
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

# The rarer a mark is inside cells, the more it counts that it makes a pattern in every row.
_DELIMITERS = {"\t": 4.0, ";": 2.0, "|": 1.2, ",": 1.0}
_PROSE_COMMA = re.compile(r",(?! )")
_DECIMAL_COMMAS = re.compile(r"(?:[^,]* -?\d+,\d+(?!\S))?[^,]*")  # cup mug 8,5
# The semicolon of an entity, and the tab that keeps Excel from rounding a long id, part no cells.
_NO_DELIMITER = re.compile(r'&(?:[a-z]{2,6}|#\d+);|(?<=\d)\t(?="?,)|(?:^|(?<=[,"]))\t(?=\d{8})')
_SPACES = re.compile(r"[ \t]+")
_LONGEST_CELL = 1 << 26


class Row(NamedTuple):
    line: int  # where it begins, from 1; in JSON and Parquet, the number of the record
    cells: list[str]
    gap: int = 0  # blank lines before it
    surplus: int = 0  # how many cells it had beyond the table's width; negative if it had too few


class Dialect(NamedTuple):
    delimiter: str = ","  # a space stands for any run of blanks
    width: int = 0  # where a line can be read in several ways, the one with so many cells wins
    quotes: bool = True


def lines_of(blocks: Iterable[str]) -> Iterator[str]:
    """Yield each line with its line feed, which the last may lack."""
    parts: list[str] = []
    for block in blocks:
        *ended, rest = block.replace("\0", "").split("\n")
        if ended:
            ended[0] = "".join([*parts, ended[0]])
            parts.clear()
        yield from (line + "\n" for line in ended)
        parts.append(rest)
    if last := "".join(parts):
        yield last


def is_remark(line: str) -> bool:
    return line.startswith(("# ", "```"))


def find_dialect(lines: Sequence[str], delimiter: str = "", *, spaces: bool = False, quotes: bool = True) -> Dialect:
    """Find how the first lines of a file are parted. With `spaces`, blanks or a sign such as = may do it."""
    asides = ("#", ":", '":', "```")  # remarks and sections, unless the line opens or closes a quoted cell
    plain = [line for line in lines if not line.startswith(asides) or line.count('"') % 2]
    lines = plain if 2 * len(plain) >= len(lines) else lines
    dialect = _with_width(lines, Dialect(delimiter or _delimiter(lines), 0, quotes))
    is_decimal = not delimiter and dialect.delimiter == "," and all(map(_DECIMAL_COMMAS.fullmatch, lines))
    for mark in " :#=@" if spaces and (dialect.width == 1 or is_decimal) else "":
        other = _with_width(lines, Dialect(mark, 0, quotes))
        if other.width > 1 and _share(lines, other) > 0.6:
            return other
    return dialect


def _delimiter(lines: Sequence[str]) -> str:
    lines = [_NO_DELIMITER.sub("", line) for line in lines]
    sample = "".join(lines)[:100_000]
    present = [mark for mark in _DELIMITERS if mark in sample]
    if len(present) < 2:
        return present[0] if present else ","
    from clevercsv.detect_pattern import pattern_score
    from clevercsv.dialect import SimpleDialect

    def score(mark: str) -> float:
        quotes = ('"', "") if mark == "\t" else ('"',)  # tabs are often written with no quoting
        pattern = max(pattern_score(sample, SimpleDialect(mark, quote, "")) for quote in quotes)
        parted = [len(row.cells) > 1 for row in rows_of(lines, Dialect(mark))]
        return _DELIMITERS[mark] * pattern * (sum(parted) / max(1, len(parted))) ** 8

    return max(present, key=score)


def _with_width(lines: Sequence[str], dialect: Dialect) -> Dialect:
    """Find the number of cells that suits the most rows."""
    split = [len(row.cells) for row in rows_of(lines, dialect)]
    prose = [len(_as_prose(line, dialect.delimiter)) for line in lines if line.strip()]
    widths = [width for sizes in (split[::-1], prose, split[:1]) for width, _count in Counter(sizes).most_common(1)]
    dialects = [dialect._replace(width=width) for width in dict.fromkeys(widths or [1])]
    return max(dialects, key=lambda one: _share(lines, one)) if dialects[1:] else dialects[0]


def _share(lines: Sequence[str], dialect: Dialect) -> float:
    """Return the share of rows that fit. Any line fits a single column, which therefore counts for less."""
    rows = list(rows_of(lines, dialect))
    fitting = sum(_fits(row.cells, dialect) for row in rows)
    return fitting / max(1, len(rows)) * (0.8 if dialect.width == 1 else 1)


def _fits(cells: list[str], dialect: Dialect) -> bool:
    has_marks = dialect.delimiter == " " and len(cells) > 5 and "".join(cells[-3:]).isdecimal()  # raters vary in number
    return has_marks or (len(cells) >= dialect.width and not any(cells[dialect.width :]))


def rows_of(lines: Iterable[str], dialect: Dialect, first: int = 1) -> Iterator[Row]:
    """Yield the rows that are not blank, with as many cells as each has."""
    csv.field_size_limit(_LONGEST_CELL)
    delimiter, width, quotes = dialect
    opening = re.compile(rf'(?:^|{re.escape(delimiter)}) *"')
    blank = f' \t\n\x1a"{delimiter}'
    source = iter(lines)
    ahead: deque[str] = deque()
    earlier: deque[list[str]] = deque(maxlen=50)
    gap = 0
    while line := ahead.popleft() if ahead else next(source, ""):
        length = 1
        cells = None
        if quotes and '"' in line and opening.search(line):
            cells, length = _unquoted(line, ahead, source, dialect, earlier)
        if length == 1 and (cells is None or len(cells) != width):
            plain = _split(line, delimiter)
            if len(plain) > width > 0 and len(prose := _as_prose(line, delimiter)) == width:
                plain = prose
            cells = plain if cells is None or (len(plain) == width and not _is_all_quoted(line, cells)) else cells
        if cells and (line.strip(blank) or any(cell.strip(" \t\x1a") for cell in cells)):
            earlier.append(cells)
            yield Row(first, cells, gap)
            gap = 0
        else:
            gap += 1
        first += length


def _is_all_quoted(line: str, cells: list[str]) -> bool:
    return len(cells) == 1 and line.startswith('"')


def _split(line: str, delimiter: str) -> list[str]:
    return _SPACES.split(line.strip(" \t\n")) if delimiter == " " else line.rstrip("\n").split(delimiter)


def _as_prose(line: str, delimiter: str) -> list[str]:
    """In prose a space follows a comma, and between cells none does."""
    return _PROSE_COMMA.split(line.rstrip("\n")) if delimiter == "," else _split(line, delimiter)


def _unquoted(
    line: str, ahead: deque[str], source: Iterator[str], dialect: Dialect, earlier: Iterable[list[str]]
) -> tuple[list[str] | None, int]:
    """Return the cells of the row that begins here and the lines it takes, or None if its quotes are punctuation."""
    taken: list[str] = []

    def feed() -> Iterator[str]:
        if dialect.delimiter == " ":
            yield line.strip(" \t\n").replace("\t", " ") + "\n"
        elif line.count('"') % 2:  # the cell goes on, so a last blank is its own
            yield line
        else:
            yield line.replace('" \n', '"\n')
        while following := ahead.popleft() if ahead else next(source, ""):
            taken.append(following)
            yield following

    for escape in (None, "\\") if '\\"' in line else (None,):  # Spark and MySQL write \" for a quote
        reader = csv.reader(feed(), delimiter=dialect.delimiter, escapechar=escape, strict=True, skipinitialspace=True)
        try:
            cells = next(reader)
            if not (taken and _are_rows([line, *taken], dialect.delimiter, dialect.width or len(cells), earlier)):
                return cells, 1 + len(taken)
        except csv.Error:
            pass
        ahead.extendleft(reversed(taken))
        taken.clear()
    return None, 1


def _are_rows(lines: list[str], delimiter: str, width: int, earlier: Iterable[list[str]]) -> bool:
    """Say whether lines that two quotes would make one row of are rows themselves, so that the quotes are strays.

    Rows are known by a column that has a number in each, or a label that earlier rows have.
    """
    rows = [_as_prose(line, delimiter) for line in lines if line.strip()]
    if width < 2 or len(rows) < 2 or any(len(cells) != width for cells in rows) or '""' in "".join(lines):
        return False
    if len(rows) > 3 or ('"' in rows[0] and '"' in rows[-1]):
        return True
    seen = {pair for cells in earlier for pair in enumerate(cells) if pair[1]}
    return any(
        all((at, cell) in seen or (cell[-1:].isdigit() and " " not in cell) for cell in column)
        or (delimiter == "\t" and len(rows) > 2 and all(cell.isalnum() for cell in column))
        for at, column in enumerate(zip(*rows, strict=True))
    )
