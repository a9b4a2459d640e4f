import csv
from xml.etree import ElementTree

import pytest
from hypothesis import given
from hypothesis import strategies as st

from explorer import UserError
from explorer.drawing.options import figure_options
from explorer.drawing.saving import save_plot
from explorer.features.explore.maps import draw_map
from explorer.features.explore.open_space import OpenSpace
from explorer.features.explore.record import map_steps, read_group, written_group
from explorer.features.explore.state import ExploreState, Group, MapState, Marks, Scope
from explorer.projection.options import MapOptions

pytestmark = pytest.mark.usefixtures("qapp")
MARKS = Marks(groups=(Group(name='<a=#"b">', colour="#123456", words=("cat", "dog", "a b")),), pinned=("water",))


def texts(path):
    return [node.text for node in ElementTree.parse(path).findall(".//{*}text")]


@pytest.mark.parametrize(
    "project",
    [
        ExploreState(map=MapState(scope=Scope(count=500, ranks="50..", pattern="/[aeiou]/")), cluster_names=False),
        ExploreState(
            query="king - man",
            map=MapState(scope=Scope(kind="around", count=60), options=MapOptions(method="pca3", z_component=5)),
            colouring="similarity",
            rotation=(-45.5, 10),
            view=(-0.3, -0.3, 0.4, 0.2),
        ),
        ExploreState(
            map=MapState(
                scope=Scope(kind="list", words=("cat", "dog", "water", "fire", "king", "red")),
                options=MapOptions(method="tsne", seed=7),
            ),
            colouring="groups",
            shading=False,
        ),
    ],
)
def test_the_recorded_command_draws_the_same_figure(run, opened, tmp_path, project):
    scene = draw_map(opened, project, MARKS).scene
    save_plot(scene, tmp_path / "first.svg", figure_options(), None, view=project.view)
    (step,) = map_steps(ExploreState(**vars(project) | {"space": "english"}), MARKS, out="again.svg")
    assert run(*step.commands[0])[0] == 0
    assert (tmp_path / "again.svg").read_text("utf-8") == (tmp_path / "first.svg").read_text("utf-8")


@pytest.mark.parametrize("colouring", ["frequency", "similarity", "column:frequency", "column:similarity"])
def test_a_recorded_colouring_is_not_mistaken_for_a_column_of_its_name(run, tmp_path, colouring):
    rows = "".join(f"w{n},{n % 5},{n % 3},{n + 1},{'ab'[n % 2]},{'cd'[n > 3]}\n" for n in range(12))
    (table := tmp_path / "mine.csv").write_text(f"word,v1,v2,v3,frequency,similarity\n{rows}")
    project = ExploreState(space=str(table), query="w1", colouring=colouring)
    save_plot(draw_map(OpenSpace.read(table), project, Marks()).scene, tmp_path / "first.svg", figure_options(), None)
    (step,) = map_steps(project, Marks(), out="again.svg")
    assert run(*step.commands[0])[0] == 0
    assert (tmp_path / "again.svg").read_text("utf-8") == (tmp_path / "first.svg").read_text("utf-8")


def test_flags_and_arguments_mean_the_same(run, english, tmp_path):
    flags = "--method pca3 --z-component 4 --rotation=-20,5 --count 600 --ranks 100.. --pattern *e* --no-shading"
    marks = ["--group", "<b>#123456=water,fire,qqqq", "--group", "far=otter", "--pin", "street"]
    status, _, err = run("plot", "english", "a.svg", *flags.split(), *marks)
    (note,) = english.plot(
        tmp_path / "b.svg", method="pca3", components=(1, 2, 4), rotation=(-20, 5), count=600, ranks="100..",
        pattern="*e*", shading=False, groups={"<b>": ["water", "fire", "qqqq"], "far": "otter"},
        group_colours={"<b>": "#123456"}, pin=["street"],
    )  # fmt: skip
    assert status == 0 and note in err and "“qqqq”" in note and "not among the mapped words: 1 word" in note
    svg = (tmp_path / "a.svg").read_text("utf-8")
    assert svg == (tmp_path / "b.svg").read_text("utf-8") and "#123456" in svg
    assert {"<b> (2/3)", "water", "fire", "street"} <= set(texts(tmp_path / "a.svg"))
    assert ">far" not in svg  # none of that group's words is on the map


def test_names_and_shading_are_in_a_figure_unless_refused(english, tmp_path):
    english.plot(on := tmp_path / "on.svg", count=500, legend=False)
    english.plot(off := tmp_path / "off.svg", count=500, legend=False, cluster_names=False, shading=False)
    assert [path.read_text("utf-8").count('font-weight="700"') > 20 for path in (on, off)] == [True, False]
    assert [path.read_text("utf-8").count('fill-opacity="0.06') for path in (on, off)] == [5, 0]


def test_the_count_is_of_the_words_that_pass_the_filters(run, english, tmp_path):
    assert run("plot", "english", "a.csv", "--ranks", "1000..", "--pattern", "/ing$/", "--count", 9)[0] == 0
    rows = list(csv.reader((tmp_path / "a.csv").read_text().splitlines()))[1:]
    assert [row[0] for row in rows] == [word for word in english.words[999:] if word.endswith("ing")][:9]


@pytest.mark.parametrize(
    ("flag", "cause"),
    [
        ("--group=cat,dog", "Write it as pets="),
        ("--rotation=30", "such as 30,20"),
        ("--view=1,1,0,0", "some room"),
        ("--pattern=/(/", "Cannot read the pattern"),
        ("--ranks=9..1", "put the lower first"),
    ],
)
def test_a_bad_flag_is_refused(run, tmp_path, flag, cause):
    status, _, err = run("plot", "english", "a.png", "--limit=100", flag)
    assert status == 1 and cause in err and not (tmp_path / "a.png").exists()


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"groups": ["cat"]}, "Give groups as"),
        ({"groups": {"a": ["cat"]}, "group_colours": {"a": "red"}}, "no colour"),
        ({"ranks": (1, 5)}, "given as text"),
        ({"rotation": (float("nan"), 0)}, "must be 2 numbers"),
        ({"method": "pca3", "components": (1, 3)}, "three different"),
    ],
)
def test_a_bad_argument_is_refused(english, tmp_path, arguments, cause):
    with pytest.raises(UserError, match=cause):
        english.plot(tmp_path / "a.csv", count=20, **arguments)


_TEXT = st.text("ab =#\",;'水-", min_size=1, max_size=6)


@given(_TEXT.filter(str.strip), st.lists(_TEXT, min_size=1, max_size=4))
def test_a_written_group_reads_back(name, words):
    group = Group(name=name, words=tuple(words))
    assert read_group(written_group(group), ()) == (name, words, group.colour)
