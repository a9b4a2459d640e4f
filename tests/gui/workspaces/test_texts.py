"""A table of texts, from being dropped on the window to being exported, by real clicks."""

import csv
import itertools
import re
import shutil
import threading

import numpy as np
import pytest
from babel.messages.pofile import read_po
from PySide6.QtCore import QPoint, QRectF
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QLabel, QLineEdit

import explorer
from explorer.cli.main import main
from explorer.downloads import hub
from explorer.features.texts import encoders
from explorer.features.texts.word_means import WordMeans
from explorer.features.texts.wording import FOR_TEXTS
from explorer.features.train import library
from explorer.gui.dialogs.embedding import EmbedDialog, NameModelDialog
from explorer.gui.dialogs.export import ExportDialog
from explorer.gui.dialogs.packing import PackingDialog
from explorer.gui.dialogs.page import PageDialog
from explorer.gui.language import FOLDER, tr
from explorer.gui.widgets.meter import JobMeter
from explorer.gui.workspaces.listing import WORKSPACES
from tests import mock_hub
from tests.gui.user import LEFT, cells, said
from tests.sentence_model import sentence_model
from trainers.base.progress import Progress
from trainers.base.wording import PLACEHOLDER

TOPICS = {
    "power": "battery charger voltage electricity recharge plug cable power".split(),  # noqa: SIM905
    "food": "soup bread cheese dinner salad butter sauce pasta".split(),  # noqa: SIM905
    "music": "guitar piano song melody violin concert jazz drums".split(),  # noqa: SIM905
}
LONG = "The battery charger and its cable. " * 30 + "THE END"
MEANS = "Mean of the words in English 50k"


def reviews():
    """r3 has the wrong label, the last is long, and the one before it repeats r0."""
    rows = [
        [f"The {a}, the {b} and the {c}.", topic]
        for topic, words in TOPICS.items()
        for a, b, c in itertools.combinations(words, 3)
    ]
    rows[3][1] = "food"
    rows += [list(rows[0]), [LONG, "power"]]
    return [(f"r{at}", text, topic, at % 12, 0.5 + at) for at, (text, topic) in enumerate(rows)]


def write_table(path, header, rows):
    with path.open("w", newline="", encoding="utf-8") as file:
        csv.writer(file).writerows([header, *rows])
    return path


def read_table(path):
    with path.open(newline="", encoding="utf-8-sig") as file:
        return list(csv.DictReader(file))


@pytest.fixture
def table(tmp_path):
    return write_table(tmp_path / "reviews.csv", ["review_id", "review", "topic", "stars", "price"], reviews())


@pytest.fixture
def saved(table, tmp_path):
    explorer.embed(table, tmp_path / "reviews.lexi", model="english")
    return tmp_path / "reviews.lexi"


def listed_ids(pane):
    return [pane.arranged.columns["column:review_id"][at] for at in range(len(pane.table.rows))]


def click_heading(user, table, key):
    header = table.horizontalHeader()
    table.scrollTo(table.model().index(0, table.keys.index(key)))
    at = QPoint(header.sectionViewportPosition(table.keys.index(key)) + 12, header.height() // 2)
    QTest.mouseClick(header.viewport(), LEFT, pos=at)
    user.wait()


def test_a_dropped_table_is_mapped_searched_read_checked_and_exported(user, table, tmp_path):
    window = user.window
    window.resize(1280, 720)
    user.drop(table)  # its stars and prices are no vector
    assert [one.text() for one in window.notice.buttons] == ["Map its texts…", "Train on it"]
    user.press_titled("Map its texts…")
    dialog = user.shown(EmbedDialog)
    assert (dialog.column.currentText(), dialog.summary.text()) == ("review", "170 texts")
    assert dialog.ids.currentText() == "review_id"
    assert dialog.encoder.model.currentData() == encoders.ENGLISH.origin
    user.choose(dialog.encoder.model, MEANS)
    assert not dialog.encoder.pooling.isVisible()
    user.press(dialog.encoder.go_button)
    assert said(window.notice) == "Embedded 170 texts, and saved them in Models as reviews."
    assert [path.name for path in library.saved_models()] == ["reviews.lexi"]

    explore = user.explore
    pane = explore.text_pane
    assert window.status.text().startswith("170 texts") and window.query.text() == ""
    assert explore.sides.buttons["word"].text() == "Text" and "phrase" in window.query.placeholderText()
    assert (window.width(), window.height()) == (1280, 720)
    scripted = explorer.load(library.saved_models()[0]).map()
    assert [one.name for one in scripted.regions] == explore.plot.shown.region_names
    assert np.array_equal(scripted.points, explore.plot.shown.cloud.points)
    user.choose(explore.controls.colouring, "stars")
    assert pane.table.keys[1] == "column:stars"
    user.choose(explore.controls.colouring, "topic")
    assert set(explore.plot.shown.cloud.legend.names) == set(TOPICS) and explore.plot.drawn.names

    user.ask("my battery: it died")  # which among words would be a group
    assert {row[1] for row in cells(pane.table)[:3]} == {"power"} and len(explore.plot.shown.selected) == 100
    assert not window.notice.isVisible()
    found = listed_ids(pane)
    user.click_cell(pane.table, 2)
    assert listed_ids(pane) == found and explore.text.text.toPlainText() == cells(pane.table)[2][0]
    assert explore.plot.shown.chosen == (int(found[2][1:]),)

    user.choose(pane.kind, "Regions against labels")
    assert "commonest topic" in pane.agreement.summary.text()
    name, size, topic = cells(pane.agreement.table)[0][:3]
    user.click_cell(pane.agreement.table, 0)
    assert pane.kind.currentText() == "Selected texts" and explore.card.title.text() == name
    assert {row[pane.table.keys.index("region")] for row in cells(pane.table)} == {name}
    assert len(pane.table.rows) == int(size) and f"%  topic: {topic}" in explore.card.labels.text()

    user.choose(pane.kind, "Near-duplicates")
    assert {"r0", "r168"} <= set(listed_ids(pane))
    user.choose(pane.kind, "Doubtful labels")
    assert listed_ids(pane) == ["r3"] and cells(pane.table)[0][1:3] == ["food", "power"]
    user.press(pane.export_button)
    user.name_file(tmp_path / "doubtful.csv")
    (row,) = read_table(tmp_path / "doubtful.csv")
    scene = explore.plot.shown
    assert (row["id"], row["word"], row["topic"], row["suggested"]) == ("r3", reviews()[3][1], "food", "power")
    assert row["region"] == scene.region_names[scene.cloud.regions.numbers[0, 3]]
    assert [float(row["x"]), float(row["y"])] == pytest.approx(scene.cloud.points[3].tolist())

    height = explore.plot.height()
    user.press(pane.fold_button)
    assert explore.plot.height() > height + 100
    user.press(pane.fold_button)
    assert explore.plot.height() == height and pane.table.isVisible()
    user.choose(window.spaces, "English 50k")
    assert not pane.isVisible() and explore.sides.buttons["word"].text() == "Word"


def test_the_table_sorts_filters_follows_the_map_and_is_kept_in_a_project(start, saved, tmp_path):
    user = start(saved)
    explore = user.explore
    pane = explore.text_pane
    boxes = [QRectF(one.box.x0, one.box.y0, one.box.width, one.box.height) for one in explore.plot.drawn.names]
    assert len(boxes) > 2 and not any(one.intersects(other) for one, other in itertools.combinations(boxes, 2))
    assert not explore.plot.drawn.labels  # whole sentences would bury the names
    at = explore.plot.drawn.camera.pixels(explore.plot.shown.cloud.points)
    clear = next(one for one in at[:100:-1] if not any(name.box.holds(*one) for name in explore.plot.drawn.names))
    user.point_at(spot := QPoint(*map(round, clear)))
    QTest.mouseClick(explore.plot.viewport(), LEFT, pos=spot)
    user.wait()
    assert (pane.table.current,) == explore.plot.shown.chosen
    assert pane.table.viewport().rect().contains(pane.table.visualRect(pane.table.currentIndex()).center())

    click_heading(user, pane.table, "column:stars")
    click_heading(user, pane.table, "column:stars")
    assert listed_ids(pane)[:2] == ["r11", "r23"]  # as text, 9 would come first
    user.ask("the end")
    user.press(explore.text.containing_button)
    assert listed_ids(pane) == ["r169"] and pane.containing.text() == "the end"
    user.click_cell(pane.table, 0)
    assert explore.text.text.toPlainText() == LONG and pane.table.rowHeight(0) > 40
    user.type(pane.containing, "batter*")
    user.choose(pane.where, "topic: food")
    assert listed_ids(pane) == ["r3"] and explore.plot.shown.selected.tolist() == [3]
    user.menu("Project", "Undo")
    wanted = [one[0] for one in reviews() if "battery" in one[1]]
    assert listed_ids(pane) == wanted

    user.menu("Project", "Save with the models")
    user.press(user.shown(PackingDialog).save_button)
    user.name_file(tmp_path / "packed")
    saved.unlink()
    again = start(next(tmp_path.glob("packed.*")))
    assert listed_ids(again.explore.text_pane) == wanted
    again.ask("a song")
    assert cells(again.explore.text_pane.table)[0][1] == "music"


def test_axes_and_the_page_take_texts_whole_and_the_tests_of_words_decline(start, saved, tmp_path, monkeypatch):
    user = start(saved)
    user.menu("File", "Save as a web page")
    user.press(user.shown(PageDialog).save_button)
    user.name_file(tmp_path / "page.html")
    assert said(user.window.notice).startswith("Saved")
    axes = user.go("axes")
    assert "Type a phrase" in axes.plot.shown.message
    user.type(axes.placing.across.high, "a fine song")
    user.press(user.window.export_button)
    dialog = user.shown(ExportDialog)
    user.press(dialog.table_buttons["Positions"])
    user.name_file(tmp_path / "positions.csv")
    dialog.reject()
    rows = read_table(tmp_path / "positions.csv")
    texts = {one[0]: one[1] for one in reviews()}
    assert rows and all(row["word"] == texts[row["id"]] and row["region"] and row["map x"] for row in rows)
    user.press_titled("Remove a direction")
    user.press_titled("Make the new space")
    flat = user.window.session.spaces.current.space
    assert flat.texts == list(texts.values()) and flat.vector("a guitar") @ flat.removed[0] == pytest.approx(
        0, abs=1e-5
    )
    user.menu("Project", "Export a record")
    user.name_file(tmp_path / "method.md")
    record = (tmp_path / "method.md").read_text(encoding="utf-8")
    assert "## Embedding reviews" in record and "| model | english |" in record and str(tmp_path) not in record
    (command,) = [line.split()[1:] for line in record.splitlines() if line.startswith("    lexiscope embed ")]
    monkeypatch.chdir(tmp_path)
    assert main(command) == 0
    first, again = explorer.load(saved), explorer.load("again-reviews.lexi")
    assert np.array_equal(first.vectors, again.vectors) and (first.ids, first.metadata) == (again.ids, again.metadata)
    analogies = user.go("analogies")
    assert "made for words" in said(analogies.notice)
    for box, phrase in zip(analogies.slots.findChildren(QLineEdit), ("a fine song", "guitar", "hot soup"), strict=True):
        user.type(box, phrase)
    assert "food" in {one[2] for one in reviews() if one[1] == analogies.matches.matches[0].word}
    assert "space of texts" in user.go("models").scores.plot.shown.message
    details = user.go_to_page("models", "library").details
    assert "170 texts" in details.summary.text() and not details.buttons["scores"].isEnabled()


def test_pasted_lines_outlive_a_cancel_and_a_download_is_told_first(user, start, tmp_path, monkeypatch):
    model = sentence_model(tmp_path / "tiny")
    files = {path.relative_to(model).as_posix(): path.read_bytes() for path in hub.model_files(model)}
    monkeypatch.setitem(mock_hub.MODELS, encoders.ENGLISH.name, files)
    has_begun = threading.Event()

    def embed_for_ever(_self, _texts, report):
        has_begun.set()
        while not threading.Event().wait(0.01):
            report(Progress("Embedding", 0.5))

    monkeypatch.setattr(WordMeans, "embed", embed_for_ever)
    lines = "The battery died and it was very loud.\n\nIt is a great phone.\nIt is a great phone."
    with mock_hub.serving_hub(monkeypatch, tmp_path) as server:
        user.menu("File", "Map texts", "From pasted lines")
        dialog = user.shown(EmbedDialog)
        user.type(dialog.lines, lines, enter=False)
        user.until(dialog.encoder.go_button.isEnabled)
        assert dialog.encoder.go_button.text() == "Download 92 MB and go on"
        user.choose(dialog.encoder.model, MEANS)
        user.press(dialog.encoder.go_button, wait=False)
        user.until(has_begun.is_set)
        assert not user.window.close() and "still being embedded" in said(user.window.notice)
        user.press(user.shown(JobMeter).cancel)
        assert library.saved_models() == [] and server.requests == []

        user.press_titled("Back to the choices…")
        dialog = user.shown(EmbedDialog)
        user.until(dialog.encoder.go_button.isEnabled)
        assert dialog.summary.text() == "3 texts" and dialog.encoder.model.currentText() == MEANS
        user.choose(dialog.encoder.model, "all-MiniLM-L6-v2 · 92 MB to download")
        user.press(dialog.encoder.pooling.buttons["cls"])
        user.press(dialog.encoder.go_button)
        assert user.window.session.spaces.current.space.embedding.pooling == "cls"
        assert [row[0] for row in cells(user.explore.text_pane.table)] == [one for one in lines.split("\n") if one]
        assert len(user.explore.plot.shown.cloud.points) == 3

        shutil.rmtree(tmp_path / "cache")  # as on a colleague's computer
        server.requests.clear()
        other = start(library.saved_models()[0])
        other.ask("great phone")
        assert server.requests == []
        other.press_titled("Download it…")
        assert " takes " in said(other.window.notice)
        other.press_titled("Download it")
        assert len(other.explore.matches.matches) == len(other.explore.text_pane.table.rows) == 3


def test_a_folder_is_labelled_by_its_folders_and_two_columns_of_text_are_a_choice(user, tmp_path):
    for at, text, topic, *_rest in reviews()[::20]:
        (tmp_path / "notes" / topic).mkdir(parents=True, exist_ok=True)
        (tmp_path / "notes" / topic / f"{at}.txt").write_text(text)
    user.drop(tmp_path / "notes")
    user.press_titled("Map its texts…")
    dialog = user.shown(EmbedDialog)
    assert not dialog.column.isVisible() and cells(dialog.preview)[0][1:] == ["food/r100.txt", "food"]
    dialog.reject()
    rows = [(one[1], other[1]) for one, other in zip(reviews()[:20], reviews()[60:], strict=False)]
    user.drop(write_table(tmp_path / "pairs.csv", ["question", "answer"], rows))
    user.press_titled("Map its texts…")
    dialog = user.shown(EmbedDialog)
    assert "Check that the right one is chosen" in said(dialog.notice)
    user.choose(dialog.column, "answer")
    assert dialog.found.texts == [answer for _question, answer in rows]
    user.choose(dialog.ids, "question")
    assert dialog.found.id_column == "question"
    dialog.reject()
    user.menu("File", "Map texts", "The example")
    dialog = user.shown(EmbedDialog)
    assert (dialog.name.text(), dialog.summary.text()) == ("factbook", "1,830 texts")
    dialog.reject()


def test_vectors_from_elsewhere_take_a_phrase_once_their_model_is_named(start, saved, tmp_path):
    np.save(tmp_path / "made.npy", explorer.load(saved).vectors)
    write_table(tmp_path / "made.csv", ["review_id", "review", "topic"], [one[:3] for one in reviews()])
    user = start(tmp_path / "made.npy")
    user.ask("a song")
    for model in ("Mean of the words in Chinese 20k", MEANS):
        user.press_titled("Name the model…")
        dialog = user.shown(NameModelDialog)
        user.choose(dialog.encoder.model, model)
        user.press(dialog.encoder.go_button)
        assert ("did not make" in said(user.window.notice)) == (model != MEANS)
    assert cells(user.explore.text_pane.table)[0][1] == "music"
    assert user.window.session.store.project.current == str(library.folder() / "made.lexi")


def test_each_wording_for_texts_stands_for_a_message_with_the_same_placeholders():
    with (FOLDER / "zh_CN.po").open("rb") as file:
        catalogue = read_po(file)
    assert [msgid for msgid in FOR_TEXTS if len(catalogue[msgid].locations) < 2] == []
    for msgid, other in FOR_TEXTS.items():
        assert set(PLACEHOLDER.findall(other)) == set(PLACEHOLDER.findall(msgid))


def test_no_page_about_texts_calls_them_words(start, saved):
    user = start(saved)
    user.ask("a flat battery")
    for listed in WORKSPACES:
        for page in listed.pages if listed.key in ("explore", "analogies", "axes") else ():
            user.menu("View", "Page", listed.title, tr(page.title))
            workspace = user.window.workspace
            parts = [*workspace.findChildren(QLabel), *workspace.findChildren(QAbstractButton)]
            shown = [one.text() for one in parts if one.isVisible()]
            shown += [text for plot in workspace.plots().values() for text in (plot.shown.title, plot.shown.caption)]
            about_words = [text for text in shown if re.search(r"\bwords?\b", text, re.IGNORECASE)]
            assert [text for text in about_words if "made for words" not in text] == [], page.key
