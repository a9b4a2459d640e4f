import shutil

import numpy as np
import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from explorer.features.train import library
from explorer.gui.dialogs.locating import LocateDialog
from explorer.gui.dialogs.packing import PackingDialog
from explorer.gui.shell.named_views import NameDialog
from explorer.project.file import load_project
from explorer.projection import tsne
from tests.gui.user import cells, said
from tests.making import SAMPLES

CTRL, SHIFT = Qt.KeyboardModifier.ControlModifier, Qt.KeyboardModifier.ShiftModifier


@pytest.fixture
def model(tmp_path):
    (tmp_path / "models").mkdir()
    return shutil.copy(SAMPLES / "model-v2.lexi", tmp_path / "models" / "mine.lexi")


def undo(user, keys=CTRL):
    user.window.activateWindow()
    user.until(user.window.isActiveWindow)
    QTest.keyClick(user.window.focusWidget() or user.window, Qt.Key.Key_Z, keys)
    user.wait()


def save(user, path, title="Save as"):
    user.menu("Project", title)
    user.name_file(path)


def test_a_packed_project_reopens_elsewhere_with_its_maps_views_and_senses(start, model, tmp_path, monkeypatch):
    user = start(model)
    user.ask("cat1")
    user.press_titled("t-SNE")
    points = user.explore.plot.shown.cloud.points
    user.menu("View", "Name this view")
    user.type(user.shown(NameDialog).name, "Cats & <b>")
    user.press_titled("PCA")
    user.type(user.go("senses").answer.sentences.names[0], "my own name")
    user.menu("Project", "Save with the models")
    user.press(user.shown(PackingDialog).save_button)
    user.name_file(path := tmp_path / "class.lexiscope")
    model.unlink()
    monkeypatch.setenv("LEXISCOPE_HOME", str(tmp_path / "student"))
    monkeypatch.setattr(tsne, "find_affinities", None)
    other = start(path)
    assert other.window.workspace is other.senses and other.senses.answer.sentences.names[0].text() == "my own name"
    assert not other.window.keeper.is_unsaved and not said(other.window.notice)
    other.menu("View", "Named views", "Cats")
    assert np.array_equal(other.explore.plot.shown.cloud.points, points) and other.window.query.text() == "cat1"


def test_undo_and_redo_by_the_keys(user, model):
    first = user.window.query.text()
    user.ask("king")
    user.drop(model)
    senses = user.go("senses")
    name = senses.answer.sentences.names[0].text()
    user.type(senses.answer.sentences.names[0], "typed letter by letter")
    user.go("explore")
    undo(user)
    assert user.window.workspace is senses and senses.answer.sentences.names[0].text() == name
    undo(user)
    assert list(user.window.session.spaces.in_use) == ["english"] and user.window.query.text() == "king"
    user.menu("Project", "Undo")
    assert user.window.query.text() == first and not user.window.undoer.history.can_move(-1)
    for _ in range(3):
        undo(user, CTRL | SHIFT)
    assert (
        user.window.session.spaces.current.space.name == "mine"
        and senses.answer.sentences.names[0].text() == "typed letter by letter"
    )


def test_a_moved_file_is_located_and_nothing_about_it_is_lost(start, model, tmp_path):
    user = start(model)
    user.ask("cat7")
    save(user, path := tmp_path / "one.lexiscope")
    (elsewhere := tmp_path / "elsewhere").mkdir()
    moved = model.rename(elsewhere / "renamed.lexi")
    other = start(path)
    assert "not found: “mine.lexi”" in said(other.window.notice) and other.window.session.store.state.space == "english"
    other.press_titled("Locate…")
    dialog = other.shown(LocateDialog)
    other.press(dialog.file_button)
    other.name_file(moved)
    assert cells(dialog.table)[0][:2] == ["renamed.lexi", "In place"] and not said(other.window.notice)
    dialog.close()
    other.choose(other.window.spaces, "renamed")
    assert other.window.query.text() == "cat7" and "•" in other.window.windowTitle()


def test_a_renamed_model_is_followed_by_views_and_by_undo(start, model):
    user = start(path := library.copy_in(model))
    user.ask("cat1")
    user.ask("cat2")
    models = user.go_to_page("models", "library")
    user.press(models.details.buttons["rename"])
    user.type(models.details.name, "better")
    user.menu("Project", "Undo")
    assert user.window.session.store.state.space == str(path.with_stem("better")) and user.window.query.text() == "cat1"


def test_work_survives_a_crash_but_is_not_taken_from_a_running_window(start):
    user = start()
    user.type(user.go("senses").answer.sentences.names[0], "precious")
    user.until(user.window.autosaver.path.exists)
    user.wait()
    assert not said(start().window.notice)
    user.window.autosaver._lock.unlock()  # as when its process dies
    other = start()
    other.press_titled("Restore it")
    assert other.senses.isVisible() and other.senses.answer.sentences.names[0].text() == "precious"
    assert not user.window.autosaver.path.exists() and other.window.keeper.is_unsaved


def test_unsaved_changes_are_asked_about_and_a_bad_file_loses_nothing(user, tmp_path):
    save(user, path := tmp_path / "one.lexiscope")
    user.ask("king")
    (broken := tmp_path / "broken.lexiscope").write_bytes(path.read_bytes()[:200])
    user.drop(broken)
    user.press_titled("Discard them")
    assert "cut short" in said(user.window.notice) and user.window.session.store.state.query == "king"
    user.menu("Project", "Export a record")
    user.name_file(tmp_path / "method.md")
    assert "Bundled, or named on Hugging Face: english" in (tmp_path / "method.md").read_text("utf-8")
    assert not user.window.close()
    user.wait()
    user.press_titled("Save them")
    assert not user.window.isVisible() and b"PK" in path.read_bytes() and not list(tmp_path.glob("home/autosave/*"))


def test_a_project_of_version_1_opens_whole(start):
    user = start(SAMPLES / "project-v1.lexiscope")
    cloud = user.explore.plot.shown.cloud
    assert not said(user.window.notice) and user.window.query.text() == "cat1"
    assert cloud.points[list(cloud.words).index("law0")].tolist() == [12, 13] and "cats" in cloud.legend.names
    assert user.explore.plot.view is not None and user.window.session.store.bench.marks.pinned == ("law3",)
    axes = user.go("axes")
    assert axes.placing.across.high.text() == "cat0, cat1" and list(axes.plot.shown.cloud.words) == ["cat4", "law4"]
    assert [box.text() for box in user.go("senses").answer.sentences.names[:2]] == ["money", "water"]
    assert user.go("compare").panel.facts.text().endswith("which ranks 2 of 48. That could be noise.")
    user.menu("View", "Named views", "law0")
    assert user.compare.panel.word.text() == "law0"
    user.menu("View", "Named views", "pets")
    assert list(axes.plot.shown.cloud.words) == ["cat5"] and axes.isVisible()
    user.menu("View", "Named views", "猫")
    assert user.window.session.store.state.rotation == (45, 10) and user.window.query.text() == "cat"


def test_half_typed_text_is_saved_and_another_windows_save_is_not_replaced_unasked(start, tmp_path):
    user = start()
    save(user, path := tmp_path / "one.lexiscope")
    other = start(path)
    page = other.go("axes").placing
    for box, text in ((page.across.name, "half typed"), (page.words, "cat, dog")):
        other.type(box, text, enter=False, wait=False)
        other.window.keeper.save()
        other.wait()
    layout = load_project(path).work.bench.axes.layout
    assert (layout.axes[0].name, layout.words) == ("half typed", "cat, dog")
    user.ask("king")
    user.menu("Project", "Save")
    assert "saved from elsewhere" in said(user.window.notice) and load_project(path).work.bench.axes.layout == layout
    user.press_titled("Replace it")
    assert load_project(path).work == user.window.session.store.project


def test_undo_works_from_a_number_box_and_looking_at_a_page_keeps_redo(user):
    session, page = user.window.session, user.go("axes").placing
    user.type(page.options.editors["count"], "7")
    undo(user)
    assert session.store.bench.axes.extremes.count == 15 and not user.window.keeper.is_unsaved
    user.go("axes")
    user.press_titled("Bias test")
    user.menu("Project", "Redo")
    assert session.store.bench.axes.extremes.count == 7
