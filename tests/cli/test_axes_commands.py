import csv
import json
import re

import numpy as np
import pytest

import explorer
from explorer.features.axes.directions import Axis
from explorer.features.axes.examples import TESTS
from explorer.features.axes.record import axes_steps, removal_step
from explorer.features.axes.state import AxesState, Layout, Removal

MATHS = TESTS["Maths and arts, by gender"]


def test_weat_prints_the_promised_keys(run):
    x, y, a, b = (one.words for one in MATHS.sets)
    status, out, err = run("weat", "english", "--x", x + ",qqzz", "--y", y, "--a", a, "--b", b, "--json")
    expected = explorer.load("english").weat(x, y.split(", "), a, b)
    assert (status, json.loads(out)) == (0, {"effect_size": expected.effect_size, "p": expected.p, "missing": ["qqzz"]})
    assert expected.effect_size == pytest.approx(1.06, abs=0.02) and "qqzz" in err
    status, out, err = run("weat", "english", "--x", "qqzz", "--y", y, "--a", a, "--b", b)
    assert (status, out) == (1, "") and "list X" in err


def test_axis_lists_the_extremes_and_saves_figures(run, tmp_path, qapp):
    _, out, _ = run("axis", "english", "she - he", "--count", 3, "--json", "--plot", "one.svg")
    assert [tuple(row.values()) for row in json.loads(out)] == explorer.load("english").axis("she", ["he"], count=3)
    assert "pregnant" in (tmp_path / "one.svg").read_text(encoding="utf-8")
    run("axis", "english", "she", "he", "--up", "rich", "poor", "--words", "nurse,banker", "--plot", "two.csv")
    _, nurse, banker = csv.reader((tmp_path / "two.csv").read_text().splitlines())
    assert float(nurse[1]) > float(banker[1]) and float(nurse[2]) < float(banker[2])
    assert explorer.load("english").plot_axes(tmp_path / "two.png", "she - he", ("rich", "poor"), words="nurse") == []
    assert (tmp_path / "two.png").read_bytes().startswith(b"\x89PNG")


def test_the_recorded_commands_repeat_the_work(run):
    gender, wealth = Axis(name="gender", high="she, her", low="he, him"), Axis(high="-poor")
    removal = Removal(source="english", result="/elsewhere/neutral.npz", axis=gender, keep="queen", limit=5000)
    state = AxesState(
        layout=Layout(axes=(wealth, gender), across=1, up=0, words="queen"), placed_in="english", tested_in="english"
    )
    space = explorer.load("english")
    steps = [removal_step(removal), *axes_steps(state, {})]
    results = [run(*command) for step in steps for command in step.commands]
    assert [status for status, _, _ in results] == [0, 0, 0]
    expected = explorer.load("english", 5000).project_out(["she", "her"], "he him", keep=["queen"])
    assert np.array_equal(explorer.load("neutral.npz").vectors, expected.vectors)
    scores = [space.axis(*ends, words="queen")[0].score for ends in (("she her", "he him"), ("-poor",))]
    assert results[1][1].split() == ["queen", *(f"{score:.3f}" for score in scores)]
    assert "1.064" in results[2][1] and steps[2].facts["effect size"] == "1.064" and axes_steps(AxesState(), {}) == []


@pytest.mark.parametrize("typed", ["she – he", "she—he", "she–he", "she -he", "she- he", "she − he"])
def test_any_dash_in_an_axis_is_a_minus(english, typed):
    assert english.axis(typed, words="nurse") == english.axis("she", "he", words="nurse")


def test_axes_show_a_name_as_it_was_typed_and_scripts_get_the_entry(run, tmp_path):
    axis = ("axis", "english", "New York", "Paris", "--words", "New York, Rome, river")
    out = run(*axis, "--plot", "axis.svg")[1]
    figure = (tmp_path / "axis.svg").read_text(encoding="utf-8")
    assert "New York" in out and ">New York<" in figure and ">Rome<" in figure and "newyork" not in figure
    assert {one["word"] for one in json.loads(run(*axis, "--json")[1])} == {"newyork", "rome", "river"}
    assert run(*axis, "--plot", "axis.html")[0] == 0
    run("weat", "english", "--x", "New York, Rome", "--y", "cat,dog", "--a", "city", "--b", "pet", "--plot", "weat.svg")
    assert ">New York<" in (tmp_path / "weat.svg").read_text(encoding="utf-8")


def test_a_heat_map_that_loses_its_numbers_says_so_with_a_size_that_keeps_them(run, tmp_path):
    heat_map = ("similarity", "english", "--around", "river", "--count", 29, "--plot", "heat.svg", "--size")
    remedy = re.search(
        r"no room for their numbers.* size (\S+in), with a text size of (\d+)", run(*heat_map, "column")[2]
    )
    assert not re.search(r">0?\.\d\d<.*>0?\.\d\d<.*>0?\.\d\d<", (tmp_path / "heat.svg").read_text("utf-8"), re.DOTALL)
    assert "no room" not in run(*heat_map, remedy[1], "--text-size", remedy[2])[2]
    assert len(re.findall(r">0?\.\d\d<", (tmp_path / "heat.svg").read_text("utf-8"))) >= 30 * 29
