"""The dialog that places a word which the space lacks, from sentences that use it."""

from dataclasses import replace

from PySide6.QtWidgets import QPlainTextEdit, QWidget

from explorer.features.explore.state import FIRST_NEIGHBOURHOOD, MapState, Scope
from explorer.gui.dialogs.base import Dialog
from explorer.gui.session.session import Session
from explorer.gui.widgets.basics import button, label, named, row
from explorer.gui.widgets.notice import Notice
from explorer.space.estimates import Placed
from trainers.base.errors import UserError, quoted
from trainers.base.wording import _


class PlaceDialog(Dialog):
    """`query` is what to ask for afterwards. A word that was placed earlier can be edited or removed."""

    def __init__(self, session: Session, word: str, query: str, parent: QWidget) -> None:
        super().__init__(_("Place a new word"), parent)
        self._session = session
        self._query = query
        earlier = session.store.bench.marks.placing_of(word)
        self._word = earlier.word if earlier else word.strip()
        hint = _(
            "Write or paste sentences that use {word}, one on each line. A definition works best, and more sentences "
            "give a better estimate.",
            word=quoted(self._word),
        )
        self.sentences = named(QPlainTextEdit("\n".join(earlier.sentences) if earlier else ""), _("Sentences"))
        self.sentences.setTabChangesFocus(True)
        note = _("Its vector is estimated from the words around it, so it is shown everywhere with ≈ before it.")
        self.notice = Notice()
        self.place_button = button(_("Place it"), self._place, role="primary")
        self.place_button.setShortcut("Ctrl+Return")
        self.remove_button = button(_("Delete"), self._remove)
        self.fill(
            label(hint, wrap=True),
            self.sentences,
            label(note, role="muted", wrap=True),
            self.notice,
            row(self.remove_button, None, button(_("Cancel"), self.reject), self.place_button),
            width=480,
        )
        self.remove_button.setVisible(earlier is not None)

    def _place(self) -> None:
        session = self._session
        store = session.store
        lines = tuple(line.strip() for line in self.sentences.toPlainText().splitlines() if line.strip())
        try:
            placed = Placed(word=self._word, sentences=lines)
            if opened := session.spaces.current:
                placed.mean_in(opened.space)
        except UserError as error:
            self.notice.refuse(error)
            return
        store.edit_bench(marks=store.bench.marks.placing(self._word, placed))
        if placed.is_called(self._query) and store.state.map.scope.kind == "top":  # where it has no point
            around = MapState(scope=Scope(kind="around", count=FIRST_NEIGHBOURHOOD), options=store.state.map.options)
            store.become(replace(store.state, query=self._query, map=around, view=None), is_edit=True)
        session.navigation.visit(self._query)
        self.accept()

    def _remove(self) -> None:
        store = self._session.store
        store.edit_bench(marks=store.bench.marks.placing(self._word, None))
        self.accept()
