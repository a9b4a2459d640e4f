from xml.etree import ElementTree

import pytest
from PySide6.QtCore import QPoint

from explorer.drawing.painter import rect
from explorer.features.explore.state import GROUP_COLOURING, Marks
from explorer.gui.dialogs.export import ExportDialog
from tests.gui.user import said
from tests.making import as_text, space_of, written


def with_words(start, tmp_path, count):
    return start(written(tmp_path, as_text(space_of([f"word{at}" for at in range(count)]))))


def offset_of(labels, word):
    return next(label.offset for label in labels if label.text == word)


def export(user):
    user.press(user.window.export_button)
    return user.shown(ExportDialog)


def saved_texts(user, dialog, path):
    user.press(dialog.formats.buttons[".svg"])
    user.press(dialog.save_button)
    user.name_file(path)
    nodes = ElementTree.parse(path).findall(".//{*}text")
    return {node.text: (float(node.get("x")), float(node.get("y"))) for node in nodes}


def test_a_dragged_label_stays_in_exports_and_projects_and_can_be_undone(start, tmp_path):
    user = with_words(start, tmp_path, 12)
    plot = user.explore.plot
    before = user.label_at("word3")
    way = (plot.rect().center() - before) / 3 + QPoint(0, 30)
    user.drag(before.toTuple(), (before + way / 2).toTuple(), (before + way).toTuple())
    after = user.label_at("word3")
    assert (after - before - way).manhattanLength() <= 2 and plot.view is None

    dialog = export(user)
    x, y = saved_texts(user, dialog, tmp_path / "a.svg")["word3"]
    assert rect(next(label.box for label in plot.drawn.labels if label.text == "word3")).contains(x, y)
    user.press_titled("Close", dialog)

    user.menu("Project", "Undo")
    assert user.label_at("word3") == before
    user.menu("Project", "Redo")
    assert user.label_at("word3") == after
    offset = offset_of(plot.drawn.labels, "word3")
    user.menu("Project", "Save as")
    user.name_file(tmp_path / "a.lexiscope")
    other = start(tmp_path / "a.lexiscope")
    assert offset_of(other.explore.plot.drawn.labels, "word3") == pytest.approx(offset)


def test_wording_and_labels_are_edited_in_the_dialog_and_kept_for_that_figure(start, tmp_path):
    user = with_words(start, tmp_path, 12)
    store = user.window.session.store
    store.edit_bench(marks=Marks().adding("odd", ["word1", "word3"]).adding("even", ["word2"]))
    store.edit(colouring=GROUP_COLOURING)
    user.wait()
    dialog = export(user)
    user.press(dialog.presets.buttons["column"])
    user.press(dialog.pages.buttons["texts"])
    picture = dialog.preview.pixmap().toImage()
    dropped = dialog.texts.lines["legend 1"].text()
    for part, text in {"x_label": "Rank <b>", "y_label": "Sex", "legend 0": "asked"}.items():
        user.type(dialog.texts.lines[part], text, enter=False)
    dialog.texts.lines["legend 1"].clear()
    user.type(dialog.texts.caption, "After Mikolov.", enter=False)
    assert dialog.preview.pixmap().toImage() != picture
    label = dialog.preview.labels[0]
    grip = dialog.preview.place_of(rect(label.box).center()).toPoint()
    way = (dialog.preview.rect().center() - grip) / 3
    user.drag(grip.toTuple(), (grip + way).toTuple(), viewport=dialog.preview)
    offset = offset_of(dialog.preview.labels, label.text)
    assert offset != pytest.approx(label.offset, abs=10)
    user.press_titled("Close", dialog)
    assert offset_of(user.explore.plot.drawn.labels, label.text) == pytest.approx(offset)

    dialog = export(user)
    texts = saved_texts(user, dialog, tmp_path / "a.svg")
    assert {"Rank <b>", "Sex", "asked", "After Mikolov."} <= texts.keys() and dropped not in texts
    assert ElementTree.parse(tmp_path / "a.svg").getroot().get("width") == "83.82mm"
    user.press_titled("Close", dialog)
    user.go("analogies")
    dialog = export(user)
    assert "Mikolov" not in dialog.texts.caption.toPlainText()
    user.press_titled("Close", dialog)

    user.go("explore")
    dialog = export(user)
    user.press(dialog.pages.buttons["texts"])
    user.press(dialog.restore_button)
    user.press_titled("Close", dialog)
    assert store.bench.figures == ()


def test_the_dialog_says_that_labels_do_not_fit_and_makes_them(start, tmp_path):
    user = with_words(start, tmp_path, 60)
    plot = user.explore.plot
    assert len(plot.drawn.labels) == 60 and not plot.warning
    dialog = export(user)
    user.press(dialog.presets.buttons["column"])
    user.type(dialog.form.editors["text_size"], "11")
    assert "no room for" in said(dialog.notice) and len(dialog.preview.labels) < 60
    user.press_titled("Make them fit", dialog)
    assert not said(dialog.notice)
    assert saved_texts(user, dialog, tmp_path / "a.svg").keys() >= set(plot.shown.cloud.words)
