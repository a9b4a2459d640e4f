"""The atlas, by clicking: names at each zoom, the tree, and what can be done with a region."""

import re
import shlex
from itertools import combinations

import numpy as np
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest

from explorer.cli.main import main
from explorer.drawing import atlas
from explorer.drawing.camera import Box
from explorer.gui import language
from explorer.gui.workspaces.explore.dialogs import GroupDialog, RenameDialog
from explorer.project.file import load_project
from explorer.project.record import method_record


def names(user):
    return [name.text for name in user.explore.plot.drawn.names]


def labels(user):
    return [label.text for label in user.explore.plot.drawn.labels]


def click_name(user, text):
    plot = user.explore.plot
    (box,) = [name.box for name in plot.drawn.names if name.text == text]
    user.point_at(at := QPoint(round(box.x0 + box.width / 2), round(box.y0 + box.height / 2)))
    QTest.mouseClick(plot.viewport(), Qt.MouseButton.LeftButton, pos=at)
    user.wait()


def rename(user, name):
    user.press(user.explore.card.rename_button)
    dialog = user.shown(RenameDialog)
    QTest.keyClick(dialog.name, Qt.Key.Key_Delete)
    user.type(dialog.name, name)


def test_a_newcomer_goes_from_animals_to_birds_to_heron(user):
    explore = user.explore
    user.window.resize(1280, 720)
    user.until(lambda: explore.controls.height() < 100)  # the bar has flowed into two rows
    assert {"Animals", "Food", "Countries", "Sports", "Feelings"} <= set(names(user))
    click_name(user, "Animals")
    assert "Animals" not in names(user) and {"Sea life", "Insects"} <= set(names(user))
    assert explore.card.title.text() == "Animals" and {"dog", "fish"} <= set(explore.card.words.words)
    assert re.match(r"\d\d% of their true neighbours", explore.card.verdict.text())
    click_name(user, "Birds & beasts")
    click_name(user, "Birds")
    cloud = explore.plot.shown.cloud
    (spot,) = explore.plot.drawn.camera.pixels(cloud.points[[list(cloud.words).index("heron")]])
    user.scroll(QPoint(*map(round, spot)), 3)  # the wheel makes room for the rarer birds
    user.until(lambda: "heron" in labels(user))
    user.wait()
    assert explore.regions.tree.currentItem().text(0) == "Birds"
    user.click_label("heron")
    assert explore.word.region_button.text() == "Animals › Birds && beasts › Birds" and explore.matches.isVisible()


def test_names_never_overlap_and_never_flicker_as_the_map_is_zoomed(user):
    plot = user.explore.plot
    x, y = np.median(plot.shown.cloud.points, axis=0).tolist()
    home = plot.drawn.camera.view
    seen = []
    for magnification in np.geomspace(0.5, 40, 40).tolist():
        plot.look_at(Box(x, y, x, y).grown(home.width / 2 / magnification, home.height / 2 / magnification))
        for first, second in combinations((name.box for name in plot.drawn.names), 2):
            assert min(first.x1, second.x1) < max(first.x0, second.x0) + 0.1 or (
                min(first.y1, second.y1) < max(first.y0, second.y0) + 0.1
            )
        seen.append({name.region for name in plot.drawn.names})
    levels = [{plot.shown.cloud.regions[number].level for number in numbers} for numbers in seen if numbers]
    assert levels == sorted(levels, key=min) and set().union(*levels) == {0, 1, 2}
    assert not seen[-1] and len(labels(user)) > 10
    for number in set().union(*seen):
        steps = [step for step, numbers in enumerate(seen) if number in numbers]
        assert steps == list(range(steps[0], steps[-1] + 1))


def test_a_region_is_found_by_its_name_or_a_word_and_becomes_a_group_or_a_map(user):
    explore = user.explore
    user.press(explore.sides.buttons["regions"])
    user.type(explore.regions.search, "Heron")
    assert [item.text(0) for item in explore.regions.items.values() if not item.isHidden()] == [
        "Animals",
        "Birds & beasts",
        "Birds",
    ]
    birds = user.window.session.store.state.selection
    assert {"heron", "owl"} <= set(birds)
    user.press(explore.card.group_button)
    user.press(user.shown(GroupDialog).save_button)
    (group,) = user.window.session.store.bench.marks.groups
    assert (group.name, group.words) == ("Birds", birds)
    table = explore.tables()["Regions"]()
    assert [row[1:3] for row in table.rows if row[0] == "heron"] == [
        (0, "Animals"),
        (1, "Birds & beasts"),
        (2, "Birds"),
    ]

    user.type(explore.regions.search, "fruit")
    assert explore.card.title.text() == "Fruit"
    user.press(explore.card.map_button)
    assert "peach" in explore.plot.shown.cloud.words and len(explore.plot.shown.cloud.words) < 200


def test_a_new_name_is_saved_recorded_and_taken_back(start, tmp_path, monkeypatch):
    user = start()
    click_name(user, "Animals")
    rename(user, "<b>Fauna = 1")
    user.press(user.explore.plot.fit)
    assert "<b>Fauna = 1" in names(user) and "Animals" not in names(user)
    user.menu("Project", "Save as")
    user.name_file(path := tmp_path / "a.lexiscope")

    (command,) = re.findall(r"^    lexiscope (plot .*)", method_record(load_project(path)), re.MULTILINE)
    monkeypatch.chdir(tmp_path)
    assert main([re.sub(r"\.png$", ".svg", part) for part in shlex.split(command)]) == 0
    assert "&lt;b&gt;Fauna" in next(tmp_path.glob("*.svg")).read_text(encoding="utf-8")

    user = start(path)
    assert "<b>Fauna = 1" in names(user)
    rename(user, "")
    assert "Animals" in names(user) and not user.window.session.store.bench.marks.renames


def test_coarser_regions_keep_the_names_that_still_fit(user):
    explore = user.explore
    user.press(explore.sides.buttons["regions"])
    user.press(explore.regions.coarser)
    assert explore.regions.tree.topLevelItemCount() == 23
    assert "Birds" in explore.plot.shown.region_names
    user.press(explore.regions.finer)
    assert explore.regions.tree.topLevelItemCount() == 46 and "Animals" in names(user)


def test_the_bundled_names_follow_the_language(user):
    user.press(user.explore.sides.buttons["regions"])
    language.use_language("zh_CN")
    assert "动物" in names(user) and "动物" in [item.text(0) for item in user.explore.regions.items.values()]
    language.use_language("en")
    user.choose(user.window.spaces, "Chinese 20k")
    assert {"Animals", "Food", "Countries", "Sports", "Good feelings"} <= set(names(user))


def test_an_embarrassing_word_is_labelled_only_when_it_is_asked_for(user):
    explore = user.explore
    user.ask("stalin")
    assert "hitler" in explore.matches.words[:10]
    point = explore.plot.shown.cloud.words.index("hitler")
    explore.plot.close_in_on(point, company=40)
    assert labels(user) and "hitler" not in labels(user)
    user.ask("hitler")
    assert "hitler" in labels(user)


def test_ones_own_vectors_become_an_atlas_with_one_click(start, english, tmp_path):
    english.save(path := tmp_path / "mine.npz", words=english.words[200:1700])
    user = start(path)
    assert not user.explore.plot.shown.cloud.has_areas and len(names(user)) > 5
    user.press_titled("Show regions")
    assert not user.explore.controls.atlas_button.isVisible()
    assert all(name.lines[0].endswith(",") for name in user.explore.plot.drawn.names)
    assert user.explore.plot.shown.cloud.has_areas and len(names(user)) > 12
    assert "of neighbours in the same one" in user.explore.plot.shown.caption


def test_clicking_a_region_is_not_work_but_a_lasso_after_it_is(user):
    click_name(user, "Animals")
    assert user.window.session.store.state.selection and not user.window.keeper.is_unsaved
    user.press(user.explore.plot.fit)
    user.drag(*user.square_on_map(), keys=Qt.KeyboardModifier.ShiftModifier)
    assert user.window.keeper.is_unsaved


def test_the_tree_shows_a_region_that_is_clicked_on_the_map_with_its_parts(user):
    click_name(user, "Medicine")
    tree = user.explore.regions.tree
    for item in (tree.currentItem(), tree.currentItem().child(0)):
        assert tree.viewport().rect().contains(tree.visualItemRect(item).center())


def test_a_rename_is_undone(user):
    click_name(user, "Animals")
    rename(user, "Fauna")
    user.menu("Project", "Undo")
    assert user.explore.card.title.text() == "Animals"


def test_a_search_that_finds_no_region_says_so(user):
    regions = user.explore.regions
    user.press(user.explore.sides.buttons["regions"])
    user.type(regions.search, "zzzzq")
    assert regions.nothing_found.isVisible()
    user.type(regions.search, "heron")
    assert not regions.nothing_found.isVisible()


def test_every_word_of_a_tiny_map_is_labelled(start, english, tmp_path):
    words = [match.word for word in ("cow", "red", "spain", "four") for match in english.neighbours(word, count=8)]
    english.save(path := tmp_path / "few.txt", words=words)
    user = start(path)
    user.press(user.explore.controls.method.buttons["tsne"])
    assert sorted(labels(user)) == sorted(words)


def test_a_level_of_many_names_is_laid_out_before_it_is_reached(user):
    plot = user.explore.plot
    user.press(user.explore.sides.buttons["regions"])
    user.press(user.explore.regions.finer)
    assert names(user)
    laid_out = atlas._layout.cache_info().misses
    area = plot.drawn.camera.area
    scale = 1.1 * atlas.scales_of(plot.shown, area)[-2]
    x, y = np.median(plot.shown.cloud.points, axis=0).tolist()
    plot.look_at(Box(x, y, x, y).grown(area.width / scale / 2, area.height / scale / 2))
    finest = plot.shown.cloud.regions.levels[-1]
    assert len(finest) > 1000 and plot.drawn.names[0].region in finest
    assert atlas._layout.cache_info().misses == laid_out
