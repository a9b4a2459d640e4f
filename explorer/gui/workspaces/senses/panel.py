"""Beside the maps: another model, the chosen sentences, the layers, and the word's static vector."""

from collections.abc import Sequence

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLineEdit, QWidget

from explorer.drawing.text import visible
from explorer.features.models.opening import DISTILBERT, ELMO, Recommended
from explorer.features.senses.induction import MOST_SENSES
from explorer.features.senses.senses import Landing
from explorer.features.senses.state import UNLABELLED, SenseOptions, Uses
from explorer.gui.widgets.basics import button, column, framed, label, marked_label, named, row, set_tip, show_marked
from explorer.gui.widgets.heat_strip import HeatStrip
from explorer.gui.widgets.model_box import offer_text
from explorer.gui.widgets.plot_view import PlotView
from explorer.gui.widgets.translated import ComboBox
from explorer.gui.widgets.word_lists import WordChips
from trainers.base.wording import _, joined
from trainers.text_model import Occurrence


class SensePanel(QWidget):
    reassigned = Signal(int)  # the chosen sentences now belong to this sense, which may be a new one
    clustering_wanted = Signal()
    labels_wanted = Signal()
    elmo_wanted = Signal()
    recommended_wanted = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._offered: tuple[str, Recommended] | None = None
        self.offer_button = button("", self.recommended_wanted.emit, role="primary")
        weakness = _("This small ELMo often groups by grammar. DistilBERT finds senses, and names them.")
        self.offer = framed(column(label(weakness, wrap=True), self.offer_button, spacing=6, margin=9), "notice")
        self.elmo_button = button(_("Read the same sentences with ELMo"), self.elmo_wanted.emit, role="link")
        self.labels_button = button(_("Group them by their labels"), self.labels_wanted.emit, role="link")
        self.count = named(ComboBox(), SenseOptions.specs()["count"].label)
        self.count.addItems([_("automatic"), *map(str, range(1, MOST_SENSES + 1))])
        self.find_button = button(_("Find senses"), self.clustering_wanted.emit)
        set_tip(self.find_button, _("Cluster the occurrences afresh, at the first model's present layer."))
        self.new = named(QLineEdit(maxLength=1000), _("A new sentence"), placeholder=_("A new sentence with the word"))
        self.hint = label(_("Click a sentence, and then another for their cosine at every layer."), wrap=True)
        self.hint.setProperty("role", "muted")
        self.sentence = marked_label()
        self.place = label(role="muted", wrap=True)
        self.sense = named(ComboBox(), _("Its sense"))
        self.verdict = label(role="section", wrap=True)
        self.others_title = label(role="section", wrap=True)
        self.others = [marked_label(role="muted") for _line in range(3)]
        parts = self.sentence, self.place, self.sense, self.verdict, self.others_title, *self.others
        self.card = framed(column(*parts, spacing=5, margin=9), "card")
        self.pairs = [PlotView(_("The pair's cosines")), PlotView(_("The pair's cosines, second model"))]
        self.curve = PlotView(_("How well the senses separate at each layer"))
        for plot in (*self.pairs, self.curve):
            plot.setMinimumWidth(200)
            plot.setFixedHeight(200)
        self.shelf = column()  # for the list of sentences, when a second pane takes its room
        self.static_title = label(role="muted", wrap=True)
        self.strip = HeatStrip()
        self.static = WordChips(_("Neighbours"), 2)
        self.setLayout(
            column(
                self.offer,
                row(self.find_button, self.count),
                column(self.elmo_button, self.labels_button, spacing=0),
                self.new,
                self.hint,
                self.card,
                *self.pairs,
                self.curve,
                self.shelf,
                self.static_title,
                self.strip,
                self.static,
                None,
            )
        )
        self.sense.activated.connect(self.reassigned)
        self.card.hide()
        self.offer.hide()
        for plot in self.pairs:
            plot.hide()

    def show_choices(self, uses: Uses, origin: str, recommended: Recommended) -> None:
        """Offer the other ways to group the sentences. Chinese is offered its model in the pane."""
        is_english = recommended is DISTILBERT
        self.offer.setVisible(is_english and origin == ELMO)
        self.elmo_button.setVisible(is_english and origin != ELMO)
        if (origin, recommended) != self._offered:
            self._offered = origin, recommended
            self.offer_button.setText(offer_text(recommended))
        are_whole = UNLABELLED not in uses.given and 1 < len(uses.given_names) <= MOST_SENSES
        self.labels_button.setVisible(are_whole and (uses.labels, uses.names) != (uses.given, uses.given_names))

    def show_chosen(
        self,
        uses: Uses,
        rows: Sequence[Occurrence],
        chosen: Sequence[int],
        pair: tuple[int, int] | None,
        landing: Landing | None,
    ) -> None:
        """Show the chosen rows, with the other of a pair or else the nearest. Newcomers lie past the labelled rows."""
        self.card.setVisible(bool(chosen))
        self.hint.setVisible(not pair)
        if not chosen:
            return
        first = chosen[0]
        is_new = first >= len(uses.labels)
        if len(chosen) > 2:
            self.sentence.setText(_("{count} sentences", count=len(chosen)))
        else:
            show_marked(self.sentence, rows[first].parts)
        place = uses.found_in[first] if uses.found_in and not is_new and len(chosen) == 1 else ()
        self.place.setText(visible(joined(" · ", place), 120))
        self.place.setVisible(bool(place))
        self.sense.clear()
        self.sense.addItems(visible(name, 40) for name in uses.names)
        if len(uses.names) < MOST_SENSES:
            self.sense.addItem(_("A new sense"))
        self.sense.setVisible(not is_new)
        senses = {uses.labels[at] for at in chosen if at < len(uses.labels)}
        self.sense.setCurrentIndex(senses.pop() if len(senses) == 1 else -1)
        self.verdict.setVisible(bool(landing and is_new))
        if landing:
            self.verdict.setText(_("Nearest sense: {names}", names=visible(uses.names[landing.sense], 40)))
        others = landing.nearest if landing else []
        self.others_title.setText(_("Nearest sentences"))
        if pair:
            others = [pair[1]]
            self.others_title.setText(_("Compared with"))
        self.others_title.setVisible(bool(others))
        for at, line in enumerate(self.others):
            line.setVisible(at < len(others))
            if at < len(others):
                show_marked(line, rows[others[at]].parts)
