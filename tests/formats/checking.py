import numpy as np
import pytest

import explorer
from tests.making import space_of

CLEAN = space_of(["otter", "café", "水獭", "heron", "willow", "pebble", "lantern", "meadow"], 4)


def assert_same(path, truth=CLEAN, *, warning=None, **options):
    """The file gives those words and vectors, with no warning or with one that holds every part of `warning`."""
    space = explorer.load(path, **options)
    assert list(space.words) == truth.words
    np.testing.assert_allclose(space.vectors, truth.vectors, rtol=1e-6)
    if warning is None:
        assert space.warnings == []
    else:
        assert len(space.warnings) == 1 and all(part in space.warnings[0] for part in warning), space.warnings
    return space


def assert_refused(path, cause):
    with pytest.raises(explorer.UserError, match=cause):
        explorer.load(path)


def only(space, rows):
    return type(space)("test", [space.words[row] for row in rows], space.vectors[list(rows)])
