import shutil

import numpy as np
import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QWidget

import explorer
from explorer.drawing.options import figure_options
from explorer.drawing.theme import DARK
from explorer.features.explore.open_space import OpenSpace
from explorer.gui import language
from explorer.gui.dialogs.export import ExportDialog
from tests.gui.user import said
from tests.making import CASES, as_text, space_of, written


def test_files_open_by_argument_menu_and_drop_and_stay_open(start):
    user = start(CASES / "01_word2vec.txt")
    window = user.window
    user.menu("File", "Open vectors")
    user.name_file(CASES / "02_word2vec_newlines.bin")
    user.drop(CASES / "04_glove.txt")
    assert window.status.text() == "8 words · 5 dimensions" and len(window.workspace.plot.drawn.labels) == 8
    assert len(window.session.spaces.in_use) == 3
    user.choose(window.spaces, "01_word2vec.txt")
    assert window.status.text() == "8 words · 4 dimensions"
    user.menu("File", "Close this space")
    assert window.spaces.findText("01_word2vec.txt") == -1


def test_a_file_opens_from_the_event_that_macos_sends(user):
    assert user.window.opener.eventFilter(QApplication.instance(), QFileOpenEvent(str(CASES / "04_glove.txt")))
    user.wait()
    assert user.window.spaces.currentText() == "04_glove.txt"


def test_recent_files_outlive_the_window(start, tmp_path):
    paths = [shutil.copy(CASES / "04_glove.txt", tmp_path / name) for name in ("kept.txt", "gone.txt")]
    start(*paths).window.close()
    paths[1].unlink()
    user = start()
    user.menu("File", "Open recent", "gone.txt")
    assert "no such file" in said(user.window.notice)
    user.menu("File", "Open recent", "kept.txt")
    assert user.window.spaces.currentText() == "kept.txt"


def test_warnings_and_refusals_appear_in_the_window(user):
    user.drop(CASES / "58_ragged_row.txt")
    assert "line 5" in said(user.window.notice)
    user.drop(CASES / "62_vectors.bin")
    assert "web page" in said(user.window.notice) and user.window.spaces.currentText() == "58_ragged_row.txt"


def test_prose_gets_an_offer_to_train(user):
    user.drop(CASES / "64_river_notes.txt")
    user.press_titled("Train on it")
    assert user.train.isVisible() and user.train.settings.text_name == "64_river_notes.txt"


@pytest.mark.parametrize(("words", "dimensions"), [(1, 3), (2, 1), (3, 2)])
def test_every_workspace_copes_with_a_tiny_space(start, tmp_path, words, dimensions):
    user = start(written(tmp_path, as_text(space_of(words, dimensions))))
    assert len(user.explore.plot.shown.cloud.points) == words
    user.press(user.window.tabs["analogies"])
    for mode in user.analogies.modes.buttons.values():
        user.press(mode)
        assert "unexpected" not in said(user.analogies.notice)


def test_a_fault_in_a_job_becomes_a_message(user, monkeypatch):
    monkeypatch.setattr(OpenSpace, "look_up", lambda *_, exact: 1 / 0)
    user.ask("king")
    user.press_titled("Copy details")
    assert "Your work is still here" in said(user.explore.notice)
    assert "ZeroDivisionError" in QApplication.clipboard().text()


def test_the_dark_theme_reaches_the_plot_and_is_remembered(start):
    user = start()
    user.menu("View", "Theme", "Dark")
    assert user.explore.plot.grab().toImage().pixelColor(2, 2).name() == DARK.paper
    assert start().window.session.settings.theme == "dark"


def test_vectors_are_saved_from_the_menu(start, tmp_path):
    user = start(CASES / "04_glove.txt")
    user.menu("File", "Save vectors")
    user.name_file(tmp_path / "copy.bin")
    assert np.array_equal(explorer.load(tmp_path / "copy.bin").vectors, explorer.load(CASES / "04_glove.txt").vectors)


def test_the_copied_figure_matches_the_screen(user):
    plot = user.explore.plot
    user.press(user.explore.zoom_button)
    user.press(user.window.export_button)
    dialog = user.shown(ExportDialog)
    user.type(dialog.form.editors["dpi"], str(round(96 * plot.devicePixelRatioF())))
    user.press(dialog.copy_button)
    copied, screen = QApplication.clipboard().image(), plot.grab().toImage()
    assert copied.size() == screen.size()
    copied = copied.convertToFormat(screen.format())
    ours, theirs = (np.array(image.constBits()).reshape(screen.height(), -1) for image in (copied, screen))
    assert np.mean(ours[60:] != theirs[60:]) < 0.002  # below the tools


def test_the_export_dialog_sets_size_and_title_and_saves_tables(user, tmp_path):
    user.press(user.window.export_button)
    dialog = user.shown(ExportDialog)
    before = dialog.preview.pixmap().toImage()
    user.type(dialog.title, "Figure 1", enter=False)
    assert dialog.preview.pixmap().toImage() != before
    user.choose(dialog.unit, "in")
    for box, inches in zip(dialog.sides, "01", strict=True):
        user.type(box, inches)
    assert "width is 0" in said(dialog.notice) and not dialog.save_button.isEnabled()
    for box, inches in zip(dialog.sides, "64", strict=True):
        user.type(box, inches)
    user.press(dialog.save_button)
    user.name_file(tmp_path / "a.png")
    assert np.frombuffer((tmp_path / "a.png").read_bytes()[16:24], ">u4").tolist() == [1800, 1200]
    user.press(dialog.table_buttons["Nearest words"])
    user.name_file(tmp_path / "near")
    assert (tmp_path / "near.csv").read_text(encoding="utf-8-sig").startswith("word,score\nviolin,0.83")


def test_a_size_in_pixels_scales_the_text_and_is_remembered(user):
    QTest.keyClick(
        user.window.query, Qt.Key.Key_E, Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.ShiftModifier
    )
    dialog = user.shown(ExportDialog)
    for box, pixels in zip(dialog.sides, ("1200", "800"), strict=True):
        user.type(box, pixels)
    user.press_titled("Close", dialog)
    user.press(user.window.export_button)
    dialog, scripted = user.shown(ExportDialog), figure_options("1200x800")
    assert [box.value() for box in dialog.sides] == [1200, 800]
    assert dialog.form.values().items() <= scripted.values().items()


def test_the_window_keeps_its_size_and_the_controls_wrap(user):
    window, controls = user.window, user.explore.controls
    window.resize(960, 600)
    user.press(controls.method.buttons["pca"])
    user.drop(CASES / "41_projector_columns")
    assert (window.width(), window.height()) == (960, 600)
    for widget in (controls.scope, controls.colouring, controls.filter):
        assert widget.visibleRegion().boundingRect() == widget.rect()


def test_the_menu_of_a_word_makes_no_other_workspace(user):
    user.ask("king")
    user.word_menu("king", "Copy the word")
    assert list(user.window._workspaces) == ["explore"]


def test_no_translated_text_keeps_its_window_alive(user):
    user.ask("king")
    shows = [show for aspects in language._kept.values() for show in aspects.values()]
    held = [cell.cell_contents for show in shows for cell in getattr(show, "__closure__", None) or ()]
    assert len(shows) > 50 and not [one for one in held if isinstance(one, QWidget)]
