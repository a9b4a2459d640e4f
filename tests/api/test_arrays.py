"""Spaces that a script hands in, and the window that it opens on them."""

import subprocess
import sys

import numpy as np
import pandas
import pytest
from scipy.sparse import csr_array

import explorer
from explorer import UserError
from explorer.api import window

WORDS = ["cat", "dog", "car"]
VECTORS = np.array([[1, 0.1], [0.9, 0.2], [0, 1]])


def test_arrays_are_copied_and_keep_their_metadata():
    vectors = VECTORS.astype(np.float32)
    space = explorer.from_arrays(np.array(WORDS), vectors, pandas.DataFrame({"legs": [4, 4, None]}))
    vectors[:] = 0
    assert space.neighbours("cat")[0].word == "dog"
    assert space.metadata == {"legs": ["4.0", "4.0", ""]}
    assert space.map().points.shape == (3, 2)


def test_a_dict_and_a_column_of_vectors_go_in():
    by_word = dict(zip(WORDS, VECTORS.tolist(), strict=True))
    assert explorer.load(by_word, limit=2).words == WORDS[:2]
    space = explorer.from_arrays(by_word.keys(), pandas.Series(list(VECTORS)))
    np.testing.assert_allclose(space.vectors, VECTORS, rtol=1e-6)


def test_gensims_vectors_give_gensims_neighbours(peer):
    found = explorer.load(peer).neighbours("piano", 5)
    assert [match.word for match in found] == [word for word, _score in peer.most_similar("piano", topn=5)]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ((WORDS, VECTORS.T), "Transpose"),
        ((WORDS, VECTORS[:, 0]), r"shape \(3,\)"),
        ((WORDS, [[1, 2], [1], [3, 4]]), "equal length"),
        ((WORDS, VECTORS.astype(str)), "real numbers"),
        ((WORDS, csr_array(VECTORS)), "dense"),
        ((WORDS, None), "NoneType"),
        ((WORDS, VECTORS * 1e300), "infinity"),
        (("cat", VECTORS), "must be a list"),
        ((set(WORDS), VECTORS), "must be a list"),
        (([1, 2, 3], VECTORS), "must be text"),
        (([], []), "no words"),
        ((["a", "b", "a"], VECTORS), "texts=True"),
        ((WORDS, VECTORS, {"legs": [4]}), "has 1 value"),
        ((WORDS, VECTORS, [4, 4, 0]), "must be a dict"),
    ],
)
def test_a_wrong_shape_or_type_is_refused(arguments, message):
    with pytest.raises(UserError, match=message):
        explorer.from_arrays(*arguments)


def test_what_is_no_space_is_refused():
    for call in (explorer.load, explorer.show):
        with pytest.raises(UserError, match="from_arrays"):
            call(VECTORS)


def test_show_returns_while_the_window_runs_on_the_same_space(monkeypatch):
    commands = []
    start = subprocess.Popen

    def idle(command, **settings):
        commands.append(command)
        return start([sys.executable, "-c", "import time; time.sleep(60)"], **settings)

    monkeypatch.setattr(subprocess, "Popen", idle)
    monkeypatch.setattr(window, "_windows", running := [])
    spaces = [
        explorer.from_arrays(WORDS, VECTORS, {"kind": ["pet", "pet", "thing"]}),
        explorer.from_arrays(["a b", "a b", ""], VECTORS, texts=True),
        explorer.load("english", limit=30),
    ]
    try:
        for space in [*spaces, "chinese"]:
            explorer.show(space)
        assert [one.poll() for one in running] == [None] * 4
    finally:
        for one in running:
            one.kill()
            one.wait()
    assert commands[-1][-3:] == ["-m", "explorer", "chinese"]
    for space, command in zip(spaces, commands, strict=False):
        shown = explorer.load(command[-1])
        assert (shown.words, shown.metadata) == (space.words, space.metadata)
        assert np.array_equal(shown.vectors, space.vectors)
