"""Explore's heat map and graph, by clicking."""

import csv
import shlex

from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest

from explorer.cli.main import main
from explorer.drawing.charts import cells_of
from explorer.gui.dialogs.export import ExportDialog
from explorer.gui.workspaces.explore.dialogs import ListDialog
from tests.gui.user import LEFT, said

WORDS = ["tea", "flute", "coffee", "violin", "beer"]


def paste_list(user, combo, text):
    user.choose(combo, "Pasted list…")
    dialog = user.shown(ListDialog)
    user.type(dialog.words, text, enter=False)
    user.press(dialog.map_button)


def test_a_list_becomes_a_heat_map_that_is_undone_saved_exported_and_recorded(start, tmp_path, monkeypatch, capsys):
    user = start()
    user.press(user.explore.controls.views.buttons["heat"])
    pane = user.explore.similarity
    assert pane.plot.shown.grid.names[:2] == ["piano", "violin"] and not user.explore.plot.isVisible()
    paste_list(user, pane.source, "tea flute coffee violin beer qqqq")
    assert pane.plot.shown.grid.names == WORDS and "“qqqq”" in said(pane.notice)

    cells = cells_of(pane.plot.shown.grid, pane.plot.drawn.camera.area)
    QTest.mouseClick(pane.plot.viewport(), LEFT, pos=QPoint(int(cells.x0 + cells.width / 2), int(cells.y0 + 5)))
    user.wait()
    assert "“coffee” is neighbour" in pane.pair.text() and pane.plot.shown.for_print().grid.chosen is None

    user.press(pane.order.buttons["clustered"])
    clustered = pane.plot.shown.grid.names
    assert abs(clustered.index("flute") - clustered.index("violin")) == 1
    user.menu("Project", "Undo")
    assert pane.plot.shown.grid.names == WORDS
    user.menu("Project", "Redo")

    user.press_titled("Export…")
    dialog = user.shown(ExportDialog)
    user.press(dialog.table_buttons["Cosines"])
    user.name_file(tmp_path / "cosines.csv")
    dialog.reject()
    assert next(csv.reader((tmp_path / "cosines.csv").read_text().splitlines())) == ["cosine", *clustered]

    user.menu("Project", "Save as")
    user.name_file(project := tmp_path / "a.lexiscope")
    assert start(project).explore.similarity.plot.shown.grid.names == clustered
    monkeypatch.chdir(tmp_path)
    assert main(["project", str(project), "--record", "method.md"]) == 0
    record = (tmp_path / "method.md").read_text("utf-8")
    (command,) = [line for line in record.splitlines() if "lexiscope similarity" in line]
    assert main([*shlex.split(command)[1:], "--csv", "again.csv"]) == 0
    assert (tmp_path / "again.csv").read_text() == (tmp_path / "cosines.csv").read_text()


def test_the_graph_follows_the_query_a_click_and_the_threshold(user):
    user.ask("mouse")
    user.press(user.explore.controls.views.buttons["graph"])
    pane = user.explore.similarity
    usual = len(pane.plot.shown.links)
    QTest.keyClick(pane.threshold, Qt.Key.Key_PageUp)
    user.wait()
    assert 0 < len(pane.plot.shown.links) < usual and set(user.explore.tables()) == {"Cosines", "Edges"}
    user.press(pane.usual_button)
    assert len(pane.plot.shown.links) == usual

    (box,) = [label.box for label in pane.plot.drawn.labels if label.text == "keyboard"]
    at = QPoint(int(box.x0 + box.width / 2), int(box.y0 + box.height / 2))
    user.point_at(at, pane.plot.viewport())
    QTest.mouseClick(pane.plot.viewport(), LEFT, pos=at)
    user.wait()
    assert pane.plot.shown.title == "Nearest neighbours of “keyboard”"
    user.ask("qqqq")
    assert "“qqqq”" in said(pane.notice) and not pane.plot.shown.links and not user.explore.tables()
    user.press(pane.views.buttons["map"])
    assert user.explore.plot.isVisible() and not pane.isVisible()


def test_the_figure_of_a_list_has_no_rings_from_an_earlier_search(user):
    paste_list(user, user.explore.controls.scope, "piano violin tea coffee")
    shown = user.explore.plot.shown
    assert shown.chosen and shown.related
    assert not shown.for_print().chosen and not shown.for_print().related
    user.press(user.explore.around_button)
    assert user.explore.plot.shown.for_print().chosen


def test_typed_words_get_their_cosines_and_ranks(user):
    user.ask("Cat, dog, horse")
    card = user.explore.cosines
    assert card.pairs.matches[0].word == "Cat · dog" and len(card.pairs.matches) == 3
    user.press(card.heat_button)
    assert user.explore.similarity.plot.shown.grid.names == ["Cat", "dog", "horse"]
    user.click_row(card.pairs, 2)
    assert card.names.text() == "Cat · horse" and "“horse” is neighbour" in card.ranks.text()
    assert float(card.cosine.text()) == round(float(user.explore.similarity.plot.shown.grid.values[0, 1]), 3)


def test_names_keep_the_capitals_and_spaces_that_were_typed(user):
    explore = user.explore
    names = ["New York", "Hong Kong", "Paris", "mango"]
    user.ask("cities: New York, Hong Kong, Paris; fruit: mango")
    assert {name for match in explore.cosines.pairs.matches for name in match.word.split(" · ")} == set(names)
    user.press(explore.controls.views.buttons["heat"])
    pane = explore.similarity
    assert pane.plot.shown.grid.names == names and not said(pane.notice)  # the side panel says how they were read
    box = cells_of(pane.plot.shown.grid, pane.plot.drawn.camera.area)
    QTest.mouseClick(pane.plot.viewport(), LEFT, pos=QPoint(int(box.x0 + 0.4 * box.width), int(box.y0 + 5)))
    user.wait()
    assert "“Hong Kong” is neighbour" in pane.pair.text()
    user.press(pane.views.buttons["graph"])
    user.point_at(at := graph_label(pane.plot, "New York"), pane.plot.viewport())
    QTest.mouseClick(pane.plot.viewport(), LEFT, pos=at)
    user.wait()
    assert explore.answer.words == ["newyork"] and list(pane.plot.shown.cloud.words) == names
    user.ask("Los Angeles, London")
    assert explore.cosines.names.text() == "Los Angeles · London"
    user.ask("London")
    assert pane.plot.shown.title == "Nearest neighbours of “London”" and pane.plot.shown.chosen == (0,)


def graph_label(plot, word):
    (box,) = [label.box for label in plot.drawn.labels if label.text == word]
    return QPoint(int(box.x0 + box.width / 2), int(box.y0 + box.height / 2))
