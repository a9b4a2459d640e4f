"""The geometry of the figures of analogies and pairs."""

import numpy as np
import pytest

from explorer.features.analogies.puzzles import compare_pairs, solve_analogy
from explorer.features.analogies.solving import AnalogyOptions
from explorer.features.explore.open_space import OpenSpace

CAPITALS = "Germany Berlin, Italy Rome, Greece Athens, Norway Oslo, Kenya Nairobi, Peru Lima, Austria Vienna"


@pytest.fixture(scope="module")
def opened():
    return OpenSpace.read("english")


def places(scene):
    return dict(zip(scene.cloud.words, scene.cloud.points, strict=True))


def test_an_analogy_is_a_parallelogram_with_its_answer_beside_the_sum(opened):
    scene = solve_analogy(opened, "king - man + woman", AnalogyOptions()).scene
    at = places(scene)
    assert set(at) == {"man", "king", "woman", "queen", "king − man + woman"}
    assert np.allclose(at["king − man + woman"], at["king"] - at["man"] + at["woman"], atol=1e-5)
    assert np.allclose([arrow[:2] for arrow in scene.arrows], [(at["man"], at["king"]), (at["woman"], at["queen"])])
    offset = opened.space.direction("king") - opened.space.direction("man")
    assert np.linalg.norm(at["king"] - at["man"]) == pytest.approx(np.linalg.norm(offset), abs=1e-5)


def test_an_answer_that_does_not_follow_the_offset_is_drawn_far_from_the_sum(opened):
    scene = solve_analogy(opened, "lisbon - portugal + sweden", AnalogyOptions(), expected="stockholm").scene
    at = places(scene)
    assert scene.title.endswith("finland") and "the input “sweden”" in scene.caption
    assert at["finland"][0] - at["sweden"][0] < (at["lisbon"][0] - at["portugal"][0]) / 4
    assert scene.legend.names == ["expected answer"] and at["stockholm"][0] > at["finland"][0]


def test_each_pair_has_a_row_of_its_own_and_keeps_its_capitals(opened):
    pairs = [tuple(pair.split()) for pair in CAPITALS.split(", ")]
    scene = compare_pairs(opened, pairs).scene
    assert scene.cloud.words == [word for pair in pairs for word in pair] and not scene.legend.names
    steps = np.diff(sorted(arrow.start[1] + arrow.end[1] for arrow in scene.arrows))
    assert steps.min() > 0 and np.allclose(steps, steps[0], atol=1e-3)
