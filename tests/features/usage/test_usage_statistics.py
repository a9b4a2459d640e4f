"""The score, its test and the intervals, against brute force, scipy and simulation."""

from itertools import combinations, product

import numpy as np
import pytest
from scipy import stats
from scipy.spatial.distance import cdist

from explorer.features.usage.collocates import _likelihood
from explorer.features.usage.statistics import measure_shift, rate_interval, share_intervals
from explorer.space.space import unit


def documents(chance, sizes, offset=0.0):
    """Each has a habit of its own, as strong as the differences between its uses."""
    return [unit(1 + offset * np.eye(6)[0] + chance.normal(size=6) + chance.normal(size=(size, 6))) for size in sizes]


def shift_of(first, second):
    units = [np.repeat(np.arange(len(side)), list(map(len, side))) for side in (first, second)]
    return measure_shift(np.vstack(first), np.vstack(second), *units)


def brute_force(first, second):
    def mean(pairs):
        pairs = list(pairs)
        weights = [damped(one) * damped(other) for one, other in pairs]
        return np.average([cdist(*pair, "cosine").mean() for pair in pairs], weights=weights)

    return mean(product(first, second)), (mean(combinations(first, 2)) + mean(combinations(second, 2))) / 2


def damped(document):
    return 4 * len(document) / (len(document) + 3)


def test_the_distances_and_the_exact_p_are_those_of_brute_force():
    chance = np.random.default_rng(0)
    every = documents(chance, [1, 4, 2, 3]) + documents(chance, [2, 2, 5, 1], offset=2)
    statistics = []
    for chosen in combinations(range(8), 4):
        sides = [every[at] for at in chosen], [every[at] for at in range(8) if at not in chosen]
        between, within = brute_force(*sides)
        statistics.append((between - within) * np.prod([sum(map(damped, side)) for side in sides]))
    found = shift_of(every[:4], every[4:])
    assert (found.distance, found.within) == pytest.approx(brute_force(every[:4], every[4:]), abs=1e-6)
    assert found.p == pytest.approx(np.mean(np.array(statistics) >= statistics[0] - 1e-6))
    assert shift_of(every[:3], every[5:]).p is None  # the least p of three against three is 0.1


def test_the_habits_of_documents_are_no_change_but_a_shift_is():
    chance = np.random.default_rng(1)
    sizes = [1, 9, 3, 6, 12]
    same = [shift_of(documents(chance, sizes), documents(chance, sizes)) for _trial in range(200)]
    moved = [shift_of(documents(chance, sizes), documents(chance, sizes, offset=-8)) for _trial in range(20)]
    assert 2 <= sum(one.passes() for one in same) <= 18
    assert sum(one.passes() for one in moved) >= 18
    assert np.mean([one.change for one in same]) == pytest.approx(np.mean([one.within for one in same]), abs=0.04)


def test_a_share_has_wilsons_interval_on_as_many_uses_as_are_independent():
    one_each = np.eye(2)[[0] * 300 + [1] * 700]
    wilson = stats.binomtest(300, 1000).proportion_ci(method="wilson")
    assert share_intervals([one_each])[0][0] == pytest.approx((0.3, *wilson), abs=1e-4)
    assert share_intervals([50 * one_each])[0][0] == pytest.approx((0.3, *wilson), abs=1e-4)
    assert np.isnan(share_intervals([one_each, np.zeros((3, 2))])[1]).all()


def test_a_rate_has_poissons_interval_unless_the_word_comes_in_bursts():
    sizes = np.full(10, 1e5)
    even = rate_interval(np.full(10, 3), sizes)
    assert even == pytest.approx((30, stats.chi2.ppf(0.025, 60) / 2, stats.chi2.ppf(0.975, 62) / 2))
    burst = rate_interval(np.array([30] + [0] * 9), sizes)
    assert burst.value == 30 and burst.low < 1 and burst.high > 100
    assert rate_interval(np.zeros(10, int), sizes) == pytest.approx((0, 0, 3.689), abs=1e-3)


def test_the_likelihood_of_a_collocate_is_dunnings():
    expected = stats.chi2_contingency([[3, 47], [20, 60]], correction=False, lambda_="log-likelihood").statistic
    assert _likelihood(3, 50, 20, 80) == pytest.approx(expected)
