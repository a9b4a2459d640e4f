"""Chooses what turns texts into vectors, and tells the size of any download before it is agreed to."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLineEdit, QPushButton, QWidget

from explorer.downloads import hub
from explorer.drawing.text import visible
from explorer.features.models.encoder_offers import Offer, offered_encoders
from explorer.features.texts.encoders import encoder_origin, lacking_model
from explorer.gui.dialogs.files import ask_for_folder
from explorer.gui.jobs.processes import run_in_process
from explorer.gui.jobs.runner import Query
from explorer.gui.session.session import Session
from explorer.gui.widgets.basics import Segments, button, column, framed, label, named, row, set_tip
from explorer.gui.widgets.translated import ComboBox
from explorer.space.text_space import Embedding, TextSpace
from trainers.base.errors import UserError, in_bytes
from trainers.base.progress import Report
from trainers.base.wording import _, joined

_POOLING = Embedding.specs()["pooling"]
_OTHER = _("A sentence model or a BERT. You will see its size before it is downloaded.")


def fetch_encoder(origin: str, report: Report) -> None:
    """Download a model if need be. Call this from a job, once the user has seen the size."""
    if name := lacking_model(origin):
        run_in_process(hub.fetch, hub.plan(name, report), report=report)


class EncoderBox(QWidget):
    """It works the dialog's main button, whose title says what pressing it will download."""

    agreed = Signal(object)  # an Embedding
    refused = Signal(object)

    def __init__(self, session: Session, title: str, *, with_words: bool) -> None:
        """`title` is that of the button, when nothing has to be downloaded."""
        super().__init__()
        self._title = title
        self._offers: Sequence[Offer] = ()
        self._sizes: dict[str, int] = {}  # of what has been looked up, by origin
        self._suggested = ""
        self._is_chosen = False  # by the user, so that no suggestion replaces it
        self._is_ready = False
        self._listing = Query(session.jobs)
        self._looking = Query(session.jobs)
        self.model = named(ComboBox(), _("Model"))
        self.model.setMaxVisibleItems(16)
        self.name = named(QLineEdit(), _("Model"), placeholder=_("Its name on Hugging Face, or its folder"))
        self.folder_button = button(_("Folder…"), lambda: ask_for_folder(self, _("A model's folder"), self._take))
        self.about = label(role="muted", wrap=True)
        self.pooling = Segments(_POOLING.choices, snug=True)
        self.pooling.show_choice(Embedding.pooling)
        set_tip(self.pooling, _POOLING.detail)
        self.go_button: QPushButton = button(title, self._agree, role="primary")
        self.go_button.setDefault(True)
        self._other = framed(row(self.name, self.folder_button))
        self._pooling_row = framed(row(label(_POOLING.label, role="muted"), self.pooling, None))
        self.setLayout(column(self.model, self._other, self.about, self._pooling_row, spacing=6))
        self.model.activated.connect(self._choose)
        self.name.textChanged.connect(self._refresh)
        self._refresh()

        spaces = session.spaces
        texts = [origin for origin, opened in spaces.in_use.items() if isinstance(opened.space, TextSpace)]
        words: Mapping[str, str] = {
            origin: name for origin, name in spaces.on_offer().items() if with_words and origin not in texts
        }
        known = session.settings.pretrained
        self._listing.start(lambda _report: offered_encoders(words, known), self._show_offers, self.refused.emit)

    def set_ready(self, is_ready: bool) -> None:
        """Say whether the rest of the dialog has what it needs."""
        self._is_ready = is_ready
        self._refresh()

    def suggest(self, origin: str) -> None:
        if not self._is_chosen:
            self._suggested = origin
            self._show_suggestion()

    def insist(self, embedding: Embedding) -> None:
        """Show an earlier choice again."""
        self.pooling.show_choice(embedding.pooling)
        self.suggest(embedding.encoder)
        self._is_chosen = True

    def stop(self) -> None:
        self._listing.drop()
        self._looking.drop()

    @property
    def _offer(self) -> Offer | None:
        at = self.model.currentIndex()
        return self._offers[at] if 0 <= at < len(self._offers) else None

    @property
    def _origin(self) -> str:
        typed = self.name.text().strip().removeprefix("https://huggingface.co/").rstrip("/")
        return self._offer.origin if self._offer else typed and encoder_origin(typed)

    def _show_offers(self, offers: Sequence[Offer]) -> None:
        self._offers = offers
        self._sizes |= {one.origin: one.download for one in offers if one.download is not None}
        for one in offers:
            cost = [_("{size} to download", size=in_bytes(one.download))] if one.download else []
            self.model.addItem(joined(" · ", [visible(one.title, 70), *cost]), one.origin)
        self.model.addItem(_("Another model…"), "")
        self._show_suggestion()

    def _show_suggestion(self) -> None:
        if self._offers and self._suggested:
            at = self.model.findData(self._suggested)
            self.model.setCurrentIndex(at if at >= 0 else len(self._offers))
            self.name.setText("" if at >= 0 else self._suggested.removeprefix(hub.PREFIX))
        self._refresh()

    def _choose(self) -> None:
        self._is_chosen = True
        self._refresh()

    def _take(self, paths: list[Path]) -> None:
        self.name.setText(str(paths[0].absolute()))

    def _refresh(self) -> None:
        offer = self._offer
        size = self._sizes.get(self._origin)
        self._looking.drop()
        self._other.setVisible(offer is None and bool(self._offers))
        self._pooling_row.setVisible(offer is None or offer.is_transformer)
        self.about.say(offer.about if offer else _OTHER)
        self.go_button.setEnabled(self._is_ready and bool(self._origin))
        self.go_button.setText(_("Download {size} and go on", size=in_bytes(size)) if size else self._title)

    def _agree(self) -> None:
        origin = self._origin

        def measure(report: Report) -> int:
            name = lacking_model(origin)
            return max(1, hub.plan(name, report).size) if name else 0

        def measured(size: int) -> None:
            self._sizes[origin] = size
            self._refresh()
            if not size:
                self._agree()

        def failed(error: UserError) -> None:
            self._refresh()
            self.refused.emit(error)

        if origin in self._sizes:
            pooling = next(key for key, one in self.pooling.buttons.items() if one.isChecked())
            self.agreed.emit(Embedding(encoder=origin, pooling=pooling if self._pooling_row.isVisible() else "own"))
        else:
            self.go_button.setEnabled(False)
            self.about.say(_("Looking for {name}…", name=self.name.text().strip() or self.model.currentText()))
            self._looking.start(measure, measured, failed, cancelled=self._refresh)
