"""Cosines, ranks, heat maps and graphs, against gensim and brute force."""

import csv
import json
from itertools import combinations, groupby

import numpy as np
import pytest
from gensim.models import KeyedVectors

import explorer
from explorer.cli.main import main
from explorer.features.explore.maps import draw_map
from explorer.features.explore.open_space import OpenSpace
from explorer.features.explore.similarity import compare_two
from explorer.features.explore.similarity_scenes import draw_similarity, similarity_state
from explorer.features.explore.state import ExploreState, MapState, Marks, Scope, SimilarityOptions
from explorer.space.space import Space

KINDS = {"drinks": ["tea", "coffee", "beer"], "music": ["flute", "violin", "cello"], "tools": ["drill", "wrench"]}
MIXED = ["tea", "flute", "drill", "coffee", "violin", "wrench", "beer", "cello"]


@pytest.fixture(scope="module")
def opened():
    return OpenSpace.read("english")


@pytest.fixture(scope="module")
def oracle(opened):
    vectors = KeyedVectors(opened.space.dimensions)
    vectors.add_vectors(opened.space.words, opened.space.vectors)
    return vectors


def figure(opened, words=None, around=None, *, is_graph=False, **options):
    state = similarity_state(words, around, SimilarityOptions(**options), is_graph=is_graph)
    return draw_similarity(opened, state, Marks())


@pytest.mark.parametrize("words", [("cat", "dog"), ("otter", "animal"), ("tea", "algebra")])
def test_the_cosine_and_both_ranks_are_gensims(opened, oracle, words):
    pair = compare_two(opened.space, *words)
    assert pair.cosine == pytest.approx(oracle.similarity(*words), abs=1e-6)
    assert (pair.rank_of_second, pair.rank_of_first) == (oracle.rank(*words), oracle.rank(*reversed(words)))


def test_python_keeps_the_order_and_takes_the_spaces_spelling(oracle):
    space = explorer.load("english")
    words = ["cat", "car", "cat"]
    expected = [[oracle.similarity(one, other) for other in words] for one in words]
    assert np.allclose(space.similarities(["Cat", "car", "cat"]), expected, atol=1e-6)
    assert space.similarity("cat", "car") == pytest.approx(expected[0][1], abs=1e-6)
    with pytest.raises(explorer.UserError, match="qqqq"):
        space.similarity("cat", "qqqq")


def test_clustering_gathers_each_kind_and_moves_the_numbers_with_the_words(opened, oracle):
    assert figure(opened, MIXED).scene.grid.names == MIXED
    grid = figure(opened, MIXED, order="clustered").scene.grid
    kind_of = {word: kind for kind, words in KINDS.items() for word in words}
    assert sorted(kind for kind, _words in groupby(grid.names, kind_of.get)) == sorted(KINDS)
    assert np.allclose(grid.values, [[oracle.similarity(a, b) for b in grid.names] for a in grid.names], atol=1e-6)


@pytest.mark.parametrize("threshold", [None, -1, 0.6, 1])
def test_a_graph_joins_exactly_the_pairs_that_reach_its_threshold(opened, oracle, threshold):
    drawn = figure(opened, around="crane", is_graph=True, threshold=threshold)
    cloud = drawn.scene.cloud
    assert cloud.words == ["crane", *(word for word, _cosine in oracle.most_similar("crane", topn=24))]
    expected = {pair for pair in combinations(cloud.words, 2) if oracle.similarity(*pair) >= drawn.threshold}
    assert {(cloud.words[link.start], cloud.words[link.end]) for link in drawn.scene.links} == expected
    assert f"≥ {drawn.threshold:g}" in drawn.scene.caption
    gaps = [np.linalg.norm(one - other) for one, other in combinations(cloud.points, 2)]
    assert min(gaps) > max(gaps) / 15


@pytest.mark.parametrize("count", [2, 3, 9])
def test_identical_vectors_get_a_heat_map_and_separate_points(count):
    words = [f"w{number}" for number in range(count)]
    same = OpenSpace(Space("same", words, np.ones((count, 4), np.float32)))
    grid = figure(same, words, order="clustered").scene.grid
    assert grid.low < grid.high and sorted(grid.names) == words
    points = figure(same, words, is_graph=True).scene.cloud.points
    assert np.isfinite(points).all() and len(np.unique(points.round(2), axis=0)) == count


def test_too_few_or_too_many_words_are_refused(opened):
    with pytest.raises(explorer.UserError, match="qqqq.*two different words"):
        figure(opened, ["cat", "Cat", "qqqq"])
    with pytest.raises(explorer.UserError, match="Up to 200 words"):
        figure(opened, opened.space.words)


def test_the_command_prints_saves_and_draws_the_same_numbers(oracle, tmp_path, capsys, qapp):
    table = tmp_path / "cosines.csv"
    picture = tmp_path / "cosines.svg"
    assert (
        main(["similarity", "english", "Tea", "coffee", "drill", "--json", f"--csv={table}", f"--plot={picture}"]) == 0
    )
    printed = json.loads(capsys.readouterr().out)
    cosine = oracle.similarity("tea", "drill")
    assert list(printed) == ["words", "cosines"] and printed["words"] == ["tea", "coffee", "drill"]
    assert printed["cosines"][0][2] == pytest.approx(cosine, abs=1e-6)
    rows = list(csv.reader(table.read_text().splitlines()))
    assert rows[0] == ["cosine", "tea", "coffee", "drill"] and float(rows[3][1]) == pytest.approx(cosine, abs=1e-6)
    assert picture.read_text("utf-8").count(f">{cosine:.2f}<") == 2
    assert main(["similarity", "english", "tea"]) == 1 and "--around" in capsys.readouterr().err


def test_a_legend_lists_only_what_is_on_the_map(opened):
    marks = Marks()
    for name, words in KINDS.items():
        marks = marks.adding(name, words)

    def scene(words):
        state = ExploreState(map=MapState(scope=Scope(kind="list", words=tuple(words))), colouring="groups")
        return draw_map(opened, state, marks).scene

    assert scene(MIXED).legend.names == list(KINDS) and "region" not in scene(MIXED).caption
    assert scene(["tea", "drill", "wrench", "cat"]).legend.names == ["drinks (1/3)", "tools", "other words"]


def test_a_graph_takes_the_colours_of_groups_even_for_a_phrase(opened):
    marks = Marks().adding("wild", ["Wolf", "polar bear"]).adding("drinks", ["tea"]).adding("absent", ["drill"])
    state = similarity_state(["tea", "Wolf", "polar bear"], None, SimilarityOptions(), is_graph=True)
    cloud = draw_similarity(opened, state, marks).scene.cloud
    assert cloud.legend.names == ["wild", "drinks"] and cloud.colours.tolist() == [1, 0, 0]
