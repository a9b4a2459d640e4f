"""The sheets of a workbook from Excel or LibreOffice, which calamine reads."""

from collections.abc import Iterator
from itertools import islice
from typing import IO, Any, NamedTuple

from trainers.base.errors import UserError, quoted
from trainers.base.wording import _
from trainers.text.delimited import Row
from trainers.text.records import cell_of

_SAMPLE = 50  # rows


class Sheet(NamedTuple):
    name: str
    size: float  # about how many characters it holds
    first_row: str
    rows: Iterator[Row]


def sheets_of(file: IO[bytes], name: str) -> list[Sheet]:
    """Return the sheets that are shown and hold something."""
    import python_calamine as calamine

    try:
        book = calamine.load_workbook(file)
        shown = [one.name for one in book.sheets_metadata if one.visible == calamine.SheetVisibleEnum.Visible]
        loaded = [book.get_sheet_by_name(title, load_merged_cells=False) for title in shown]
    except calamine.CalamineError as error:
        raise UserError(
            _("{name} is a workbook that is damaged or locked by a password. Save it again.", name=name)
        ) from error
    sheets = []
    for sheet in (one for one in loaded if one.height):
        if first := [", ".join(filter(None, row.cells)) for row in islice(_filled_rows(sheet), _SAMPLE)]:
            size = sheet.height * sum(map(len, first)) / len(first)
            sheets.append(Sheet(sheet.name, size, first[0], _filled_rows(sheet)))
    return sheets


def sheet_rows(file: IO[bytes], name: str, wanted: str) -> tuple[Iterator[Row], list[str]]:
    """Return the rows of the wanted sheet, or else of the fullest, and the names of all, with that one first."""
    sheets = sorted(sheets_of(file, name), key=lambda sheet: (sheet.name != wanted, -sheet.size))
    titles = [sheet.name for sheet in sheets]
    if wanted and wanted not in titles:
        listed = ", ".join(map(quoted, titles))
        raise UserError(
            _("{name} has no sheet {wanted}. Choose one of {sheets}.", name=name, wanted=quoted(wanted), sheets=listed)
        )
    return sheets[0].rows if sheets else iter(()), titles


def _filled_rows(sheet: Any) -> Iterator[Row]:
    last = 0
    for line, values in enumerate(sheet.iter_rows(), 1):  # a workbook has no whole numbers but those that look so
        cells = [cell_of(value).removesuffix(".0") if isinstance(value, float) else cell_of(value) for value in values]
        if any(cells):
            yield Row(line, cells, line - last - 1)
            last = line
