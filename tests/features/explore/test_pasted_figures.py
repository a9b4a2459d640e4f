"""Figures of pasted groups and of placed words, when one follows another."""

from dataclasses import replace

import pytest

from explorer.features.analogies.puzzles import solve_analogy
from explorer.features.analogies.solving import AnalogyOptions
from explorer.features.axes.directions import Axis, ExtremeOptions
from explorer.features.axes.figures import place_words
from explorer.features.explore.maps import draw_map
from explorer.features.explore.open_space import OpenSpace
from explorer.features.explore.pasting import showing_groups, with_groups
from explorer.features.explore.similarity_scenes import draw_similarity
from explorer.features.explore.state import MapState, Marks, Scope, SimilarityState
from explorer.project.file import Contents
from explorer.project.project import Bench, Project, SpaceState, View
from explorer.project.record import method_record
from explorer.space.estimates import Placed
from explorer.space.groups import NamedWords

GROUPS = [NamedWords("fruit", ("apple", "pear", "plum")), NamedWords("jobs", ("nurse", "pilot"))]
MARKS = with_groups(Marks(), GROUPS)
STATE = showing_groups(SpaceState(space="english"), GROUPS)
AROUND = MapState(scope=Scope(kind="around", count=12))


@pytest.fixture(scope="module")
def opened():
    return OpenSpace.read("english").with_placed([Placed(word="covid", sentences=("Covid is a lung disease.",))])


def test_a_neighbourhood_after_groups_is_not_drawn_as_other_words(opened):
    scene = draw_map(opened, replace(STATE, query="volcano", map=AROUND), MARKS).scene
    assert scene.cloud.has_region_colours and "other words" not in scene.legend.names


def test_the_record_has_the_groups_that_a_view_kept():
    view = View(name="Week 1", workspace="explore", state=STATE).keeping_groups(MARKS)
    later = with_groups(Marks(), [NamedWords("fruit", ("kiwi", "mango"))])
    record = method_record(Contents(Project(bench=Bench(views=(view,), marks=later))))
    assert '=apple, pear, plum"' in record and '=nurse, pilot"' in record and "kiwi" not in record


def test_an_estimated_word_is_marked_in_every_title_and_explained(opened):
    state = SpaceState(query="Covid", map=AROUND)
    scenes = [
        draw_map(opened, state, Marks()).scene,
        draw_similarity(opened, replace(state, similarity=SimilarityState(view="heat")), Marks()).scene,
        solve_analogy(opened, "covid - disease + war", AnalogyOptions()).scene,
        place_words(opened.space, [Axis(high="covid", low="health")], ["flu"], ExtremeOptions()).scene,
    ]
    assert scenes[-1].x_label == "health  ←  →  ≈covid"
    for scene in scenes:
        assert scene.title.lower().count("covid") == scene.title.lower().count("≈covid") == 1
        assert "≈ marks" in scene.caption
