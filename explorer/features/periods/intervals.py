"""95% intervals for a statistic of some lists of words, in each period and between two of them.

Each source of error gives a variance v, with f degrees of freedom:

the choice of a list's k words    v = (k − 1) / k · Σ (θ without word i − the mean of those)²    f = k − 1 (jackknife)
the texts and the seed            v = the sample variance of θ over n repeats                    f = n − 1

The interval is θ ± t(0.975, F) √Σv, where F = (Σv)² / Σ(v² / f) (Welch and Satterthwaite). A change leaves the same
word out of both periods at once, so what a word adds to both cancels.
"""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from explorer.features.axes.weat import Doubles
from explorer.features.compare.noise import FEWEST_REPEATS
from trainers.base.progress import Progress, Report, silent
from trainers.base.wording import _

Statistic = Callable[[Sequence[Doubles]], Doubles]  # gives some values from a matrix for each list


class Sample(NamedTuple):
    """A statistic in one model. Each list has a row for each of its items, which is NaN if the item is left out."""

    statistic: Statistic
    lists: Sequence[Doubles]

    @property
    def used(self) -> list[NDArray[np.bool_]]:
        return [~np.isnan(rows[:, 0]) for rows in self.lists]

    def value(self, size: int) -> Doubles:
        kept = [rows[used] for rows, used in zip(self.lists, self.used, strict=True)]
        return self.statistic(kept) if all(map(len, kept)) else np.full(size, np.nan)


class Resampled(NamedTuple):
    """A statistic in one period, with every way in which it was taken again."""

    values: Doubles
    used: Sequence[NDArray[np.bool_]]  # for each list, which of its items
    without: Sequence[Doubles]  # for each list, (items, values); leaving out an unused or a lone item changes nothing
    repeats: Doubles  # (runs, values)

    def since(self, earlier: "Resampled") -> "Resampled":
        """Return the change. It has repeats only if both periods have."""
        runs = min(len(self.repeats), len(earlier.repeats))
        return Resampled(
            self.values - earlier.values,
            [now | then for now, then in zip(self.used, earlier.used, strict=True)],
            [now - then for now, then in zip(self.without, earlier.without, strict=True)],
            self.repeats[:runs] - earlier.repeats[:runs],
        )

    @property
    def runs(self) -> NDArray[np.intp]:
        """Return how many repeats give each value."""
        return np.count_nonzero(~np.isnan(self.repeats), axis=0)

    def reach(self) -> Doubles:
        """Return half the width of each interval, or NaN where nothing could be resampled."""
        from scipy.special import stdtrit

        variances = []
        freedoms = []
        for used, without in zip(self.used, self.without, strict=True):
            squares, count = _squares(without[used])
            variances.append(squares * (count - 1) / count.clip(min=1))
            freedoms.append((count - 1).clip(min=0))
        squares, count = _squares(self.repeats)
        freedoms.append(np.where(count >= FEWEST_REPEATS, count - 1, 0))
        variances.append(np.where(count >= FEWEST_REPEATS, squares / (count - 1).clip(min=1), 0))
        total = np.sum(variances, axis=0)
        shares = np.array(variances) / np.where(total > 0, total, np.nan)
        freedom = 1 / np.sum(shares**2 / np.maximum(freedoms, 1), axis=0)
        reach = np.where(total > 0, stdtrit(freedom, 0.975) * np.sqrt(total), 0)
        return np.where(np.any(freedoms, axis=0), reach, np.nan)


def _squares(values: Doubles) -> tuple[Doubles, NDArray[np.intp]]:
    """Return each column's sum of squared deviations, and how many numbers it has."""
    count = np.count_nonzero(~np.isnan(values), axis=0)
    mean = np.nansum(values, axis=0) / count.clip(min=1)
    return np.nansum((values - mean) ** 2, axis=0), count


def resample(model: Sample, repeats: Sequence[Sample], size: int, report: Report = silent) -> Resampled:
    """`size` is the number of values that the statistic gives."""
    values = model.value(size)
    kept = [rows[used] for rows, used in zip(model.lists, model.used, strict=True)]
    without = [np.tile(values, (len(rows), 1)) for rows in model.lists]
    for at, used in enumerate(model.used):
        if len(kept[at]) < 2 or not all(map(len, kept)):
            continue
        for place, item in enumerate(np.flatnonzero(used)):
            report(Progress(_("Resampling the words")))
            without[at][item] = model.statistic([*kept[:at], np.delete(kept[at], place, axis=0), *kept[at + 1 :]])
    again = np.array([one.value(size) for one in repeats]).reshape(len(repeats), size)
    return Resampled(values, model.used, without, again)
