"""Words as small clickable pills."""

from collections.abc import Sequence

from PySide6.QtCore import QStringListModel, Qt
from PySide6.QtWidgets import QListView

from explorer.gui.widgets.word_list import WordList
from explorer.view.text import visible

_ROW = 30


class WordChips(WordList):
    def __init__(self, name: str, rows: int) -> None:
        super().__init__(name)
        self._model = QStringListModel(self)
        self.setModel(self._model)
        self.setProperty("role", "chips")
        self.setFlow(QListView.Flow.LeftToRight)
        self.setWrapping(True)
        self.setResizeMode(QListView.ResizeMode.Adjust)
        self.setSpacing(3)
        self.setFixedHeight(rows * _ROW - 2)
        if rows == 1:
            self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)

    def show_words(self, words: Sequence[str]) -> None:
        if words != self.words:
            self.words = words
            self._model.setStringList([visible(word, 24) for word in words])
