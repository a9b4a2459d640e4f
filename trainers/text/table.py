"""The one reader of tables: CSV, TSV, JSON, JSON Lines, Parquet and workbooks, as headings and rows of text cells."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from itertools import chain
from pathlib import Path
from typing import Any, TypeVar

from trainers.base.errors import UserError, counted, in_bytes, quoted
from trainers.base.progress import Report, silent
from trainers.base.wording import _, joined
from trainers.text import delimited, headings, records, workbooks
from trainers.text.archives import is_document, open_one
from trainers.text.columns import Column
from trainers.text.decoding import Decoding, NotText, guess_warning, wide_encoding
from trainers.text.delimited import Row
from trainers.text.first_rows import are_headings, is_title, rows_above_headings
from trainers.text.streams import Stream

_SAMPLE = 300  # rows that decide the layout
_SAMPLE_SIZE = 400_000  # characters, after which 30 rows will do
_MOST_LINES_OF_CELL = 10_000
_MOST_TITLES = 20
_MOST_CHARACTERS = 100_000_000  # of a table that is read into memory
_ENDING = re.compile(r"\.(\w+)(?:\.(?:gz|bz2|xz))?$")
_JSON_START = re.compile(
    r'\ufeff?([\w.]+ = )?\s*(\[\s*)*(\{\s*"(?:[^"\n\\]|\\.)*"\s*:|\[\s*("[^\n]*"\s*[,\]]|\[\s*[-\d]))'
)
_SHEETS = re.compile(rb"(?s)PK\x03\x04.{26}xl/|opendocument\.spreadsheet|W\0o\0r\0k\0b\0o\0o\0k\0")
_R_TABLE = re.compile(r'"[\w.]+"( "[\w.]+")+\n|"[\w.]+"\n"[^"\n]*" "')  # write.table parts its cells by spaces
_T = TypeVar("_T")


def table_format(stream: Stream) -> str:
    """Return parquet, workbook, json or csv, or nothing if neither the bytes nor the name say that it is a table."""
    head = stream.peek(65536)
    ending = found[1] if (found := _ENDING.search(stream.name.lower())) else ""
    if head.startswith(b"PAR1") and b"\0" in head[:4096]:
        return "parquet"
    if is_document(head) or head.startswith(b"\xd0\xcf\x11\xe0"):
        return "workbook" if ending in ("xls", "xlsx", "xlsm", "xlsb", "ods") or _SHEETS.search(head) else ""
    text = start_of(stream)
    if _JSON_START.match(text) or (ending in ("json", "jsonl", "ndjson") and re.search(r"(?m)^\W?\s*[\[{]", text)):
        return "json"
    return "csv" if ending in ("csv", "tsv", "tab") else ""


def start_of(stream: Stream) -> str:
    """Return the first lines, well enough decoded to tell their layout."""
    head = stream.peek(65536)
    return head.decode(wide_encoding(head) or "utf-8", "replace").replace("\r\n", "\n")


def is_tabular(stream: Stream) -> bool:
    """Say whether a file of any name has a row of headings, or as many tabs in every line, as Excel's .txt has."""
    start = start_of(stream)
    lines = [line.strip() for line in start.split("\n")[:_SAMPLE] if line.strip()]
    if len(lines) < 2 or lines[0].lstrip("\ufeff").startswith("<"):
        return False
    tabs, count = Counter(line.count("\t") for line in lines).most_common(1)[0]
    is_tabbed = tabs > 0 and count >= max(0.9 * (len(lines) - 1), 2)
    return is_tabbed or _heads_text(lines[0]) or bool(_R_TABLE.match(start))


def has_column_of_text(stream: Stream) -> bool:
    """Say whether it is a table beyond doubt. Tabs alone may as well stand between words, or before tags."""
    is_named = bool(table_format(stream)) and not re.search(r"(?i)\.(tsv|tab)\b", stream.name)
    return is_named or _heads_text(start_of(stream).partition("\n")[0])


def _heads_text(line: str) -> bool:
    tops = re.split(r"\t|[,;|](?! )", line)
    return len(tops) > 1 and any(headings.likeness(top, headings.TEXT) == 2 for top in tops)


@contextmanager
def open_table(path: Path, encoding: str = "", *, report: Report = silent, **options: Any) -> Iterator["Table"]:
    """Open a table that may be packed. The path may go on to a member of an archive, or a sheet: a.zip/b.xlsx/Data."""
    with open_one(path, report) as (stream, sheet):
        yield Table(stream, encoding, sheet=sheet, **options)


class Table:
    """Its first rows are read at once, and describe its `columns`. Iterate over it once for all the rows.

    `header` is auto, yes or no, or raw for a reader that tells the titles and the headings from the data itself.
    `known` are words that may be headings, beyond the usual ones. With `spaces`, blanks may part the cells.
    Unless it is `verbatim`, blanks round a cell are dropped.
    """

    def __init__(
        self,
        stream: Stream,
        encoding: str = "",
        *,
        header: str = "auto",
        known: Iterable[str] = (),
        spaces: bool = False,
        delimiter: str = "",
        quotes: bool = True,
        verbatim: bool = False,
        sheet: str = "",
    ) -> None:
        self.name = stream.name
        self.format = table_format(stream) or "csv"
        self.delimiter = ""
        self.titles: list[Row] = []  # the rows above the table
        self.header: Row | None = None
        self.sheets: list[str] = []  # of a workbook, with the one that is read first
        self.ends_in_newline = True  # known once every row has been read
        self._stream = stream
        self._verbatim = verbatim
        self._decoding = Decoding(stream, encoding)
        self._unreadable = 0
        self._repeats: list[int] = []  # the lines that have the headings again
        self._is_sheet_chosen = bool(sheet)
        if self.format in ("json", "parquet"):
            first, self._rest, width = self._keyed_rows()
        else:
            if self.format == "workbook":
                self._rest, self.sheets = workbooks.sheet_rows(stream.whole(), self.name, sheet)
                width = 0
            else:
                self._rest, width = self._delimited_rows(delimiter, spaces, quotes)
            first = _sampled(self._rest)
            width = width or max((len(row.cells) for row in first), default=1)
            if header != "raw":
                first = self._below_header(first, width, header, headings.KNOWN | headings.headings(" ".join(known)))
        self.width = _used_width([*first, *filter(None, [self.header])], width)
        self.sample = list(self._fitted(first))
        self.columns = self._columns(self.sample)

    def __iter__(self) -> Iterator[Row]:
        """Yield the rows below the headings, all as wide as the table. Surplus cells are joined to the last."""
        yield from self.sample
        for count, row in enumerate(self._fitted(self._rest)):
            if count % 1024 == 0:
                self._stream.report_progress()
            yield row

    def read_all(self) -> list[Row]:
        """Return every row, and describe the columns anew from all over them, since the table may be sorted."""
        rows = []
        size = 0
        for row in self:
            rows.append(row)
            if (size := size + sum(map(len, row.cells))) > _MOST_CHARACTERS:
                most = in_bytes(_MOST_CHARACTERS)
                raise UserError(_("{name} is over {size}. Keep a part of its rows.", name=self.name, size=most))
        if self._stream.cut_short:
            raise UserError(_("{name} is cut short. Download or pack it again.", name=self.name))
        starts = range(0, len(rows), max(100, len(rows) // 20))
        self.columns = self._columns([row for start in starts for row in rows[start : start + 100]])
        return rows

    def describe(self, header: Row | None, rows: list[Row]) -> None:
        """Describe the columns anew, for a reader that tells the headings and the data from other rows itself."""
        self.header = header
        self.sample = rows[:_SAMPLE]
        self.columns = self._columns(rows)

    @property
    def names(self) -> list[str]:
        return [column.name for column in self.columns]

    @property
    def guessed_encoding(self) -> str:
        return self._decoding.guessed

    @property
    def warnings(self) -> list[str]:
        """Return what was guessed or left out so far."""
        return ([guess_warning(self.name, self.guessed_encoding)] if self.guessed_encoding else []) + self.remarks

    @property
    def remarks(self) -> list[str]:
        """Return the warnings, apart from the guess at the encoding."""
        found = []
        if self.sheets[1:] and not self._is_sheet_chosen:
            found.append(
                _(
                    "{name}: the sheet {sheet} was read. For another, add it to the path: {name}/{other}",
                    name=self.name,
                    sheet=quoted(self.sheets[0]),
                    other=self.sheets[1],
                )
            )
        if titles := sum(not delimited.is_remark(row.cells[0]) for row in self.titles):
            found.append(_("Skipped {lines} above the table in {name}.", lines=counted(titles, "line"), name=self.name))
        if self._unreadable:
            rows = counted(self._unreadable, "row")
            found.append(_("{name}: skipped {rows} that could not be read.", name=self.name, rows=rows))
        if self._repeats:
            again = _("{name}: skipped {rows} with the headings again, from line {line} on.")
            found.append(again.format(name=self.name, rows=counted(len(self._repeats), "row"), line=self._repeats[0]))
        return found

    def find(self, wanted: str) -> Column:
        """Find a column by its heading in any letter case, or else by its number from 1. #2 is always a number."""
        bare = wanted.strip()
        found = [column for column in self.columns if column.name == bare and bare[0] != "#"]
        found += [column for column in self.columns if column.name.casefold() == bare.casefold() and bare[0] != "#"]
        found += [column for column in self.columns if bare.removeprefix("#") == str(column.at + 1)]
        found += [column for column in self.columns if column.name == bare]
        if not found:
            raise UserError(
                _(
                    "{name} has no column {wanted}. Choose one of {columns}, or a number from 1.",
                    name=self.name,
                    wanted=quoted(wanted),
                    columns=listed(self.columns),
                )
            )
        return found[0]

    def _blocks(self) -> Iterator[str]:
        try:
            for block in self._decoding.blocks():
                if text := block.rstrip("\0\x1a"):
                    self.ends_in_newline = text.endswith("\n")
                yield block
        except NotText as error:
            raise UserError(
                _("{name} is {kind}, not a table of text. Save it as CSV.", name=self.name, kind=error.kind)
            ) from None

    def _delimited_rows(self, delimiter: str, spaces: bool, quotes: bool) -> tuple[Iterator[Row], int]:
        lines = delimited.lines_of(self._blocks())
        first = _sampled(lines)
        first += _rest_of_cell(first, lines)
        hint = re.match(r'"?sep=(.)"?[\s,;]*$', first[0]) if first else None  # which Excel reads
        if hint:
            delimiter = hint[1] if hint[1] not in '"\\' else ""
            first[0] = "\n"
        elif _R_TABLE.match("".join(first[:2])):
            delimiter = " "
            if " " not in first[0]:  # a lone heading would pass for a title
                first[0] = '"" ' + first[0]
        dialect = delimited.find_dialect(first, delimiter, spaces=spaces, quotes=quotes)
        self.delimiter = dialect.delimiter
        return delimited.rows_of(chain(first, lines), dialect), dialect.width

    def _keyed_rows(self) -> tuple[list[Row], Iterator[Row], int]:
        """The fields of the first records are the columns."""
        if self.format == "json":
            found = records.json_records(self._blocks(), self.name)
        else:
            found = records.parquet_records(self._stream.whole(), self.name)
        first = _sampled(found)
        keys = list(dict.fromkeys(key for record in first for key in record))
        if not all(re.fullmatch(r"#\d+", key) for key in keys):
            self.header = Row(0, [re.sub(r"^#\d+$", "", key) for key in keys])

        def rows(some: Iterable[records.Record], start: int) -> Iterator[Row]:
            for line, record in enumerate(some, start):
                self._unreadable += not record
                if record:
                    yield Row(line, [record.get(key, "") for key in keys])

        return list(rows(first, 1)), rows(found, len(first) + 1), max(1, len(keys))

    def _below_header(self, rows: list[Row], width: int, header: str, known: frozenset[str]) -> list[Row]:
        """Set the titles and the headings apart, and return the rows that are left."""
        width = _used_width(rows, width)
        start = next((at for at, row in enumerate(rows[:_MOST_TITLES]) if not is_title(row, rows[at + 1 :], width)), 0)
        start += rows_above_headings(rows[start:], width, known) if header != "no" else 0
        self.titles = rows[:start]
        rows = rows[start:]
        if not rows or header == "no":
            return rows
        top = [cell.strip() for cell in rows[0].cells]
        if len(top) == width - 1 and all(len(row.cells) >= width for row in rows[1:6]):  # R heads no row names
            top.insert(0, "")
        top = (top + [""] * width)[:width]
        below = [row.cells for row in rows[1:] if len(row.cells) >= width]
        if 3 * below.count(rows[0].cells) <= len(below):  # joined files repeat their headings, but not that often
            below = [cells for cells in below if cells != rows[0].cells]
        columns = [Column(at, "", top[at], [cells[at] for cells in below]) for at in range(width)]
        if header == "yes" or are_headings(columns, known):
            self.header = Row(rows[0].line, top)
            is_from_qualtrics = any(row.cells[0].startswith('{"ImportId"') for row in rows[2:3])  # with three headings
            return rows[3:] if is_from_qualtrics else rows[1:]
        return rows

    def _fitted(self, rows: Iterable[Row]) -> Iterator[Row]:
        width = self.width
        again = self.header.cells[:width] if self.header and self.header.line and width > 1 else None
        passed = 0  # blank lines before a remark
        for line, cells, gap, _surplus in rows:
            surplus = len(cells) - width
            if surplus and delimited.is_remark(cells[0]):
                passed += gap
                continue
            if surplus > 0 and not "".join(cells[width:]).strip():
                surplus = 0
                cells = cells[:width]
            elif surplus > 0:
                cells = [*cells[: width - 1], (self.delimiter or " ").join(cells[width - 1 :])]
            elif surplus < 0:
                cells = cells + [""] * -surplus
            if not self._verbatim:
                cells = [cell.strip() for cell in cells]
            if cells == again:  # where files were joined
                self._repeats.append(line)
            else:
                yield Row(line, cells, gap + passed, surplus)
                passed = 0

    def _columns(self, rows: Sequence[Row]) -> list[Column]:
        columns: dict[str, Column] = {}
        for at in range(self.width):
            heading = self.header.cells[at] if self.header else ""
            name = heading or _("column {number}", number=at + 1)
            while name in columns:
                name = f"{name} (column {at + 1})"
            columns[name] = Column(at, name, heading, ["".join(row.cells[at : at + 1]) for row in rows])
        return list(columns.values())


def listed(columns: Sequence[Column], most: int = 12) -> str:
    """Name columns in a message."""
    return joined(", ", [*(quoted(column.name, 24) for column in columns[:most]), *(["…"] if columns[most:] else [])])


def _rest_of_cell(first: list[str], lines: Iterator[str]) -> list[str]:
    """Read on to the end of a quoted cell that is still open, or the paragraphs of a long text would pass for rows."""
    quotes = sum(line.count('"') for line in first)
    rest: list[str] = []
    while quotes % 2 and len(rest) < _MOST_LINES_OF_CELL and (line := next(lines, "")):
        rest.append(line)
        quotes += line.count('"')
    return rest


def _sampled(items: Iterator[_T]) -> list[_T]:
    """Take the first lines, rows or records: fewer if they are long."""
    first: list[_T] = []
    size = 0
    for item in items:
        first.append(item)
        size += len(str(item))
        if len(first) >= (_SAMPLE if size < _SAMPLE_SIZE else 30):
            break
    return first


def _used_width(rows: Sequence[Row], width: int) -> int:
    """Leave out the blank columns that a spreadsheet saves after the last."""
    while width > 1 and not any(cell.strip() for row in rows for cell in row.cells[width - 1 : width]):
        width -= 1
    return width
