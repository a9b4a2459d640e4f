"""The score, its permutation test, and the intervals. Uses within one document are never taken to be independent."""

import math
from itertools import combinations
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from explorer.features.senses.induction import Labels
from explorer.space.space import Floats
from trainers.base.extras import one_at_a_time

Numbers = NDArray[np.float64]
PERMUTATIONS = 9999
LEVEL = 0.05
_EXCESS_WEIGHT = 2
_USUAL_LIKENESS = 0.25  # of two uses in one document; any value gives a valid test
_AT_ONCE = 500  # permutations
_ROUNDING = 1e-9


class Shift(NamedTuple):
    """How far the uses of one period lie from those of another."""

    distance: float  # APD: the mean cosine distance between a use in one and a use in the other
    within: float  # the same for two uses in one period, from different documents where there are such
    p: float | None  # None if too few documents hold the word for any p to fall below LEVEL

    @property
    def excess(self) -> float:
        return self.distance - self.within

    @property
    def change(self) -> float:
        """Return the score. APD alone is also high for a word that has always had many senses."""
        return max(0.0, self.distance + _EXCESS_WEIGHT * self.excess)

    def passes(self, tests: int = 1) -> bool:
        """Say whether it is more than chance, as one of so many tests."""
        return self.p is not None and self.p * tests < LEVEL


class Interval(NamedTuple):
    """An estimate, and its 95% confidence interval."""

    value: float
    low: float
    high: float


NOTHING = Interval(math.nan, math.nan, math.nan)


def is_above(first: Interval, second: Interval) -> bool:
    """Say whether Newcombe's interval of the difference lies above 0. The two intervals may still overlap."""
    return first.value - second.value > math.hypot(first.value - first.low, second.high - second.value)


def measure_shift(first: Floats, second: Floats, first_units: Labels, second_units: Labels) -> Shift:
    """Compare two sets of unit vectors, with at least two in each. The units number each vector's document."""
    sums, sizes = zip(_by_unit(first, first_units), _by_unit(second, second_units), strict=True)
    distance = 1 - float(sums[0].sum(axis=0) @ sums[1].sum(axis=0)) / float(sizes[0].sum() * sizes[1].sum())
    within = (_spread(sums[0], sizes[0]) + _spread(sums[1], sizes[1])) / 2
    return Shift(
        max(0.0, distance), max(0.0, within), _permutation_p(np.concatenate(sums), np.concatenate(sizes), len(sizes[0]))
    )


def _by_unit(vectors: Floats, units: Labels) -> tuple[Numbers, Numbers]:
    """Return the weighted sum of each unit's vectors, and of its weights.

    A use weighs less the more its unit has, or one long document would outweigh all the others.
    """
    members = np.equal.outer(np.unique(units), units).astype(np.float64)
    if len(members) > 1:
        members /= 1 + _USUAL_LIKENESS * (members.sum(axis=1, keepdims=True) - 1)
    return members @ vectors, members.sum(axis=1)


def _spread(sums: Numbers, sizes: Numbers) -> float:
    """Return the mean cosine distance of the pairs from different units, or with one unit, of all pairs."""
    whole = np.square(sums.sum(axis=0)).sum()
    if len(sizes) == 1:
        return float(1 - (whole - sizes[0]) / (sizes[0] ** 2 - sizes[0]))
    return float(1 - (whole - np.square(sums).sum()) / (sizes.sum() ** 2 - np.square(sizes).sum()))


def _permutation_p(sums: Numbers, sizes: Numbers, count: int) -> float | None:
    """Deal whole units into two groups: in every way, or if there are too many, at random.

    The first `count` units are the first group. The statistic is the distance between the groups less that within.
    """
    units = len(sizes)
    ways = math.comb(units, count)
    mirrored = 2 if 2 * count == units else 1
    if min(count, units - count) < 2 or mirrored / ways >= LEVEL:
        return None
    real = np.arange(units) < count
    if ways <= PERMUTATIONS:
        deals = np.zeros((ways, units), bool)
        np.put_along_axis(deals, np.array(list(combinations(range(units), count))), True, axis=1)
    else:
        deals = np.vstack([real, np.random.default_rng(0).permuted(np.tile(real, (PERMUTATIONS, 1)), axis=1)])
    products = sums @ sums.T
    np.fill_diagonal(products, 0)
    excess = np.concatenate(
        [_excess(deals[at : at + _AT_ONCE], products, sizes) for at in range(0, len(deals), _AT_ONCE)]
    )
    return float(np.mean(excess >= excess[0] - _ROUNDING))  # either way, the first deal is the real one


def _excess(deals: NDArray[np.bool_], products: Numbers, sizes: Numbers) -> Numbers:
    """Return the statistic of each deal, weighted so that a deal with few uses on one side is not more extreme."""
    first = deals.astype(np.float64)
    second = 1 - first
    with_first = first @ products
    with_second = products.sum(axis=0) - with_first
    first_size = first @ sizes
    second_size = second @ sizes
    between = (with_first * second).sum(axis=1) / (first_size * second_size)
    in_first = (with_first * first).sum(axis=1) / (first_size**2 - first @ sizes**2)
    in_second = (with_second * second).sum(axis=1) / (second_size**2 - second @ sizes**2)
    return np.asarray(((in_first + in_second) / 2 - between) * first_size * second_size / sizes.sum())


def share_intervals(tables: list[Numbers]) -> list[list[Interval]]:
    """Return the share of each kind in each period, from each period's (units, kinds) counts.

    These are Wilson intervals on the effective number of uses. That is lower the more a document keeps to one kind,
    which is estimated from all the periods together.
    """
    tables = [table[table.sum(axis=1) > 0] for table in tables]
    likeness = _intraclass_correlations(tables)
    quantile = _t_quantile(sum(len(table) - 1 for table in tables if len(table)))
    intervals = []
    for table in tables:
        sizes = table.sum(axis=1)
        if not len(sizes):
            intervals.append([NOTHING] * table.shape[1])
            continue
        effective = sizes.sum() / (1 + (np.square(sizes).sum() / sizes.sum() - 1) * likeness)
        shares = table.sum(axis=0) / sizes.sum()
        intervals.append([_wilson(*one, quantile) for one in zip(shares.tolist(), effective.tolist(), strict=True)])
    return intervals


def _intraclass_correlations(tables: list[Numbers]) -> Numbers:
    """Estimate for each kind how alike two uses in one unit are, by one-way analysis of variance within the periods."""
    between = np.zeros(tables[0].shape[1])
    within = np.zeros_like(between)
    between_freedom = 0
    within_freedom = 0.0
    weight = 0.0
    for table in filter(len, tables):
        sizes = table.sum(axis=1)
        shares = table / sizes[:, None]
        between += sizes @ np.square(shares - table.sum(axis=0) / sizes.sum())
        within += sizes @ (shares * (1 - shares))
        between_freedom += len(sizes) - 1
        within_freedom += sizes.sum() - len(sizes)
        weight += sizes.sum() - np.square(sizes).sum() / sizes.sum()
    if not (between_freedom and within_freedom):
        return np.ones_like(between)
    within /= within_freedom
    of_units = ((between - between_freedom * within) / weight).clip(min=0)
    return np.asarray((of_units + _ROUNDING) / (of_units + within + _ROUNDING))


def _wilson(share: float, count: float, quantile: float) -> Interval:
    pull = quantile**2 / count
    middle = (share + pull / 2) / (1 + pull)
    reach = math.sqrt(pull * share * (1 - share) + pull**2 / 4) / (1 + pull)
    return Interval(share, max(0.0, min(share, middle - reach)), min(1.0, max(share, middle + reach)))


def rate_interval(counts: NDArray[np.int64], sizes: Numbers) -> Interval:
    """Return the uses per million words. The interval is Poisson's, widened by how much more the units differ."""
    with one_at_a_time:
        from scipy.special import gammaincinv

    total = int(counts.sum())
    scale = 1e6 / max(1.0, sizes.sum())
    dispersion = 1.0
    if total and len(counts) > 1:
        variance = np.square(counts - total * sizes / sizes.sum()).sum() * len(counts) / (len(counts) - 1)
        dispersion = max(1.0, variance / total * (_t_quantile(len(counts) - 1) / 1.96) ** 2)
    effective = total / dispersion
    low = gammaincinv(effective, LEVEL / 2) if total else 0.0
    high = gammaincinv(effective + 1, 1 - LEVEL / 2)
    return Interval(float(total * scale), float(low * dispersion * scale), float(high * dispersion * scale))


def _t_quantile(freedom: int) -> float:
    with one_at_a_time:
        from scipy.special import stdtrit

    return float(stdtrit(max(1, freedom), 1 - LEVEL / 2))
