import numpy as np
import pytest
from gensim.models import KeyedVectors
from scipy import stats
from scipy.linalg import orthogonal_procrustes

from explorer.features.compare.change import ChangeOptions, align
from explorer.features.compare.comparison import Series, short_names
from explorer.features.compare.figures import linked_maps, path_figure, word_path
from explorer.features.compare.noise import spread
from explorer.space.space import Space, UnknownWord
from tests.making import space_of
from trainers.base.errors import UserError


def turned(space, width, noise=0.0, seed=1):
    """The same space in other coordinates, with its words in another order."""
    random = np.random.default_rng(seed)
    order = random.permutation(len(space))
    vectors = space.vectors @ stats.ortho_group.rvs(width, random_state=seed)[: space.dimensions]
    vectors = (vectors + noise * random.normal(size=vectors.shape)) * random.uniform(1, 9, (len(space), 1))
    return Space(f"turned {seed}", [space.words[at] for at in order], vectors[order].astype(np.float32))


@pytest.mark.parametrize("widths", [(12, 12), (8, 12), (12, 8)])
def test_the_aligned_cosines_are_scipys(widths):
    first = space_of(300, widths[0])
    second = space_of([f"w{number}" for number in range(349, 49, -1)], widths[1], seed=1)
    shared = first.words[50:]
    a, b = (np.pad(one.unit(one.rows(shared)), ((0, 0), (0, 12 - one.dimensions))) for one in (first, second))
    rotation, _ = orthogonal_procrustes(a, b)
    ranking = Series([first, second]).rank((0, 1), ChangeOptions())
    expected = dict(zip(shared, 1 - np.sum(a @ rotation * b, axis=1), strict=True))
    assert dict(zip(ranking.words, ranking.changes, strict=True)) == pytest.approx(expected, abs=1e-4)
    assert list(ranking.changes) == sorted(ranking.changes, reverse=True)


@pytest.mark.parametrize("measure", ["cosine", "overlap"])
def test_a_turned_copy_has_not_changed(measure):
    space = space_of(200)
    assert Series([space, turned(space, 20)]).rank((0, 1), ChangeOptions(measure=measure)).changes.max() < 1e-5


def test_the_overlap_is_that_of_gensims_neighbours():
    spaces = [first := space_of(2300, 16), turned(first, 16, noise=0.4)]  # more than two blocks
    peers = [KeyedVectors(16) for _ in spaces]
    for peer, space in zip(peers, spaces, strict=True):
        peer.add_vectors(space.words, np.array(space.vectors))
    ranking = Series(spaces).rank((0, 1), ChangeOptions(measure="overlap", neighbours=10))
    for word in first.words[::23]:
        before, after = ({one for one, _ in peer.most_similar(word)} for peer in peers)
        assert ranking.changes[ranking.places[word]] == pytest.approx(1 - len(before & after) / 10)


def test_the_floor_needs_enough_uses_in_both():
    plain = space_of(5)
    first = Space("a", plain.words, plain.vectors, counts=np.array([500, 100, 99, 500, 500]))
    second = Space("b", plain.words, plain.vectors, columns={"Count": ["100", "900", "900", "99", "200"]})
    series = Series([first, second, plain])
    assert sorted(series.rank((0, 1), ChangeOptions()).words) == ["w0", "w1", "w4"]
    assert sorted(series.rank((0, 1), ChangeOptions(first=4, floor=0)).words) == ["w0", "w1", "w4"]  # by their counts
    assert len((one_sided := series.rank((0, 2), ChangeOptions())).words) == 4 and "no counts" in one_sided.warnings[-1]
    with pytest.raises(UserError, match="Lower the minimum count to 100 or less"):
        series.rank((0, 1), ChangeOptions(floor=101))


def test_zero_vectors_are_left_out_and_strangers_refused():
    space = space_of(30)
    holed = Space("holed", space.words, space.vectors * (np.arange(30) > 0)[:, None].astype(np.float32))
    assert len(align(space, holed).cosines) == 29
    assert Series([space, holed]).side_by_side("w0", (0, 1), ChangeOptions())[1] == []
    with pytest.raises(UserError, match="share 0 words"):
        align(space, space_of(["a", "b"]))
    with pytest.raises(UnknownWord, match="Did you mean w1"):
        Series([space, holed]).side_by_side("W1", (0, 1), ChangeOptions())


def test_maps_and_paths_of_turned_copies_coincide():
    space, options = space_of(200), ChangeOptions()
    series = Series([turned(space, 14), space, turned(space, 11, seed=2)])
    first, second = linked_maps(series, (0, 2), options, "w3", space.words)
    assert first.cloud.words == second.cloud.words and np.allclose(first.cloud.points, second.cloud.points, atol=1e-4)
    stops = word_path(series, "w3", options)
    assert [one.from_previous for one in stops] == [None, pytest.approx(0, abs=1e-5), pytest.approx(0, abs=1e-5)]
    assert np.ptp(path_figure(series, "w3", stops).cloud.points[:3], axis=0).max() < 1e-4


def test_an_interval_holds_95_percent_of_further_runs():
    values = np.random.default_rng(0).normal(1, 0.05, (6, 20_000)).astype(np.float32)
    values[:3, 0] = np.nan
    _, low, high = spread(values[:5], 2)
    assert np.isnan(low[0]) and np.mean((low < values[5]) & (values[5] < high)) == pytest.approx(0.95, abs=0.01)


def test_names_lose_only_what_they_share():
    assert short_names(["novels 1800-1850", "novels 1851-1900"]) == ["1800-1850", "1851-1900"]
    assert short_names(["English 50k", "English 50k without gender.npz"]) == ["English 50k", "without gender"]
    assert short_names(["a b.txt", "a b.npz"]) == ["b.txt", "b.npz"]
    assert short_names(["cc", "cc"]) == ["cc (1)", "cc (2)"]
