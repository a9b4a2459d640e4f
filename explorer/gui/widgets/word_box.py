"""A text box that completes the word being typed, even inside a sum. It waits while an input method composes."""

import itertools
import re

from PySide6.QtCore import QModelIndex, QStringListModel, Qt, Signal
from PySide6.QtGui import QFocusEvent, QInputMethodEvent, QKeyEvent
from PySide6.QtWidgets import QAbstractItemView, QCompleter, QLineEdit

from explorer.gui.widgets.basics import named
from explorer.space.expression import SIGNS, spell

_OFFERED = 10
# "e-m" may begin e-mail, or end in the start of "man": try the longer reading first.
_ENDS_OF_A_SUM = (r"[^\s(（]*$", rf"[^\s{re.escape(SIGNS)},;:，、；：]*$")


class WordBox(QLineEdit):
    submitted = Signal(str)
    stepped_down = Signal()  # the Down key, with no offers showing

    def __init__(self, placeholder: str, *, sums: bool = False) -> None:
        super().__init__()
        named(self, placeholder, placeholder=placeholder)
        self.words: list[str] = []
        self._sums = sums
        self._composing = False
        self._before = self._after = ""
        self._offers = QStringListModel(self)
        self._completer = QCompleter(self._offers, self)
        self._completer.setWidget(self)
        self._completer.setCompletionMode(QCompleter.CompletionMode.UnfilteredPopupCompletion)
        self._completer.setMaxVisibleItems(_OFFERED)
        self._completer.activated[QModelIndex].connect(self._complete)  # type: ignore[index]
        self.textEdited.connect(self._offer)

    @property
    def popup(self) -> QAbstractItemView:
        popup = self._completer.popup()
        assert popup is not None
        return popup

    def setText(self, text: str | None) -> None:
        was_composing = self._composing
        super().setText(text)
        if was_composing:  # Qt has told the input method to give up, but not every one then takes its letters back
            self.inputMethodEvent(QInputMethodEvent())

    def inputMethodEvent(self, event: QInputMethodEvent) -> None:
        # Any offers stay up meanwhile: closing them resets the input method, which would lose the first letter.
        self._composing = bool(event.preeditString())
        super().inputMethodEvent(event)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self._composing = False
        super().focusOutEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self._composing and event.key() in (Qt.Key.Key_Down, Qt.Key.Key_Return, Qt.Key.Key_Enter):
            event.accept()  # these choose among its candidates, and some input methods pass them on too
        elif event.key() == Qt.Key.Key_Down and not self.popup.isVisible():
            self.stepped_down.emit()
        elif event.key() not in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            super().keyPressEvent(event)
        elif self.popup.isVisible() and self.popup.selectedIndexes():
            self._complete(self.popup.currentIndex())
        else:
            self.popup.hide()
            self.submitted.emit(self.text())

    def _offer(self, text: str) -> None:
        if self._composing:
            return
        if "\n" in text:  # pasted lines are complete
            self.popup.hide()
            return
        units = text.encode("utf-16-le", "surrogatepass")  # in which Qt counts the cursor's place
        cursor = len(units[: 2 * self.cursorPosition()].decode("utf-16-le", "ignore"))
        typed = text[:cursor]
        self._after = text[cursor:]
        offers: list[str] = []
        for pattern in _ENDS_OF_A_SUM if self._sums else (r"(?s).*",):
            match = re.search(pattern, typed)
            if match and match[0] and match[0] not in SIGNS and not self._after[:1].isalnum():
                self._before = typed[: match.start()]
                offers = self._starting_with(match[0])
            if offers:
                break
        self._offers.setStringList(offers)
        if offers:
            self._completer.complete()
            self.popup.clearSelection()  # Enter takes what was typed, unless an offer is picked
            self.popup.setCurrentIndex(QModelIndex())
        else:
            self.popup.hide()

    def _starting_with(self, start: str) -> list[str]:
        starts = (start, start.lower())
        found = (word for word in self.words if word.startswith(starts))
        return list(itertools.islice(found, _OFFERED))

    def _complete(self, index: QModelIndex) -> None:
        word = str(index.data())
        self.popup.hide()
        self.setText(self._before + spell(word) + self._after if self._before or self._after else word)
        self.submitted.emit(self.text())
