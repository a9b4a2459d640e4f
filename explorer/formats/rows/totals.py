"""Leaves out the rows of totals and means that a spreadsheet puts under a table."""

from itertools import takewhile

import numpy as np

from explorer.space.space import Space
from explorer.space.text_space import TextSpace
from trainers.base.errors import quoted
from trainers.base.wording import _
from trainers.text.headings import TOTAL, headings, likeness

_SPREAD = headings("sd std stdev median min max variance 标准差")  # they go with a sum or a mean that is found
_MOST_UNNAMED = 20_000  # words in a space whose last row is tested whatever it is called


def without_totals(space: Space) -> Space:
    """A sum is known by its values, in any language. A mean also needs its name, since <unk> is often the mean."""
    count = len(space)
    if count < 3 or space.dimensions < 2 or isinstance(space, TextSpace):
        return space
    named = list(takewhile(lambda row: likeness(space.words[row], TOTAL | _SPREAD), range(count)[:-7:-1]))
    groups = [named[:size] for size in range(len(named), 0, -1)]  # the last words may be mean and all by chance
    if likeness(space.words[0], TOTAL):
        groups += [[0], [0, *named]]
    left_out = next(filter(None, (_summing_up(space, rows, is_named=True) for rows in groups)), [])
    if not groups and 5 < count < _MOST_UNNAMED and space.dimensions > 2:
        left_out = _summing_up(space, [count - 1], is_named=False)
    if not left_out:
        return space
    kept = np.delete(np.arange(count), left_out).tolist()
    listed = ", ".join(quoted(space.words[row]) for row in left_out)
    warning = _("Skipped the row of {listed}, which only sums up the other rows.", listed=listed)
    columns = {name: [column.values[row] for row in kept] for name, column in space.columns.items()}
    words = [space.words[row] for row in kept]
    return Space(space.name, words, space.vectors[kept], [*space.warnings, warning], columns=columns)


def _summing_up(space: Space, suspects: list[int], *, is_named: bool) -> list[int]:
    """Return those of the suspects that are the sum or the mean of all the other rows, and any spreads beside them."""
    rest = len(space) - len(suspects)
    total = space.vectors.sum(axis=0, dtype=np.float64) - space.vectors[suspects].sum(axis=0, dtype=np.float64)
    slack = 0.005 * float(np.linalg.norm(space.vectors[1].astype(np.float64))) if is_named else 0.0  # for rounding
    summaries = [total, total / max(1, rest)] if is_named else [total]
    found = {
        row
        for row in suspects
        if any(np.linalg.norm(space.vectors[row] - one) < 0.01 * np.linalg.norm(one) + slack for one in summaries)
    }
    spreads = {row for row in suspects if likeness(space.words[row], _SPREAD)}
    return sorted(found | spreads) if found and rest > 1 else []
