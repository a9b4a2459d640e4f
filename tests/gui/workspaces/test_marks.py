"""Explore's overview, groups, pins, filters, 3D view and UMAP, by clicking."""

import sys

import numpy as np
import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QMenu

from explorer.cli.main import main
from explorer.features.explore.record import map_steps
from explorer.features.explore.state import GROUP_COLOURS, Group
from explorer.gui.workspaces.explore.dialogs import GroupDialog, ListDialog
from explorer.projection import umap
from tests.gui.user import said
from tests.making import CASES

CTRL = Qt.KeyboardModifier.ControlModifier


def mapped(user):
    return list(user.explore.plot.shown.cloud.words)


def labels(user):
    return [label.text for label in user.explore.plot.drawn.labels]


def undo(user):
    user.menu("Project", "Undo")


def marks_menu(user, *titles):
    user.press(user.explore.controls.marks)
    menu = user.shown(QMenu)
    for title in titles:
        if menu := user._pick(menu, title).menu():
            user.until(menu.isVisible)
    user.wait()


def make_group(user, name, words):
    marks_menu(user, "New group")
    dialog = user.shown(GroupDialog)
    user.type(dialog.name, name, enter=False)
    user.type(dialog.words, words, enter=False)
    user.press(dialog.save_button)
    return dialog


def pin(user, words):
    marks_menu(user, "Pinned labels")
    user.type((dialog := user.shown(ListDialog)).words, words, enter=False)
    user.press(dialog.map_button)


def test_names_and_shading_can_be_switched_off(user):
    plot = user.explore.plot
    assert len(plot.drawn.names) > 40
    shaded = plot.viewport().grab().toImage()
    marks_menu(user, "Shade the map")
    assert plot.viewport().grab().toImage() != shaded
    marks_menu(user, "Name the regions")
    assert not plot.drawn.names
    undo(user)
    undo(user)
    assert plot.viewport().grab().toImage() == shaded


def test_a_group_is_made_renamed_and_deleted(user):
    plot, session = user.explore.plot, user.window.session
    make_group(user, "<b>pets & co", "cat dog qqqq")
    assert plot.shown.cloud.legend.names[0] == "<b>pets & co (2/3)" and {"cat", "dog"} <= set(labels(user))
    marks_menu(user, "<b>pets", "Rename")
    dialog = user.shown(GroupDialog)
    user.type(dialog.name, " ", enter=False)
    user.press(dialog.save_button)
    assert "no name" in said(dialog.notice)
    user.type(dialog.name, "mine", enter=False)
    user.type(dialog.words, "dog, qqqq, king", enter=False)
    user.press(dialog.swatches[GROUP_COLOURS[2]])
    user.press(dialog.save_button)
    group = Group(name="mine", colour=GROUP_COLOURS[2], words=("dog", "qqqq", "king"))
    assert session.store.bench.marks.groups == (group,)
    assert plot.viewport().grab().toImage().pixelColor(at_point(user, "dog")).name() == group.colour
    marks_menu(user, "mine", "Delete")
    assert plot.shown.cloud.has_region_colours
    undo(user)
    assert session.store.bench.marks.groups == (group,) and plot.shown.cloud.legend.names[-1] == "other words"
    marks_menu(user, "mine", "Map only")
    assert mapped(user) == ["dog", "king"]


def at_point(user, word):
    plot = user.explore.plot
    x, y = plot.drawn.camera.pixels(plot.shown.cloud.points[mapped(user).index(word)]) * plot.devicePixelRatioF()
    return QPoint(int(x), int(y))


def test_a_selection_becomes_a_group_in_one_step(user):
    session = user.window.session
    user.drag(*user.square_on_map(), keys=Qt.KeyboardModifier.ShiftModifier)
    selection = session.store.state.selection
    user.press(user.explore.card.group_button)
    user.press(user.shown(GroupDialog).save_button)
    assert session.store.bench.marks.groups[0].words == selection != () == session.store.state.selection
    undo(user)
    assert (session.store.bench.marks.groups, session.store.state.selection) == ((), selection)


def test_pinned_labels_stay(user):
    rare = ["otter", "heron", "badger", "beaver"]
    assert not set(rare) & set(labels(user))
    pin(user, "otter heron Badger beaver qqqq")
    assert set(rare) <= set(labels(user)) and "“qqqq”" in said(user.explore.map_notice)
    marks_menu(user, "Unpin all")
    assert "heron" not in labels(user)
    undo(user)
    assert "heron" in labels(user)


def test_the_menu_of_a_word_pins_and_groups_it(user):
    session = user.window.session
    user.word_menu("king", "Pin its label")
    assert session.store.bench.marks.pinned == ("king",)
    undo(user)
    assert session.store.bench.marks.pinned == ()
    user.word_menu("piano", "Put it in a new group")
    user.press(user.shown(GroupDialog).save_button)
    user.word_menu("king", "Add to the group")
    user.word_menu("piano", "Remove from the group")
    assert [mapped(user)[at] for at in user.explore.plot.shown.cloud.members] == ["king"]


def test_filters_by_pattern_and_rank(user, english):
    explore = user.explore
    filters, wanted = explore.controls.word_filters, [w for w in english.words if w[:2] + w[-4:] == "unable"]
    user.press_titled("PCA", wait=False)
    user.type(explore.controls.count, "500")
    user.press(filters.toggle)
    user.type(filters.pattern, "un*able")
    assert mapped(user) == wanted and "un*able" in explore.plot.shown.title
    user.type(filters.ranks[1], "20,000")
    assert mapped(user) == [word for word in english.words[:20_000] if word in wanted]
    user.press(filters.toggle)
    assert len(mapped(user)) == 500 and not filters.pattern.isVisible()
    undo(user)
    undo(user)
    assert mapped(user) == wanted and (filters.pattern.text(), filters.ranks[1].text()) == ("un*able", "")
    for pattern, cause in [("/(un/", "Cannot read"), ("qqq*q", "No word fits")]:
        user.type(filters.pattern, pattern)
        assert cause in said(explore.map_notice) and mapped(user) == wanted


def test_the_window_answers_while_a_pattern_is_slow(user, monkeypatch):
    monkeypatch.setattr("explorer.features.explore.filters._PATIENCE", 1000)
    explore, meter = user.explore, user.window.meters.meters[0]
    user.press(explore.controls.word_filters.toggle)
    user.type(explore.controls.word_filters.pattern, "/(.?){14}(?!)/", wait=False)
    user.until(meter.isVisible)
    user.type(user.window.query, "piano", wait=False)
    user.until(lambda: explore.word.heading.text() == "piano")
    user.press(meter.cancel)
    assert len(mapped(user)) == 50_000 and not explore.controls.word_filters.pattern.text()
    monkeypatch.setattr("explorer.features.explore.filters._PATIENCE", 0.05)
    user.type(explore.controls.word_filters.pattern, "/(.?){14}(?!)/")
    assert "takes too long" in said(explore.map_notice)


def test_a_filter_on_metadata_joins_the_others(start):
    user = start(CASES / "41_projector_columns" / "tensors.tsv")
    controls = user.explore.controls
    user.choose(controls.filter.column, "group")
    user.choose(controls.filter.value, "b")
    user.press(controls.word_filters.toggle)
    user.type(controls.word_filters.pattern, "/o/")
    assert mapped(user) == ["heron", "meadow"]
    undo(user)
    undo(user)
    undo(user)
    assert len(mapped(user)) == len(user.window.session.spaces.current.space) and not controls.filter.value.isVisible()


def test_three_components_turn_and_the_recorded_command_repeats_the_map(user, tmp_path):
    explore, session = user.explore, user.window.session
    user.press_titled("3D", wait=False)
    user.type(explore.controls.count, "500")
    first = explore.plot.shown.cloud.points
    user.drag((100, 200), (120, 190), (200, 150))
    assert session.store.state.rotation == (70, 0) and not np.allclose(explore.plot.shown.cloud.points, first)
    undo(user)
    assert np.array_equal(explore.plot.shown.cloud.points, first)
    user.drag((100, 200), (120, 190), (130, 200), keys=CTRL)
    assert session.store.state.rotation == (30, 20) and session.store.state.view
    QTest.keyClick(explore.plot, Qt.Key.Key_Left)
    user.until(lambda: session.store.state.rotation == (25, 20))
    user.click_label(word := labels(user)[-1])
    assert explore.word.heading.text() == word
    (step,) = map_steps(session.store.state, session.store.bench.marks, out=str(tmp_path / "a.csv"))
    assert main(step.commands[0]) == 0
    again = np.loadtxt(tmp_path / "a.csv", delimiter=",", skiprows=1, usecols=(1, 2), encoding="utf-8-sig")
    assert again == pytest.approx(explore.plot.shown.cloud.points, abs=1e-5)


def test_umap_says_how_to_get_it(user, monkeypatch):
    monkeypatch.setitem(sys.modules, "umap", None)
    user.press_titled("UMAP")
    assert "launch.py --umap" in said(user.explore.map_notice) and len(mapped(user)) == 50_000
    assert user.explore.controls.method.buttons["tsne"].isChecked()


@pytest.mark.skipif(bool(umap.lacking()), reason="umap-learn, an extra, is not installed")
def test_umap_maps_in_the_window_as_in_the_command(user, tmp_path):
    user.type(user.explore.controls.count, "300")
    user.press_titled("UMAP")
    scene = user.explore.plot.shown
    assert scene.title.endswith("UMAP") and "neighbours 15, minimum distance 0.1, seed 1" in scene.caption.split(" · ")
    assert main(["plot", "english", str(tmp_path / "a.csv"), "--method=umap", "--count=300"]) == 0
    again = np.loadtxt(tmp_path / "a.csv", delimiter=",", skiprows=1, usecols=(1, 2), encoding="utf-8-sig")
    assert again == pytest.approx(scene.cloud.points, abs=1e-4)


def test_a_reopened_project_draws_the_same_marks_filter_and_rotation(start, tmp_path):
    user = start(CASES / "01_word2vec.txt")
    user.press_titled("3D")
    user.press(user.explore.controls.word_filters.toggle)
    user.type(user.explore.controls.word_filters.pattern, "/[eo]/")
    make_group(user, "birds", "heron")
    pin(user, "meadow")
    user.drag((100, 200), (120, 190), (200, 150))
    user.menu("Project", "Save as")
    user.name_file(tmp_path / "a.lexiscope")
    first, again = user.explore.plot.shown, start(tmp_path / "a.lexiscope").explore.plot.shown
    assert np.array_equal(first.cloud.points, again.cloud.points) and "turned 70°" in again.caption
    assert (again.title, again.pinned, again.cloud.legend) == (first.title, first.pinned, first.cloud.legend)
    assert again.pinned and again.cloud.legend.names[0] == "birds"
