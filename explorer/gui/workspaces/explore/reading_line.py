"""The line that says how the query was read, with a link to each other reading."""

from functools import partial

from PySide6.QtWidgets import QPushButton, QWidget

from explorer.gui.session.session import Session
from explorer.gui.widgets.basics import button, column, label, row
from explorer.space.reading import Reading

_LONGEST = 600


class ReadingLine(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self.note = label(role="muted", wrap=True)
        self.buttons: list[QPushButton] = []
        self._links = row()
        self.setLayout(column(self.note, row(self._links, None), spacing=2))
        self.hide()

    def show_reading(self, reading: Reading | None) -> None:
        for old in self.buttons:
            self._links.removeWidget(old)
            old.hide()
            old.deleteLater()
        visit = self._session.navigation.visit
        others = reading.others if reading else ()
        self.buttons = [button(title, partial(visit, text), role="link") for title, text in others]
        for new in self.buttons:
            self._links.addWidget(new)
        self.note.say(reading.note if reading else "", _LONGEST)
        self.setVisible(bool(reading and reading.note))
