"""Tells the titles and the headings at the top of a table from its data."""

from collections.abc import Sequence
from itertools import pairwise

from trainers.text.columns import MISSING, Column, is_vector, number, word_count
from trainers.text.delimited import Row, is_remark
from trainers.text.headings import likeness, pieces


def is_title(row: Row, below: Sequence[Row], width: int) -> bool:
    """A title fills too few cells to be headings or data, though a spreadsheet pads it with empty ones."""
    filled = [cell for cell in row.cells if cell.strip()]
    if is_remark(row.cells[0]) and (len(row.cells) != width or width == 1):
        return True
    usual = sorted(sum(map(bool, other.cells)) for other in below[:20]) or [width]
    if len(filled) < 2:
        return width > 1 and usual[len(usual) // 4] > 1 and (bool(row.cells[0].strip()) or width > 2)
    return len(row.cells) < width - 1 or (2 * len(filled) < usual[len(usual) // 2] and not row.cells[-1].strip())


def rows_above_headings(rows: Sequence[Row], width: int, known: frozenset[str]) -> int:
    """Count the details of an export, or the names of groups of columns, that are as wide as the table below them."""
    counts = [sum(likeness(cell, known) == 2 for cell in row.cells) for row in rows[:8]]
    at = counts.index(max(counts)) if counts else 0
    below = [row.cells for row in rows[at + 1 : at + 40] if len(row.cells) >= width]
    for place, heading in enumerate(rows[at].cells[:width] if at else []):
        column = Column(place, "", heading, [cells[place] for cells in below])
        above = [cell for row in rows[:at] for cell in row.cells[place : place + 1]]
        if column.is_numeric and _is_name(heading) and all(number(cell) is None for cell in above):
            return at
        if counts[at] > 1 and column.headed(known) and column.words > 2 * max(1, *map(word_count, [heading, *above])):
            return at
    return 0


def are_headings(columns: Sequence[Column], known: frozenset[str]) -> bool:
    """Say whether the first row names the columns. Each column has that row's cell as its heading."""
    tops = [column for column in columns if column.heading]
    names = [column for column in tops if number(column.heading) is None]
    usual = [column for column in names if column.headed(known) == 2 and column.heading not in column.values]
    is_indexed = not columns[0].heading and columns[0].values and len(columns) > 1
    if any(is_vector(column.heading) for column in names):
        return False
    if _are_numbered([column.heading for column in tops if column not in names], columns, bool(usual or is_indexed)):
        return True
    over_values = [column for column in tops if column.is_numeric or column.is_vector or column.is_date]
    named = sum(_is_name(column.heading) for column in over_values)
    if over_values:  # a row of data may lack a value or two, and a few headings may be numbers
        fractions = sum(not column.heading.isdecimal() for column in over_values) - named
        return named > fractions and (2 * named >= len(over_values) or len(usual) > 0 or named > 1)
    if any(word_count(column.heading) > 5 or column.heading.endswith(tuple(".!。！")) for column in names):
        return len(usual) > 1
    if any(column.heading in column.values for column in tops):  # a label comes again, and a heading seldom does
        return bool(usual) and sum(column.headed(known) == 2 for column in names) > 1
    if any(column.words > 2 or column.variety <= 0.5 for column in usual) or 2 * len(usual) >= len(columns):
        return True
    if len(columns) == 1 and names and not names[0].headed(known):  # the first text may only be a short one
        top = names[0].heading
        return top.endswith(("?", "？")) or word_count(top) <= 1 < min(map(word_count, names[0].values), default=0)
    is_set_off = [
        column.words > max(2.5 * word_count(column.heading), 2.5)
        or (len(column.values) > 5 and column.variety <= 0.3 and len(columns) > 1)
        or (column.headed(known) and column.words > word_count(column.heading))
        for column in names
    ]
    numbered = [column for column in names if column.heading[-1].isdigit() and not column.mostly(_ends_in_digit)]
    return bool(is_indexed) or any(is_set_off) or len(numbered) > 1


def _ends_in_digit(cell: str) -> bool:
    return cell[-1].isdigit()


def _is_name(cell: str) -> bool:
    return bool(pieces(cell) or cell == "#") and number(cell) is None and cell.lower() not in MISSING | {"inf", "-inf"}


def _are_numbered(numbers: list[str], columns: Sequence[Column], has_name: bool) -> bool:
    """pandas heads columns 0, 1, 2, and people by years. A word with just such values has no telling name."""
    if not numbers or not all(cell.isdecimal() and len(cell) < 9 for cell in numbers):
        return False
    steps = {int(right) - int(left) for left, right in pairwise(numbers)}
    is_counting = steps <= {1} and int(numbers[0]) <= 1
    if has_name:
        is_enough = len(numbers) > 1 or (numbers == ["0"] and not columns[0].heading)
        return is_enough and (is_counting or (len(numbers) > 2 and min(steps) > 0))
    if is_counting and len(numbers) == len(columns) and numbers[0] == "0" and not columns[0].is_counter:
        return len(numbers) > 2 or not any(column.is_numeric for column in columns[:1])
    return is_counting and len(numbers) >= (3 if numbers[0] == "0" else 8)
