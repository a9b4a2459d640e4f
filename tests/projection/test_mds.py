import numpy as np
import pytest
from scipy.spatial.distance import pdist, squareform
from sklearn.manifold import smacof

from explorer.projection.options import MapOptions
from explorer.projection.word_map import make_map
from explorer.space.space import Space
from tests.making import space_of
from trainers.base.errors import UserError

MDS = MapOptions(method="mds")


def test_scikit_learn_cannot_lower_the_stress():
    space = space_of([f"w{number}" for number in range(40)])
    wanted = pdist(space.vectors, "cosine")
    points = make_map(space, np.arange(40), MDS).points
    theirs = smacof(squareform(wanted), init=points.astype(float), n_init=1, eps=1e-9, normalized_stress=False)[0]
    ours, least = (np.sum((pdist(one) - wanted) ** 2) for one in (points, theirs))
    assert ours == pytest.approx(least, rel=1e-3) and points[:, 0].std() >= points[:, 1].std()


def test_equal_vectors_are_placed_and_too_many_words_are_refused():
    same = Space("same", list("abcde"), np.ones((5, 3), np.float32))
    assert np.isfinite(make_map(same, np.arange(5), MDS).points).all()
    with pytest.raises(UserError, match="up to 500 words"):
        make_map(space_of([f"w{number}" for number in range(501)]), np.arange(501), MDS)
