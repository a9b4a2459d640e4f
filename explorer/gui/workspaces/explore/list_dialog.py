"""Asks for a list of words to map."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QDialog, QPlainTextEdit, QWidget

from explorer.gui.widgets.basics import MARGIN, button, column, label, named, row


class ListDialog(QDialog):
    entered = Signal(str)

    def __init__(self, text: str, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle("Map a list of words")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.words = named(QPlainTextEdit(text, placeholderText="cat, dog, horse, apple, pear, plum"), "Words")
        self.words.setTabChangesFocus(True)
        self.words.selectAll()
        self.map_button = button("Map these", self._enter, role="primary")
        hint = label("Type or paste words, with commas, spaces or new lines between them.", wrap=True)
        self.setLayout(
            column(hint, self.words, row(None, button("Cancel", self.reject), self.map_button), margin=MARGIN)
        )
        self.resize(440, 320)

    def _enter(self) -> None:
        self.entered.emit(self.words.toPlainText())
        self.accept()
