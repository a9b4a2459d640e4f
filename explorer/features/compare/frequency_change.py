"""The words whose frequency changed most between two groups.

The effect is the ratio of a word's two rates. Words are ranked by the end of its 95% interval that is nearer to 1.
The interval is quasi-Poisson, so it widens as the uses crowd into few texts. Half a use is added to each count for the
interval, and for the ratio of a word that one group lacks.
The test shuffles whole texts, and its statistic is the difference of the rates over its standard error between texts.
"""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from explorer.features.compare.occurrences import Occurrences
from explorer.features.compare.permutation import (
    LEVEL,
    Doubles,
    Shuffles,
    as_dealt,
    benjamini_hochberg,
    count_matches,
    permutation_p,
)
from explorer.space.space import Rows
from trainers.base.errors import counted
from trainers.base.progress import Report, silent
from trainers.base.wording import _

_TINY = 1e-30


class FrequencyChange(NamedTuple):
    word: str
    ratio: float  # the second rate over the first
    low: float  # the ends of its 95% interval
    high: float
    counts: tuple[int, int]
    per_million: tuple[float, float]
    p: float | None
    q: float | None
    above_noise: bool | None

    def written(self) -> str:
        """Say the change in words."""
        if not self.counts[0]:
            return _("new")
        if not self.counts[1]:
            return _("gone")
        if self.ratio >= 1:
            return _("{times:amount}× more", times=self.ratio)
        return _("{times:amount}× less", times=1 / self.ratio)


@dataclass(frozen=True, eq=False)
class Frequencies:
    """The most changed words come first."""

    labels: tuple[str, str]
    least: int  # uses in the two groups together
    changes: list[FrequencyChange]

    @cached_property
    def places(self) -> dict[str, int]:
        return {one.word: at for at, one in enumerate(self.changes)}

    @property
    def passed(self) -> int:
        return sum(bool(one.above_noise) for one in self.changes)

    def summary(self) -> str:
        ranked = _(
            "Ranked the {words} used at least {least:,} times in the two groups together, the surest large changes "
            "first.",
            words=counted(len(self.changes), "word"),
            least=self.least,
        )
        if not self.changes or self.changes[0].q is None:
            return ranked
        return _(
            "{ranked} For {passed:,} of them the change is more than chance (q < 0.05).",
            ranked=ranked,
            passed=self.passed,
        )


def frequency_changes(
    found: Occurrences, pair: tuple[int, int], least: int, report: Report = silent, seed: int = 0
) -> list[FrequencyChange]:
    """Rank the words with `least` uses in the two groups together, so that one may be absent from either."""
    sides = [np.flatnonzero(found.groups == group) for group in pair]
    parts = np.concatenate(sides)
    table = found.table(np.arange(len(found.words)))[:, parts]
    rows = np.flatnonzero(table.sum(axis=1) >= max(1, least))
    table = table[rows]
    sizes = found.sizes[parts].astype(np.float64)
    first = len(sides[0])

    counts = np.add.reduceat(table, [0, first], axis=1, dtype=np.int64)  # (words, 2)
    totals = np.add.reduceat(sizes, [0, first])
    rates = (counts + 0.5) / totals
    logs = np.log(rates[:, 1] / rates[:, 0])
    plain = np.where(counts.all(axis=1, keepdims=True), counts / totals, rates)
    expected = np.repeat(rates, list(map(len, sides)), axis=1) * sizes
    pearson = np.add.reduceat((table - expected) ** 2 / expected, [0, first], axis=1)
    dispersions = (pearson / [max(1, len(side) - 1) for side in sides]).clip(min=1)
    margins = 1.96 * np.sqrt((dispersions / (counts + 0.5)).sum(axis=1))

    def matches(tests: Rows, shuffles: Shuffles) -> NDArray[np.intp]:
        observed = _statistics(table[tests], sizes, as_dealt(first, len(parts)))
        return count_matches(_statistics(table[tests], sizes, shuffles.deal(first, len(parts))), observed)

    is_tested = found.can_test(pair)
    p = permutation_p(len(rows), matches, report, seed) if is_tested else np.full(len(rows), np.nan)
    q = benjamini_hochberg(p)
    return [
        FrequencyChange(
            word=found.words[rows[at]],
            ratio=float(plain[at, 1] / plain[at, 0]),
            low=float(np.exp(logs[at] - margins[at])),
            high=float(np.exp(logs[at] + margins[at])),
            counts=tuple(counts[at].tolist()),
            per_million=tuple((1e6 * counts[at] / totals).tolist()),
            p=float(p[at]) if is_tested else None,
            q=float(q[at]) if is_tested else None,
            above_noise=bool(q[at] < LEVEL) if is_tested else None,
        )
        for at in np.argsort(margins - np.abs(logs), kind="stable").tolist()
    ]


def _statistics(table: NDArray[np.int32], sizes: Doubles, deals: Doubles) -> Doubles:
    """Return (deals, words): how far apart the two rates are, in standard errors."""
    surplus = (table - np.outer(table.sum(axis=1), sizes / sizes.sum())).T  # (texts, words); each column sums to 0
    first = (deals @ sizes)[:, None]
    second = sizes.sum() - first
    difference = (deals @ surplus) * (1 / first + 1 / second)
    variance = (deals / first**2 + (1 - deals) / second**2) @ surplus**2
    return np.asarray(np.abs(difference) / np.sqrt(variance + _TINY))
