"""The answer to the user's word: how many senses it has, how sure that is, and its sentences by sense."""

from PySide6.QtWidgets import QFrame

from explorer.drawing.text import visible
from explorer.features.senses.naming import is_found_name
from explorer.features.senses.senses import Assessment, Reading, assess, senses_by_model
from explorer.features.senses.state import Finder, Uses
from explorer.features.senses.summary import headline, provenance, verdict_lines
from explorer.gui.widgets.basics import MARGIN, column, label
from explorer.gui.workspaces.senses.listing import SentenceList
from trainers.base.wording import _, joined


class Answer(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self.setProperty("role", "column")
        self._assessed: tuple[object, Assessment, list[str]] | None = None
        self.headline = label(role="title", wrap=True)
        self.verdict = label(wrap=True)
        self.shares = label(role="muted", wrap=True)
        self.sentences = SentenceList()
        self.provenance = label(role="muted", wrap=True)
        above = column(self.headline, self.verdict, self.shares, spacing=3)
        above.setContentsMargins(MARGIN, MARGIN - 2, MARGIN, 0)
        below = column(self.provenance)
        below.setContentsMargins(MARGIN, 2, MARGIN, 8)
        listed = column(self.sentences)
        listed.setContentsMargins(MARGIN - 6, 0, 2, 0)
        layout = column(above, listed, below, spacing=4)
        layout.setStretch(1, 1)
        self.setLayout(layout)

    def show_senses(self, uses: Uses, reading: Reading | None, is_edited: bool) -> None:
        assessment, definitions = self._assess(uses, reading)
        self.headline.setText(headline(uses, assessment, is_edited))
        verdict = verdict_lines(uses, assessment, is_edited) if assessment else []
        if reading and reading.remark:
            verdict.insert(0, reading.remark)
        self.verdict.setText(joined(" ", verdict))
        self.verdict.setVisible(bool(self.verdict.text()))
        counts = senses_by_model(uses)
        lines = [visible(joined(": ", [model, " / ".join(map(str, row))]), 100) for model, row in counts.items()]
        self.shares.setText(joined("\n", [_("The senses below, by model"), *lines]))
        self.shares.setVisible(bool(lines))
        if is_edited:  # the user's own name overrules a definition
            definitions = [
                one if is_found_name(name) else "" for name, one in zip(uses.names, definitions, strict=True)
            ]
        self.sentences.show_senses(uses, assessment, definitions)
        self.provenance.setText(provenance(uses, is_edited))

    def _assess(self, uses: Uses, reading: Reading | None) -> tuple[Assessment | None, list[str]]:
        """The last assessment stands while the same senses are read again, so that the list does not jump."""
        groups = uses.places, uses.labels, uses.given
        if reading and uses.labels:
            layer = reading.layer_for((uses.found_by or Finder()).options)
            self._assessed = groups, assess(uses, layer), reading.definitions(uses.labels)
        if self._assessed and self._assessed[0] == groups:
            return self._assessed[1:]
        return None, [""] * len(uses.names)
