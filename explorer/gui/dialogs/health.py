"""The health report of a space. Clicking a word explores it."""

from PySide6.QtWidgets import QFrame, QLabel, QScrollArea, QWidget

from explorer.drawing.text import visible
from explorer.gui.dialogs.base import Dialog
from explorer.gui.jobs.runner import Query
from explorer.gui.session.session import Session
from explorer.gui.widgets.basics import button, column, framed, label, row
from explorer.gui.widgets.notice import Notice
from explorer.gui.widgets.word_lists import WordChips
from explorer.space.health import Health, examine
from explorer.space.space import Space
from explorer.space.text_space import counted_items
from trainers.base.errors import counted
from trainers.base.wording import _, joined

_LISTED = 200


class HealthDialog(Dialog):
    def __init__(self, session: Session, space: Space, parent: QWidget) -> None:
        super().__init__(_("Health report"), parent)
        self._session = session
        self._examining = Query(session.jobs)
        self.verdicts: dict[str, QLabel] = {}
        self.chips: dict[str, WordChips] = {}
        self.notice = Notice()
        self._body = QScrollArea(widgetResizable=True)
        self._body.setFrameShape(QFrame.Shape.NoFrame)
        self._body.setMinimumHeight(430)
        items = counted_items(space, len(space))
        size = label(joined(" · ", [items, counted(space.dimensions, "dimension")]), role="muted")
        title = column(label(visible(space.name, 80), role="heading", wrap=True), size, spacing=2)
        self.fill(title, self.notice, self._body, row(None, button(_("Close"), self.reject)), width=640)
        self.notice.say(_("Examining the vectors…"))
        self._examining.start(lambda report: examine(space, report), self._show, self.notice.refuse)

    def done(self, result: int) -> None:
        self._examining.drop()
        super().done(result)

    def _show(self, health: Health) -> None:
        self.notice.hide()
        cards = column()
        for heading, verdict, words in health.findings():
            text = self.verdicts[heading] = label(wrap=True)
            text.say(verdict)
            card = column(label(heading, role="section"), text, spacing=3, margin=8)
            if words:
                chips = self.chips[heading] = WordChips(
                    heading, rows=1 if len("".join(words)) + 4 * len(words) < 75 else 2
                )
                chips.show_words(words[:_LISTED])
                chips.word_clicked.connect(self._explore)
                card.addWidget(chips)
            cards.addWidget(framed(card, "card"))
        cards.addStretch()
        self._body.setWidget(framed(cards))

    def _explore(self, word: str) -> None:
        self.accept()
        self._session.navigation.visit(word)
        self._session.navigation.workspace_wanted.emit("explore")
