"""Qt's plain controls, which show a marked text in the window's language, and follow a change of language."""

from collections.abc import Iterable
from typing import Any

from PySide6.QtCore import QCoreApplication, QEvent, Qt
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QCheckBox, QComboBox, QLabel, QPushButton, QStyle, QStyleOptionComboBox, QStylePainter

from explorer.drawing.text import visible
from explorer.gui.language import keep_translated, set_text, tr


class Label(QLabel):
    def setText(self, text: str) -> None:
        set_text(self, "text", text)

    def clear(self) -> None:
        self.setText("")

    def say(self, message: str, longest: int = 600) -> None:
        """Show a message that may quote the user, with each line made safe and short once it is translated."""

        def show(one: QLabel) -> None:
            QLabel.setText(one, "\n".join(visible(line, longest) for line in tr(message).split("\n")))

        keep_translated(self, "text", show)


class Button(QPushButton):
    def __init__(self, text: str) -> None:
        super().__init__()
        self.setText(text)

    def setText(self, text: str) -> None:
        set_text(self, "text", text)


class CheckBox(QCheckBox):
    def __init__(self, text: str) -> None:
        super().__init__()
        self.setText(text)

    def setText(self, text: str) -> None:
        set_text(self, "text", text)


class ComboBox(QComboBox):
    """Tell its entries apart by their data or their index, since their titles change with the language."""

    def __init__(self, **properties: Any) -> None:
        super().__init__(**properties)
        self._titles: list[str] = []
        keep_translated(self, "entries", ComboBox._retitle)

    def addItem(self, title: str, data: object = None) -> None:  # type: ignore[override]
        self._titles.append(title)
        super().addItem(tr(title), data)

    def addItems(self, titles: Iterable[str]) -> None:
        for title in titles:
            self.addItem(title)

    def clear(self) -> None:
        self._titles = []
        super().clear()

    def current_title(self) -> str:
        """Return the title as it was given, with any mark."""
        return self._titles[self.currentIndex()] if self.currentIndex() >= 0 else ""

    def set_title(self, index: int, title: str) -> None:
        self._titles[index] = title
        self.setItemText(index, tr(title))

    def keep_first(self, count: int) -> None:
        while len(self._titles) > count:
            self._titles.pop()
            self.removeItem(len(self._titles))

    def setPlaceholderText(self, text: str) -> None:
        set_text(self, "placeholderText", text)

    def paintEvent(self, event: QPaintEvent) -> None:
        """Qt would cut a long title off with no sign of it."""
        look = QStyleOptionComboBox()
        self.initStyleOption(look)
        frame = QStyle.ComplexControl.CC_ComboBox
        field = QStyle.SubControl.SC_ComboBoxEditField
        room = self.style().subControlRect(frame, look, field, self).width()
        fitted = self.fontMetrics().elidedText(look.currentText, Qt.TextElideMode.ElideRight, room)
        if fitted == look.currentText or self.isEditable():
            super().paintEvent(event)
            return
        look.currentText = fitted
        painter = QStylePainter(self)
        painter.drawComplexControl(frame, look)
        painter.drawControl(QStyle.ControlElement.CE_ComboBoxLabel, look)
        painter.end()

    def _retitle(self) -> None:
        for at, title in enumerate(self._titles):
            self.setItemText(at, tr(title))
        if self._titles:  # Qt keeps the width that the first titles needed, until the style changes
            QCoreApplication.sendEvent(self, QEvent(QEvent.Type.StyleChange))
