"""The part of the panel that looks inside the chosen model: a CRF's features, and what an HMM believes."""

from functools import partial

import numpy as np
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from explorer.drawing.text import visible
from explorer.features.segment.segmenting import Reading
from explorer.formats.table import Table
from explorer.gui.widgets.basics import button, column, framed, label, row
from explorer.gui.widgets.data_table import ROW_HEIGHT, Cell, DataTable, Heading
from trainers.base.errors import quoted
from trainers.base.scores import as_amount
from trainers.base.wording import _, pgettext
from trainers.segment.catalog import SEGMENTERS
from trainers.segment.characters import TAGS
from trainers.segment.crf import Crf, Feature
from trainers.segment.hmm import Hmm
from trainers.segment.lines import Lines

_HEADINGS = (Heading(_("Feature"), stretches=True), *(Heading(tag, is_number=True) for tag in TAGS))
_TYPES = {"han": "字", "numeral": "三", "date": "年", "digit": "0", "letter": "a", "punctuation": "，", "accent": "´"}
_DRAWN = 10  # words


class Inside(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.summary = label(role="muted", wrap=True)
        self._random = np.random.default_rng(1)
        self._hmm: Hmm | None = None
        self.about = label(wrap=True)
        self.features = DataTable(_("Features"))
        self.features.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)  # the panel scrolls
        self.likelihood = label(wrap=True)
        self.drawn = label(wrap=True)
        self.draw_button = button(
            _("Generate a sentence"), self._draw, tip=_("Sample tags from the HMM, and a character for each.")
        )
        self._of_crf = framed(column(self.about, self.features, spacing=4))
        self._of_hmm = framed(column(self.likelihood, row(self.draw_button, None), self.drawn))
        self.setLayout(column(self.summary, self._of_crf, self._of_hmm))
        self.clear()

    def clear(self) -> None:
        self._of_crf.hide()
        self._of_hmm.hide()

    def show_reading(self, reading: Reading, line: Lines, at: int, likelihood: float) -> None:
        segmenter = reading.segmenter
        tag = int(reading.tags[at])
        self.summary.setText(SEGMENTERS[segmenter.model.record.method].summary)
        self._of_crf.setVisible(isinstance(segmenter, Crf))
        self._of_hmm.setVisible(isinstance(segmenter, Hmm))
        if isinstance(segmenter, Hmm):
            if segmenter is not self._hmm:
                self.drawn.clear()
            self._hmm = segmenter
            self.likelihood.setText(
                _(
                    "Summed over every path by the forward algorithm, log P(sentence) is {likelihood:amount}.",
                    likelihood=likelihood,
                )
            )
        if isinstance(segmenter, Crf):
            features = segmenter.features(line, at)
            total = sum((one.weights for one in features if one.weights is not None), np.zeros(4, np.float32))
            features.sort(key=lambda one: 0 if one.weights is None else -float(np.ptp(one.weights)))
            self.about.setText(
                _(
                    "Why {text} is {tag}. Its neighbours and the transitions count too. Click any character.",
                    text=quoted(visible(line.text[at])),
                    tag=TAGS[tag],
                )
            )
            self.features.show_items(_HEADINGS, [Feature("", "", total), *features], partial(_cells, tag))
            self.features.setFixedHeight(ROW_HEIGHT * (2 + len(features)) + 6)

    def table(self) -> Table | None:
        if self._of_crf.isHidden():
            return None
        rows = [
            (one.template, one.value, *([""] * 4 if one.weights is None else one.weights.tolist()))
            for one in self.features.items
            if one.template
        ]
        return Table(("template", "value", *TAGS), rows)

    def _draw(self) -> None:
        assert self._hmm
        self.drawn.setText(visible(" ".join(self._hmm.sample(_DRAWN, self._random))))


def _cells(tag: int, feature: Feature) -> list[Cell]:
    text = f"{feature.template} {feature.value}"
    brief = "".join(_TYPES.get(part, part) for part in feature.value.split(" "))
    name = (
        Cell(visible(f"{feature.template} {brief}", 12), tip=text)
        if feature.template
        else Cell(pgettext("total of a column", "Sum"), look="strong")
    )
    if feature.weights is None:
        return [name, *[Cell("·", tip=_("The model has no weight for this feature."))] * 4]
    weights = feature.weights.tolist()
    cells = [Cell(as_amount(one), one, look="strong" if at == tag else "") for at, one in enumerate(weights)]
    return [name, *cells]
