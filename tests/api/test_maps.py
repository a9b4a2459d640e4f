"""`WordVectors.map`, and the command `regions`."""

import csv
import json

import numpy as np
import pytest

import explorer
from explorer.cli.main import main
from explorer.features.explore.open_space import OpenSpace
from explorer.features.explore.regions import region_names, with_region_named
from explorer.features.explore.state import Marks
from explorer.places import ASSETS
from explorer.projection.options import MapOptions


def test_a_map_has_its_words_points_and_regions(english, tmp_path):
    found = english.map(method="tsne", count=600, seed=2)
    assert found.words == english.words[:600] and found.points.shape == (600, 2)
    name, level, words = found.regions[0]
    assert level == 0 and name.split(", ")[0] in words
    assert sorted(word for region in found.regions for word in region.words) == sorted(found.words)

    units = english.vectors[:600] / np.linalg.norm(english.vectors[:600], axis=1, keepdims=True)
    nearest = np.argsort(-units @ units.T)[:, 1:11]
    owner = {word: at for at, region in enumerate(found.regions) for word in region.words}
    numbers = np.array([owner[word] for word in found.words])
    assert found.shares == pytest.approx([(numbers[nearest] == numbers[:, None]).mean()], abs=0.002)

    found.save(tmp_path / "a.svg")
    english.plot(tmp_path / "b.svg", method="tsne", count=600, seed=2)
    assert (tmp_path / "a.svg").read_text("utf-8") == (tmp_path / "b.svg").read_text("utf-8")
    assert found._repr_png_()[0].startswith(b"\x89PNG")


def test_a_region_is_renamed_by_its_name(english):
    found = english.map(method="tsne", count=50_000, rename={"Birds": "Fowl", "Dodos": "Gone"})
    assert [region.name for region in found.regions if "heron" in region.words] == ["Animals", "Birds & beasts", "Fowl"]
    assert found.warnings == ["No region is named “Dodos”."]
    for wrong in ({"Birds": " "}, {"Birds": 1}, "Birds=Fowl"):
        with pytest.raises(explorer.UserError, match="rename"):
            english.map(count=10, rename=wrong)


def test_a_new_name_follows_its_words_to_another_map():
    opened = OpenSpace.read("english")
    first = opened.opening_map
    animals = int(first.regions.numbers[0, opened.space.row("heron")])
    marks = with_region_named(Marks(), first, first.regions, animals, "Fauna")
    other = opened.word_map(first.rows, MapOptions(method="tsne", perplexity=30))
    regions = opened.regions(other, 1, False)
    names = region_names(other, regions, marks.renames)
    assert [names[number] for number in regions.in_tree_order()].count("Fauna") == 1
    assert "Fauna" in [names[number] for number in regions.numbers[:, opened.space.row("otter")]]


def test_a_project_from_before_the_atlas_opens_on_the_layout_that_its_zoom_refers_to(english):
    found = english.map(method="tsne", count=50_000, perplexity=30, colour="cluster")
    assert np.array_equal(found.points, np.load(ASSETS / "maps" / "english-perplexity-30.npy"))
    assert found.regions[-1].level == 2


def test_the_command_lists_the_regions_that_the_window_opens_with(capsys, tmp_path):
    assert main(["regions", "chinese", "--json", "--csv", str(tmp_path / "a.csv")]) == 0
    out, err = capsys.readouterr()
    regions = json.loads(out)
    assert [(one["name"], one["level"]) for one in regions if "钢琴" in one["words"]] == [("文艺", 0), ("音乐", 1)]
    assert all(regions[one["parent"]]["level"] == 0 for one in regions if one["level"]) and "Level 1: " in err
    rows = list(csv.reader((tmp_path / "a.csv").read_text(encoding="utf-8-sig").splitlines()))
    assert rows[0] == ["word", "level", "region", "real"] and len(rows) == 1 + 2 * 20_000
    assert main(["regions", "english", "--count", "200"]) == 0
    assert 5 < len(capsys.readouterr().out.splitlines()) < 20
