"""Tables as CSV that a spreadsheet opens safely."""

import csv
import io
import re
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

from trainers.base.files import written_aside

# A spreadsheet runs a cell that begins like a formula. A leading apostrophe keeps it text.
_FORMULA = re.compile(r"[' \xa0\u3000]*[-=+@\t\r\n＝＋－＠]")
Cell = str | int | float


def guarded(text: str) -> str:
    return f"'{text}" if _FORMULA.match(text) else text


def unguarded(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and _FORMULA.match(cell) else cell


class Table(NamedTuple):
    columns: Sequence[str]
    rows: Iterable[Sequence[Cell]]


def _cell(value: Cell) -> str:
    if isinstance(value, str):
        return guarded(value)
    return f"{value:.7g}" if isinstance(value, float) else str(value)


def write_csv(table: Table, path: Path) -> None:
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(table.columns)
    writer.writerows(map(_cell, row) for row in table.rows)
    content = text.getvalue()
    with written_aside(path) as stream:  # without the mark, Excel reads UTF-8 as a legacy encoding
        stream.write(content.encode("ascii" if content.isascii() else "utf-8-sig", "replace"))
