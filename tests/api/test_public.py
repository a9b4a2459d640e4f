import copy

import numpy as np
import pytest

import explorer
from tests.making import CASES


def test_vectors_are_as_stored_and_cannot_be_spoilt():
    space = explorer.load(CASES / "01_word2vec.txt", limit=3)
    assert list(space.words) == ["otter", "heron", "willow"] and space.warnings == []
    assert space.vectors.dtype == np.float32 and not space.vectors.flags.writeable
    space.vector("otter")[:] = 0
    assert space.vector("otter") == pytest.approx([-0.77, -0.4626, -0.0533, -0.7754])


def test_an_unknown_word_is_refused_in_a_way_that_crosses_processes(english):
    with pytest.raises(explorer.UserError, match="Did you mean paris") as caught:
        english.vector("Pariss")
    assert copy.deepcopy(caught.value).args == caught.value.args
