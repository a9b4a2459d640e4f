"""Presentation mode, the keyboard, screen readers, the remembered layout, and unexpected errors."""

import json
import sys
import threading
import weakref
from functools import partial

import pytest
from PySide6.QtCore import QObject, QPoint, Qt
from PySide6.QtGui import QAccessible, QAction
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractSpinBox, QApplication, QWidget

from explorer.gui.dialogs.export import ExportDialog
from explorer.gui.jobs.runner import Jobs, Query
from explorer.gui.shell.actions import KeysDialog
from explorer.gui.shell.quitting import Quitter
from explorer.gui.startup.process import Pacer
from explorer.gui.widgets.basics import Segments
from explorer.gui.widgets.translated import ComboBox
from explorer.project.file import load_project
from tests.gui.user import cells, said
from trainers.own_model import OwnModel


def tab_stops(window, first):
    first.setFocus()
    stops = []
    while window.focusWidget() not in stops:
        stops.append(window.focusWidget())
        QTest.keyClick(stops[-1], Qt.Key.Key_Tab)
    return stops


def test_presentation_mode_enlarges_labels_and_clicks_still_land(user):
    plot, matches = user.explore.plot, user.explore.matches
    user.window.resize(1280, 720)
    user.wait()
    width, row = plot.size_in_pixels[0], matches.sizeHintForRow(0)
    QTest.keyClick(user.window.query, Qt.Key.Key_F5)
    user.wait()
    assert plot.size_in_pixels[0] == pytest.approx(plot.viewport().width() / 1.5) and matches.sizeHintForRow(0) > row
    assert plot.mapFromScene(*plot.size_in_pixels).toTuple() == pytest.approx(plot.viewport().size().toTuple(), abs=1)
    word = next(one.text for one in plot.drawn.labels if one.text != "piano")
    user.click_label(word)
    assert user.window.query.text() == word
    centre = plot.drawn.camera.view.x0
    user.drag((300, 200), (360, 200), (450, 200))
    assert (centre - plot.view.x0) * plot.drawn.camera.scale_x == pytest.approx(150 / 1.5, abs=2)
    user.menu("View", "Presentation mode")
    assert plot.size_in_pixels[0] == width


def test_a_list_marks_a_title_that_does_not_fit(qapp):
    def picture(title):
        box = ComboBox()
        box.addItem(title)
        box.setFixedSize(100, 28)
        return box.grab().toImage()

    assert picture("distilbert-base-uncased") in [picture("distilbert-base"[:kept] + "…") for kept in range(3, 15)]


def test_jobs_that_replace_each_other_do_not_pile_up(qtbot):
    jobs, gate, begun, answers = Jobs(owner := QObject()), threading.Event(), [], []

    def work(number, report):
        begun.append(number)
        gate.wait(30)  # as inside one long product of matrices
        return number

    query = Query(jobs)
    for number in range(200):
        query.start(partial(work, number), answers.append, answers.append)
    qtbot.waitUntil(lambda: sum(one.name.startswith("job") for one in threading.enumerate()) == 4, timeout=20_000)
    qtbot.waitUntil(lambda: len(begun) == 3, timeout=20_000)
    gate.set()
    qtbot.waitUntil(lambda: answers == [199], timeout=20_000)
    assert len(begun) == 4 and jobs.shut_down(20) and jobs.parent() is owner


@pytest.mark.parametrize("is_training", [True, False])
def test_quitting_asks_about_any_query_that_trains_and_no_other(user, is_training):
    release = threading.Event()
    Query(user.window.session.jobs, is_training=is_training).start(lambda _: release.wait(60), print, print)
    closed = user.window.close()
    release.set()
    assert closed != is_training
    assert (user.window.notice.topic is user.window.findChild(Quitter)) == is_training


def test_the_layout_outlives_the_window(start):
    user = start()
    user.window.resize(user.window.minimumSize().grownBy(user.window.contentsMargins() + 7))
    user.go("analogies")
    user.menu("View", "Presentation mode")
    assert user.window.close()
    again = start().window
    assert again.workspace.key == "analogies" and again.workspace.plot.magnified > 1
    assert again.height() == user.window.height()  # the offscreen screen is too narrow for any width but the least
    assert start("english").window.workspace.key == "explore"


def test_a_damaged_layout_is_ignored(start, home):
    home.mkdir()
    (home / "settings.json").write_text(json.dumps({"geometry": "é0f", "workspace": "os", "presenting": "yes"}))
    window = start().window
    assert window.workspace.key == "explore" and window.workspace.plot.magnified == 1


def test_tab_goes_in_reading_order(user):
    window, explore = user.window, user.explore
    wanted = [window.spaces, window.query, window.export_button, explore.plot, explore.controls.scope]
    wanted += [
        explore.controls.method.buttons["tsne"],
        explore.controls.colouring,
        explore.matches,
        explore.around_button,
        window.health_button,
    ]
    stops = tab_stops(window, window.spaces)
    assert [one for one in stops if one in wanted] == wanted
    user.press(window.export_button)
    dialog = user.shown(ExportDialog)
    dialog.activateWindow()
    user.until(dialog.isActiveWindow)
    tops = [one.mapTo(dialog, one.rect().center()).y() for one in tab_stops(dialog, dialog.title)]
    assert len(tops) > 10 and all(later > earlier - 6 for earlier, later in zip(tops, tops[1:], strict=False))


def test_every_page_fits_and_every_control_has_a_name_and_is_reached_by_tab(user, corpus):
    window, nameless, unreached = user.window, set(), set()
    user.train.settings.use_text([corpus])

    def examine():
        least = window.minimumSizeHint()
        assert least.width() <= 960 and least.height() <= 540
        stops = tab_stops(window, window.query)
        for one in filter(lambda one: one.isVisible() and one.isEnabled(), window.findChildren(QWidget)):
            if one.focusPolicy() & Qt.FocusPolicy.TabFocus and not one.focusProxy():
                name = one.accessibleName() or QAccessible.queryAccessibleInterface(one).text(QAccessible.Text.Name)
                place = window.workspace.key, type(one).__name__, name or one.mapTo(window, QPoint()).toTuple()
                is_in_group = one.inherits("QAbstractButton") and one.group()  # the arrow keys move within one
                if not name and not isinstance(one.parent(), QAbstractSpinBox):
                    nameless.add(place)
                if one not in stops and not is_in_group:
                    unreached.add(place)

    for key in window.tabs:
        workspace = user.go(key)
        examine()
        for pages in workspace.findChildren(Segments)[: key != "explore"]:
            for button in filter(lambda one: one.isVisible() and one.isEnabled(), pages.buttons.values()):
                user.press(button)
                examine()
    assert (nameless, unreached) == (set(), set())


def test_the_keys_are_listed_and_none_is_used_twice(user):
    user.menu("Help", "Keyboard shortcuts")
    listed = cells(user.shown(KeysDialog).table)
    assert ["View", "Presentation mode", "F5"] in listed and ["View", "Senses", "Ctrl+3"] in listed
    keys = [key.toString() for action in user.window.findChildren(QAction) for key in action.shortcuts()]
    assert len(keys) == len(set(keys)) > 25


@pytest.mark.parametrize("place", ["slot", "thread"])
def test_an_unexpected_error_is_told_and_the_work_is_copied_at_once(user, monkeypatch, home, place):
    monkeypatch.setattr(sys, "excepthook", sys.excepthook)
    monkeypatch.setattr(threading, "excepthook", threading.excepthook)
    user.window.faults.catch_all()
    user.ask("king")
    user.word_menu("king", "Pin its label")
    user.window.autosaver._pause.stop()
    if place == "slot":
        user.explore.zoom_button.clicked.connect(lambda: 1 / 0)
        user.press(user.explore.zoom_button)
    else:
        (thread := threading.Thread(target=lambda: 1 / 0)).start()
        thread.join()
    user.until(lambda: "Your work is still here" in said(user.window.notice))
    user.press_titled("Copy details")
    assert QApplication.clipboard().text().startswith("Lexiscope ") and "1 / 0" in QApplication.clipboard().text()
    (copy,) = (home / "autosave").glob("*.lexiscope")
    assert load_project(copy).work.bench.marks.pinned == ("king",)


def test_a_fault_shown_without_its_details_gets_them_from_the_window(user, monkeypatch):
    monkeypatch.setattr(OwnModel, "next_words", lambda *_: 1 / 0)
    assert "unexpected error" in user.go("predict").columns[0].remark.text()
    user.press_titled("Copy details")
    assert "ZeroDivisionError" in QApplication.clipboard().text()


def test_cycles_are_collected_on_the_windows_thread_and_old_ones_only_when_it_is_calm(user):
    jobs, release = user.window.session.jobs, threading.Event()
    pacer, cycle = jobs.findChild(Pacer), type("Cycle", (), {})()
    cycle.itself, watched = cycle, weakref.ref(cycle)
    Query(jobs, is_opening=True).start(lambda _: release.wait(60), print, print)
    pacer.collect()
    del cycle
    for _ in range(20):
        pacer.collect()
    assert watched() is not None
    release.set()
    user.until(lambda: watched() is None)
