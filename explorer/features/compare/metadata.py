"""A table with a row for each file of a corpus."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from trainers.base.errors import UserError, quoted
from trainers.base.wording import _
from trainers.text.headings import DATE, FILE, headings, likeness
from trainers.text.table import open_table

MOST_GROUPS = 24
_USUAL = ("group", "period", "year", "date")
_TELLING = DATE | headings("group groupe grupo gruppo gruppe группа 组 組 分组 グループ 그룹")
_AUTHOR = headings("author speaker writer creator president auteur autor autore автор 作者 著者 저자")
_BLANKS = ("n/a", "#n/a", "null", "nan", "-", "?")
_PACKING = re.compile(r"\.(gz|bz2|xz)$")
_ENDING = re.compile(r"(\.[a-z]{2,6})?(\.(gz|bz2|xz))?$")
_Rows = list[list[str]]
_Files = Mapping[str, list[str]]


class Labels(NamedTuple):
    values: dict[str, str]  # by the name of the file
    column: str
    columns: list[str]  # all that could be used
    warnings: list[str]
    authors: dict[str, str]  # by the name of the file, if another column gives them


class BadColumn(UserError):
    """Another of the table's columns may do."""

    def __init__(self, message: str, column: str = "", columns: Sequence[str] = ()) -> None:
        super().__init__(message)
        self.column = column
        self.columns = list(columns)


def read_labels(table: Path, names: Sequence[str], column: str = "", encoding: str = "") -> Labels:
    """Return what the table says of those files. The column that names the most of them is taken to be the files'."""
    files = _by_spelling(names)
    rows, warnings = _rows_of(table, encoding)
    matches, key = _key_column(rows, files)
    if not matches:
        raise UserError(
            _(
                "No column of {name} names the files. Give it a row of headings, and a column with names such as "
                "{names}.",
                name=table.name,
                names=quoted(names[0]),
            )
        )
    if not (first := next(at for at, row in enumerate(rows) if _named(row[key], files))):
        raise UserError(
            _("The first row of {name} names a file. Put a row of headings above it: file, group.", name=table.name)
        )
    others: dict[str, int] = {}
    for at, title in enumerate(_headings(rows[:first], rows[first], column)):
        if at != key and title:
            others[f"{title} ({at + 1})" if title in others else title] = at
    if not others:
        raise UserError(
            _("{name} only names the files. Add a column with the group or the year of each.", name=table.name)
        )
    rows = [row for row in rows[first:] if _named(row[key], files)]
    lower = {title.lower(): title for title in others}
    if column and column not in others and column.lower() not in lower:
        message = _(
            "{name} has no column {column}. Choose one of: {others}.",
            name=table.name,
            column=quoted(column),
            others=", ".join(others),
        )
        raise BadColumn(message, "", list(others))
    if column not in others:
        usual = [lower[one] for one in (column.lower(), *_USUAL) if one in lower]
        column = next(iter(usual + [one for one in others if likeness(one, _TELLING)]), "") or _likeliest(others, rows)
    values: dict[str, str] = {}
    spellings: dict[str, str] = {}
    for row in rows:
        found = _named(row[key], files)
        value = " ".join(row[others[column]].split())
        if len(found) > 1:
            raise UserError(
                _(
                    "{row} in {name} could be {first} or {second}. Write its path in the table.",
                    row=quoted(row[key]),
                    name=table.name,
                    first=found[0],
                    second=found[1],
                )
            )
        value = "" if value.lower() in _BLANKS else spellings.setdefault(_plain(value), value)
        if value and values.setdefault(found[0], value) != value:
            raise BadColumn(
                _(
                    "{name} puts {file} under both {first} and {second}. Keep one row for each file.",
                    name=table.name,
                    file=found[0],
                    first=quoted(values[found[0]]),
                    second=quoted(value),
                ),
                column,
                list(others),
            )
    authors = {}
    if heading := next((one for one in others if one != column and likeness(one, _AUTHOR)), None):
        authors = {_named(row[key], files)[0]: " ".join(row[others[heading]].split()) for row in rows}
    return Labels(values, column, list(others), warnings, authors)


def _plain(name: str) -> str:
    return unicodedata.normalize("NFKC", name).replace("\\", "/").lower()


def _by_spelling(names: Sequence[str]) -> dict[str, list[str]]:
    """A file may be named by its path or its own name, with or without its ending. A whole path begins with /."""
    files = defaultdict(list)
    for name in names:
        forms = f"/{_plain(name)}", _plain(name), _plain(name).rpartition("/")[2]
        for spelling in {cut for one in forms for cut in (one, _PACKING.sub("", one), _ENDING.sub("", one))} - {""}:
            files[spelling].append(name)
    return {**files, **{lead + _plain(name): [name] for name in names for lead in ("", "/")}}


def _named(cell: str, files: _Files) -> list[str]:
    """A path may start above the folder."""
    name = _plain(cell)
    tails = (name[slash.start() :] for slash in re.finditer("/", name[:1000]))
    return files.get(name) or next((files[tail] for tail in tails if tail in files), [])


def _key_column(rows: _Rows, files: _Files) -> tuple[int, int]:
    """Find the column that names the most files, and return how many it names and its place."""
    matches = [len({name for cell in cells for name in _named(cell, files)}) for cells in zip(*rows, strict=True)]
    return max(matches), matches.index(max(matches))


def _headings(above: _Rows, first: list[str], column: str) -> list[str]:
    """Find the headings.

    Above the first row that names a file, there may also be titles and rows about absent files.
    """
    known = _TELLING | FILE | headings(column)
    filled = [sum(map(bool, row)) for row in above]
    full = min(max(filled), max(2, sum(map(bool, first)) - 1))  # a column of row numbers often has no heading
    rows = [row for row, count in zip(above, filled, strict=True) if count >= full]
    return max(rows, key=lambda row: sum(likeness(cell, known) == 2 for cell in row))


def _likeliest(columns: Mapping[str, int], rows: _Rows) -> str:
    """Pick the first column whose values recur, as those of groups do and those of titles do not."""
    sizes = {title: len({_plain(row[at]) for row in rows} - {""}) for title, at in columns.items()}
    return next((one for one, size in sizes.items() if 2 <= size < min(len(rows), MOST_GROUPS + 1)), next(iter(sizes)))


def _rows_of(path: Path, encoding: str) -> tuple[_Rows, list[str]]:
    """Return every row, the headings and titles too, since the names of the files tell best where those end."""
    with open_table(path, encoding, header="raw") as table:
        rows = [row.cells for row in [*filter(None, [table.header]), *table.read_all()]]
    if len(rows) < 2:
        raise UserError(
            _("{name} is not a table. It needs a row of headings, then a row for each file.", name=table.name)
        )
    return rows, table.warnings
