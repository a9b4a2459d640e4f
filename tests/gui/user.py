"""Works the window as a person would: by mouse and keyboard, on what is visible."""

import numpy as np
from PySide6.QtCore import QMimeData, QPoint, QPointF, Qt, QUrl
from PySide6.QtGui import QContextMenuEvent, QDragEnterEvent, QDropEvent, QWheelEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QCheckBox, QFileDialog, QLineEdit, QMenu
from pytestqt.qt_compat import qt_api
from pytestqt.qtbot import QtBot

from explorer.gui.shell.window import Window
from explorer.gui.startup.process import Pacer

LEFT, PLAIN = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
PATIENCE = 120_000  # ms; the first use of a kernel compiles it


class User:
    def __init__(self, qtbot, window):
        self.qtbot, self.window = qtbot, window

    def __getattr__(self, key):
        """A workspace, such as `user.explore`."""
        if key not in self.window.tabs:
            raise AttributeError(key)
        return self.window.workspace_for(key)

    def go(self, key):
        self.press(self.window.tabs[key])
        return self.window.workspace

    def go_to_page(self, key, page):
        workspace = self.go(key)
        self.press(workspace.pages.buttons[page])
        return workspace.page

    def until(self, condition):
        self.qtbot.waitUntil(lambda: bool(condition()), timeout=PATIENCE)

    def wait(self):
        """Until the window has nothing left to do."""
        self.until(lambda: not self.window.session.jobs.running)
        self.qtbot.wait(1)

    def press(self, widget, wait=True):
        assert widget.isVisible() and widget.isEnabled()
        at = QPoint(8, widget.height() // 2) if isinstance(widget, QCheckBox) else widget.rect().center()
        QTest.mouseClick(widget, LEFT, pos=at)
        if wait:
            self.wait()

    def press_titled(self, title, within=None, wait=True):
        buttons = (within or self.window).findChildren(QAbstractButton)
        (button,) = [one for one in buttons if one.isVisible() and one.text().strip() == title]
        self.press(button, wait)

    def type(self, box, text, enter=True, wait=True):
        assert box.isVisible() and box.isEnabled()
        box.setFocus()
        QTest.keyClick(box, Qt.Key.Key_A, Qt.KeyboardModifier.ControlModifier)
        if text.isascii() and text.isprintable():
            QTest.keyClicks(box, text)
        else:
            QApplication.clipboard().setText(text)
            QTest.keyClick(box, Qt.Key.Key_V, Qt.KeyboardModifier.ControlModifier)
        if enter:
            QTest.keyClick(box, Qt.Key.Key_Return)
        if wait:
            self.wait()

    def ask(self, text):
        self.type(self.window.query, text)

    def click_row(self, view, row):
        index = view.model().index(row, 0)
        view.scrollTo(index)
        assert view.isVisible() and view.viewport().rect().contains(at := view.visualRect(index).center())
        QTest.mouseClick(view.viewport(), LEFT, pos=at)
        self.wait()

    def click_cell(self, table, row, column=0):
        table.scrollTo(index := table.model().index(row, column))
        QTest.mouseClick(table.viewport(), LEFT, pos=table.visualRect(index).center())
        self.wait()

    def click_listed(self, view, word):
        self.click_row(view, list(view.words).index(word))

    def choose(self, combo, title):
        self.press(combo)
        row = [combo.itemText(at).strip() for at in range(combo.count())].index(title)
        QTest.keyClick(combo.view(), Qt.Key.Key_Home)
        for _ in range(combo.count()):
            if combo.view().currentIndex().row() != row:
                QTest.keyClick(combo.view(), Qt.Key.Key_Down)
        QTest.keyClick(combo.view(), Qt.Key.Key_Return)
        self.wait()

    def label_at(self, word):
        (box,) = [label.box for label in self.window.workspace.plot.drawn.labels if label.text == word]
        return (
            QPointF(box.x0 + box.width / 2, box.y0 + box.height / 2) * self.window.workspace.plot.magnified
        ).toPoint()

    def point_at(self, at, viewport=None):
        """pyqtgraph drops moves that follow one another within 10 ms."""
        self.qtbot.wait(15)
        QTest.mouseMove(viewport or self.window.workspace.plot.viewport(), at)

    def click_label(self, word):
        self.point_at(at := self.label_at(word))
        QTest.mouseClick(self.window.workspace.plot.viewport(), LEFT, pos=at)
        self.wait()

    def square_on_map(self):
        """The corners of a small square among the dots, clockwise from the top left, whatever the layout."""
        plot = self.window.workspace.plot
        x, y = map(round, np.median(plot.drawn.camera.pixels(plot.shown.cloud.points), axis=0))
        return (x, y), (x + 20, y), (x + 20, y + 20), (x, y + 20)

    def drag(self, *corners, keys=PLAIN, viewport=None, wait=True):
        viewport, points = viewport or self.window.workspace.plot.viewport(), [QPoint(*corner) for corner in corners]
        self.point_at(points[0], viewport)
        QTest.mousePress(viewport, LEFT, keys, points[0])
        for point in points[1:]:
            self.qtbot.wait(15)
            QTest.mouseEvent(QTest.MouseAction.MouseMove, viewport, Qt.MouseButton.NoButton, keys, point)
        QTest.mouseRelease(viewport, LEFT, keys, points[-1])
        if wait:
            self.wait()

    def scroll(self, at, notches, viewport=None):
        viewport, phase = viewport or self.window.workspace.plot.viewport(), Qt.ScrollPhase.NoScrollPhase
        places, turn = (QPointF(at), QPointF(viewport.mapToGlobal(at))), QPoint(0, 120 * notches)
        QApplication.sendEvent(
            viewport, QWheelEvent(*places, QPoint(), turn, Qt.MouseButton.NoButton, PLAIN, phase, False)
        )

    def word_menu(self, word, title):
        viewport, at = self.window.workspace.plot.viewport(), self.label_at(word)
        QApplication.sendEvent(
            viewport, QContextMenuEvent(QContextMenuEvent.Reason.Mouse, at, viewport.mapToGlobal(at))
        )
        self._pick(self.shown(QMenu), title)
        self.wait()

    def menu(self, *titles):
        """Follow entries from the menu bar, each given by how it begins."""
        menu = self.window.menuBar()
        for title in titles:
            if menu := self._pick(menu, title).menu():
                self.until(menu.isVisible)
        self.wait()

    def _pick(self, menu, title):
        action = next(one for one in menu.actions() if one.text().replace("&", "").startswith(title))
        QTest.mouseClick(menu, LEFT, pos=menu.actionGeometry(action).center())
        return action

    def shown(self, kind):
        def visible():
            return [widget for widget in self.window.findChildren(kind) if widget.isVisible()]

        self.until(visible)
        return visible()[-1]

    def name_file(self, path, wait=True):
        box = self.shown(QFileDialog).findChild(QLineEdit, "fileNameEdit")
        box.setText(str(path))
        QTest.keyClick(box, Qt.Key.Key_Return)
        if wait:
            self.wait()

    def drop(self, *paths, wait=True):
        data = QMimeData()
        data.setUrls([QUrl.fromLocalFile(str(path)) for path in paths])
        at, handle = QPointF(self.window.rect().center()), self.window.windowHandle()
        for kind in (QDragEnterEvent, QDropEvent):
            QApplication.sendEvent(handle, kind(at, Qt.DropAction.CopyAction, data, LEFT, PLAIN))
        if wait:
            self.wait()


def on_its_own(*files):
    """A window and its user, for a script."""
    qt_api.set_qt_api("pyside6")
    if not QApplication.instance():
        QApplication(["lexiscope"])
    QApplication.setAttribute(Qt.ApplicationAttribute.AA_DontUseNativeDialogs)
    user = User(QtBot(None), Window([str(file) for file in files]))
    Pacer(user.window.session.jobs)
    user.window.show()
    user.window.activateWindow()
    user.wait()
    return user


def said(notice):
    return notice.message.text() if notice.isVisible() else ""


def cells(table):
    model = table.model()
    return [[model.index(row, at).data() for at in range(model.columnCount())] for row in range(model.rowCount())]
