"""Leaves out the rows of totals and means that a spreadsheet puts under a table."""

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
    named = [row for row in sorted({0, *range(count)[-6:]}) if likeness(space.words[row], TOTAL | _SPREAD)]
    suspects = named or ([count - 1] if 5 < count < _MOST_UNNAMED and space.dimensions > 2 else [])
    if not suspects:
        return space
    rest = count - len(suspects)
    total = space.vectors.sum(axis=0, dtype=np.float64) - space.vectors[suspects].sum(axis=0, dtype=np.float64)
    slack = 0.005 * float(np.linalg.norm(space.vectors[1].astype(np.float64))) if named else 0.0  # for rounding
    summaries = [total, total / max(1, rest)] if named else [total]
    left_out = [
        row
        for row in suspects
        if any(np.linalg.norm(space.vectors[row] - one) < 0.01 * np.linalg.norm(one) + slack for one in summaries)
    ]
    if not left_out or rest < 2:
        return space
    left_out += [row for row in named if row not in left_out and likeness(space.words[row], _SPREAD)]
    kept = np.delete(np.arange(count), left_out).tolist()
    listed = ", ".join(quoted(space.words[row]) for row in left_out)
    warning = _("Skipped the row of {listed}, which only sums up the other rows.", listed=listed)
    columns = {name: [column.values[row] for row in kept] for name, column in space.columns.items()}
    words = [space.words[row] for row in kept]
    return Space(space.name, words, space.vectors[kept], [*space.warnings, warning], columns=columns)
