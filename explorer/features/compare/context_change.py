"""How far each word's contexts moved between two groups, and whether shuffling the texts moves them as far.

Text d has the mean context m_d of the word's n_d uses, less the mean over all the texts. It weighs w_d = √n_d, so that
one long discussion does not speak for a period. With <X, Y> the weighted mean of m_d · m_e over the pairs of different
texts d in X and e in Y,

    distance² = <A, A> + <B, B> − 2 <A, B>

A text's product with itself holds its noise, which is larger for a rare word. Without it the estimate does not grow as
the count falls. A rare word's is still less certain, so the change is √(distance² − one standard error), or 0.

A text's style draws the contexts of all its words one way. That is first taken out of m_d, as far as this word follows
it, by least squares. The groups have no say in it, so the shuffles stay fair, and a word that never moved stays put.

Only the texts that use the word are shuffled, and the statistic is distance² over its spread for that deal. Otherwise
a word that had only become commoner would seem to have changed.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from explorer.features.compare.noise import Spread
from explorer.features.compare.occurrences import SCALE, Occurrences, weighted_offsets
from explorer.features.compare.permutation import Doubles, Shuffles, as_dealt, count_matches, permutation_p
from explorer.space.space import Floats, Rows
from trainers.base.progress import Progress, Report, silent
from trainers.base.wording import _

_DRAWS = 200  # for an interval
_MOST_STYLE = 1  # times the usual word's; a word that moves further that way has changed by itself
_TINY = 1e-12


class ContextChanges(NamedTuple):
    """Each array has a place for every word that was asked for, with NaN where the word cannot be measured."""

    changes: Floats
    distances: Doubles  # squared, and before the standard error is taken off
    typical: float  # the median change, or the median that chance gives if that is more
    resampled: Spread  # over a bootstrap of the texts
    shuffled: Spread
    p: Doubles
    is_tested: bool  # otherwise the texts were too few, and every p is NaN


class WordInTexts:
    """One word's contexts in the texts that use it, those of the first group first."""

    def __init__(self, found: Occurrences, row: int, pair: tuple[int, int]) -> None:
        sides = [found.entries(row, group) for group in pair]
        entries = np.concatenate(sides)
        self.first = len(sides[0])
        self.texts = len(entries)
        self._weights = np.sqrt(found.counts[entries])
        weighted = weighted_offsets(found.contexts[entries] / SCALE, self._weights)
        styles = weighted_offsets(found.styles[found.parts[entries]], self._weights)
        following = np.vdot(weighted, styles) / (np.vdot(styles, styles) + _TINY)
        weighted -= np.clip(following, 0, _MOST_STYLE) * styles
        self._products = weighted @ weighted.T
        self._squares = self._products.diagonal().copy()
        np.fill_diagonal(self._products, 0)
        self.real = as_dealt(self.first, self.texts)

    def distances(self, deals: Doubles) -> Doubles:
        """Return distance² for each deal."""
        return _contrast(_pair_sums(deals, self._products), _pair_products(deals, self._weights))

    def statistics(self, deals: Doubles) -> Doubles:
        """Return distance² over its spread, which takes the product of two texts to grow with their lengths."""
        pairs = _pair_products(deals, self._weights)
        spread = _deviation(_pair_products(deals, self._squares), pairs)
        return _contrast(_pair_sums(deals, self._products), pairs) / (spread + _TINY)

    def error(self) -> float:
        """Return the standard error that distance² has if nothing changed."""
        return float(_deviation(_pair_sums(self.real, self._products**2), _pair_products(self.real, self._weights))[0])

    def resampled(self, draws: Doubles) -> Doubles:
        """Return distance² with the texts weighed again by each row of `draws`, as the Bayesian bootstrap does."""
        first = draws[:, : self.texts] * self.real
        second = draws[:, : self.texts] - first
        pairs = np.outer(self._weights, self._weights)
        np.fill_diagonal(pairs, 0)

        def sums(matrix: Doubles) -> _Sums:
            reach = first @ matrix
            return _Sums(_dots(reach, first), _dots(second @ matrix, second), _dots(reach, second))

        return _contrast(sums(self._products), sums(pairs))


class _Sums(NamedTuple):
    """Sums over pairs of different texts, for each deal: both in the first group, in the second, or one in each."""

    first: Doubles
    second: Doubles
    across: Doubles


def _dots(left: Doubles, right: Doubles) -> Doubles:
    return np.asarray(np.einsum("ij,ij->i", left, right))


def _pair_sums(deals: Doubles, matrix: Doubles) -> _Sums:
    """Sum a symmetric matrix whose diagonal is 0."""
    first = _dots(deals @ matrix, deals)
    across = deals @ matrix.sum(axis=1) - first
    return _Sums(first, matrix.sum() - first - 2 * across, across)


def _pair_products(deals: Doubles, values: Doubles) -> _Sums:
    """Sum the products of two texts' values."""
    squares = values**2
    first = deals @ values
    second = values.sum() - first
    own = deals @ squares
    return _Sums(first**2 - own, second**2 - (squares.sum() - own), first * second)


def _contrast(products: _Sums, pairs: _Sums) -> Doubles:
    return products.first / pairs.first + products.second / pairs.second - 2 * products.across / pairs.across


def _deviation(squares: _Sums, pairs: _Sums) -> Doubles:
    """Return the standard deviation of `_contrast` over independent products, given the sums of their squares."""
    within = squares.first / pairs.first**2 + squares.second / pairs.second**2
    return np.sqrt((2 * within + 4 * squares.across / pairs.across**2).clip(min=0))


def is_measurable(found: Occurrences, word: str, pair: tuple[int, int]) -> bool:
    """A word needs two texts in each group, or its contexts cannot be told from those of one text."""
    return word in found.rows and all(len(found.entries(found.rows[word], group)) > 1 for group in pair)


def context_changes(
    found: Occurrences, words: Sequence[str], pair: tuple[int, int], report: Report = silent, seed: int = 0
) -> ContextChanges:
    """Measure and test the change of those words. `seed` draws the shuffles, and plays no part in `changes`."""
    places = np.flatnonzero([is_measurable(found, word, pair) for word in words])
    rows = [found.rows[words[at]] for at in places.tolist()]
    random = np.random.default_rng(seed)
    draws = random.exponential(size=(_DRAWS, 2 * len(found.groups)))
    shuffles = Shuffles(random, _DRAWS)
    observed = np.zeros(len(rows))
    distances = np.full(len(words), np.nan)
    errors = distances.copy()
    resampled = np.full((_DRAWS, len(words)), np.nan, np.float32)
    shuffled = resampled.copy()
    for test, (at, row) in enumerate(zip(places, rows, strict=True)):
        report(Progress(_("Comparing the contexts"), test / len(rows)))
        word = WordInTexts(found, row, pair)
        observed[test] = word.statistics(word.real)[0]
        distances[at] = word.distances(word.real)[0]
        errors[at] = word.error()
        resampled[:, at] = word.resampled(draws)
        shuffled[:, at] = word.distances(shuffles.deal(word.first, word.texts))

    def matches(tests: Rows, shuffles: Shuffles) -> NDArray[np.intp]:
        counts = []
        for test in tests.tolist():
            word = WordInTexts(found, rows[test], pair)
            counts.append(count_matches(word.statistics(shuffles.deal(word.first, word.texts)), observed[test]))
        return np.array(counts)

    p = np.full(len(words), np.nan)
    if found.can_test(pair):
        p[places] = permutation_p(len(rows), matches, report, seed + 1)
    changes = _cautious(distances, errors)
    typical = max(np.median(changes[places]), np.sqrt(np.median(errors[places])), _TINY) if rows else np.nan
    return ContextChanges(
        changes=changes,
        distances=distances,
        typical=float(typical),
        resampled=_spread(_cautious(resampled, errors)),
        shuffled=_spread(_cautious(shuffled, errors)),
        p=p,
        is_tested=found.can_test(pair),
    )


def _cautious(distances: Doubles | Floats, errors: Doubles) -> Floats:
    return np.sqrt((distances - errors).clip(min=0)).astype(np.float32)


def _spread(changes: Floats) -> Spread:
    low, high = np.quantile(changes, [0.025, 0.975], axis=0).astype(np.float32)
    return Spread(changes.mean(axis=0), low, high)
