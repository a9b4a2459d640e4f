"""The geometry of the figures of analogies and pairs."""

import numpy as np
import pytest

from explorer.features.analogies.puzzles import compare_pairs, compare_typed_pairs, find_odd_one, solve_analogy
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


@pytest.mark.parametrize(
    ("text", "title"),
    [
        ("Country\tCapital city\r\nPeru\tLima\r\nKenya\tNairobi\r\n", "Country → Capital city"),
        ("\ncountry,capital\nPeru,Lima\nKenya,Nairobi", "country → capital"),
        ("Animal\tYoung\ncat\tkitten\ndog\tpuppy", "Animal → Young"),
        ("Peru\tLima\nKenya\tNairobi", "Vector offsets of 2 word pairs"),
        ("Peru Lima\nking queen", "Vector offsets of 2 word pairs"),
        ("male\tfemale\nking\tqueen", "Vector offsets of 2 word pairs"),
    ],
)
def test_a_row_of_headings_is_the_title_and_no_pair(opened, text, title):
    solution = compare_typed_pairs(opened, text)
    assert solution.scene.title == title and len(solution.scene.arrows) == len(solution.matches) == 2
    assert ("as headings" in solution.left_out) == ("→" in title)


def test_names_are_printed_as_they_were_typed(opened):
    scene = solve_analogy(opened, "Paris - France + Japan", AnalogyOptions()).scene
    assert scene.title == "Paris − France + Japan ≈ Tokyo" and "“Tokyo”" in scene.caption
    assert set(scene.cloud.real_words()) == {"Paris", "France", "Japan", "Tokyo"}
    typed = ["New York", "Paris", "ice cream", "London"]
    assert set(find_odd_one(opened, typed).scene.cloud.words) == set(typed)


def test_a_word_of_a_name_in_the_sum_is_not_its_answer(opened):
    solution = solve_analogy(opened, "Berlin - Germany + South Korea", AnalogyOptions())
    assert solution.scene.title.endswith("≈ Seoul")
    assert "The input words were left out. If they are allowed, “korea” wins." in solution.remarks
