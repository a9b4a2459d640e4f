"""Permutation tests of many words at once, and the correction for their number.

Shuffling stops early for a word that chance has often matched, and goes on for the others until their p is fine enough
to survive the correction. So the work grows about as the number of words, however many of them have changed.
"""

import math
from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

from explorer.space.space import Rows
from trainers.base.progress import Progress, Report, silent
from trainers.base.wording import _

Doubles = NDArray[np.float64]

LEVEL = 0.05  # the false discovery rate
_ENOUGH = 50  # shuffles that match a word's statistic; its p is then known to about a seventh
_FIRST_ROUND = 200
_LARGEST_ROUND = 2000
_FEWEST = 2000  # shuffles for a word that chance seldom matches
_TIE = 1e-9


class Shuffles:
    """One round of random deals, which all the words share."""

    def __init__(self, random: np.random.Generator, count: int) -> None:
        self._random = random
        self._count = count
        self._orders: dict[int, NDArray[np.int16]] = {}

    def deal(self, first: int, texts: int) -> Doubles:
        """Return (shuffles, texts), with 1 for the `first` texts that each shuffle deals to the first group."""
        if texts not in self._orders:
            ordered = np.tile(np.arange(texts, dtype=np.int16), (self._count, 1))
            self._orders[texts] = self._random.permuted(ordered, axis=1)
        return (self._orders[texts] < first).astype(np.float64)


def as_dealt(first: int, texts: int) -> Doubles:
    """Return the real groups in the form of one shuffle."""
    return (np.arange(texts) < first).astype(np.float64)[None]


def count_matches(shuffled: Doubles, observed: Doubles) -> NDArray[np.intp]:
    """Count the statistics that are as large as the observed one, along the first axis. Rounding breaks no tie."""
    return np.asarray(np.count_nonzero(shuffled >= observed - _TIE * (1 + np.abs(observed)), axis=0))


def permutation_p(
    tests: int, matches: Callable[[Rows, Shuffles], NDArray[np.intp]], report: Report = silent, seed: int = 0
) -> Doubles:
    """Return each test's p, which is (matches + 1) / (shuffles + 1).

    `matches` is given some of the tests, and says for each how many of the shuffles reach its observed statistic.
    """
    random = np.random.default_rng(seed)
    matched = np.zeros(tests, np.int64)
    tried = np.zeros(tests, np.int64)
    undecided = np.arange(tests)
    total = 0
    done = 0.0
    while len(undecided) and done < 1:
        count = min(_LARGEST_ROUND, max(_FIRST_ROUND, total))
        shuffles = Shuffles(random, count)
        for some in np.array_split(undecided, math.ceil(len(undecided) / 100)):
            report(Progress(_("Shuffling the texts"), done))
            matched[some] += matches(some, shuffles)
        total += count
        tried[undecided] = total
        undecided = undecided[matched[undecided] < _ENOUGH]
        if len(undecided):
            done = total / _needed(int(matched[undecided].max()), len(undecided), tests)
    return (matched + 1) / (tried + 1)


def _needed(matched: int, undecided: int, tests: int) -> float:
    """Return after how many shuffles all the undecided words would pass, with a margin for the luck of the draw."""
    at_worst = matched + 3 * math.sqrt(matched) + 5
    return max(_FEWEST, at_worst * tests / (LEVEL * undecided))


def benjamini_hochberg(p: Doubles) -> Doubles:
    """Return q, the least false discovery rate at which each test passes. A p of NaN is no test, and stays NaN."""
    tested = np.flatnonzero(~np.isnan(p))
    order = tested[np.argsort(-p[tested], kind="stable")]
    q = np.full(len(p), np.nan)
    q[order] = np.minimum.accumulate(p[order] * len(order) / np.arange(len(order), 0, -1))
    return q
