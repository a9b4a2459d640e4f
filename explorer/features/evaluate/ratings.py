"""Picks the rating of a pair among several columns of numbers: the mean if there is one, and never one rater."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from explorer.features.evaluate import headings as named
from trainers.text import headings
from trainers.text.columns import Column, number

_SAMPLE = 1000  # rows
_AGREEMENT = 0.2  # the least correlation of a rater with the others
UNRATED = -1  # what fills SimVerb's table of all its annotators
Marks = NDArray[np.float64]  # a row a pair and a column a column, with NaN for what is missing


def could_rate(column: Column, first_word: int) -> bool:
    """Say whether its numbers could be ratings, and are no row numbers, counts, years or deviations."""
    if column.is_vector:  # the marks of all the raters
        return bool(column.headed(named.RATING))
    if not column.is_numeric or column.headed(named.SPREAD):
        return False
    if column.headed(named.RATING) and column.headed(headings.ID) == 0:
        return True
    if column.headed(headings.ID | headings.COUNT | headings.DATE):
        return False
    if column.at < first_word and column.is_whole:
        numbers = [float(value) for value in column.values]
        return column.variety < 1 or (numbers != sorted(numbers) and max(numbers) <= 100)
    return True


def rating_columns(columns: Sequence[Column], first_word: int) -> list[Column]:
    """Return the column of the rating, or those of the raters, or none if that cannot be told."""
    if not any(column.heading for column in columns):  # numbers before the words then belong to the row
        columns = [column for column in columns if column.at > first_word] or columns
    columns = [column for column in columns if not (_numbers_rows(column) or column.is_vector)] or columns
    if len(columns) == 1:
        return list(columns)
    means = [column for column in columns if column.headed(named.MEAN)]
    plain = [column for column in means if set(headings.pieces(column.heading)) <= named.MEAN | named.RATING]
    if plain:
        return plain[:1] if len(plain) == 1 or _are_rescaled(_marks(plain)) else []
    marks = _marks(columns)
    if (at := _mean_of_the_others(marks)) is not None:
        return [columns[at]]
    likeness = max(1, *(column.headed(named.RATING) for column in columns))
    rated = [column for column in columns if column.headed(named.RATING) == likeness]
    if len(found := [column for column in rated if not _is_rater(column, columns)] or means) == 1:
        return found
    if found:
        return []
    if (at := _only_with_fractions(marks)) is not None:
        return [columns[at]]
    if len(raters := [column for column in columns if _is_rater(column, columns)]) > 1:
        return raters
    return list(columns) if len(columns) > 2 and _agree(marks) else []


def has_unrated(columns: Sequence[Column]) -> bool:
    """Say whether most cells hold -1, which then stands for no rating."""
    return 2 * sum(column.mostly(lambda value: number(value) == UNRATED) for column in columns) > len(columns) > 1


def _numbers_rows(column: Column) -> bool:
    """Say whether it holds each number up to that of the rows once, as an index does that was shuffled."""
    count = len(column.cells)
    is_full = column.is_whole and column.distinct == count > 11  # a scale from 0 to 10 has no more marks
    return is_full and max(map(float, column.values)) <= count and not column.headed(named.RATING)


def _is_rater(column: Column, columns: Sequence[Column]) -> bool:
    """A rater's heading says so, or is a bare number, or is one of a row such as score1 and score2."""
    stem = headings.pieces(column.heading)
    if column.headed(named.RATER) or (column.heading and not stem):
        return True
    return bool(column.headed(named.RATING)) and sum(headings.pieces(one.heading) == stem for one in columns) > 1


def _marks(columns: Sequence[Column]) -> Marks:
    step = 1 + len(columns[0].cells) // _SAMPLE
    marks = np.array([[number(cell) for cell in column.cells[::step]] for column in columns], float).T
    marks[~(abs(marks) < 1e100)] = np.nan
    if has_unrated(columns):
        marks[marks == UNRATED] = np.nan
    return marks


def _beside_the_others(marks: Marks, at: int) -> tuple[Marks, Marks]:
    """Return a column and the mean of the others, in the rows that have both."""
    others = np.delete(marks, at, axis=1)
    rows = ~np.isnan(marks[:, at]) & ~np.isnan(others).all(axis=1)
    return marks[rows, at], np.nanmean(others[rows], axis=1)


def _full(marks: Marks) -> list[int]:
    """Return the columns that have a number in most rows."""
    return list(np.flatnonzero(np.isnan(marks).mean(axis=0) < 0.5))


def _mean_of_the_others(marks: Marks) -> int | None:
    for at in _full(marks):
        own, mean = _beside_the_others(marks, at)
        rounding = 0.051 if len(own) and np.nanmax(abs(own)) > 1 else 0.0051
        if len(own) and np.mean(abs(own - mean) <= rounding) >= 0.9:
            return at
    return None


def _only_with_fractions(marks: Marks) -> int | None:
    """Find a mean that left some raters out, as that of Rare Words does. Raters give whole marks, or halves."""
    found = np.flatnonzero((np.nan_to_num(marks) % 0.5 != 0).any(axis=0))
    is_alone = len(found) == 1 and marks.shape[1] > 2 and found[0] in _full(marks)
    return int(found[0]) if is_alone and _agree(marks) else None


def _are_rescaled(marks: Marks) -> bool:
    """Say whether the columns give one rating on several scales, as those of HyperLex do."""
    full = marks[~np.isnan(marks).any(axis=1)]
    return len(full) > 2 and bool(np.ptp(full, axis=0).all() and np.corrcoef(full.T).min() > 0.9999)


def _agree(marks: Marks) -> bool:
    """Say whether the columns use one scale, and rise and fall together."""
    full = _full(marks)
    spans = [np.nanmax(marks[:, at]) - np.nanmin(marks[:, at]) for at in full]
    if spans and not 0 < max(spans) <= 2.5 * min(spans):
        return False
    sides = [_beside_the_others(marks, at) for at in full]
    return all(
        len(own) > 2 and np.ptp(own) and np.ptp(mean) and np.corrcoef(own, mean)[0, 1] > _AGREEMENT
        for own, mean in sides
    )
