from collections import Counter

import numpy as np
import pytest
from scipy.spatial.distance import pdist
from sklearn.neighbors import NearestNeighbors

from explorer.space.health import examine
from explorer.space.space import Space
from tests.making import space_of


def test_planted_faults_are_found():
    vectors = space_of(300).vectors.copy()
    vectors[[3, 4]], vectors[[20, 30]], vectors[9] = 0, vectors[10], 1000 * vectors[9]
    vectors[40, 0], vectors[41] = 0, [-0.0, *vectors[40, 1:]]
    health = examine(Space("test", space_of(300).words, vectors, ["A warning."]))
    assert (health.warnings, health.zero) == (["A warning."], ["w3", "w4"])
    assert health.identical == [["w10", "w20", "w30"], ["w40", "w41"]]
    norms = np.delete(np.linalg.norm(vectors, axis=1), [3, 4])
    assert health.longest[0] == ("w9", pytest.approx(norms.max()))
    assert list(health.norms.values()) == pytest.approx([norms.min(), np.median(norms), norms.mean(), norms.max()])


def test_hubs_agree_with_scikit_learn(english):
    words, vectors = list(english.words[:2000]), english.vectors[:2000].copy()
    times = Counter(NearestNeighbors(n_neighbors=10, metric="cosine").fit(vectors).kneighbors()[1].ravel().tolist())
    assert examine(Space("test", words, vectors)).hubs[:3] == [(words[row], n) for row, n in times.most_common(3)]


@pytest.mark.parametrize(("shift", "verdict"), [(0, "two words taken at random"), (2, "use more epochs")])
def test_the_mean_cosine_is_that_of_every_pair(shift, verdict):
    plain = space_of(300)
    vectors = plain.vectors + np.float32(shift)
    vectors[7] = 0
    health = examine(Space("test", plain.words, vectors))
    expected = 1 - pdist(np.delete(vectors, 7, axis=0), "cosine").mean()
    assert health.mean_cosine == pytest.approx(expected, abs=1e-6)
    text = next(text for heading, text, _ in health.findings() if heading == "Mean pairwise cosine")
    assert text.startswith(f"{expected:z.3f}") and verdict in text


@pytest.mark.parametrize("vectors", [np.zeros((5, 2)), np.ones((1, 1)), np.eye(2)], ids=np.shape)
def test_a_degenerate_space_has_a_report(vectors):
    findings = examine(Space("test", space_of(len(vectors)).words, vectors.astype(np.float32))).findings()
    assert findings[-1] == ("Hubs", "There are too few words to tell.", [])
