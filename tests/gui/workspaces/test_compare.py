import csv
import shutil

import pytest
from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QApplication

from explorer.features.compare.state import CompareState
from explorer.features.train.library import saved_models
from explorer.gui.dialogs.export import ExportDialog
from explorer.gui.dialogs.packing import PackingDialog
from explorer.gui.dialogs.passages import PassagesDialog
from tests.gui.user import cells, said
from tests.making import as_text, space_of, written
from tests.periods import SWAPPED, dated_folder


def exported(user, folder):
    """Each figure of the page as SVG, and each table's rows, by title."""
    user.press(user.window.export_button)
    dialog, found = user.shown(ExportDialog), {}
    for title in user.compare.plots():
        if dialog.plots.isVisible():
            user.choose(dialog.plots, title)
        user.press_titled("SVG", dialog)
        user.press(dialog.save_button)
        user.name_file(path := folder / "figure.svg")
        found[title] = path.read_text("utf-8")
        path.unlink()
    for title, link in dialog.table_buttons.items():
        user.press(link)
        user.name_file(path := folder / "table.csv")
        found[title] = list(csv.DictReader(path.read_text("utf-8-sig").splitlines()))
        path.unlink()
    dialog.close()
    return found


def passages(user):
    """The years of the files that the word's passages come from."""
    user.press(user.compare.panel.passages)
    dialog = user.shown(PassagesDialog)
    assert not said(dialog.notice) and {passage.word for _, passage in dialog.table.rows} == {"cat0"}
    decades = {passage.file[-8:-5] for _, passage in dialog.table.rows}
    dialog.close()
    return decades


def sizes(compare):
    return [(bar.name, bar.note) for bar in compare.texts.sizes.shown.bars.bars]


def test_a_whole_study_by_clicking(start, tmp_path, monkeypatch):
    user, here = start(), tmp_path / "here"
    compare = user.go("compare")
    user.press_titled("Texts")
    assert sizes(compare) == [("1790-1872", "84 texts"), ("1873-1914", "42 texts"), ("1915-2000", "90 texts")]
    assert compare.train_button.isEnabled() and user.window.session.store.bench.compare == CompareState(page="texts")

    user.press(compare.texts.browse)
    user.name_file(dated_folder(here / "novels", (1800, 1850, 1900), texts=8, lines=125))
    user.type(compare.texts.periods.editors["cuts"], "1700")
    assert "leaves a period with no text" in said(compare.texts.notice) and not compare.train_button.isEnabled()
    user.type(compare.texts.periods.editors["periods"], "3")
    assert [bar.text for bar in compare.plot.shown.bars.bars] == ["10,000 words"] * 3
    user.type(compare.texts.training.editors["dimensions"], "8")
    user.type(compare.texts.training.editors["epochs"], "2")
    user.press(compare.train_button)
    assert [path.stem for path in saved_models()] == ["novels 1800-1807", "novels 1850-1857", "novels 1900-1907"]
    ranking = cells(compare.changes.table)
    assert {(row[0], row[2]) for row in ranking[:2]} == {(word, "yes") for word in SWAPPED}
    for typed, stored in (("200", 200), ("10", None)):  # the second is the usual floor of these texts
        user.type(compare.changes.floor.editors["floor"], typed)
        assert user.window.session.store.bench.compare.options.floor == stored
        assert (cells(compare.changes.table) == ranking) == (stored is None)
    user.press(compare.panel.form.more)
    user.type(compare.panel.form.editors["neighbours"], "8")
    assert "more than chance" in compare.panel.facts.text() and "No word is in both" in compare.panel.key.text()

    user.click_cell(compare.changes.table, 5)
    assert compare.panel.word.text() == ranking[5][0] == compare.plot.shown.cloud.words[compare.plot.shown.chosen[0]]
    assert cells(compare.panel.table)[0][0].endswith("%") and any("•" in row[0] for row in cells(compare.panel.table))
    user.ask("cat0")
    found = exported(user, tmp_path)
    assert [row["word"] for row in found["Ranking"]] == [row[0] for row in ranking]
    assert [row["word"][:3] for row in found["Neighbours"][::8]] == ["cat", "law"]
    assert "more than chance" in found["Change against frequency"] and passages(user) == {"180", "190"}
    user.press_titled("Frequency")
    listed = cells(compare.frequency.table)
    assert [row["word"] for row in exported(user, tmp_path)["Frequencies"]] == [row[0] for row in listed]
    user.click_cell(compare.frequency.table, 3)
    assert compare.panel.word.text() == listed[3][0]
    user.ask("cat0")
    user.press_titled("Maps")
    found = exported(user, tmp_path)
    assert "1800-1807" in found["The first map"] != found["The second map"]
    assert [row["space"] for row in found["Coordinates"] if row["word"] == "cat0"] == ["1800-1807", "1900-1907"]

    user.press_titled("Trajectory")
    found = exported(user, tmp_path)
    assert len(compare.plot.shown.arrows) == 2 and "cat0 1850-1857" in found["The word's trajectory"]
    assert [float(row["change from previous"]) > 0.3 for row in found["Periods"][1:]] == [False, True]
    assert passages(user) == {"180", "185", "190"}
    user.click_cell(compare.path.table, 2)
    user.press(compare.path.earlier)
    assert [row[0][:4] for row in cells(compare.path.table)] == ["1800", "1900", "1850"]
    user.click_cell(compare.path.table, 1)
    user.press(compare.path.remove)
    user.press_titled("Changes")
    assert {row[2] for row in cells(compare.changes.table)} == {"no"}
    for _ in range(2):
        user.menu("Project", "Undo")
    user.press_titled("Changes")
    assert cells(compare.changes.table) == ranking

    user.menu("Project", "Save with the models")
    user.press(user.shown(PackingDialog).save_button)
    user.name_file(here / "study.lexiscope")
    there = here.rename(tmp_path / "there")
    shutil.rmtree(saved_models()[0].parent)
    monkeypatch.setenv("LEXISCOPE_HOME", str(tmp_path / "student"))
    user = start(there / "study.lexiscope")
    compare = user.compare
    assert cells(compare.changes.table) == ranking and passages(user) == {"180", "190"}
    user.menu("Project", "Export a record")
    user.name_file(tmp_path / "method.md")
    assert "lexiscope compare study/1800-1807.lexi" in (tmp_path / "method.md").read_text("utf-8")

    moved = (there / "novels").rename(tmp_path / "moved")
    user.press(compare.again_button)
    user.type(compare.repeating.editors["repeats"], "3")
    user.choose(compare.repeating.editors["vary"], "Seeds")
    user.press(compare.noise_button)
    user.press_titled("Locate the texts…", compare.notice)
    user.name_file(moved)
    assert cells(compare.changes.table) == ranking and not said(compare.notice)
    assert compare.results.current.series.noise.options.repeats == 3


def test_groups_by_sub_folder_and_by_table_and_stopping(user, tmp_path):
    folder = tmp_path / "novels"
    dated_folder(folder / "late", [1900], texts=2)
    dated_folder(folder / "early", [1800], texts=3)
    rows = zip((1800, 1801, 1802, 1900, 1901), ("<b>Zola", "Eliot", "<b>Zola", "Eliot", "Eliot"), strict=True)
    table = written(tmp_path, "id;group;author\n" + "".join(f"novel-{n};all;{who}\n" for n, who in rows), "about.csv")
    compare = user.go("compare")
    user.drop(folder)
    assert sizes(compare) == (by_folder := [("early", "3 texts"), ("late", "2 texts")])
    user.choose(compare.texts.by.editors["by"], "Year in the name")
    assert sizes(compare) == [("1800-1802", "3 texts"), ("1900-1901", "2 texts")]
    user.press(compare.texts.table)
    user.name_file(table)
    assert "Choose another column" in said(compare.texts.notice) and not compare.train_button.isEnabled()
    user.choose(compare.texts.column, "author")
    assert sizes(compare) == [("<b>Zola", "2 texts"), ("Eliot", "3 texts")]
    found = exported(user, tmp_path)
    assert "&lt;b&gt;Zola" in found["The size of each group"]
    assert found["Texts"][1] == {"group": "<b>Zola", "file": "early/novel-1802.txt", "words": "2000"}
    for _ in range(3):
        user.menu("Project", "Undo")
    assert sizes(compare) == by_folder and not compare.texts.column.isVisible()

    user.type(compare.texts.training.editors["epochs"], "1000")
    user.press(compare.train_button, wait=False)
    user.press(compare.stop_button)
    assert compare.train_button.isVisible() and not saved_models() and not said(compare.notice)


def test_any_two_spaces_have_linked_maps(user, tmp_path):
    session, words = user.window.session, [f"w{number}" for number in range(60)]
    first = written(tmp_path, as_text(space_of(words, 6)), "first.txt")
    second = written(tmp_path, as_text(space_of([*words[5:], "<b>new"], 9, seed=1)), "second.txt")
    session.store.edit_bench(compare=CompareState(spaces=(str(first), str(second))))
    compare = user.go("compare")
    assert len(cells(compare.changes.table)) == 55 and not compare.panel.passages.isEnabled()
    user.choose(compare.changes.measure.editors["measure"], "Neighbour overlap")
    assert all(float(row[1]) * 20 == pytest.approx(round(float(row[1]) * 20)) for row in cells(compare.changes.table))

    user.press_titled("Maps")
    left, right = compare.maps.first, compare.maps.second
    user.press(right.zoom_in)
    zoomed = left.view
    user.drag((100, 100), (130, 120), (160, 140))
    assert zoomed is not None and zoomed != left.view == right.view
    user.press(left.fit)
    word = next(one.text for one in left.drawn.labels if not one.strong and one.text in right.shown.cloud.words)
    user.point_at(user.label_at(word))
    assert right.shown.cloud.words[right.hovered] == word
    user.click_label(word)
    assert [view.shown.cloud.words[view.shown.chosen[0]] for view in (left, right)] == [word, word]

    user.ask("<b>new")
    assert "not in first." in compare.panel.facts.text()
    user.ask("W7")
    assert compare.panel.word.text() == "w7"
    user.choose(compare.sides[0], "second")
    assert session.store.bench.compare.places == (1, 0)
    second.unlink()
    user.press_titled("Changes")
    assert "no such file" in said(compare.notice)
    session.store.edit_bench(compare=CompareState())
    user.wait()
    assert compare.own_button.isVisible() and not said(compare.notice)


def test_what_is_trained_is_what_was_shown(user, tmp_path):
    folder = dated_folder(tmp_path / "My own novels, all", texts=3, lines=700)
    (folder / "novel-1803.txt").write_text("Le café était fermé, et la forêt très éloignée.\n" * 20, "cp1252")
    compare = user.go("compare")
    user.drop(folder)
    assert "novel-1803.txt: not UTF-8" in said(compare.texts.notice)
    user.press_titled("Changes")
    (folder / "novel-1800.txt").unlink()
    user.press_titled("Texts")
    assert sizes(compare) == [("1801-1803", "3 texts"), ("1900-1902", "3 texts")]
    (folder / "novel-1801.txt").unlink()
    QApplication.sendEvent(user.window, QEvent(QEvent.Type.WindowActivate))
    user.wait()
    assert sizes(compare)[0] == ("1802-1803", "2 texts")

    user.type(compare.texts.training.editors["dimensions"], "8")
    user.type(compare.repeating.editors["repeats"], "0")
    (folder / "novel-1900.txt").unlink()
    user.press(compare.train_button)
    assert "nothing was trained" in said(compare.notice) and not saved_models()
    assert sizes(compare)[1] == ("1901-1902", "2 texts")
    user.press(compare.train_button)
    names = ["My own novels, a 1802-1803", "My own novels, a 1901-1902"]
    assert [path.stem for path in saved_models()] == names
    assert compare.sides[1].shown_text.endswith("1901-1902")
    user.window.resize(1280, 720)
    user.until(lambda: [box.shown_text for box in compare.sides] == names)
    assert "1802-1803: novel-1803.txt: not UTF-8" in compare.changes.summary.text()
    assert "too few documents to test" in compare.changes.summary.text() and len(cells(compare.changes.table)[0]) == 4

    (folder / "novel-1902.txt").write_text("cat0 cat1\n")
    noise = user.window.session.store.bench.compare.noise
    user.press(compare.again_button)
    user.press(compare.noise_button)
    assert "have changed since" in said(compare.notice) and user.window.session.store.bench.compare.noise == noise


def test_the_learning_rate_is_usual_until_it_is_set(user):
    texts = user.go("compare").texts
    user.press_titled("Texts")
    user.press(texts.training.more)
    rate = texts.training.editors["learning_rate"]
    assert (rate.text(), rate.placeholderText()) == ("", "usual")
    user.type(rate, "0.000001")
    assert said(texts.notice).startswith("“Learning rate” is 1e-06") and "Give 0 for the usual" in said(texts.notice)
    user.type(rate, "0,03")
    assert user.window.session.store.bench.compare.design.training.learning_rate == 0.03 and not said(texts.notice)
    user.type(rate, " ")
    assert user.window.session.store.bench.compare.design.training.learning_rate == 0 and rate.text() == ""
    user.choose(texts.training.editors["method"], "PPMI + SVD")
    assert [name for name, one in texts.training.editors.items() if not one.isEnabled()] == ["epochs", "learning_rate"]
