"""Clicks and types at random, with a seed, wherever a person could. It downloads nothing and never quits."""

import faulthandler
import random
import sys
import threading
from collections import Counter
from contextlib import contextmanager
from unittest.mock import patch

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QContextMenuEvent, QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QAbstractSpinBox,
    QApplication,
    QComboBox,
    QFileDialog,
    QLineEdit,
    QMenu,
    QPlainTextEdit,
    QSlider,
    QWidget,
)

from explorer.gui.dialogs.downloads import DownloadsDialog
from explorer.gui.dialogs.pretrained import PretrainedDialog
from explorer.gui.jobs.failures import Fault
from explorer.gui.shell.palette import Palette
from explorer.gui.widgets.plot_view import PlotView
from explorer.gui.workspaces.listing import WORKSPACES
from explorer.gui.workspaces.segment.scores_page import ScoresPage
from tests.gui.staleness import stale_parts
from tests.gui.user import LEFT, PLAIN
from tests.making import CASES, SAMPLES, topic_text, written

_TEXTS = (
    "king", "bank", "piano", "king - man + woman", "paris - france + italy", "kingg", "", " ", "猫", "国王－男人＋女人",
    "狗蹲在墙角", "the bank of the river", "She went to the [MASK].", "cat, dog, fish, spoon", "man woman\nking queen",
    "<b>&amp;", "((", '"', "un*", "/[/", "😀", "x" * 300, "0", "-1", "2", "0.5", "1e99", "nan", "0,05",
    "polar bear", "Paris", "fruit: apple, pear; tools: saw, hammer", "river: We sat on the bank.\nThe bank was shut.",
)  # fmt: skip
_COMMANDS = ("", "evaluate", "bias", "map", "open", "save", "page", "senses", "bank senses", "king ›", "cat", "分")
_NUMBERS = ("0", "1", "2", "3", "7", "40", "600", "")
_KEYS = (
    "Ctrl+Z", "Ctrl+Z", "Ctrl+Shift+Z", "Alt+Left", "Alt+Right", "Esc", "Tab", "Shift+Tab", "Down", "Up", "Left",
    "Right", "Return", "Space", "+", "-", "0", "F2", "F7", "F8", "Ctrl+PgDown", "Ctrl+D", "Ctrl+W", "Ctrl+S",
    "F8", "F8", "F5",
)  # fmt: skip
_SHUNNED = ("Quit", "退出", "Download", "下载")
_WEIGHTS = {
    PlotView: 5, QComboBox: 2, QAbstractSpinBox: 1, QLineEdit: 2, QPlainTextEdit: 2, QSlider: 1, QAbstractItemView: 2,
    QAbstractButton: 1.5,
}  # fmt: skip


@contextmanager
def faults_noted():
    """A list that gains every unexpected error, from any thread or worker, even if the window survives it."""
    faults, made = [], Fault.__init__

    def note(fault, *arguments):
        made(fault, *arguments)
        faults.append(fault)

    with (
        patch.object(Fault, "__init__", note),
        patch("socket.getaddrinfo", side_effect=AssertionError("The network was used, though nobody asked.")),
        patch.object(sys, "excepthook", lambda kind, error, trace: faults.append(error)),
        patch.object(threading, "excepthook", lambda caught: faults.append(caught.exc_value)),
    ):
        yield faults


class Walker:
    def __init__(self, user, seed, folder):
        self.user, self.window, self.random, self.folder = user, user.window, random.Random(seed), folder
        self.deeds, self.visited, self.beside_jobs = [], Counter(), 0
        (texts := folder / "文本 texts").mkdir()
        for year, lines in ((1800, 300), (1801, 310), (1950, 320), (1951, 330)):
            (texts / f"{year}.txt").write_text(topic_text(lines))
        names = "01_word2vec.txt", "04_glove.txt", "41_projector_columns", "58_ragged_row.txt", "62_vectors.bin"
        questions = written(folder, "man king woman queen\ncat dog kitten puppy\n", "questions.txt")
        rows = [f"The {word} is here {at} times.,{word}" for at in range(12) for word in ("cat", "bank")]
        labelled = written(folder, "\n".join(["text,label", *rows]), "labelled.csv")
        own = texts / "1800.txt", questions, labelled, SAMPLES / "model-v3.lexi"  # the last is a space of texts
        self._texts, self._files = texts, [*(CASES / name for name in names), *own]
        user.train.settings.use_text([texts])

    def step(self):
        self.visited[self.window.workspace.key] += 1
        self.beside_jobs += bool(self.window.session.jobs.running)
        popup, dialog, chance = QApplication.activePopupWidget(), QApplication.activeModalWidget(), self.random.random()
        if popup:
            self._answer_popup(popup)
        elif isinstance(dialog, QFileDialog):
            self._answer_file_dialog(dialog)
        elif isinstance(dialog, Palette) and chance > 0.1:
            self._answer_palette(dialog)
        elif dialog and (chance < 0.2 or isinstance(dialog, DownloadsDialog | PretrainedDialog)):
            self._note("close", dialog)
            dialog.reject()
        elif dialog:
            self._use_something_in(dialog)
        elif chance < 0.03:
            self._note("open", "the palette")
            QTest.keySequence(self.window.focusWidget() or self.window, QKeySequence("Ctrl+K"))
        elif chance < 0.07 and self.window.sidebar.isVisible():
            QTest.mouseClick(self._note("go", self.random.choice(list(self.window.tabs.values()))), LEFT)
        elif chance < 0.09:
            bar = self.window.menuBar()
            QTest.mouseClick(bar, LEFT, pos=bar.actionGeometry(self.random.choice(bar.actions())).center())
        elif chance < 0.1:
            self.user.drop(self._note("drop", self.random.choice([*self._files, self._texts])), wait=False)
        elif chance < 0.22:
            key = self._note("key", self.random.choice(_KEYS))
            QTest.keySequence(self.window.focusWidget() or self.window, QKeySequence(key))
        else:
            self._use_something_in(self.window if chance < 0.34 else self.window.workspace)
        self.user.qtbot.wait(self.random.choice((0, 0, 0, 1, 5, 30)))

    def rest(self):
        """Close what is open, cancel what is slow, let the rest end, and return whatever is then out of date."""
        while open_one := QApplication.activePopupWidget() or QApplication.activeModalWidget():
            open_one.close()
        jobs = self.window.session.jobs

        def is_idle():
            self.user.explore.maker.mapping.cancel()
            for job in jobs.training():
                job.query.cancel()
            for page in self.window.findChildren(ScoresPage):
                page.query.cancel()
            return not jobs.running

        for pause in (1, 500):  # the second lets the timers that wait for a pause in typing run out
            self.user.qtbot.wait(pause)
            try:
                self.user.until(is_idle)
            except Exception as error:
                faulthandler.dump_traceback(sys.__stderr__)
                waiting = [job.progress and job.progress[:2] for job in jobs.running.values()]
                raise AssertionError(f"Still running: {waiting}, after {self.deeds[-50:]}") from error
        return stale_parts(self.window)

    def _note(self, deed, thing):
        name = thing.accessibleName() or thing.property("text") or thing if isinstance(thing, QWidget) else thing
        self.deeds.append(f"{self.window.workspace.key}: {deed} {name}")
        return thing

    def _answer_popup(self, popup):
        if isinstance(popup, QMenu):
            actions = [one for one in popup.actions() if one.text() and not _is_shunned(one)]
            if actions and self.random.random() < 0.9:
                action = self.random.choice(actions)
                self._note("pick", action.text())
                QTest.mouseClick(popup, LEFT, pos=popup.actionGeometry(action).center())
                return
        elif view := popup if isinstance(popup, QAbstractItemView) else popup.findChild(QAbstractItemView):
            QTest.keyClick(view, Qt.Key.Key_Home)
            for _ in range(self._note("choose row", self.random.randrange(view.model().rowCount() or 1))):
                QTest.keyClick(view, Qt.Key.Key_Down)
            QTest.keyClick(view, Qt.Key.Key_Return)
        if popup.isVisible():
            popup.close()

    def _answer_palette(self, palette):
        """Half of the time it asks for a page by its name, since clicks alone seldom reach the deeper ones."""
        pages = [f"{listed.title} {page.title}" for listed in WORKSPACES for page in listed.pages]
        text = self.random.choice(self.random.choice((pages, pages, _COMMANDS, _TEXTS)))
        if not palette.box.text().endswith("› "):  # otherwise a word's uses are listed
            self.user.type(palette.box, self._note("command", text), enter=False, wait=False)
        rows = [row for row, one in enumerate(palette.table.items) if not any(word in one.title for word in _SHUNNED)]
        if not rows:
            palette.reject()
            return
        index = palette.table.model().index(rows[0] if text in pages else self.random.choice(rows), 0)
        self._note("run", index.data())
        palette.table.scrollTo(index)
        QTest.mouseClick(palette.table.viewport(), LEFT, pos=palette.table.visualRect(index).center())

    def _answer_file_dialog(self, dialog):
        if dialog.acceptMode() == QFileDialog.AcceptMode.AcceptSave:
            path = self.folder / f"saved {len(self.deeds)}"
        elif dialog.fileMode() == QFileDialog.FileMode.Directory:
            path = self._texts
        else:
            path = self.random.choice([one for one in (*self._files, *self.folder.iterdir()) if one.is_file()])
        if self.random.random() < 0.2:
            self._note("close", dialog).reject()
        else:
            self.user.name_file(self._note("name", path), wait=False)

    def _use_something_in(self, within):
        usable = [
            (widget, weight)
            for kind, weight in _WEIGHTS.items()
            for widget in within.findChildren(kind)
            if widget.isVisible() and widget.isEnabled() and widget.window() is within.window()
            and not _is_shunned(widget) and not isinstance(widget.parent(), QAbstractSpinBox)
        ]  # fmt: skip
        if not usable:  # as on a page of plain text in presentation mode
            return
        (widget,) = self.random.choices(*zip(*usable, strict=True))
        self._note("use", widget)
        if isinstance(widget, PlotView | QAbstractItemView):
            self._point_in(widget.viewport())
        elif isinstance(widget, QAbstractSpinBox | QLineEdit | QPlainTextEdit):
            text = self._note("type", self.random.choice(_NUMBERS if isinstance(widget, QAbstractSpinBox) else _TEXTS))
            self.user.type(widget, text, enter=self.random.random() < 0.8, wait=False)
        elif isinstance(widget, QSlider):
            QTest.keyClick(widget, self.random.choice((Qt.Key.Key_Home, Qt.Key.Key_End, Qt.Key.Key_PageDown)))
        else:
            self.user.press(widget, wait=False)

    def _point_in(self, viewport):
        def somewhere():
            return QPoint(*(round(side * self.random.triangular()) for side in viewport.size().toTuple()))

        at, gesture = (
            somewhere(),
            self._note("gesture", self.random.choice(("click", "click", "menu", "drag", "wheel"))),
        )
        QTest.mouseMove(viewport, at)
        if gesture == "click":
            QTest.mouseClick(viewport, LEFT, pos=at)
        elif gesture == "menu":
            event = QContextMenuEvent(QContextMenuEvent.Reason.Mouse, at, viewport.mapToGlobal(at))
            QApplication.sendEvent(viewport, event)
        elif gesture == "wheel":
            self.user.scroll(at, self.random.choice((-3, 1, 4)), viewport)
        else:
            keys = self.random.choice((PLAIN, Qt.KeyboardModifier.ShiftModifier))
            corners = [somewhere().toTuple() for _ in range(4)]
            self.user.drag(*corners, keys=keys, viewport=viewport, wait=False)


def _is_shunned(control):
    return any(word in str(control.property("text") or "") for word in _SHUNNED)
