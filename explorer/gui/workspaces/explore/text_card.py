"""The side panel's account of a chosen text: all of it, with its metadata. For a phrase, the texts that contain it."""

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QPlainTextEdit, QWidget

from explorer.drawing.text import visible, without_controls
from explorer.features.explore.open_space import Answer
from explorer.gui.jobs.runner import Query
from explorer.gui.session.session import Session
from explorer.gui.widgets.basics import button, column, label, named, set_tip
from explorer.gui.widgets.wrapping import wrapped
from explorer.gui.workspaces.explore.views import list_containing
from explorer.space.reading import Phrase
from explorer.space.space import Rows
from explorer.space.text_space import TextSpace
from trainers.base.wording import _, ngettext

_MOST_LINES = 9
_MOST_FACTS = 6
_HINT = _(
    "Type any phrase in the box at the top, to find the texts that mean the same.\n\n"
    "Click a dot or a row to read that text, and a region's name to list its texts. Shift-drag to select some."
)


class TextCard(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._phrase = ""
        self._counting = Query(session.jobs)
        self.hint = label(_HINT, role="muted", wrap=True)
        self.text = named(QPlainTextEdit(readOnly=True), _("The whole text"))
        self.facts = label(role="muted", wrap=True)
        self.containing_button = button("", lambda: list_containing(session, self._phrase), role="link")
        self.setLayout(column(self.hint, self.text, self.facts, self.containing_button, spacing=4))

    def show_answer(self, space: TextSpace, answer: Answer | None) -> None:
        is_text = answer is not None and answer.is_word
        self._counting.drop()
        self.containing_button.hide()
        self.hint.setVisible(answer is None)
        self.text.setVisible(is_text)
        self.facts.setVisible(is_text)
        if answer and is_text:
            self._show_text(space, space.row(answer.name))
        elif answer and isinstance(answer.reading, Phrase):
            self._count(space, answer.reading.text)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def _show_text(self, space: TextSpace, row: int) -> None:
        self.text.setPlainText(without_controls(space.texts[row].replace("\r\n", "\n")))
        facts = [visible(f"{name}: {values[row]}", 60) for name, values in space.facts.items()]
        self.facts.setText(" · ".join(facts if len(facts) <= _MOST_FACTS else [*facts[:_MOST_FACTS], "…"]))
        set_tip(self.facts, " · ".join(facts))
        self._fit()

    def _fit(self) -> None:
        """A short text takes only the room that it needs, and a long one scrolls."""
        paragraphs = self.text.toPlainText()[:2000].split("\n")
        lines = sum(len(wrapped(one, self.text.font(), self.width() - 30, _MOST_LINES)) for one in paragraphs)
        self.text.setFixedHeight(min(lines, _MOST_LINES) * self.text.fontMetrics().lineSpacing() + 24)

    def _count(self, space: TextSpace, phrase: str) -> None:
        def show(rows: Rows) -> None:
            self._phrase = phrase
            self.containing_button.setText(
                ngettext("List the text that contains it", "List the {count:,} texts that contain it", len(rows))
            )
            self.containing_button.setVisible(bool(len(rows)))

        self._counting.start(lambda _report: space.containing(phrase), show, lambda _error: None)
