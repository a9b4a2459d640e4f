import numpy as np
import pytest
from scipy.linalg import orthogonal_procrustes
from scipy.special import softmax
from sklearn.decomposition import PCA
from sklearn.metrics import silhouette_score

from explorer.features.models.opening import open_text_model
from explorer.features.senses import induction
from explorer.features.senses.senses import read
from explorer.features.senses.sentences import ready_uses
from explorer.features.senses.state import SenseOptions
from trainers.base.progress import silent


def clumps(count, each=12, apart=4):
    random, labels = np.random.default_rng(count), np.repeat(np.arange(count), each)
    return (5 + random.normal(size=(len(labels), 40)) + apart * np.eye(40)[labels] * 3).astype(np.float32), labels


def laid(vectors, like=None, fitted=None):
    return induction.lay_out(vectors, ["a"] * len(vectors), fitted or len(vectors), like)


def test_the_silhouette_and_the_map_are_scikit_learns():
    vectors, labels = clumps(3, apart=1)
    labels[0], layer = 7, laid(vectors)  # with a sense of one
    expected = silhouette_score(layer.directions, labels, metric="cosine")
    assert induction.silhouette(layer.directions, labels) == pytest.approx(expected, abs=1e-5)
    assert np.abs(layer.points) == pytest.approx(np.abs(PCA(2).fit_transform(layer.directions)), abs=1e-4)


def test_each_map_is_turned_to_match_the_next():
    vectors = clumps(3)[0]
    upper, lower = laid(vectors), vectors + np.random.default_rng(0).normal(size=vectors.shape).astype(np.float32)
    turn = orthogonal_procrustes(laid(lower).points, upper.points)[0]
    assert laid(lower, upper).points == pytest.approx(laid(lower).points @ turn, abs=1e-4)


def test_a_newcomer_moves_nothing():
    vectors = clumps(2)[0]
    assert laid(vectors, fitted=20).points[:20] == pytest.approx(laid(vectors[:20]).points, abs=1e-5)


@pytest.mark.parametrize("count", [1, 2, 5])
def test_identical_occurrences_lie_at_one_point(count):
    layer = laid(np.ones((count, 8), np.float32))
    assert not layer.points.any()
    assert not induction.along_senses(layer, np.arange(count) % 2).any()


def test_facing_the_senses_parts_true_ones_and_not_arbitrary_ones():
    def share_on_own_side(vectors, labels):
        return np.mean((induction.along_senses(laid(vectors), labels)[:, 0] > 0) == labels)

    noise = np.random.default_rng(0).normal(size=(40, 500)).astype(np.float32)
    assert share_on_own_side(*clumps(2)) == 1 and share_on_own_side(noise, np.arange(40) % 2) < 0.6


def test_the_scalar_mix_is_gamma_times_a_softmax_sum():
    vectors, weights = np.random.default_rng(0).normal(size=(4, 3, 5)), softmax([1, 0, -2])
    expected = 2.5 * sum(weight * vectors[:, at] for at, weight in enumerate(weights))
    assert induction.scalar_mix(vectors, [1, 0, -2], 2.5)[0] == pytest.approx(expected, abs=1e-5)


def test_an_earlier_reading_lends_no_vector_to_another_new_sentence():
    model = open_text_model("elmo")
    uses = ready_uses("bank")
    earlier = read(model, uses, (("The bank lent money.", 4, 8),), SenseOptions(), silent)
    request = model, uses, (("A muddy bank.", 8, 12),), SenseOptions(), silent
    assert read(*request, earlier).vectors == pytest.approx(read(*request).vectors, abs=1e-4)
